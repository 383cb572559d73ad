RECORD_REPLAY := $(BUILD)/tests/replays/record

.PHONY: replays

replays: ## record tests/replays/GAME.txt again, while its rules are not released (some: ONLY=shooter)
	@$(MAKE) -s $(JOBS) $(RECORD_REPLAY)
	@for game in $(or $(ONLY),$(patsubst levels/%/starter.txt,%,$(wildcard levels/*/starter.txt))); do \
		$(RECORD_REPLAY) $$game >$(BUILD)/replay.txt && mv $(BUILD)/replay.txt tests/replays/$$game.txt || exit; \
	done

$(RECORD_REPLAY): %: %.o $(LIBRARY)
	$(LINK) -o $@ $^ -lm
