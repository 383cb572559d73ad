/* The rules record here what has happened, for draw/ to show. No rule reads it back. */
#ifndef GAMES_SHOOTER_RULES_EFFECTS_H
#define GAMES_SHOOTER_RULES_EFFECTS_H

#include "games/shooter/rules/state.h"

void shooter_show_banner(ShooterEffects *effects, StageBanner banner, int subject);
void shooter_show_impact(ShooterEffects *effects, Vec2 position, bool harmed);
void shooter_show_powerup_notice(ShooterEffects *effects, PowerUpKind kind);
void shooter_show_bomb(ShooterEffects *effects, Vec2 center);
void shooter_show_kept_bomb(ShooterEffects *effects);
void shooter_show_graze(ShooterEffects *effects);
void shooter_show_extra_life(ShooterEffects *effects);
void shooter_show_clean_phase(ShooterEffects *effects, int points);
void shooter_show_ship_hit(ShooterState *state); /* before the hit takes the shield */
void shooter_show_shock_ring(ShooterState *state, Circle circle);
void shooter_show_blast(ShooterEffects *effects, Vec2 position, ExplosionKind kind);
void shooter_show_enemy_death(ShooterEffects *effects, const ShooterStage *stage,
                              const ShooterEnemy *enemy);

void shooter_effects_tick(ShooterState *state, const ShooterStage *stage);

/* Ticks since the finale began, or a negative number. It begins after the boss has crumbled. */
int shooter_finale_age(const ShooterState *state, const ShooterStage *stage);

/* How many rows the backdrop has scrolled. */
double shooter_rows_scrolled(const ShooterEffects *effects, const ShooterStage *stage);

#endif
