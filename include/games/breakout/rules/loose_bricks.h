/* Finds the pieces of a wall that a broken brick has cut loose. */
#ifndef GAMES_BREAKOUT_RULES_LOOSE_BRICKS_H
#define GAMES_BREAKOUT_RULES_LOOSE_BRICKS_H

#include "games/breakout/rules/state.h"

typedef struct {
    int slots[WALL_SLOT_COUNT];
    int count;
} SlotList;

/* A piece is bricks that must be broken and are joined side to side. It is loose if it is small
 * enough for the level and has no key, cannon or core. Each piece is listed from the cut outward.
 */
void breakout_find_loose_bricks(const Wall *wall, const BreakoutLevel *level, int broken_slot,
                                SlotList *loose);

#endif
