/* The system's clocks. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include "base/units.h"

/* A monotonic clock. */
Time clock_now(void);

/* Since 1970. */
Time clock_wall_time(void);

typedef struct {
    char text[11];
} Date;

/* The local date at a wall time, as YYYY-MM-DD. */
Date clock_date(Time wall_time);

/* Today in UTC, counted from 1970-01-01. A clock that is set before that gives 1. */
int clock_utc_day(void);
Date clock_date_of_day(int day);

/* A number that no other call or process gets, for ids and seeds. Never 0. */
uint64_t clock_unique_number(void);

#endif
