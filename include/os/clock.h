/* The system's clocks. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include "base/units.h"

/* A monotonic clock. */
Time clock_now(void);

/* A number that no other call or process gets, for ids and seeds. Never 0. */
uint64_t clock_unique_number(void);

#endif
