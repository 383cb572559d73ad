/* Sprites from the stage file. Drawing and collision read the same cells. */
#ifndef GAMES_SHOOTER_RULES_SPRITE_H
#define GAMES_SHOOTER_RULES_SPRITE_H

#include "games/shooter/rules/state.h"

/* The glyph as a mirror shows it. */
char shooter_mirror_image(char glyph);

/* Returns NUL for an empty cell, and for one outside the sprite. */
char shooter_sprite_glyph(const ShooterStage *stage, int sprite, bool mirrored, int column,
                          int row);

/* The cells of a sprite whose middle is at `position`. */
static inline Box shooter_sprite_cells(const ShooterStage *stage, int sprite, bool mirrored,
                                       Vec2 position)
{
    const StageSprite *picture = &stage->sprites[sprite];
    return cells_at(position, -(picture->width - mirrored) / 2, -picture->height / 2,
                    picture->width, picture->height);
}

/* Small sprites flash when hit and vanish in a blast. Large ones crumble. */
bool shooter_sprite_is_small(const ShooterStage *stage, int sprite);

/* Whether an enemy's sprite has a character in any of these cells. */
bool shooter_enemy_shows_in(const ShooterStage *stage, const ShooterEnemy *enemy, Box cells);

/* The same, for an enemy that is on the field. Most are far away, and that costs no call. */
static inline bool shooter_enemy_touches(const ShooterStage *stage, const ShooterEnemy *enemy,
                                         Box cells)
{
    return enemy->on_field && box_overlaps(enemy->cells, cells) &&
           shooter_enemy_shows_in(stage, enemy, cells);
}

#endif
