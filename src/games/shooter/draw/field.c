/* Drawn from the harmless up to the deadly, so that nothing hides what can hurt. */
#include "games/shooter/draw/field.h"

#include <string.h>

#include "games/shooter/draw/hud.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/sprite.h"
#include "games/shooter/rules/weapon.h"

enum {
    BLINK_TICKS = 8,
    FLASHING_CELLS_MAX = 15, /* a larger sprite shows only the spot that was hit */
    WORN_HP_MIN = 12,
    FUSE_WARNING_TICKS = 40,
};

static void fill(Canvas *canvas, Box cells, char glyph, Ink ink)
{
    for (int y = (int)cells.min.y; y < (int)cells.max.y; y++)
        for (int x = (int)cells.min.x; x < (int)cells.max.x; x++)
            canvas_put(canvas, x, y, glyph, ink);
}

static void put(Canvas *canvas, Vec2 position, char glyph, Ink ink)
{
    canvas_put(canvas, cell_of(position.x), cell_of(position.y), glyph, ink);
}

static void draw_backdrop(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    if (stage->backdrop == NONE || stage->sprites[stage->backdrop].height == 0 || canvas->sparse)
        return;

    const Sprite *backdrop = &stage->sprites[stage->backdrop];
    const int64_t scrolled = shooter_rows_scrolled(&battle->effects, stage);
    const int top = backdrop->height - (int)(scrolled % backdrop->height);
    for (int y = 0; y < FIELD_ROWS; y++) {
        const char *glyphs = stage->art[backdrop->first_row + (top + y) % backdrop->height];
        for (int x = 0; x < backdrop->width; x++)
            if (glyphs[x] > ' ')
                canvas_put(canvas, x, y, glyphs[x], (Ink)stage->backdrop_hue);
    }
}

static Ink ink_of(const Battle *battle, const Stage *stage, const Enemy *enemy)
{
    const Kind *kind = &stage->kinds[enemy->kind];
    const Sprite *sprite = &stage->sprites[enemy->sprite];
    const int full_hp = shooter_enemy_full_hp(battle, kind);
    const bool is_worn = !kind->boss && full_hp >= WORN_HP_MIN && enemy->hp * 3 <= full_hp;
    const bool was_hit = enemy->flash > 0 && sprite->width * sprite->height <= FLASHING_CELLS_MAX;
    const bool will_burst =
        kind->fuse > 0 && ticks_in(kind->fuse) - enemy->age < FUSE_WARNING_TICKS;

    return (Ink)((is_worn || will_burst ? INK_RED : kind->hue) | INK_BOLD |
                 (was_hit || will_burst ? INK_REVERSE : 0));
}

/* Its characters, or else the blanks between them, which hide the backdrop. */
static void draw_enemy(const Battle *battle, const Stage *stage, const Enemy *enemy, Canvas *canvas,
                       bool blanks)
{
    const Kind *kind = &stage->kinds[enemy->kind];
    const Sprite *sprite = &stage->sprites[enemy->sprite];
    const Ink ink = ink_of(battle, stage, enemy);
    const Ink accent = (Ink)((ink & ~INK_HUE_MASK) | kind->accent_hue);

    for (int row = 0; row < sprite->height; row++) {
        for (int column = 0; column < sprite->width; column++) {
            const char glyph =
                shooter_sprite_glyph(stage, enemy->sprite, enemy->mirrored, column, row);
            if (blanks ? glyph == ' ' : glyph > ' ')
                canvas_put(canvas, (int)enemy->cells.min.x + column, (int)enemy->cells.min.y + row,
                           glyph,
                           blanks                          ? INK_PLAIN
                           : strchr(kind->accented, glyph) ? accent
                                                           : ink);
        }
    }
}

