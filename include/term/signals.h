/* Turns signals into events that the main loop can wait for. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "term/decoder.h"

/* Returns a descriptor that is readable while a signal waits, or -1. `rescue` runs in the handler
 * of a crash, before the program dies of it. */
int signals_catch(void (*rescue)(void));

/* Call only while that descriptor is readable. */
EventKind signals_take(void);

/* Stops this job as Ctrl-Z would, and returns when it is continued. */
void signals_suspend(void);

#endif
