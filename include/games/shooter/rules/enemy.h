/* Enemies and bosses, from their entry to their end. */
#ifndef GAMES_SHOOTER_RULES_ENEMY_H
#define GAMES_SHOOTER_RULES_ENEMY_H

#include "games/shooter/rules/state.h"

typedef struct {
    int kind, path;
    Vec2 position;
    bool mirrored;
    int wait;
    Supply drops;
    bool bred;
} Arrival;

int shooter_enemy_room(const Battle *battle);

/* With its parts. NULL if there is no room for them all. */
Enemy *shooter_enemy_add(Battle *battle, const Stage *stage, Arrival arrival);

/* Adds it in the midst of the field, unless any of it would appear beside the ship. */
void shooter_enemy_launch(Battle *battle, const Stage *stage, Arrival arrival);

void shooter_enemies_tick(Battle *battle, const Stage *stage);

/* Whether any is left that can be destroyed. */
bool shooter_enemies_remain(const Battle *battle, const Stage *stage);

int shooter_enemy_full_hp(const Battle *battle, const Kind *kind);

/* A shield stops all but what pierces; nothing gets through to an enemy that is immune. */
bool shooter_enemy_is_shielded(const Stage *stage, const Enemy *enemy);
bool shooter_enemy_is_immune(const Battle *battle, const Stage *stage, const Enemy *enemy);

/* Returns whether it did harm. */
bool shooter_enemy_damage(Battle *battle, const Stage *stage, Enemy *enemy, int damage);

/* Names the boss's phase, and holds all fire while the player reads it. */
void shooter_announce_phase(Battle *battle);

/* What the chain makes of each score. */
int shooter_multiplier(const Battle *battle);

#endif
