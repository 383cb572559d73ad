RECORDER := $(BUILD)/tests/animation/record

.PHONY: animation

animation: $(PROGRAM) $(RECORDER) ## record docs/play.gif again
	@CELLCADE=$(abspath $(PROGRAM)) tests/animation/make-gif.sh $(RECORDER) docs/play.gif

$(RECORDER): $(RECORDER).o $(HARNESS)
	$(LINK) -o $@ $^ $(TEST_LIBS) -lm
