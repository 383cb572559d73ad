/* cmocka, with the headers that it expects first and the assertions that it lacks. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* cmocka leaves a failed test by longjmp. The abort tells the analyser that nothing follows. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg(__VA_ARGS__);                                                                 \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* Written so that NaN fails. */
#define assert_near(actual, expected, tolerance)                                                   \
    require(fabs((double)(actual) - (double)(expected)) <= (double)(tolerance),                    \
            "%s is %g, not %g", #actual, (double)(actual), (double)(expected))

#define assert_contains(text, part)                                                                \
    require(strstr((text), (part)), "'%s' is not in:\n%s", (part), (text))

#define TEST(name) static void name(void **fixture __attribute__((unused)))

#endif
