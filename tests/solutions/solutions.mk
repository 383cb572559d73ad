SETS := $(patsubst levels/%/,%,$(sort $(dir $(wildcard levels/*/*/*.txt))))
FIND_SOLUTIONS := $(BUILD)/tests/solutions/find
WRITE_RESULTS := $(BUILD)/tests/solutions/write_results
SET_MEDALS := $(BUILD)/tests/solutions/set_medals
HEADLESS_LIBRARY := $(BUILD)/tests/libheadless.a

.PHONY: check-gauntlets solutions medals results compare-results

results: ## write again the results of the stored solutions, which pin the rules
	@$(MAKE) -s $(JOBS) $(WRITE_RESULTS)
	@$(WRITE_RESULTS)

# For cross builds: EMULATOR runs a program that was built for another processor.
compare-results: $(WRITE_RESULTS)
	@$(EMULATOR) $< --compare

# The old solutions go first, because new ones would hide a change of rules.
solutions: results ## let the bots find levels/*/*.solutions again (some: ONLY=shooter)
	@$(MAKE) -s -k $(JOBS) $(addprefix solve/,$(filter $(ONLY)%,$(SETS)))
	@$(MAKE) -s results

solve/%: $(FIND_SOLUTIONS) FORCE
	@echo 'solving $*'
	@$< $(*D) $(*F) >$(BUILD)/$(*D)-$(*F).solutions
	@mv $(BUILD)/$(*D)-$(*F).solutions levels/$*.solutions

medals: ## measure the campaigns' medals and ghosts again (some: ONLY=shooter)
	@$(MAKE) -s -k $(JOBS) $(patsubst %/campaign,medals/%,$(filter %/campaign,$(filter $(ONLY)%,$(SETS))))

medals/%: $(SET_MEDALS) FORCE
	@echo 'measuring $*'
	@$< $* >$(BUILD)/$*.ghosts
	@mv $(BUILD)/$*.ghosts levels/$*/campaign.ghosts

SEEDS := 1000
FIRST_SEED = $(shell date +%s)

check-gauntlets: ## let the bots win SEEDS=1000 fresh gauntlets each (some: ONLY=shooter)
	@$(MAKE) -s -k $(JOBS) $(patsubst %/campaign,gauntlets/%,$(filter %/campaign,$(filter $(ONLY)%,$(SETS))))

gauntlets/%: $(PROGRAM) FORCE
	@tests/solutions/check-gauntlet.sh $(PROGRAM) $* $(FIRST_SEED) $(SEEDS)

# These tools leave out term/, so that a cross build needs no curses for its target.
$(HEADLESS_LIBRARY): $(filter-out $(BUILD)/src/term/%,$(OBJECTS)) $(BUILD)/file-list
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

$(WRITE_RESULTS): $(BUILD)/tests/solutions/results.o
$(FIND_SOLUTIONS) $(WRITE_RESULTS): %: %.o $(HEADLESS_LIBRARY)
	$(LINK) -o $@ $(filter %.o,$^) $(HEADLESS_LIBRARY) -lm -pthread
