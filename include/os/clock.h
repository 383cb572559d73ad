#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* Microseconds: a length of time, or a moment on a clock that never steps back. */
typedef int64_t Time;

#define MILLISECOND ((Time)1000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

Time clock_now(void);

static inline Time earlier(Time a, Time b)
{
    return a < b ? a : b;
}

static inline Time later(Time a, Time b)
{
    return a > b ? a : b;
}

#endif
