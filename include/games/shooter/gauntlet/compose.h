/* Writes a stage's text from its pieces. Each .pieces file begins with the format of its kinds. */
#ifndef GAMES_SHOOTER_GAUNTLET_COMPOSE_H
#define GAMES_SHOOTER_GAUNTLET_COMPOSE_H

#include "base/buffer.h"
#include "engine/pieces.h"
#include "games/shooter/level/stage.h"

enum { RECIPE_WAVES_MAX = 4, RECIPE_ATTACKS_MAX = 4, PHASES_PER_ARM = 2 };

typedef struct {
    const Piece *piece;
    const Piece *threat; /* sent with the wave; may be NULL */
    bool mirrored;
    PowerUpKind pack; /* that a carrier brings as the wave begins */
} WaveRecipe;

/* A boss grows a pair of arms in its first phase, and another in its third. */
typedef struct {
    const Piece *hull; /* NULL for no boss */
    const Piece *arms[RECIPE_ATTACKS_MAX / PHASES_PER_ARM];
    const Piece *attacks[RECIPE_ATTACKS_MAX]; /* one for each phase */
    int attack_count;
    int phase_hp;
    bool has_bolt; /* it aims bolts, besides firing the stage's shot */
} BossRecipe;

typedef struct {
    const Piece *sky, *cast, *drop, *shot, *barrage, *cargo;
    const Piece *extra; /* sent with every wave, or NULL */
    WaveRecipe waves[RECIPE_WAVES_MAX];
    int wave_count;
    BossRecipe boss;
    int intensity, toughness, daring, power_limit;
    bool is_first;  /* it says what the feat is */
    bool is_rushed; /* no wave waits for the one before to be cleared */
} StageRecipe;

void shooter_compose_stage(const StageRecipe *recipe, Buffer *text);

#endif
