/* Where the bricks are. A ball collides with the field's cells and not with bricks, so brick widths
 * and sliding rows need no special cases. */
#ifndef GAMES_BREAKOUT_RULES_WALL_H
#define GAMES_BREAKOUT_RULES_WALL_H

#include "games/breakout/rules/state.h"
#include "world/tilemap.h"

typedef struct {
    const BreakoutState *state;
    const BreakoutLevel *level;
} WallView;

/* The cells of a slot. On a belt they may run past the right side and go on at the left. */
typedef struct {
    int x, y, width;
} BrickRect;

void breakout_wall_build(Wall *wall, const BreakoutLevel *level);
void breakout_wall_recount(Wall *wall);

/* The slot of the brick that covers a cell, or WALL_NO_SLOT. */
int breakout_wall_brick_at(const Wall *wall, const BreakoutLevel *level, int x, int y);

BrickRect breakout_wall_rect(const Wall *wall, const BreakoutLevel *level, int slot);
Vec2 breakout_wall_center(const Wall *wall, const BreakoutLevel *level, int slot);

/* The slot that is `right` bricks and `down` rows from another as the rows now stand, or
 * WALL_NO_SLOT. */
int breakout_wall_slot_beside(const Wall *wall, const BreakoutLevel *level, int slot, int right,
                              int down);

/* What a ball bounces off: bricks, the sides, the top, and the floor bonus. The map keeps a pointer
 * to `view`. */
TileMap breakout_wall_tiles(const WallView *view);

bool breakout_wall_covers_a_ball(const BreakoutState *state, const BreakoutLevel *level);

/* Puts a new brick in a slot. Returns false if a brick or a ball is in the way. */
bool breakout_wall_add(BreakoutState *state, const BreakoutLevel *level, int slot, int kind);

/* Before play: turns up to `count` plain bricks, chosen at random, into another kind. */
void breakout_wall_convert(Wall *wall, Random *random, int kind, int count);

/* Moves the sliding rows by one tick. Defined in motion.c. */
void breakout_wall_slide_rows(BreakoutState *state, const BreakoutLevel *level);

int breakout_wall_cleared_percent(const Wall *wall);

static inline unsigned breakout_brick_flags(const Brick *brick)
{
    return BREAKOUT_BRICKS[brick->kind].flags;
}

/* Whether the wall had cores and has lost them all. */
static inline bool breakout_wall_is_collapsing(const Wall *wall)
{
    return wall->initial.core_hits > 0 && wall->remaining.core_hits == 0;
}

#endif
