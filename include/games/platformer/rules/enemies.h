/* Enemies are of two sorts. A patroller follows a fixed route, so its position is a function of
 * time. A chaser reacts to the hero, so it has state. */
#ifndef GAMES_PLATFORMER_RULES_ENEMIES_H
#define GAMES_PLATFORMER_RULES_ENEMIES_H

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/state.h"

typedef enum { CHASER_PLANT, CHASER_CRUSHER, CHASER_TYPE_COUNT } ChaserType;

/* Whether this patroller is in play and its route crosses `area`. If so, `box` is where it is. */
bool platformer_find_patroller(const PlatformerState *state, const PlatformerLevel *level,
                               int index, Box area, Box *box);

/* Lets the patrollers near the hero be stomped or do damage. */
void platformer_patrollers_tick(PlatformerState *state, const PlatformerLevel *level);

/* Takes it out until the hero's next life. `box` is where it was. Each pays only once. */
void platformer_fell_patroller(PlatformerState *state, const PlatformerLevel *level, int index,
                               Box box);

bool platformer_may_stomp(const PlatformerState *state, const PlatformerLevel *level,
                          const Patroller *patroller);

/* The fight needs a saw in the boss's room, so no upgrade fells it. */
static inline bool patroller_is_boss_machine(const Patroller *patroller,
                                             const PlatformerLevel *level)
{
    return patroller->type == PATROLLER_SAW && box_overlaps(level->boss_room, patroller->range);
}

ChaserType platformer_chaser_type(const PlatformerLevel *level, int index);
Box platformer_chaser_box(const PlatformerState *state, const PlatformerLevel *level, int index);

/* Puts every chaser back where the map places it. */
void platformer_chasers_reset(PlatformerState *state, const PlatformerLevel *level);

void platformer_chasers_tick(PlatformerState *state, const PlatformerLevel *level);

#endif
