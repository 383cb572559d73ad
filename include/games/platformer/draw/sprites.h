/* How tiles, enemies, projectiles and bosses look, and what the legend calls them. The rows of a
 * sprite are separated by newlines. */
#ifndef GAMES_PLATFORMER_DRAW_SPRITES_H
#define GAMES_PLATFORMER_DRAW_SPRITES_H

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/projectiles.h"
#include "render/canvas.h"

/* Red is reserved for what kills, and magenta for what can be stomped. Without colour both are
 * still bold, and what kills has pointed glyphs. */
enum { INK_DEADLY = INK_RED | INK_BOLD, INK_STOMPABLE = INK_MAGENTA | INK_BOLD };

/* A shielded hero and a boss that was just hit change their look this often. */
enum { SPRITE_FLICKER_TICKS = 8 };

typedef struct {
    const char *art; /* empty if other code draws the tile; NULL if the character is not a tile */
    Ink ink;
    const char *meaning; /* for the legend, or NULL */
} TileSprite;

typedef struct {
    const char *frames[2];        /* by PatrollerPose.frame */
    const char *glyphs, *meaning; /* for the legend */
} PatrollerSprite;

typedef struct {
    const char *frames[CHASER_MODE_COUNT][2]; /* the two frames of a mode alternate */
    const char *glyphs, *meaning;             /* for the legend */
} ChaserSprite;

typedef struct {
    const char *frames[2]; /* moving left, and moving any other way */
    Ink ink;
    const char *meaning; /* for the legend */
} ProjectileSprite;

typedef struct {
    const char *title;
    const char *armed, *resting;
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

static inline Ink patroller_ink(int type)
{
    return PATROLLER_DEFS[type].stompable ? INK_STOMPABLE : INK_DEADLY;
}

/* The colour of a particle whose kind is a PlatformerBurst. */
Ink platformer_burst_ink(int burst);

#endif
