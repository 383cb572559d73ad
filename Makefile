# `make help` lists the targets. Needs GNU make.

VERSION := 2.0.0
BUILD ?= build

# `make install` and `make check` are about the program that was built, so they recall the settings
# that it was built with. The command line overrides those, and for a check so does the environment.
SETTINGS := CC AR CPPFLAGS CFLAGS LDFLAGS HARDENING LINK_HARDENING LTO PKG_CONFIG CURSES \
	CURSES_CFLAGS CURSES_LIBS
given_settings = $(foreach name,$(SETTINGS),$(if $(filter $(1),$(origin $(name))),$(name)))
STORED_SETTINGS = $(shell sed 's/=.*//' $(BUILD)/settings 2>/dev/null)
RECALLED := $(if $(AS_BUILT),$(filter-out $(call given_settings,environment),$(STORED_SETTINGS)))
ifeq ($(MAKECMDGOALS),install)
RECALLED := $(STORED_SETTINGS)
endif
$(foreach name,$(RECALLED),$(eval $(name) := $$(shell sed -n 's/^$(name)=//p' $(BUILD)/settings)))
# The rest have defaults that follow from these.
SETTINGS_TO_STORE := $(sort CC CPPFLAGS CFLAGS LDFLAGS $(RECALLED) $(call given_settings,environment command))

CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
SYSTEM := $(shell uname)

# Asked when first needed, because `make play` may only just have installed the library.
library_flags = $(shell $(PKG_CONFIG) $(1) $(2) 2>/dev/null || echo $(3))
# macOS has the wide-character library under the plain name.
CURSES ?= $(if $(filter Darwin,$(SYSTEM)),ncurses,ncursesw)
CURSES_CFLAGS ?= $(filter -I%,$(call library_flags,--cflags,$(CURSES)))
CURSES_LIBS ?= $(call library_flags,--libs,$(CURSES),-l$(CURSES))
TEST_CFLAGS ?= $(call library_flags,--cflags,cmocka vterm)
TEST_LIBS ?= $(call library_flags,--libs,cmocka vterm,-lcmocka -lvterm)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wvla
HARDENING ?= -fstack-protector-strong -fPIE $(NO_PLT) $(if $(filter -O -O1 -O2 -O3 -Os,$(CFLAGS)),$(FORTIFY))
FORTIFY := $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
ifneq ($(SYSTEM),Darwin)
LINK_HARDENING ?= -pie -Wl,-z,relro,-z,now
# Each library that is loaded delays the first frame.
AS_NEEDED := -Wl,--as-needed
endif

TARGET_MACROS := $(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null)

# Under -std=c11 most C libraries must be asked for POSIX. The BSDs show everything unless they are
# asked, and then hide what goes beyond it, such as SIGWINCH.
TARGETS_BSD := $(filter __FreeBSD__ __OpenBSD__ __NetBSD__ __DragonFly__,$(TARGET_MACROS))
FEATURES := $(if $(TARGETS_BSD),,-D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE)
ifneq ($(filter __APPLE__,$(TARGET_MACROS)),)
# macOS has a name of its own for a file's exact time.
FEATURES += -Dst_mtim=st_mtimespec
else
# Saves a jump in each call to a library. Only ELF systems have this option.
NO_PLT := -fno-plt
endif

# A saved run must replay on every machine, so every float operation must round the same way.
# A fused multiply-add does not, nor does the x87 unit, which is the default on 32-bit x86.
TARGETS_I386 := $(filter __i386__,$(TARGET_MACROS))
EXACT_FLOATS := -ffp-contract=off$(if $(TARGETS_I386), -msse2 -mfpmath=sse)
# Our named integers are enum constants. Only C++ frowns on mixing those with floats.
CLANG_WARNINGS := -Wno-enum-float-conversion
OWN_CFLAGS := -std=c11 $(EXACT_FLOATS) -fno-math-errno $(WARNINGS)$(if \
	$(filter __clang__,$(TARGET_MACROS)), $(CLANG_WARNINGS))
