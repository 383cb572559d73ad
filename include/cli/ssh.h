/* Runs the player's own ssh on this terminal, with the options that suit a game. */
#ifndef CLI_SSH_H
#define CLI_SSH_H

#include "base/text.h"

/* ssh's own exit status, for any failure. Others are the remote command's. */
enum { SSH_FAILED = 255 };

typedef struct {
    const char *destination, *command;
    bool is_retry; /* ssh then waits less for the host, and its messages go to the result */
} SshCall;

typedef struct {
    int status; /* as a shell gives it: 128 + N after signal N */
    bool logged_in;
    char messages[2048];
} SshResult;

/* From now on a signal to quit ends ssh and not this process, so that the caller can tidy up. */
void ssh_catch_signals(void);

/* The signal that asked us to quit, or 0. */
int ssh_quit_signal(void);

/* Returns once ssh has ended, or false if it cannot be started. */
bool ssh_run(const SshCall *call, SshResult *result, Error *error);

/* Whether the host or the player's key was refused, which trying again will not mend. */
bool ssh_was_refused(const SshResult *result);

#endif
