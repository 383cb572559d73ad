/* The gauntlet's upgrades, and the figures of the ship that they change. What they do is in
 * extra_guns.c, payloads.c and defences.c. */
#ifndef GAMES_SHOOTER_RULES_UPGRADES_H
#define GAMES_SHOOTER_RULES_UPGRADES_H

#include "games/shooter/rules/state.h"

extern const Upgrade SHOOTER_UPGRADES[SHOOTER_UP_COUNT + 1];

static inline int shooter_taken(const ShooterState *state, ShooterUpgrade upgrade)
{
    return state->arsenal.build.counts[upgrade];
}

static inline bool shooter_is_charged(const ShooterState *state, ShooterUpgrade upgrade)
{
    return shooter_taken(state, upgrade) && state->arsenal.timers[upgrade] == 0;
}

/* The ship and the waves must have started. */
void shooter_upgrades_start(ShooterState *state, const Build *build);

void shooter_upgrades_tick(ShooterState *state, const ShooterStage *stage);

/* A gun's time to reload, and the damage of a hit, with the upgrades that change them. */
int shooter_upgraded_reload(const ShooterState *state, int ticks);
int shooter_upgraded_damage(const ShooterState *state, int damage);

bool shooter_is_strafing(const ShooterState *state);

/* Grazes and gold. Reaching the stage's `daring_goal` earns a second upgrade. */
int shooter_daring(const ShooterState *state);
bool shooter_has_dared(const ShooterState *state);

#endif
