FUZZ_SECONDS ?= 60
FUZZ_OPTIONS = -max_total_time=$(FUZZ_SECONDS)
FUZZ_TARGETS := $(or $(ONLY),$(notdir $(wildcard tests/fuzz/cases/*)))
FUZZ_WORK = $(BUILD)/work
FUZZER := $(BUILD)/tests/fuzz/fuzzer
FUZZ_MAKE = $(MAKE) -s -k $(JOBS) $(FUZZ_TARGETS:%=fuzz/%) BUILD=$(BUILD)/fuzz CC=clang \
	HARDENING=-fPIE CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link'

.PHONY: fuzz check-fuzz

fuzz: ## fuzz each parser for FUZZ_SECONDS, 60 by default (some: ONLY=shooter)
	@$(FUZZ_MAKE)

check-fuzz: ## a short round of fuzzing from a fixed seed
	@rm -rf $(BUILD)/fuzz/round
	@$(FUZZ_MAKE) FUZZ_WORK=$(BUILD)/fuzz/round FUZZ_OPTIONS='-seed=1 -runs=3000 -max_total_time=5'

fuzz/%: $(FUZZER) FORCE
	tests/fuzz/run.sh $(FUZZER) $(FUZZ_WORK) $* $(FUZZ_OPTIONS)

$(FUZZER): $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(TEST_MAINS),$(wildcard tests/fuzz/*.c))) \
		$(HARNESS) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) -lm
