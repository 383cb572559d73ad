# Installing, and making packages.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/cellcade
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d
INSTALL ?= install

# In `make PREFIX=~/.local`, sh and zsh leave the tilde as it is.
expand_tilde = $(if $(filter ~%,$(firstword $(1))),$(if $(filter ~ ~/%,$(firstword $(1))),$(HOME)$(call \
	after_tilde,$(1)),$(error $(1): write another user's home folder in full)),$(1))
after_tilde = $(subst ^~,,^$(1))
$(foreach name,DESTDIR PREFIX BINDIR DATADIR MANDIR DOCDIR BASHDIR ZSHDIR FISHDIR, \
	$(eval override $(name) := $$(call expand_tilde,$$($(name)))))

RELEASE := cellcade-$(VERSION)
TARBALL := $(BUILD)/$(RELEASE).tar.gz

# Calls $(1) with the source, folder, name and mode of every file that is installed.
define for_each_installed
	$(call $(1),$(PROGRAM),$(BINDIR),cellcade,755)
	$(call $(1),man/cellcade.6,$(MANDIR)/man6,cellcade.6,644)
	$(call $(1),man/cellcade-levels.5,$(MANDIR)/man5,cellcade-levels.5,644)
	$(call $(1),packaging/completions/cellcade.bash,$(BASHDIR),cellcade,644)
	$(call $(1),packaging/completions/_cellcade,$(ZSHDIR),_cellcade,644)
	$(call $(1),packaging/completions/cellcade.fish,$(FISHDIR),cellcade.fish,644)
	$(call $(1),docs/HOSTING.md,$(DOCDIR),HOSTING.md,644)
	$(foreach name,$(EXAMPLES),$(call $(1),packaging/arcade/$(name),$(DOCDIR)/examples,$(name),644)
	)
endef
install_file = $(QUIET)umask 022 && mkdir -p "$(DESTDIR)$(2)" && $(INSTALL) -m $(4) $(1) "$(DESTDIR)$(2)/$(3)"
remove_file = $(QUIET)rm -f "$(DESTDIR)$(2)/$(3)"

.PHONY: install uninstall dist deb static musl-compiler

install: $(PROGRAM) ## install under PREFIX (/usr/local), and DESTDIR if it is set
	$(call for_each_installed,install_file)
	$(QUIET)$(call install_with_folders,docs/HOSTING.md,HOSTING.md)
	$(QUIET)$(call install_with_folders,packaging/arcade/sshd_config,examples/sshd_config)
	@$(call announce,Installed $(DESTDIR)$(BINDIR)/cellcade)

uninstall: ## remove what install put there
	$(call for_each_installed,remove_file)
	@rmdir "$(DESTDIR)$(DOCDIR)/examples" "$(DESTDIR)$(DOCDIR)" 2>/dev/null || true

dist: ## pack the last commit into a tarball under build/
	@[ -e .git ] || { echo 'make dist packs a commit, so it needs a git clone.' >&2; exit 1; }
	@git diff --quiet HEAD || echo 'Changes that are not committed are left out.' >&2
	@mkdir -p $(BUILD)
	$(QUIET)git -c tar.umask=022 -c core.autocrlf=false -c tar.tar.gz.command='gzip -9n' \
		archive --prefix=$(RELEASE)/ -o $(TARBALL) HEAD
	@$(call announce,Built $(TARBALL))

# Debugging information would put the folder's name into the build id, even once it is stripped.
deb: ## make a Debian package under build/
	@rm -rf $(BUILD)/deb/root
	@$(MAKE) $(JOBS) all install BUILD=$(BUILD)/deb CFLAGS=$(call quote,$(CFLAGS) -g0) \
		DESTDIR=$(BUILD)/deb/root PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
	@packaging/make-deb.sh $(VERSION) $(BUILD)/deb/root $(BUILD)

MUSL_CC ?= musl-gcc
MUSL := $(BUILD)/musl
MUSL_SETTINGS = BUILD=$(BUILD)/static CC=$(call quote,$(MUSL_CC)) LINK_HARDENING=-Wl,-z,relro \
	LDFLAGS='-static -L$(MUSL)/lib' CURSES_CFLAGS='-isystem $(MUSL)/include' CURSES_LIBS=-lncursesw

static: $(MUSL)/ncurses.built ## build build/static/cellcade, which needs nothing but a Linux kernel
	@$(MAKE) $(JOBS) all $(MUSL_SETTINGS)

# A target of its own, because libraries that are built in parallel must not each run apt.
musl-compiler:
	@$(if $(filter musl-gcc,$(MUSL_CC)),packaging/install-deps.sh static)

$(MUSL)/%.built: packaging/musl-library.sh | musl-compiler
	@CC=$(call quote,$(MUSL_CC)) $< $* $(MUSL) $(if $(filter ncurses,$*),$(NCURSES_SOURCE))
	@touch $@
