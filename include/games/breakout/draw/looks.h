/* The glyphs, colours and descriptions of bricks, drops and particles. */
#ifndef GAMES_BREAKOUT_DRAW_LOOKS_H
#define GAMES_BREAKOUT_DRAW_LOOKS_H

#include "games/breakout/rules/state.h"
#include "render/canvas.h"

enum { BRICK_WEAR_STAGES = 3 };

typedef struct {
    /* For one, two, and three or more hits left. Each is BRICK_MIN_WIDTH long. */
    const char *glyphs[BRICK_WEAR_STAGES];
    Ink ink;
    const char *meaning; /* shown in the legend */
} BrickLook;

typedef struct {
    const char *glyphs;  /* of its drop, BONUS_DROP_WIDTH long */
    const char *meaning; /* shown in the legend, and when the drop is caught */
} BonusLook;

extern const BrickLook BREAKOUT_BRICK_LOOKS[BRICK_KIND_COUNT];
extern const BonusLook BREAKOUT_BONUS_LOOKS[BONUS_COUNT];

const char *breakout_brick_glyphs(int kind, int hits_left);

/* The glyphs of a plain brick that shows that it holds a bonus, or NULL for any other brick.
 * LBreakout's levels are designed with hidden bonuses, so they show none. */
const char *breakout_gift_glyphs(const BreakoutLevel *level, int kind, Bonus bonus);

Ink breakout_bonus_ink(Bonus bonus);

/* `kind` is a BreakoutParticleKind. */
Ink breakout_particle_ink(int kind);

#endif
