/* Small helpers that the C library lacks. */
#ifndef BASE_BASICS_H
#define BASE_BASICS_H

#include "base/units.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* The remainder from 0 to `size` - 1, also of a negative value. */
static inline int wrap_int(int value, int size)
{
    return (value % size + size) % size;
}

/* fminf and fmaxf are library calls, and using them would load libm at every start. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int sign_of(float value)
{
    return (value > 0) - (value < 0);
}

/* `value` moved toward `target` by at most `step`. */
static inline float approach(float value, float target, float step)
{
    return clamp_float(target, value - step, value + step);
}

/* One tick off a timer that stops at 0. */
static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

#endif
