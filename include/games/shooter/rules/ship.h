/* The player's ship: its outfit, movement, bombs, and what hurts it. */
#ifndef GAMES_SHOOTER_RULES_SHIP_H
#define GAMES_SHOOTER_RULES_SHIP_H

#include "games/shooter/rules/state.h"

/* Cells, counted from the H. */
typedef struct {
    int left, top, width, height;
} HullBox;

typedef struct {
    const char *picture;
    HullBox outline;
    int box_count;
    HullBox boxes[2]; /* what can be hit */
} Hull;

const Hull *shooter_hull(const Stage *stage);

/* Takes over a carry, whatever its values, or hands out a new outfit. */
void shooter_ship_start(Battle *battle, const Stage *stage, const Start *start);

void shooter_ship_tick(Battle *battle, const Stage *stage, Input input);

Box shooter_ship_outline(const Battle *battle, const Stage *stage);
bool shooter_ship_is_hit_by(const Battle *battle, const Stage *stage, Box cells);
bool shooter_ship_is_near(const Battle *battle, Box cells);

/* Costs the shield or a life, unless the ship is invincible. */
void shooter_ship_hurt(Battle *battle);

void shooter_ship_ram(Battle *battle, const Stage *stage);

#endif
