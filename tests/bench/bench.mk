BENCH := $(BUILD)/tests/bench/bench
REFERENCES := $(BUILD)/tests/bench/reference

.PHONY: bench

bench: ## measure, and print the tables of docs/PERFORMANCE.md (some: ONLY='keys shooter')
	@PATH=$$PATH:/usr/games command -v ninvaders >/dev/null || \
		{ echo 'The benchmark compares with ninvaders: please install it.' >&2; exit 1; }
	@$(MAKE) -s $(JOBS) $(PROGRAM) $(BENCH) $(REFERENCES)/floor $(REFERENCES)/textbook
	@CELLCADE=$(abspath $(PROGRAM)) PATH="$(abspath $(REFERENCES)):$$PATH:/usr/games" $(BENCH) $(ONLY)

$(BENCH): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c)) $(SSH_HARNESS) $(HARNESS) $(LIBRARY)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) -lm

$(REFERENCES)/%: tests/bench/reference/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(CURSES_CFLAGS) $(LINK_HARDENING) $(LDFLAGS) -o $@ $< $(CURSES_LIBS) -lm
