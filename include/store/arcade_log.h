/* An arcade's log: DIR/log.txt, a line for each event, after the time in UTC. */
#ifndef STORE_ARCADE_LOG_H
#define STORE_ARCADE_LOG_H

#include "store/problems.h"

/* A log of this size becomes log.old.txt, and the one before that is dropped. */
enum { ARCADE_LOG_MAX_BYTES = 2 << 20 };

/* Adds one line, whatever the arguments hold. It never waits, and a failure is ignored. */
void arcade_log(const Path *arcade, const char *format, ...) PRINTF_LIKE(2, 3);

/* Logs something that the host should mend. */
void arcade_log_problem(const Path *arcade, const Error *error);

/* Sends problems to this arcade's log, for as long as `arcade` lasts. */
Problems arcade_log_problems(Path *arcade);

#endif
