RECORDER := $(BUILD)/tests/animation/record

.PHONY: animation

animation: ## record docs/play.gif again
	@$(MAKE) -s $(JOBS) $(PROGRAM) $(RECORDER)
	@CELLCADE=$(abspath $(PROGRAM)) tests/animation/make-gif.sh $(RECORDER) docs/play.gif

$(RECORDER): $(RECORDER).o $(HARNESS)
	$(LINK) -o $@ $^ $(TEST_LIBS) -lm
