/* Guesses the background of a terminal that may not answer when asked for it. */
#ifndef TERM_BACKGROUND_H
#define TERM_BACKGROUND_H

#include <stdbool.h>

/* From COLORFGBG and TERM. */
bool background_seems_light(void);

#endif
