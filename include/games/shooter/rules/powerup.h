/* Supply packs. */
#ifndef GAMES_SHOOTER_RULES_POWERUP_H
#define GAMES_SHOOTER_RULES_POWERUP_H

#include "games/shooter/rules/state.h"

typedef struct {
    const char *name; /* in level files */
    const char *glyphs, *meaning;
} PowerUpInfo;

extern const PowerUpInfo SHOOTER_POWERUPS[POWERUP_COUNT];

Box shooter_powerup_cells(const PowerUp *powerup);
void shooter_powerup_drop(ShooterState *state, Vec2 position, PowerUpKind kind);

/* Packs fall, or with `homing` come to the ship. */
void shooter_powerups_tick(ShooterState *state, const ShooterStage *stage, bool homing);

#endif
