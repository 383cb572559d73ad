/* The codes with which a visitor lets another key into their home. */
#ifndef STORE_JOIN_CODES_H
#define STORE_JOIN_CODES_H

#include "store/home.h"

enum { JOIN_CODE_MINUTES = 10 };

/* "K7M2P-QX94D": 50 random bits. */
typedef struct {
    char text[12];
} JoinCode;

/* It replaces the visitor's last code. */
bool join_code_make(const Home *home, JoinCode *code, Error *error);

/* The visitor whose code this is now, or 0. Letter case, dashes and spaces do not matter. */
uint64_t join_code_find(const Path *arcade, Span code);

typedef enum { JOIN_CODE_OPEN, JOIN_CODE_USED, JOIN_CODE_LAPSED } JoinCodeState;

/* `made_at` is a wall time from just before it was made. A code that was replaced has lapsed. */
JoinCodeState join_code_state(const Home *home, JoinCode code, Time made_at);

/* Whether a name was more likely meant as a code. One with a slip in it must not become a public
 * name, from which others could guess the rest. */
bool join_code_looks_like(const char *text);

/* How many runs of its own a key would leave behind by joining. */
int join_runs_left_behind(const Home *home);

/* Uses the code up, and makes `home` its visitor's, now and whenever this key returns. If nothing
 * was ever played in the key's own home, its name is freed. The error's cause is fit to show. */
bool join_with_code(Home *home, Span code, Error *error);

#endif
