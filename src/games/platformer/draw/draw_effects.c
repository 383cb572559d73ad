/* Draws what just happened: rings, light, words, particles and points. */
#include <string.h>

#include "games/platformer/draw/view.h"
#include "games/platformer/rules/effects.h"
#include "render/effects.h"

enum { ARRIVAL_TICKS = 24, WORD_ROWS_UP = 5 };

#define ARRIVAL_RADIUS 12.0f
#define FLASHING_RADIUS 9.0f /* a ring as large as this begins with a flash */

static const struct {
    Style style;
    char glyph;   /* of its ring */
    float radius; /* 0 for only particles */
    const char *word;
} BURSTS[PLATFORMER_BURST_COUNT] = {
    [BURST_HERO_DEATH] = {PLAT_SPARK_RED, 'x', 11, "OUCH!"},
    [BURST_STOMP] = {PLAT_SPARK_PINK, '.', 4, NULL},
    [BURST_BOSS_STOMP] = {PLAT_SPARK_GOLD, 'o', 13, "HIT!"},
    [BURST_CRUSHER_LANDING] = {PLAT_DUST, 0, 0, NULL},
    [BURST_BRICK_BROKEN] = {PLAT_DUST, 0, 0, NULL},
    [BURST_DOOR_OPENED] = {PLAT_SPARK_GOLD, ':', 5, NULL},
    [BURST_KEY_TAKEN] = {PLAT_SPARK_GOLD, '.', 6, "KEY"},
    [BURST_GEM_TAKEN] = {PLAT_SPARK_BLUE, '+', 9, "GEM!"},
    [BURST_CRYSTAL_TAKEN] = {PLAT_SPARK_GREEN, '.', 4, NULL},
    [BURST_LIFE_GAINED] = {PLAT_SPARK_GREEN, '+', 7, "1 UP"},
    [BURST_SHIELD_GAINED] = {PLAT_SPARK_BLUE, 'o', 7, "SHIELD"},
    [BURST_SHIELD_BROKEN] = {PLAT_SPARK_BLUE, 'x', 9, "CRACK!"},
    [BURST_SPRING_FREED] = {PLAT_SPARK_GREEN, '.', 6, "SPRING"},
    [BURST_SECRET_FOUND] = {PLAT_SPARK_GOLD, '.', 8, "SECRET"},
    [BURST_FLAG_RAISED] = {PLAT_SPARK_GREEN, 0, 0, "SAVED"},
    [BURST_EXIT_REACHED] = {PLAT_SPARK_BLUE, 'o', 14, NULL},
    [BURST_WING_BEAT] = {PLAT_SPARK_BLUE, '~', 4, NULL},
    [BURST_WALL_KICK] = {PLAT_DUST, '/', 3, "KICK"},
    [BURST_POGO] = {PLAT_SPARK_GREEN, 'z', 6, "BOING!"},
    [BURST_BOUNTY] = {PLAT_SPARK_GOLD, 0, 0, "BOUNTY"},
    [BURST_GOLD_RUSH] = {PLAT_SPARK_GOLD, 0, 0, "GOLD RUSH"},
    [BURST_TOLL] = {PLAT_SPARK_GOLD, 'o', 8, "TOLL PAID"},
    [BURST_REBORN] = {PLAT_SPARK_RED, '^', 8, "REBORN"},
    [BURST_FIREWORK_1] = {PLAT_SPARK_GOLD, '+', 7, NULL},
    [BURST_FIREWORK_2] = {PLAT_SPARK_BLUE, '+', 7, NULL},
    [BURST_FIREWORK_3] = {PLAT_SPARK_GREEN, '+', 7, NULL},
};

static Style particle_style(int burst)
{
    return BURSTS[burst].style;
}

static void draw_word(Canvas *canvas, Vec2 center, const char *word, Style style)
{
    const int x = canvas_cell_of(canvas, center.x) - (int)strlen(word) / 2;
    const int y = canvas_cell_of(canvas, center.y - WORD_ROWS_UP);

    for (int i = 0; word[i]; i++)
        effects_put(canvas, x + i, y, word[i], style);
}

/* A ring grows in a few steps in the first half of its time, since each step costs output. */
static void draw_ripple(Canvas *canvas, const Ripple *ripple, Vec2 offset)
{
    enum { STEPS = 3 };
    const Vec2 center = vec_add(ripple->center, offset);
    const int step = 1 + (RIPPLE_TICKS - ripple->ticks_left) * 2 * STEPS / RIPPLE_TICKS;
    const float radius = BURSTS[ripple->burst].radius * (float)step / STEPS;
    const Style style = BURSTS[ripple->burst].style;

    if (radius > 0 && step <= STEPS && !canvas->sparse) {
        if (ripple->burst == BURST_HERO_DEATH)
            effects_light(canvas, center, radius, PLAT_GLOW_INNER, PLAT_GLOW_OUTER);
        else if (step == 1 && BURSTS[ripple->burst].radius >= FLASHING_RADIUS)
            effects_light(canvas, center, radius + 1, PLAT_FLASH_INNER, PLAT_FLASH_OUTER);
        effects_ring(canvas, center, radius, BURSTS[ripple->burst].glyph, style);
    }
    if (BURSTS[ripple->burst].word)
        draw_word(canvas, center, BURSTS[ripple->burst].word, style);
}

/* A ring closes on the hero at the start of each life. */
static void draw_arrival(const PlatformerView *view, Vec2 offset)
{
    const PlatformerState *state = view->state;
    const float left = 1 - (float)state->life_ticks / ARRIVAL_TICKS;

    if (state->life_ticks > 0 && left > 0 && !view->canvas->sparse)
        effects_ring(view->canvas, vec_add(state->hero.center, offset), 2 + left * ARRIVAL_RADIUS,
                     '.', PLAT_SPARK_BLUE);
}

void platformer_draw_effects(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const Vec2 offset = platformer_view_offset(view);

    draw_arrival(view, offset);
    particles_draw(&state->particles, view->canvas, offset, particle_style);
    for (int i = 0; i < RIPPLES_MAX; i++)
        if (state->ripples[i].ticks_left > 0)
            draw_ripple(view->canvas, &state->ripples[i], offset);
    popups_draw(&state->popups, view->canvas, offset);
}
