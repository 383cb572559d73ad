/* Where the bricks are. The tiles that a ball meets are the field's cells, so bricks of any width
 * and rows that slide need nothing special. */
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

/* The slot over a cell, with or without a brick in it, or WALL_NO_SLOT. */
int breakout_wall_slot_at(const Wall *wall, const BreakoutLevel *level, int x, int y);

/* Likewise, but only with a brick. */
int breakout_wall_brick_at(const Wall *wall, const BreakoutLevel *level, int x, int y);

BrickRect breakout_wall_rect(const Wall *wall, const BreakoutLevel *level, int slot);
Vec2 breakout_wall_center(const Wall *wall, const BreakoutLevel *level, int slot);

/* Bricks, the sides, the top, and the floor while there is one. It points to `view`. */
TileMap breakout_wall_tiles(const WallView *view);

bool breakout_wall_covers_a_ball(const BreakoutState *state, const BreakoutLevel *level);

/* Puts a brick in a slot, unless that holds a brick or a ball. */
bool breakout_wall_add(BreakoutState *state, const BreakoutLevel *level, int slot, int kind);

/* Moves the sliding rows by one tick. Defined in motion.c. */
void breakout_wall_slide_rows(BreakoutState *state, const BreakoutLevel *level);

int breakout_wall_cleared_percent(const Wall *wall);

static inline unsigned breakout_brick_flags(const Brick *brick)
{
    return BREAKOUT_BRICKS[brick->kind].flags;
}

/* Whether it had cores and has lost them all. */
static inline bool breakout_wall_is_collapsing(const Wall *wall)
{
    return wall->initial.core_hits > 0 && wall->remaining.core_hits == 0;
}

#endif
