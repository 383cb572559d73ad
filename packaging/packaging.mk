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

RELEASE := cellcade-$(VERSION)
TARBALL := $(BUILD)/$(RELEASE).tar.gz
SHIPPED := $(wildcard Makefile README.md CHANGELOG.md LICENSE .ci .clang-format .clang-tidy \
	.gitignore docs include levels man packaging src tests)
EXAMPLES := $(notdir $(wildcard packaging/arcade/*))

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
install_file = umask 022 && mkdir -p "$(DESTDIR)$(2)" && $(INSTALL) -m $(4) $(1) "$(DESTDIR)$(2)/$(3)"
remove_file = rm -f "$(DESTDIR)$(2)/$(3)"

.PHONY: install uninstall dist deb

install: $(PROGRAM) ## install under PREFIX (/usr/local), and DESTDIR if it is set
	$(call for_each_installed,install_file)

uninstall: ## remove what install put there
	$(call for_each_installed,remove_file)
	@rmdir "$(DESTDIR)$(DOCDIR)/examples" "$(DESTDIR)$(DOCDIR)" 2>/dev/null || true

dist: ## pack the source into a tarball under build/
	@rm -rf $(BUILD)/$(RELEASE)
	@mkdir -p $(BUILD)/$(RELEASE)
	@cp -Rp $(SHIPPED) $(BUILD)/$(RELEASE)
	tar -czf $(TARBALL) --owner=0 --group=0 --numeric-owner -C $(BUILD) $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE)

deb: ## make a Debian package under build/
	@rm -rf $(BUILD)/deb/root
	@$(MAKE) -s $(JOBS) install BUILD=$(BUILD)/deb DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSHDIR=/usr/share/zsh/vendor-completions
	@packaging/make-deb.sh $(VERSION) $(BUILD)/deb/root $(BUILD)