OWN_CPPFLAGS := -Iinclude $(FEATURES) -DCELLCADE_VERSION='"$(VERSION)"'
# Link-time optimisation saves an arcade 3% of its CPU. clang would need another linker for it.
LTO ?= $(if $(filter __clang__,$(TARGET_MACROS)),,$(if $(filter -O3,$(CFLAGS)),-flto=4))
COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(HARDENING) $(CFLAGS) -MMD -MP
COMPILE_SOURCE = $(COMPILE) $(if $(filter src/term/%,$<),$(CURSES_CFLAGS)) -c -o $@ $<
LINK = $(CC) -pthread $(CFLAGS) $(LINK_HARDENING) $(AS_NEEDED) $(LDFLAGS)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c))
LEVELS := $(sort $(wildcard levels/*/*.txt levels/*/*/*.txt levels/*/*.solutions levels/*/*.ghosts levels/*/*.pieces levels/*.themes levels/*/*.themes))
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/app/main.c,$(SOURCES))) $(BUILD)/levels.o
MAN_PAGES := $(wildcard man/*.[56])
PROGRAM := $(BUILD)/cellcade
LIBRARY := $(BUILD)/libcellcade.a
# Optimising each test program as a whole would take too long, so the tests keep plain objects.
LTO_SOURCES := $(if $(LTO),$(SOURCES))
LTO_OBJECTS := $(LTO_SOURCES:%.c=$(BUILD)/lto/%.o)
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

# V=1 shows each command. Otherwise a terminal gets one line that counts the files, and -s nothing.
QUIET := $(if $(filter 1,$(V)),,@)
ifeq ($(QUIET)$(findstring s,$(firstword -$(MAKEFLAGS))),@)
progress = $(eval BEGUN_$(1) += $<)[ ! -t 1 ] || \
	printf '[%d/%d] %.45s\033[K\r' $(words $(BEGUN_$(1))) $(words $($(1))) $<
announce = [ ! -t 1 ] || printf '\033[K'; echo $(call quote,$(1))
endif
MAKEFLAGS += --no-print-directory

.PHONY: all play help clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM) ## build build/cellcade (V=1 shows the commands)

play: ## install what is missing (INSTALL_DEPS=no: only name it), build, and open the menu
	@packaging/install-deps.sh build
	@$(MAKE) $(JOBS) all
	@$(PROGRAM)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | \
		awk -F'|' '{ printf "make %-16s %s\n", $$1, $$2 }'

clean: ## remove all that was built
	rm -rf $(BUILD)

$(PROGRAM): $(or $(LTO_OBJECTS),$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/levels.o
	$(QUIET)$(LINK) $(LTO) $(EXACT_FLOATS) -o $@ $^ $(CURSES_LIBS) -lm
	@$(call announce,Built $@)

# Appending keeps objects of the same name from different folders.
$(LIBRARY): $(OBJECTS) $(BUILD)/file-list
	@rm -f $@
	$(QUIET)$(AR) qcs $@ $(OBJECTS)

$(BUILD)/src/%.o: src/%.c $(BUILD)/flags
	@mkdir -p $(@D); $(call progress,SOURCES)
	$(QUIET)$(COMPILE_SOURCE)

$(BUILD)/lto/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D); $(call progress,LTO_SOURCES)
	$(QUIET)$(COMPILE_SOURCE) $(LTO)

$(BUILD)/levels.o: $(BUILD)/levels.c $(BUILD)/flags
	$(QUIET)$(COMPILE) -c -o $@ $<

$(BUILD)/levels.c: packaging/embed-levels.sh $(LEVELS) $(BUILD)/file-list
	$(QUIET)packaging/embed-levels.sh $(LEVELS) >$@

# These files change only with their lines, so that a removed file or a new flag rebuilds.
quote = '$(subst ','\'',$(1))'
remember = mkdir -p $(@D); text=$$(printf '%s\n' $(1)); \
	[ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" >$@

$(BUILD)/file-list: FORCE
	@$(call remember,$(call quote,$(SOURCES) $(LEVELS)))

$(BUILD)/flags: FORCE | $(BUILD)/settings
	@$(call remember,$(call quote,$(COMPILE) $(LINK) $(LTO) $(CURSES)))

$(BUILD)/settings: FORCE
	@$(call remember,$(foreach name,$(SETTINGS_TO_STORE),$(call quote,$(name)=$($(name)))))

include packaging/packaging.mk packaging/arcade/arcade.mk tests/tests.mk tests/lint.mk $(wildcard tests/*/*.mk)

-include $(OBJECTS:.o=.d) $(LTO_OBJECTS:.o=.d) $(wildcard $(BUILD)/src/app/main.d $(BUILD)/tests/*/*.d $(BUILD)/tests/*/*/*.d)
