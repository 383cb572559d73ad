/* The player's ship: its outfit, movement, bombs, and what hurts it. */
#ifndef GAMES_SHOOTER_RULES_SHIP_H
#define GAMES_SHOOTER_RULES_SHIP_H

#include "games/shooter/rules/state.h"

/* Cells, counted from the H. */
typedef struct {
    int left, top, width, height;
} CellRect;

typedef struct {
    const char *picture;
    CellRect outline;
    int box_count;
    CellRect boxes[2]; /* what can be hit */
} Hitbox;

const Hitbox *hitbox_of(const ShooterStage *stage);

/* Takes over a carry, whatever its values, or hands out a new outfit. */
void shooter_ship_start(ShooterState *state, const ShooterStage *stage, const Start *start);

void shooter_ship_tick(ShooterState *state, const ShooterStage *stage, Input input);

Box shooter_ship_outline(const ShooterState *state, const ShooterStage *stage);
bool shooter_ship_is_hit_by(const ShooterState *state, const ShooterStage *stage, Box cells);
bool shooter_ship_is_near(const ShooterState *state, Box cells);

/* Costs the shield or a life, unless the ship is invincible. */
void shooter_ship_hurt(ShooterState *state);

void shooter_ship_ram(ShooterState *state, const ShooterStage *stage);

#endif
