/* The glyphs, styles and descriptions of bricks, balls, drops and particles. */
#ifndef GAMES_BREAKOUT_DRAW_LOOKS_H
#define GAMES_BREAKOUT_DRAW_LOOKS_H

#include "games/breakout/draw/styles.h"
#include "games/breakout/rules/state.h"

enum { BRICK_WEAR_STAGES = 3 };

typedef struct {
    const char *small; /* BRICK_MIN_WIDTH long */
    const char *large; /* two rows of twice that, one after the other */
} BrickGlyphs;

typedef struct {
    const BrickGlyphs
        *glyphs; /* for one, two, and three or more hits left, as far as it has them */
    Style style, spark;
    const char *meaning; /* shown in the legend */
} BrickLook;

typedef struct {
    const char *small; /* one glyph for each third of a cell's height */
    const char *large;
    Style style, trail;
} BallLook;

typedef struct {
    const char *glyphs;  /* of its drop, BONUS_DROP_WIDTH long */
    const char *name;    /* above its drop, or at scale 2 between the brackets */
    const char *meaning; /* shown in the legend, and when the drop is caught */
} BonusLook;

extern const BrickLook BREAKOUT_BRICK_LOOKS[BRICK_KIND_COUNT];
extern const BrickGlyphs BREAKOUT_FUSE_GLYPHS, BREAKOUT_FIRING_GLYPHS, BREAKOUT_FLAME_GLYPHS;
extern const BallLook BREAKOUT_BALL_LOOK, BREAKOUT_ENERGY_BALL_LOOK, BREAKOUT_BOMB_BALL_LOOK,
    BREAKOUT_HEAVY_BALL_LOOK;
extern const BonusLook BREAKOUT_BONUS_LOOKS[BONUS_COUNT];

const BrickGlyphs *breakout_brick_glyphs(int kind, int hits_left);

/* The glyphs of a plain brick that shows that it holds a bonus, or NULL for any other brick.
 * LBreakout's levels are designed with hidden bonuses, so they show none. */
const BrickGlyphs *breakout_gift_glyphs(const BreakoutLevel *level, int kind, Bonus bonus);

Style breakout_drop_style(Bonus bonus);
Style breakout_bonus_text_style(Bonus bonus);

/* `kind` is a BreakoutParticleKind. */
Style breakout_particle_style(int kind);

#endif
