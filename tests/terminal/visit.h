/* Visits to an arcade in a test's home, with the variables that sshd would set. */
#ifndef TERMINAL_VISIT_H
#define TERMINAL_VISIT_H

#include "support/scratch.h"
#include "terminal/scenario.h"

/* With this key, or without one if it is NULL. `command` may be NULL too. */
Terminal *visit_as_stranger(const Home *home, const char *key, const char *command);

/* The same, but the key has been here, if there was room, and is its own name. */
Terminal *visit(const Home *home, const char *key, const char *command);

/* Gives the key a home, with the key as its name unless it has one. */
Home visit_register(const Home *home, const char *key);

#endif
