/* A stage's sprites as they are drawn: at the canvas's scale, and with a solid hull. */
#ifndef GAMES_SHOOTER_DRAW_SPRITE_H
#define GAMES_SHOOTER_DRAW_SPRITE_H

#include "games/shooter/rules/state.h"
#include "render/canvas.h"

/* NUL is an empty cell, and a space is bare hull. */
typedef struct {
    int width, height;
    char glyphs[2 * STAGE_SPRITE_ROWS_MAX][2 * FIELD_COLUMNS];
} SpriteImage;

/* `large` is a drawing to use at twice the size, or NULL to double the sprite. */
void shooter_sprite_image(SpriteImage *image, const ShooterStage *stage, int sprite, bool mirrored,
                          const char *large, int scale);

/* A library enemy's drawing at twice the size, or NULL. '.' is empty, and '\n' ends each row. */
const char *shooter_large_art(const EnemyDef *def, int sprite);

#endif
