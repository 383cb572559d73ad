/* Draws the field, harmless things first and deadly ones last, so that nothing hides a danger. */
#include "games/shooter/draw/draw.h"

#include <string.h>

#include "games/shooter/draw/inks.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/sprite.h"
#include "games/shooter/rules/weapon.h"

enum {
    BLINK_TICKS = 8,
    LOW_HP_COLOR_MIN = 12, /* an enemy with this many hit points turns red near its end */
    FUSE_WARNING_TICKS = 40,
};

/* Each sprite must match its outline in rules/hitbox.c. */
static const char *const SHIP_SPRITES[] = {
    [HITBOX_CORE] = "  A\n/=H=\\",
    [HITBOX_PLANE] = " A\n=H=\n/^\\",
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

static void draw_backdrop(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    if (stage->backdrop == NO_INDEX || stage->sprites[stage->backdrop].height == 0 ||
        canvas->sparse)
        return;

    const StageSprite *backdrop = &stage->sprites[stage->backdrop];
    const int64_t scrolled = shooter_rows_scrolled(&state->effects, stage);
    const int top = backdrop->height - (int)(scrolled % backdrop->height);
    for (int y = 0; y < FIELD_ROWS; y++) {
        const char *glyphs = stage->art[backdrop->first_row + (top + y) % backdrop->height];
        for (int x = 0; x < backdrop->width; x++)
            if (glyphs[x] > ' ')
                canvas_put(canvas, x, y, glyphs[x], ink_of_hue(stage->backdrop_hue));
    }
}

static Ink enemy_ink(const ShooterState *state, const ShooterStage *stage,
                     const ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const int full_hp = shooter_enemy_full_hp(state, def);
    const bool is_nearly_dead =
        !def->boss && full_hp >= LOW_HP_COLOR_MIN && enemy->hp * 3 <= full_hp;
    const bool was_hit = enemy->flash > 0 && shooter_sprite_is_small(stage, enemy->sprite);
    const bool will_burst =
        def->fuse > 0 && seconds_to_ticks(def->fuse) - enemy->age < FUSE_WARNING_TICKS;

    return (Ink)((is_nearly_dead || will_burst ? INK_RED : ink_of_hue(def->hue)) | INK_BOLD |
                 (was_hit || will_burst ? INK_REVERSE : 0));
}

/* Draws the enemy's characters, or with `blanks` the spaces that hide the backdrop. */
static void draw_enemy(const ShooterState *state, const ShooterStage *stage,
                       const ShooterEnemy *enemy, Canvas *canvas, bool blanks)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];
    const StageSprite *sprite = &stage->sprites[enemy->sprite];
    const Ink ink = enemy_ink(state, stage, enemy);
    const Ink accent = (Ink)((ink & ~INK_HUE_MASK) | ink_of_hue(def->accent_hue));

    for (int row = 0; row < sprite->height; row++) {
        for (int column = 0; column < sprite->width; column++) {
            const char glyph =
                shooter_sprite_glyph(stage, enemy->sprite, enemy->mirrored, column, row);
            if (blanks ? glyph == ' ' : glyph > ' ')
                canvas_put(canvas, (int)enemy->cells.min.x + column, (int)enemy->cells.min.y + row,
                           glyph,
                           blanks                         ? INK_PLAIN
                           : strchr(def->accented, glyph) ? accent
                                                          : ink);
        }
    }
}

static void draw_guns(const ShooterState *state, const ShooterStage *stage,
                      const ShooterEnemy *enemy, Canvas *canvas, GunMode mode)
{
    for (int i = 0; i < stage->enemy_defs[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(state, stage, enemy, i);
        if (gun.mode != mode)
            continue;
        if (gun.params->shape == PATTERN_LASER)
            fill(canvas, shooter_laser_cells(&gun),
                 mode == GUN_FIRING ? LASER_GLYPH : LASER_SIGHT_GLYPH, ENEMY_FIRE_INK);
        else if (mode == GUN_WARNING)
            put(canvas, gun.muzzle, GUN_WARNING_GLYPH, ENEMY_FIRE_INK);
    }
}

static void draw_side_warning(const ShooterStage *stage, const ShooterEnemy *enemy, Canvas *canvas)
{
    if (enemy->parent == NO_INDEX && enemy->wait > 0 && enemy->wait <= SIDE_WARNING_TICKS &&
        stage->paths[enemy->path].from_side)
        canvas_text(canvas, enemy->mirrored ? FIELD_COLUMNS - 2 : 0, cell_of(enemy->position.y),
                    enemy->mirrored ? "<!" : "!>", ENEMY_FIRE_INK);
}

static void draw_warnings(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < state->enemy_slots; i++) {
        const ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->on_field)
            draw_guns(state, stage, enemy, canvas, GUN_WARNING);
        else if (enemy->alive)
            draw_side_warning(stage, enemy, canvas);
    }
}

