/* The units of time and space that every layer shares. */
#ifndef BASE_UNITS_H
#define BASE_UNITS_H

#include <stdint.h>

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

/* The playing field, in cells. With its border it fills 60x23, the smallest terminal. */
enum { FIELD_COLUMNS = 58, FIELD_ROWS = 22 };

/* Microseconds: a length of time, or a moment on a clock that never steps back. */
typedef int64_t Time;

#define MILLISECOND ((Time)1000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

static inline Time earlier(Time a, Time b)
{
    return a < b ? a : b;
}

static inline Time later(Time a, Time b)
{
    return a > b ? a : b;
}

#endif
