/* A level's result is one number: its ticks if it is timed, or else the points won in it. */
#ifndef ENGINE_MEDALS_H
#define ENGINE_MEDALS_H

#include "engine/level.h"

/* Indexed by Medal. */
extern const char *const MEDAL_NAMES[MEDAL_COUNT];

/* Whether the first result is strictly better than the second. */
static inline bool result_beats(bool timed, int result, int other)
{
    return timed ? result < other : result > other;
}

Medal medal_for(const Medals *medals, bool timed, int result);

/* The next one above `medal` that the level gives, or MEDAL_NONE. */
Medal medal_after(const Medals *medals, Medal medal);

/* Reads a loaded level's lines "medals = [DIFFICULTY] BRONZE SILVER GOLD [BOT]". */
bool medals_read_level_keys(Level *level, const Source *source, Error *error);

#endif
