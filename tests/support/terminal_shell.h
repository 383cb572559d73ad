/* A process that leads the pty's session and runs the program as a job, as a shell does. Without
 * it the program's process group would be an orphan, which Ctrl-Z cannot stop. */
#ifndef SUPPORT_TERMINAL_SHELL_H
#define SUPPORT_TERMINAL_SHELL_H

#include "support/terminal.h"

typedef enum { JOB_RUNNING, JOB_STOPPED, JOB_ENDED } JobState;

typedef struct {
    JobState state;
    int status;
    pid_t pid;
    double started_ms;
} Job;

typedef struct {
    pid_t pid;
    int socket; /* readable when the job's state has changed */
    Job job;
} Shell;

Shell shell_start(const char *device, const TerminalSetup *setup, const char *home);
void shell_read_news(Shell *shell);
void shell_continue_job(Shell *shell);

/* Kills the job if it still runs. */
void shell_end(const Shell *shell);

#endif
