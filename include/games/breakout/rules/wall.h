/* Where the bricks are. The tiles that a ball meets are the field's cells, so bricks of any width
 * and rows that slide need nothing special. */
#ifndef GAMES_BREAKOUT_RULES_WALL_H
#define GAMES_BREAKOUT_RULES_WALL_H

#include "games/breakout/rules/state.h"
#include "world/tilemap.h"

typedef struct {
    const Breakout *game;
    const Layout *layout;
} WallView;

/* The cells of a slot. On a belt they may run past the right side and go on at the left. */
typedef struct {
    int x, y, width;
} Place;

void breakout_wall_build(Wall *wall, const Layout *layout);
void breakout_wall_recount(Wall *wall);
Brick breakout_wall_new_brick(int kind, int bonus);

/* The slot over a cell, with or without a brick in it, or NO_SLOT. */
int breakout_wall_slot_at(const Wall *wall, const Layout *layout, int x, int y);

/* Likewise, but only with a brick. */
int breakout_wall_brick_at(const Wall *wall, const Layout *layout, int x, int y);

Place breakout_wall_place(const Wall *wall, const Layout *layout, int slot);
Vec2 breakout_wall_center(const Wall *wall, const Layout *layout, int slot);

/* Bricks, the sides, the top, and the floor while there is one. It points to `view`. */
TileMap breakout_wall_tiles(const WallView *view);

bool breakout_wall_covers_a_ball(const Breakout *game, const Layout *layout);

/* Puts a brick in a slot, unless that holds a brick or a ball. */
bool breakout_wall_add(Breakout *game, const Layout *layout, int slot, int kind);

int breakout_wall_cleared_percent(const Wall *wall);

/* Whether it had cores and has lost them all. */
static inline bool breakout_wall_is_collapsing(const Wall *wall)
{
    return wall->at_start.core_hits > 0 && wall->left.core_hits == 0;
}

#endif
