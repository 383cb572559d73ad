/* Checks what a replay claims, by playing it. */
#ifndef ENGINE_VERIFY_H
#define ENGINE_VERIFY_H

#include "engine/replay.h"

/* Plays one level to the end of its inputs, and leaves `playback` there. False at the first line
 * that is not true. */
bool verify_level(const Replay *replay, int index, Playback *playback, Error *error);

/* Checks every level, and that each begins where the one before ended. */
bool verify_replay(const Replay *replay, Error *error);

/* Whether every level was played by the rules that this program has. */
bool verify_knows_rules(const Replay *replay);

/* Whether the run began as a new player's run of its kind does, and began no level twice. */
bool verify_has_usual_start(const Replay *replay);

/* Whether its levels are this set's, by their content. */
bool verify_has_levels_of(const Replay *replay, const LevelSet *set);

#endif
