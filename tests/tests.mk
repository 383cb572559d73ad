# The tests. Each tests/FOLDER/test_*.c is a program, and may call the other C files in those
# folders.

TEST_FOLDERS := support base world input render engine edit games/* solutions playtest replays store term ui app terminal packaging fuzz
TEST_SOURCES := $(sort $(wildcard $(TEST_FOLDERS:%=tests/%/*.c)))
TEST_MAINS := $(sort $(wildcard $(TEST_FOLDERS:%=tests/%/test_*.c)))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(filter-out $(addsuffix %,$(EXCEPT)),$(filter $(or $(ONLY:=%),%),$(TEST_MAINS))))
TEST_TOOLS := tests/solutions/find.c tests/solutions/set_medals.c tests/solutions/write_results.c tests/replays/record.c tests/playtest/main.c
TEST_HELPERS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(TEST_MAINS) $(TEST_TOOLS),$(TEST_SOURCES)))
TEST_LIBRARY := $(BUILD)/tests/libhelpers.a
HARNESS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/terminal*.c))
SSH_HARNESS := $(BUILD)/tests/ssh/server.o $(BUILD)/tests/ssh/relay.o
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

.PHONY: check run-tests run-musl-tests check-sanitized check-matrix check-packages

check: ## install what the tests need, and run them (some: ONLY=tests/world)
	@packaging/install-deps.sh test
	@$(MAKE) $(JOBS) run-tests AS_BUILT=yes

WITHOUT_PROGRAM := $(patsubst %,tests/%%,support base world input render engine games solutions playtest packaging fuzz)
run-tests: $(TEST_PROGRAMS) $(if $(filter-out $(WITHOUT_PROGRAM),$(or $(ONLY),all)),$(PROGRAM))
	@CELLCADE=$(abspath $(PROGRAM)) tests/run.sh $(TEST_PROGRAMS)

check-sanitized: ## run the tests under ASan and UBSan (not some: EXCEPT=tests/playtest)
	@LSAN_OPTIONS='suppressions="$(CURDIR)/tests/leaks.supp":print_suppressions=0' \
		$(MAKE) -s $(JOBS) run-tests BUILD=$(BUILD)/sanitized HARDENING=-fPIE \
		CFLAGS='-O1 -g1 -fno-omit-frame-pointer $(SANITIZERS)'

check-matrix: ## test other compilers, C libraries and processors (some: ONLY='newest musl')
	@MAKEFLAGS=--no-print-directory tests/packaging/check-matrix.sh $(BUILD)/matrix $(ONLY)

run-musl-tests: $(patsubst %,$(MUSL)/%.built,ncurses cmocka libvterm)
	@$(MAKE) run-tests $(MUSL_SETTINGS) TEST_CFLAGS='-isystem $(MUSL)/include' \
		TEST_LIBS='-lcmocka -lvterm'

check-packages: ## install from the tarball, the Debian package and a clone, and play each
	@MAKEFLAGS=--no-print-directory tests/packaging/check-packages.sh

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags
	@mkdir -p $(@D); $(call progress,TEST_SOURCES)
	$(QUIET)$(COMPILE) -Itests $(TEST_CFLAGS) -c -o $@ $<

$(TEST_LIBRARY): $(TEST_HELPERS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(TEST_LIBRARY) $(LIBRARY)
	$(QUIET)$(LINK) -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) -lm
