/* Turns signals into events that the main loop can wait for. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "term/decoder.h"

/* Returns a descriptor that is readable while a signal is pending, or -1. `rescue` restores the
 * terminal from a handler: on a crash, and when output is abandoned. */
int signals_catch(void (*rescue)(void));

/* The same without a system call. A signal may come just after it. */
bool signals_are_pending(void);

/* Call only while that descriptor is readable. */
EventKind signals_take(void);

/* Stops this job as Ctrl-Z would, and returns when it continues. False if it must then quit. */
bool signals_suspend(void);

/* Runs a shell command as a part of this job, which Ctrl-Z then stops as a whole. Returns whether
 * it succeeded. */
bool signals_run_command(const char *command);

/* Sets a deadline for exiting: `seconds` plus a short grace. Past it the terminal is taken to be
 * blocked, and all output is discarded. A signal to quit also sets this deadline. */
void signals_abandon_output_after(int seconds);

#endif
