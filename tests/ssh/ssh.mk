SSH_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/ssh/test_*.c))

.PHONY: check-ssh

check-ssh: ## play through a private sshd, tmux, screen and mosh, and visit the arcade
	@$(MAKE) -s $(JOBS) $(PROGRAM) $(SSH_TESTS)
	@CELLCADE=$(abspath $(PROGRAM)) tests/run.sh $(SSH_TESTS)

$(SSH_TESTS): %: %.o $(SSH_HARNESS) $(HARNESS)
	$(LINK) -o $@ $^ $(TEST_LIBS) -lm