static char shot_glyph(const PlayerShot *shot)
{
    const float lean = shot->velocity.x / (fabsf(shot->velocity.y) * CELL_ASPECT + 0.01f);

    if (shot->weapon == WEAPON_BEAM)
        return 'I';
    if (shot->weapon == WEAPON_HOMING)
        return '^';
    return (char)(lean > 0.1f ? '/' : lean < -0.1f ? '\\' : '|');
}

static void draw_shots(const ShooterState *state, Canvas *canvas)
{
    for (int i = 0; i < state->shot_count; i++)
        fill(canvas, shooter_shot_cells(&state->shots[i]), shot_glyph(&state->shots[i]), SHIP_INK);
}

static void draw_powerups(const ShooterState *state, Canvas *canvas)
{
    for (int i = 0; i < state->powerup_count; i++) {
        const Vec2 corner = shooter_powerup_cells(&state->powerups[i]).min;
        canvas_text(canvas, (int)corner.x, (int)corner.y,
                    SHOOTER_POWERUPS[state->powerups[i].kind].glyphs, POWERUP_INK);
    }
}

static Ink ship_ink(const ShooterState *state)
{
    return state->ship.invincible / BLINK_TICKS % 2 ? BLAST_INK | INK_REVERSE : SHIP_INK;
}

static void draw_ship(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const Box outline = shooter_ship_outline(state, stage);
    const int row = cell_of(state->ship.position.y);

    canvas_mark_player(canvas, (int)outline.min.x - 1, (int)outline.min.y,
                       (int)(outline.max.x - outline.min.x) + 2,
                       (int)(outline.max.y - outline.min.y));
    canvas_sprite(canvas, (int)outline.min.x, (int)outline.min.y, SHIP_SPRITES[stage->hitbox],
                  ship_ink(state));
    if (state->carry.gear[SHIP_GEAR_SHIELD] > 0) {
        canvas_put(canvas, (int)outline.min.x - 1, row, '(', SHIP_INK);
        canvas_put(canvas, (int)outline.max.x, row, ')', SHIP_INK);
    }
}

/* Keeps "=H=" readable. Whatever passes over it shows as a red cell. */
static void draw_cockpit(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const int column = cell_of(state->ship.position.x);
    const int row = cell_of(state->ship.position.y);

    for (int i = -1; i <= 1; i++) {
        const char glyph = i == 0 ? 'H' : '=';
        const Cell cell = canvas_get(canvas, column + i, row);
        if (cell.glyph != glyph ||
            cell.paint.foreground != canvas->theme->paints[ship_ink(state)].foreground)
            canvas_put(canvas, column + i, row, glyph, ENEMY_FIRE_INK | INK_REVERSE);
        else if (i == 0 && stage->hitbox == HITBOX_CORE)
            canvas_put(canvas, column, row, glyph, SHIP_INK | INK_REVERSE);
    }
}

static void draw_dangers(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;
    const ShooterEnemy *end = state->enemies + state->enemy_slots;

    for (const ShooterEnemy *enemy = state->enemies; enemy < end; enemy++)
        if (enemy->on_field)
            draw_enemy(state, stage, enemy, canvas, false);
    if (effects->impact_ticks > 0 && !canvas->sparse)
        put(canvas, effects->impact, effects->impact_harmed ? '%' : '-',
            effects->impact_harmed ? BLAST_INK : INK_BOLD);
    for (const ShooterEnemy *enemy = state->enemies; enemy < end; enemy++)
        if (enemy->on_field)
            draw_guns(state, stage, enemy, canvas, GUN_FIRING);
    for (int i = 0; i < state->bullet_count; i++)
        put(canvas, state->bullets[i].position, BULLET_GLYPH, ENEMY_FIRE_INK);
}

void shooter_draw(const void *data, const Level *level, Canvas *canvas)
{
    const ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;
    const bool has_ship = state->carry.lives > 0;

    draw_backdrop(state, stage, canvas);
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            draw_enemy(state, stage, &state->enemies[i], canvas, true);
    shooter_effects_draw(state, stage, canvas);
    draw_shots(state, canvas);
    shooter_hud_draw(state, stage, canvas);
    draw_powerups(state, canvas);
    draw_warnings(state, stage, canvas);
    if (has_ship)
        draw_ship(state, stage, canvas);
    draw_dangers(state, stage, canvas);
    if (has_ship)
        draw_cockpit(state, stage, canvas);
}
