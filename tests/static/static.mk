EMPTY_ROOT_TEST := $(BUILD)/tests/static/test_empty_root

.PHONY: check-static

check-static: static ## play the static program in a root folder that holds nothing else
	@$(MAKE) -s $(JOBS) $(EMPTY_ROOT_TEST)
	@CELLCADE=$(abspath $(BUILD)/static/cellcade) tests/run.sh $(EMPTY_ROOT_TEST)
