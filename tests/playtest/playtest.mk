PLAYTEST := $(BUILD)/tests/playtest/playtest

.PHONY: playtest

playtest: ## let a model of an ordinary player try each level (options: WITH='--help')
	@$(MAKE) -s $(JOBS) $(PLAYTEST)
	@$(PLAYTEST) $(WITH)

$(PLAYTEST): $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(TEST_MAINS),$(wildcard tests/playtest/*.c))) \
		$(LIBRARY)
	$(LINK) -o $@ $^ -lm
