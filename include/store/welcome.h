/* The text that an arcade's host has for visitors. */
#ifndef STORE_WELCOME_H
#define STORE_WELCOME_H

#include "store/home.h"
#include "store/problems.h"

#define WELCOME_FILE "welcome.txt"

enum { WELCOME_MAX_BYTES = 8192 };

/* For free(), or NULL if there is none. Each line ends with a newline, and holds only what can be
 * shown. */
char *welcome_load(const Path *arcade, const Problems *problems);

/* A text is new until this visitor has seen it. To a guest it always is. */
bool welcome_is_new(const Home *home, const char *text);
void welcome_note_seen(const Home *home, const char *text);

#endif
