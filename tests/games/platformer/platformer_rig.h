/* One level at a time, played with a keyboard that reports key-up unless a test types its keys. */
#ifndef TESTS_PLATFORMER_RIG_H
#define TESTS_PLATFORMER_RIG_H

#include "games/platformer/platformer.h"
#include "games/platformer/rules/state.h"
#include "support/check.h"
#include "support/games.h"

typedef struct {
    Play *play;
    PlatformerState *state;
    Hero *hero;
    const PlatformerLevel *level;
} Rig;

/* Each of these frees the previous rig. A map without an exit gets one, walled off at its right. */
Rig rig_with_keys(const char *keys, const char *map);
Rig rig_from_map(const char *map);
Rig rig_from_file(const char *path, Start start);
Rig rig_restart(Start start);

void rig_wait(Rig rig, int ticks);
void rig_press(Rig rig, Button button);
void rig_release(Rig rig, Button button);
void rig_hold(Rig rig, Button button, int ticks);

/* Types as a terminal without key-up does: one Move letter for each beat. */
void rig_type(Rig rig, const char *moves);

/* Jumps, and returns how many rows the hero rose before the landing. */
float rig_jump(Rig rig, int ticks_held);

/* The height of the hero's feet above the bottom of the map. */
float rig_height(Rig rig);

const char *rig_picture(Rig rig);

#define rig_until(rig, condition, most_ticks)                                                      \
    for (int waited = 0; !(condition); waited++, rig_wait(rig, 1))                                 \
    require(waited < (most_ticks), "never: %s", #condition)

#endif