static void draw_guns(const Battle *battle, const Stage *stage, const Enemy *enemy, Canvas *canvas,
                      GunMode mode)
{
    for (int i = 0; i < stage->kinds[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(battle, stage, enemy, i);
        if (gun.mode != mode)
            continue;
        if (gun.attack->shape == SHAPE_LASER)
            fill(canvas, shooter_laser_cells(&gun), mode == GUN_FIRING ? LASER_GLYPH : SIGHT_GLYPH,
                 DANGER_INK);
        else if (mode == GUN_WARNING)
            put(canvas, gun.muzzle, WARNING_GLYPH, DANGER_INK);
    }
}

static void draw_side_warning(const Stage *stage, const Enemy *enemy, Canvas *canvas)
{
    if (enemy->owner == NONE && enemy->wait > 0 && enemy->wait <= SIDE_WARNING_TICKS &&
        stage->paths[enemy->path].from_side)
        canvas_text(canvas, enemy->mirrored ? FIELD_COLUMNS - 2 : 0, cell_of(enemy->position.y),
                    enemy->mirrored ? "<!" : "!>", DANGER_INK);
}

static void draw_warnings(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    for (int i = 0; i < battle->enemy_slots; i++) {
        const Enemy *enemy = &battle->enemies[i];
        if (enemy->present)
            draw_guns(battle, stage, enemy, canvas, GUN_WARNING);
        else if (enemy->alive)
            draw_side_warning(stage, enemy, canvas);
    }
}

static char glyph_of(const Shot *shot)
{
    const float lean = shot->velocity.x / (fabsf(shot->velocity.y) * CELL_ASPECT + 0.01f);

    if (shot->weapon == WEAPON_BEAM)
        return 'I';
    if (shot->weapon == WEAPON_HOMING)
        return '^';
    return (char)(lean > 0.1f ? '/' : lean < -0.1f ? '\\' : '|');
}

static void draw_shots(const Battle *battle, Canvas *canvas)
{
    for (int i = 0; i < battle->shot_count; i++)
        fill(canvas, shooter_shot_cells(&battle->shots[i]), glyph_of(&battle->shots[i]), SHIP_INK);
}

static void draw_packs(const Battle *battle, Canvas *canvas)
{
    for (int i = 0; i < battle->pack_count; i++) {
        const Vec2 corner = shooter_pack_cells(&battle->packs[i]).min;
        canvas_text(canvas, (int)corner.x, (int)corner.y,
                    SHOOTER_SUPPLIES[battle->packs[i].supply].glyphs, PACK_INK);
    }
}

static Ink ship_ink(const Battle *battle)
{
    return battle->ship.invincible / BLINK_TICKS % 2 ? FIRE_INK | INK_REVERSE : SHIP_INK;
}

static void draw_ship(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    const Box outline = shooter_ship_outline(battle, stage);
    const int row = cell_of(battle->ship.position.y);

    canvas_sprite(canvas, (int)outline.min.x, (int)outline.min.y, shooter_hull(stage)->picture,
                  ship_ink(battle));
    if (battle->carry.gear[GEAR_SHIELD] > 0) {
        canvas_put(canvas, (int)outline.min.x - 1, row, '(', SHIP_INK);
        canvas_put(canvas, (int)outline.max.x, row, ')', SHIP_INK);
    }
}

/* The middle of the hull stays readable. What passes over it shows as a red cell. */
static void draw_cockpit(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    const int column = cell_of(battle->ship.position.x);
    const int row = cell_of(battle->ship.position.y);

    for (int i = -1; i <= 1; i++) {
        const char glyph = i == 0 ? 'H' : '=';
        const Cell cell = canvas_get(canvas, column + i, row);
        if (cell.glyph != glyph || cell.ink != ship_ink(battle))
            canvas_put(canvas, column + i, row, glyph, DANGER_INK | INK_REVERSE);
        else if (i == 0 && stage->hull == HULL_CORE)
            canvas_put(canvas, column, row, glyph, SHIP_INK | INK_REVERSE);
    }
}

static void draw_dangers(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    const Effects *effects = &battle->effects;
    const Enemy *end = battle->enemies + battle->enemy_slots;

    for (const Enemy *enemy = battle->enemies; enemy < end; enemy++)
        if (enemy->present)
            draw_enemy(battle, stage, enemy, canvas, false);
    if (effects->impact_ticks > 0 && !canvas->sparse)
        put(canvas, effects->impact, effects->impact_harmed ? '%' : '-',
            effects->impact_harmed ? FIRE_INK : INK_BOLD);
    for (const Enemy *enemy = battle->enemies; enemy < end; enemy++)
        if (enemy->present)
            draw_guns(battle, stage, enemy, canvas, GUN_FIRING);
    for (int i = 0; i < battle->bullet_count; i++)
        put(canvas, battle->bullets[i].position, BULLET_GLYPH, DANGER_INK);
}

void shooter_draw(const void *state, const Level *level, Canvas *canvas)
{
    const Battle *battle = state;
    const Stage *stage = (const Stage *)level;
    const bool has_ship = battle->carry.lives > 0;

    draw_backdrop(battle, stage, canvas);
    for (int i = 0; i < battle->enemy_slots; i++)
        if (battle->enemies[i].present)
            draw_enemy(battle, stage, &battle->enemies[i], canvas, true);
    shooter_effects_draw(battle, stage, canvas);
    draw_shots(battle, canvas);
    shooter_hud_draw(battle, stage, canvas);
    draw_packs(battle, canvas);
    draw_warnings(battle, stage, canvas);
    if (has_ship)
        draw_ship(battle, stage, canvas);
    draw_dangers(battle, stage, canvas);
    if (has_ship)
        draw_cockpit(battle, stage, canvas);
}
