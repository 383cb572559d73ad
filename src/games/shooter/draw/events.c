/* Draws what happens to the player. Each event has a shape of its own: a bomb is blue light, a
 * lost life a red cross of wreckage, and a pack a green glow. */
#include "games/shooter/draw/draw.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/bomb.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/sprite.h"
#include "render/effects.h"

enum {
    HIT_TICKS = 66,
    HIT_LIGHT_TICKS = 36,
    WAVE_STEP_TICKS = 3, /* a wave grows in steps, which costs less output */
    PHASE_WAVE_TICKS = 30,
    PACK_GLOW_TICKS = 18,
    LAUNCH_TICKS = 48,
    LAUNCH_STREAKS = 14,
    CROSS_ARM_ROWS = 5,
};

/* Columns a second. */
#define BOMB_WAVE_SPEED 80.0f
#define PHASE_WAVE_SPEED 50.0f

/* A ring of glyphs, with a band of light behind it. */
static void draw_wave(Canvas *canvas, Vec2 center, float radius, char glyph, Style style,
                      Style light)
{
    const float scale = (float)canvas->scale;
    const Vec2 middle = vec_scale(center, scale);

    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const float depth = radius - vec_length(vec_sub(middle_of_cell(x, y), middle)) / scale;
            if (depth >= 0 && depth < 6 && !canvas->sparse)
                canvas_tint(canvas, x, y, (Style)(light + (depth > 3)));
            if (depth >= 0 && depth < 1.2f && (!canvas->sparse || x % 4 == 0))
                canvas_put(canvas, x, y, glyph, style);
        }
    }
}

static float wave_radius(int age, float speed)
{
    const int steps = age / WAVE_STEP_TICKS + 1;
    return (float)(steps * WAVE_STEP_TICKS) * TICK_SECONDS * speed;
}

/* Lights the cells that the lance reaches, between two bright edges. */
static void draw_lance(const ShooterState *state, Canvas *canvas)
{
    const int scale = canvas->scale;

    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const int off_center = abs(x / scale - cell_of(state->ship.position.x));
            if (!shooter_bomb_reaches(state, cell_at(middle_of_cell(x / scale, y / scale))))
                continue;
            if (!canvas->sparse)
                canvas_tint(canvas, x, y, off_center < 3 ? SHOOTER_BOMB_LIGHT : SHOOTER_BOMB_GLOW);
            if (off_center == BOMB_LANCE_COLUMNS / 2)
                canvas_put(canvas, x, y, '+', SHOOTER_BOMB);
        }
    }
}

static void draw_bomb(const ShooterState *state, Canvas *canvas)
{
    const BombType *bomb = &shooter_ship_type(state)->bomb;
    const float radius = wave_radius(bomb->ticks - state->ship.bomb_ticks, BOMB_WAVE_SPEED);

    if (bomb->shape == BOMB_LANCE)
        draw_lance(state, canvas);
    else if (bomb->shape == BOMB_HALO)
        draw_wave(canvas, snap_to_cell(state->ship.position), min_float(radius, BOMB_HALO_RADIUS),
                  '+', SHOOTER_BOMB, SHOOTER_BOMB_LIGHT);
    else
        draw_wave(canvas, state->effects.bomb_center, radius, '+', SHOOTER_BOMB,
                  SHOOTER_BOMB_LIGHT);
}

static void draw_label(Canvas *canvas, Vec2 position, const char *text, Style style)
{
    const int length = (int)strlen(text);
    const int x = canvas_cell_of(canvas, position.x) - length / 2;

    canvas_text(canvas, clamp_int(x, 0, canvas->width - length),
                max_int(canvas_cell_of(canvas, position.y - 3), 1), text, style);
}

static void draw_cross(Canvas *canvas, Vec2 center, int age)
{
    const int scale = canvas->scale;
    const int reach = 2 * scale + age * scale / 4;
    const int x = canvas_cell_of(canvas, center.x);
    const int y = canvas_cell_of(canvas, center.y);

    for (int i = max_int(1, reach - CROSS_ARM_ROWS * scale); i <= min_int(reach, 8 * scale); i++) {
        canvas_text(canvas, x - 2 * i - 1, y - i, "\\\\", SHOOTER_WRECK);
        canvas_text(canvas, x + 2 * i, y + i, "\\\\", SHOOTER_WRECK);
        canvas_text(canvas, x + 2 * i, y - i, "//", SHOOTER_WRECK);
        canvas_text(canvas, x - 2 * i - 1, y + i, "//", SHOOTER_WRECK);
    }
}

static void draw_red_edges(Canvas *canvas)
{
    for (int y = 0; y < canvas->height && !canvas->sparse; y++) {
        for (int i = 0; i < 2 * canvas->scale; i++) {
            const Style light = i < canvas->scale ? SHOOTER_HURT_LIGHT : SHOOTER_HURT_GLOW;
            canvas_tint(canvas, i, y, light);
            canvas_tint(canvas, canvas->width - 1 - i, y, light);
        }
    }
}

