/* Checks a level for its author: all of its errors, and what is legal but surely a slip. */
#ifndef ENGINE_LEVEL_CHECK_H
#define ENGINE_LEVEL_CHECK_H

#include "engine/game.h"

/* Returns what level_load() would: a level to free(), or NULL. `faults` then holds only warnings,
 * or else at least one error. It is slower than loading, by some milliseconds. */
Level *level_check(const Game *game, const Source *source, const Source *library, Faults *faults);

/* Its two steps. The review of a level that loads can take far longer on a huge map. */
Level *level_check_reading(const Game *game, const Source *source, const Source *library,
                           Faults *faults);
void level_review(const Game *game, const Level *level, const Source *source, Faults *faults);

#endif
