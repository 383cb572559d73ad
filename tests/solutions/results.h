/* The results of a game's stored solutions, which pin its rules.
 *
 * A results file has the rules' version and then a line for each solution:
 *
 *     SET LEVEL DIFFICULTY = CASE FINGERPRINT SCORE TICKS
 *
 * CASE is a hash of the level and the solution. If it stays the same and the rest of the line does
 * not, the rules have changed. A library counts as part of the rules. */
#ifndef SOLUTIONS_RESULTS_H
#define SOLUTIONS_RESULTS_H

#include "engine/game.h"
#include "os/files.h"

/* Relative to the top of the tree. */
Path results_path(const Game *game);

/* Both return a results file's text, for free(). The stored one is empty if there is no file. */
char *results_compute(const Game *game);
char *results_stored(const Game *game);

/* The first line of `now` whose result differs from `before` under the same rules' version. Empty
 * if there is none. */
Span results_unversioned_change(const char *before, const char *now);

#endif