static void draw_lost_life(Vec2 at, int age, int penalty, Canvas *canvas)
{
    char label[32] = " SHIP LOST ";
    const int step = min_int(age, HIT_LIGHT_TICKS - age) / WAVE_STEP_TICKS;

    if (age < HIT_LIGHT_TICKS) {
        effects_light(canvas, at, 6 + (float)step, SHOOTER_HURT_LIGHT, SHOOTER_HURT_GLOW);
        draw_red_edges(canvas);
    }
    draw_cross(canvas, at, age);
    if (penalty > 0)
        snprintf(label, sizeof label, " SHIP LOST -%d ", penalty);
    draw_label(canvas, at, label, SHOOTER_ALARM);
}

/* The shield's two halves fly apart. */
static void draw_lost_shield(Vec2 at, int age, Canvas *canvas)
{
    const int columns = 4 + age / WAVE_STEP_TICKS;

    if (age < HIT_LIGHT_TICKS) {
        shooter_cell_draw(canvas, vec_add(at, (Vec2){(float)-columns, 0}), '(', " / \\",
                          SHOOTER_SHIELD);
        shooter_cell_draw(canvas, vec_add(at, (Vec2){(float)columns, 0}), ')', "\\ / ",
                          SHOOTER_SHIELD);
    }
    draw_label(canvas, at, " shield down ", SHOOTER_BANNER);
}

/* The ship drops out of a jump, among streaks that get shorter. */
static void draw_launch(int age, Canvas *canvas)
{
    const int length = (LAUNCH_TICKS - age) * canvas->scale / 8 + 1;

    for (int i = 0; i < LAUNCH_STREAKS && !canvas->sparse; i++) {
        const int start = (int)(hash_int(0, i) % FIELD_ROWS);
        canvas_fill(canvas, (2 * i + 1) * canvas->width / (2 * LAUNCH_STREAKS),
                    (start + age / 2) % FIELD_ROWS * canvas->scale - length / 2, 1, length, '|',
                    SHOOTER_STREAK);
    }
}

/* The picture appears from the left, one column a tick. Its '%' are solid blocks. */
static void draw_finale(const ShooterStage *stage, int age, Canvas *canvas)
{
    const StageSprite *picture = &stage->sprites[stage->finale];
    const int scale = canvas->scale;
    const int left = (FIELD_COLUMNS - picture->width) / 2;
    const int top = (STAGE_SPRITE_ROWS_MAX - picture->height) / 2;

    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < min_int(picture->width, age); column++) {
            const char glyph = shooter_sprite_glyph(stage, stage->finale, false, column, row);
            const bool is_prose = glyph == ',' || glyph == '.' || isalpha((unsigned char)glyph);
            const int x = (left + column) * scale;
            const int y = (top + row) * scale;
            if (is_prose)
                canvas_put(canvas, x, y, glyph, SHOOTER_FINALE);
            else if (glyph != '\0')
                canvas_put_scaled(canvas, x, y, glyph,
                                  glyph == '%' ? SHOOTER_FINALE_BLOCK : SHOOTER_FINALE);
        }
    }
}

void shooter_events_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;
    const int hit_age = state->ticks - effects->hit_tick;
    const bool shows_hit = effects->hit_tick > 0 && hit_age < HIT_TICKS;
    const int phase_age = PHASE_INTRO_TICKS - state->phase_intro;
    const int pack_age = POWERUP_NOTICE_TICKS - effects->notice_ticks;

    if (state->ticks < LAUNCH_TICKS && state->ticks > 0)
        draw_launch(state->ticks, canvas);
    if (state->boss != NO_INDEX && phase_age < PHASE_WAVE_TICKS)
        draw_wave(canvas, state->enemies[state->boss].position,
                  wave_radius(phase_age, PHASE_WAVE_SPEED), '~', SHOOTER_FIRE, SHOOTER_FIRE_LIGHT);
    if (state->ship.bomb_ticks > 0)
        draw_bomb(state, canvas);
    if (pack_age < PACK_GLOW_TICKS)
        effects_light(canvas, snap_to_cell(state->ship.position), 6, SHOOTER_PACK_LIGHT,
                      SHOOTER_PACK_LIGHT);
    if (shows_hit && effects->hit_took_life)
        draw_lost_life(effects->hit, hit_age, state->death_penalty, canvas);
    else if (shows_hit)
        draw_lost_shield(effects->hit, hit_age, canvas);
    if (shooter_finale_age(state, stage) >= 0)
        draw_finale(stage, shooter_finale_age(state, stage), canvas);
}
