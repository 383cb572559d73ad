SETS := $(patsubst levels/%/,%,$(sort $(dir $(wildcard levels/*/*/*.txt))))
FIND_SOLUTIONS := $(BUILD)/tests/solutions/find
WRITE_RESULTS := $(BUILD)/tests/solutions/write_results

.PHONY: solutions results

results: ## write again the results of the stored solutions, which pin the rules
	@$(MAKE) -s $(JOBS) $(WRITE_RESULTS)
	@$(WRITE_RESULTS)

# The old solutions go first, because new ones would hide a change of rules.
solutions: results ## let the bots find levels/*/*.solutions again (some: ONLY=shooter)
	@$(MAKE) -s -k $(JOBS) $(addprefix solve/,$(filter $(ONLY)%,$(SETS)))
	@$(MAKE) -s results

solve/%: $(FIND_SOLUTIONS) FORCE
	@echo 'solving $*'
	@$< $(*D) $(*F) >$(BUILD)/$(*D)-$(*F).solutions
	@mv $(BUILD)/$(*D)-$(*F).solutions levels/$*.solutions

$(WRITE_RESULTS): $(BUILD)/tests/solutions/results.o
$(FIND_SOLUTIONS) $(WRITE_RESULTS): %: %.o $(LIBRARY)
	$(LINK) -o $@ $(filter %.o,$^) $(LIBRARY) -lm
