# The linters. A C file that passed leaves a stamp, so a second run looks only at what changed.

C_FILES = $(shell find src include tests -name '*.[ch]')
SCRIPTS = .ci/run $(shell find packaging tests -name '*.sh' -o -name '*.bash')
LINT_STAMPS = $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter $(ONLY)%.c,$(C_FILES)))
LINT_FLAGS = $(OWN_CPPFLAGS) -Itests $(CURSES_CFLAGS) $(TEST_CFLAGS) $(OWN_CFLAGS) -Werror

.PHONY: lint lint-all lint-format lint-scripts lint-man lint-layers lint-headers format

lint: ## check layout, warnings, layers, headers, scripts and man pages (some C files: ONLY=src/world)
	@$(MAKE) -s -k $(JOBS) lint-all
	@echo 'lint: clean'

format: ## lay out the C files as the linter wants them
	@clang-format -i $(C_FILES)

ifeq ($(MAKECMDGOALS),lint-all)
lint-all: lint-format lint-scripts lint-man lint-layers lint-headers $(LINT_STAMPS)
-include $(LINT_STAMPS:.ok=.d)
endif

lint-format:
	clang-format --dry-run -Werror $(C_FILES)

lint-scripts:
	shellcheck $(SCRIPTS)

lint-man:
	$(if $(MAN_PAGES),mandoc -T lint -W warning $(MAN_PAGES))

# The collision module must also link with nothing but libm.
lint-layers:
	tests/check-layers.sh $(filter-out tests/%,$(C_FILES))
	mkdir -p $(BUILD)/lint
	gcc -Iinclude -shared -fPIC -Wl,--no-undefined -o $(BUILD)/lint/collision.so \
		src/world/collision.c -lm

# All headers must compile in one file, so that no two of them use one name for different things.
lint-headers:
	mkdir -p $(BUILD)/lint
	printf '#include "%s"\n' $(sort $(patsubst include/%,%,$(filter include/%.h,$(C_FILES)))) \
		>$(BUILD)/lint/all_headers.c
	gcc $(LINT_FLAGS) -fsyntax-only $(BUILD)/lint/all_headers.c

# gcc finds some errors only while it optimizes. That is slow, so the tests go without.
$(BUILD)/lint/%.ok: %.c .clang-tidy
	mkdir -p $(@D)
	gcc $(LINT_FLAGS) $(if $(filter src/%,$<),-O2 -D_FORTIFY_SOURCE=2) -MMD -MP -MT $@ \
		-S -o $(@:.ok=.s) $<
	clang-tidy --quiet $< -- $(LINT_FLAGS) $(CLANG_WARNINGS) -fno-caret-diagnostics
	touch $@
