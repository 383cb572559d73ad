/* Files that a test makes for itself. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "store/home.h"
#include "support/check.h"

/* Makes the folders on the way too. */
Path scratch_write(const char *folder, const char *name, const char *text);

/* Valid until the next call. */
const char *scratch_read(const char *folder, const char *name);

/* A test with a `home` of its own, whose config and state are one folder. */
#define HOME_TEST(name)                                                                            \
    static void name##_in(const Home *home);                                                       \
    static void name(void **fixture)                                                               \
    {                                                                                              \
        name##_in(*fixture);                                                                       \
    }                                                                                              \
    static void name##_in(const Home *home)

#define IN_A_HOME(test)                                                                            \
    cmocka_unit_test_setup_teardown(test, scratch_make_home, scratch_remove_home)

int scratch_make_home(void **fixture);
int scratch_remove_home(void **fixture);

#endif
