/* How tiles, enemies, projectiles and bosses look, and what the legend calls them. What kills has
 * pointed glyphs, and what can be stomped has none. */
#ifndef GAMES_PLATFORMER_DRAW_SPRITES_H
#define GAMES_PLATFORMER_DRAW_SPRITES_H

#include "games/platformer/draw/styles.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/projectiles.h"

/* A shielded hero and a boss that was just hit change their look this often. */
enum { SPRITE_FLICKER_TICKS = 8 };

/* A drawing for each scale. Without a large one, the small one serves both.
 *
 * Newlines separate the rows. A plain row has the body's style from its first glyph on. A row may
 * instead be followed by a tab and a mask: '#' marks the body, and a letter a style from
 * MASK_STYLES in view.c. Glyphs that the mask leaves out are the body's outline, which has no
 * background. */
typedef struct {
    const char *small, *large;
} Artwork;

static inline const char *artwork_rows(Artwork art, int scale)
{
    return scale > 1 && art.large ? art.large : art.small;
}

typedef struct {
    Artwork art; /* NULL if other code draws the tile */
    Style style;
    const char *meaning; /* for the legend, or NULL */
} TileSprite;

typedef struct {
    Artwork frames[2];            /* by PatrollerPose.frame */
    const char *glyphs, *meaning; /* for the legend */
} PatrollerSprite;

typedef struct {
    Artwork frames[CHASER_MODE_COUNT][2]; /* the two frames of a mode alternate, if it has two */
    const char *glyphs, *meaning;         /* for the legend */
} ChaserSprite;

typedef struct {
    Artwork frames[2]; /* the second, if there is one, is for moving right */
    Style style;
    const char *glyphs, *meaning; /* for the legend */
} ProjectileSprite;

typedef struct {
    const char *title;
    Artwork armed, resting;
    Artwork rage[BOSS_PHASE_COUNT - 1];  /* drawn round the armed boss in its later phases */
    const char *hints[BOSS_PHASE_COUNT]; /* up to 30 columns */
} PlatformerBossSprite;

extern const TileSprite TILE_SPRITES[TILE_CODE_COUNT];
extern const PatrollerSprite PATROLLER_SPRITES[PATROLLER_TYPE_COUNT];
extern const ChaserSprite CHASER_SPRITES[CHASER_TYPE_COUNT];
extern const ProjectileSprite PROJECTILE_SPRITES[PROJECTILE_TYPE_COUNT];
extern const PlatformerBossSprite PLATFORMER_BOSS_SPRITES[PLATFORMER_BOSS_COUNT];

static inline const TileSprite *tile_sprite(char tile)
{
    return &TILE_SPRITES[(unsigned char)tile % TILE_CODE_COUNT];
}

static inline Style patroller_style(int type)
{
    return PATROLLER_DEFS[type].stompable ? PLAT_STOMPABLE : PLAT_DEADLY;
}

#endif
