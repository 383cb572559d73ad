/* The pool of enemies: spawning, removing and asking about them. Bosses and parts are enemies too.
 */
#ifndef GAMES_SHOOTER_RULES_ENEMY_H
#define GAMES_SHOOTER_RULES_ENEMY_H

#include "games/shooter/rules/state.h"

typedef struct {
    int kind, path;
    Vec2 position;
    bool mirrored;
    int wait; /* ticks until it starts to move */
    PowerUpKind drops;
    bool from_gun;
} EnemySpawn;

int shooter_enemy_free_slots(const ShooterState *state);

/* Spawns an enemy with its parts. Returns NULL unless there is room for them all. */
ShooterEnemy *shooter_enemy_spawn(ShooterState *state, const ShooterStage *stage, EnemySpawn spawn);

/* Spawns an enemy inside the field, unless it or one of its parts would appear near the ship. */
void shooter_enemy_launch(ShooterState *state, const ShooterStage *stage, EnemySpawn spawn);

/* Spawns as many of the parent's parts as there is room for. */
void shooter_enemy_attach_parts(ShooterState *state, const ShooterStage *stage,
                                const ShooterEnemy *parent);

/* These take the parts too, and give no points. The first shows no explosion. */
void shooter_enemy_remove(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy);
void shooter_enemy_explode(ShooterState *state, const ShooterStage *stage, ShooterEnemy *enemy);
void shooter_enemies_explode_all(ShooterState *state, const ShooterStage *stage);

void shooter_part_follow_parent(const ShooterState *state, ShooterEnemy *part);

/* Sets `sprite`, `cells` and `on_field` after a move. Collision and drawing both use them. */
void shooter_enemy_update_sprite(const ShooterState *state, const ShooterStage *stage,
                                 ShooterEnemy *enemy);

/* Whether any enemy is left that can be destroyed. */
bool shooter_enemies_remain(const ShooterState *state, const ShooterStage *stage);

int shooter_enemy_full_hp(const ShooterState *state, const EnemyDef *def);
bool shooter_enemy_has_part_on_field(const ShooterState *state, const ShooterEnemy *parent);

/* A shield stops every shot but the beam. An immune enemy takes no damage at all. */
bool shooter_enemy_is_shielded(const ShooterStage *stage, const ShooterEnemy *enemy);
bool shooter_enemy_is_immune(const ShooterState *state, const ShooterStage *stage,
                             const ShooterEnemy *enemy);

/* Whether it is a boss or one of the boss's parts. */
static inline bool shooter_enemy_belongs_to_boss(const ShooterState *state,
                                                 const ShooterStage *stage,
                                                 const ShooterEnemy *enemy)
{
    return stage->enemy_defs[enemy->kind].boss ||
           (enemy->parent != NO_INDEX && enemy->parent == state->boss);
}

#endif
