/* A stage's sprites as they are drawn: at the canvas's scale, and with a solid hull. */
#ifndef GAMES_SHOOTER_DRAW_SPRITE_H
#define GAMES_SHOOTER_DRAW_SPRITE_H

#include "games/shooter/rules/state.h"
#include "render/canvas.h"

/* What a cell of a drawing is painted as. */
enum {
    SPRITE_HULL = ' ',
    SPRITE_SHADE = 's',
    SPRITE_ACCENT = 'a',
    SPRITE_HOLLOW = 'h',  /* a dark opening */
    SPRITE_OUTLINE = 'o', /* a line with nothing behind it */
};

/* A sprite at twice the size. '.' is empty, and '\n' ends each row. A drawing that is only as wide
 * as its small sprite is the left half, and the right half is its mirror image. */
typedef struct {
    const char *glyphs; /* NULL if there is no drawing */
    const char *paints; /* laid out alike, or NULL to paint it as the small sprite is */
} LargeArt;

/* NUL is an empty cell, and a space is bare hull. */
typedef struct {
    int width, height;
    char glyphs[2 * STAGE_SPRITE_ROWS_MAX][2 * FIELD_COLUMNS];
} SpriteImage;

/* `large` is one layer of a LargeArt to use at twice the size, or NULL to double the sprite. */
void shooter_sprite_image(SpriteImage *image, const ShooterStage *stage, int sprite, bool mirrored,
                          const char *large, int scale);

/* The drawing of a library enemy, or else of one of the campaign's. */
LargeArt shooter_large_art(const ShooterStage *stage, int sprite);

/* Found by the small sprite's hash, so that a sprite that an author has changed is doubled. */
LargeArt shooter_campaign_art(uint32_t hash);
uint32_t shooter_sprite_hash(const ShooterStage *stage, int sprite);

#endif
