#include "games/shooter/rules/sprite.h"

#include <string.h>

enum { SMALL_SPRITE_CELLS = 15 };

char shooter_mirror_image(char glyph)
{
    static const char PAIRS[] = "/\\()<>[]{}";
    const char *found = glyph ? strchr(PAIRS, glyph) : NULL;
    return (char)(found ? PAIRS[(found - PAIRS) ^ 1] : glyph);
}

char shooter_sprite_glyph(const ShooterStage *stage, int sprite, bool mirrored, int column, int row)
{
    const StageSprite *picture = &stage->sprites[sprite];
    if (column < 0 || column >= picture->width || row < 0 || row >= picture->height)
        return '\0';

    const char *glyphs = stage->art[picture->first_row + row];
    return (char)(mirrored ? shooter_mirror_image(glyphs[picture->width - 1 - column])
                           : glyphs[column]);
}

bool shooter_sprite_is_small(const ShooterStage *stage, int sprite)
{
    return stage->sprites[sprite].width * stage->sprites[sprite].height <= SMALL_SPRITE_CELLS;
}

bool shooter_enemy_shows_in(const ShooterStage *stage, const ShooterEnemy *enemy, Box cells)
{
    const Box within = box_moved(cells, vec_scale(enemy->cells.min, -1));
    for (int row = (int)within.min.y; row < (int)within.max.y; row++)
        for (int column = (int)within.min.x; column < (int)within.max.x; column++)
            if (shooter_sprite_glyph(stage, enemy->sprite, enemy->mirrored, column, row) > ' ')
                return true;
    return false;
}
