/* Enemies and bosses, from their entry to their end. */
#ifndef GAMES_SHOOTER_RULES_ENEMY_H
#define GAMES_SHOOTER_RULES_ENEMY_H

#include "games/shooter/rules/state.h"

typedef struct {
    int kind, path;
    Vec2 position;
    bool mirrored;
    int wait;
    PowerUpKind drops;
    bool from_gun;
} EnemySpawn;

int shooter_enemy_free_slots(const ShooterState *state);

/* With its parts. NULL if there is no room for them all. */
ShooterEnemy *shooter_enemy_spawn(ShooterState *state, const ShooterStage *stage, EnemySpawn spawn);

/* Adds it in the midst of the field, unless any of it would appear beside the ship. */
void shooter_enemy_launch(ShooterState *state, const ShooterStage *stage, EnemySpawn spawn);

void shooter_enemies_tick(ShooterState *state, const ShooterStage *stage);

/* Whether any is left that can be destroyed. */
bool shooter_enemies_remain(const ShooterState *state, const ShooterStage *stage);

int shooter_enemy_full_hp(const ShooterState *state, const EnemyDef *def);

/* A shield stops all but what pierces; nothing gets through to an enemy that is immune. */
bool shooter_enemy_is_shielded(const ShooterStage *stage, const ShooterEnemy *enemy);
bool shooter_enemy_is_immune(const ShooterState *state, const ShooterStage *stage,
                             const ShooterEnemy *enemy);

/* Returns whether it did harm. */
bool shooter_enemy_damage(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy,
                          int damage);

/* Names the boss's phase, and holds all fire while the player reads it. */
void shooter_begin_phase_intro(ShooterState *state);

/* What the chain makes of each score. */
int shooter_multiplier(const ShooterState *state);

#endif
