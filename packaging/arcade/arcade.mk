# Hosting: a private arcade to try, and the files that are installed for a public one.

ARCADE ?= $(BUILD)/arcade
EXAMPLES := sshd_config banner.txt cellcade-arcade.service

# Copies $(1) over the installed file $(2), with the folders that this installation really uses.
install_with_folders = sed -e $(call quote,s|/usr/local/bin/cellcade|$(call in_sed,$(BINDIR))/cellcade|) \
	-e $(call quote,s|/usr/local/share/doc/cellcade|$(call in_sed,$(DOCDIR))|) \
	$(1) >"$(DESTDIR)$(DOCDIR)/$(2)"
# A shell will read the result, so a space gets a backslash.
in_sed = $(subst $() ,\\ ,$(subst &,\\\&,$(1)))

.PHONY: arcade

arcade: ## run a private arcade on a loopback port, with its files in ARCADE (build/arcade)
	@$(MAKE) $(JOBS) all
	@exec packaging/arcade/try.sh $(call quote,$(abspath $(PROGRAM))) $(call quote,$(ARCADE))
