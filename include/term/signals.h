/* Turns signals into events that the main loop can wait for. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "term/decoder.h"

/* Returns a descriptor that is readable while a signal waits, or -1. `rescue` restores the terminal
 * from a handler: on a crash, and when output is abandoned. */
int signals_catch(void (*rescue)(void));

/* Call only while that descriptor is readable. */
EventKind signals_take(void);

/* Stops this job as Ctrl-Z would, and returns when it is continued: false if only to be killed. */
bool signals_suspend(void);

/* If the program still runs a little after that, its terminal has stopped taking output, and gets
 * no more. A signal to quit sets this too. */
void signals_abandon_output_after(int seconds);

#endif
