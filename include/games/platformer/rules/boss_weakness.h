/* What hurts a resting boss, and the cue that tells the player so. */
#ifndef GAMES_PLATFORMER_RULES_BOSS_WEAKNESS_H
#define GAMES_PLATFORMER_RULES_BOSS_WEAKNESS_H

#include "games/platformer/rules/boss.h"

typedef enum {
    CUE_NONE,
    CUE_STOMP,
    CUE_TAKE_KEY,
    CUE_KICK_BOMB,
    CUE_AWAIT_BOMB,
    CUE_LURE,
    CUE_TRIP_PRESS,
    BOSS_CUE_COUNT
} BossCueKind;

/* An arrow on the screen. The bot and the model players follow it too. */
typedef struct {
    BossCueKind kind;
    Box box; /* what it points at */
} BossCue;

BossCue platformer_boss_cue(const PlatformerState *state, const PlatformerLevel *level);

/* Whether a stomp would hurt the boss now. */
bool platformer_boss_is_stompable(const PlatformerState *state, const PlatformerLevel *level);

/* Whether a crusher (WEAKNESS_PRESS) or a saw (WEAKNESS_SAW) at this place is at a standstill. In
 * the room of a boss that it can hurt, it runs only in that phase. */
bool platformer_machine_is_off(const PlatformerState *state, const PlatformerLevel *level,
                               BossWeakness machine, Box place);

/* Moves the key, the bomb, or a boss on a belt. Returns whether the boss is hit in this tick. */
bool platformer_boss_weakness_tick(PlatformerState *state, const PlatformerLevel *level);

#endif
