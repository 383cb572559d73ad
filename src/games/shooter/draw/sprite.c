#include "games/shooter/draw/sprite.h"

#include <string.h>

#include "base/hash.h"
#include "games/shooter/draw/draw.h"
#include "games/shooter/rules/sprite.h"

static char glyph_at(const SpriteImage *image, int x, int y)
{
    const bool is_inside = x >= 0 && x < image->width && y >= 0 && y < image->height;
    return (char)(is_inside ? image->glyphs[y][x] : '\0');
}

/* A space is hull only between two lines. The gaps between legs and masts stay open. */
static void open_gaps(SpriteImage *image)
{
    for (int x = 0; x < image->width; x++) {
        for (int y = 0; y < image->height && glyph_at(image, x, y) <= ' '; y++)
            image->glyphs[y][x] = '\0';
        for (int y = image->height - 1; y >= 0 && glyph_at(image, x, y) <= ' '; y--)
            image->glyphs[y][x] = '\0';
    }
}

static void copy_sprite(SpriteImage *image, const ShooterStage *stage, int sprite, bool mirrored)
{
    image->width = stage->sprites[sprite].width;
    image->height = stage->sprites[sprite].height;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image->glyphs[y][x] =
                shooter_unlike_bullets(shooter_sprite_glyph(stage, sprite, mirrored, x, y));
    open_gaps(image);
}

/* Blank quarters on the outside are left empty, which rounds the hull off. */
static void double_image(SpriteImage *image, const SpriteImage *small)
{
    image->width = 2 * small->width;
    image->height = 2 * small->height;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const char part = canvas_doubled_glyph(small->glyphs[y / 2][x / 2], x % 2, y % 2);
            const bool is_outside = part == ' ' && !glyph_at(small, x / 2, y / 2 + y % 2 * 2 - 1);
            image->glyphs[y][x] = (char)(is_outside ? '\0' : part);
        }
    }
}

static void copy_large(SpriteImage *image, const char *art, int width, bool mirrored)
{
    const int drawn = (int)strcspn(art, "\n");

    image->width = width;
    for (image->height = 0; *art; image->height++, art += drawn + 1) {
        for (int x = 0; x < width; x++) {
            const bool is_reflected = drawn < width ? x >= drawn : mirrored;
            const char glyph =
                (char)(is_reflected ? shooter_mirror_image(art[width - 1 - x]) : art[x]);
            image->glyphs[image->height][x] = (char)(glyph == '.' ? '\0' : glyph);
        }
    }
}

void shooter_sprite_image(SpriteImage *image, const ShooterStage *stage, int sprite, bool mirrored,
                          const char *large, int scale)
{
    if (scale == 1) {
        copy_sprite(image, stage, sprite, mirrored);
    } else if (large) {
        copy_large(image, large, 2 * stage->sprites[sprite].width, mirrored);
    } else {
        SpriteImage small = {0};
        copy_sprite(&small, stage, sprite, mirrored);
        double_image(image, &small);
    }
}

uint32_t shooter_sprite_hash(const ShooterStage *stage, int sprite)
{
    const StageSprite *picture = &stage->sprites[sprite];
    uint64_t hash = 0;

    for (int y = 0; y < picture->height; y++)
        hash = hash_text(hash, stage->art[picture->first_row + y], (size_t)picture->width);
    return (uint32_t)hash;
}
