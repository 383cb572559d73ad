/* Draws the text on the field: the boss's health bar, banners and notices. */
#include "games/shooter/draw/draw.h"

#include <stdio.h>

#include "base/unicode.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/risk.h"
#include "input/hint.h"

enum {
    TITLE_ROW = 8,
    TITLE_TICKS = 100,
    BANNER_ROW = 12,
    BAR_COLUMNS = 30,
    BAR_TITLE_COLUMNS = 20,
    BAR_NEAR_ROWS = 5, /* a ship above this row could touch what the bar hides */
};

static int hp_from_phase(const ShooterState *state, const ShooterStage *stage, int phase)
{
    int hp = 0;
    for (; phase != NO_INDEX; phase = stage->enemy_defs[phase].next_phase)
        hp += shooter_enemy_full_hp(state, &stage->enemy_defs[phase]);
    return hp;
}

static int bar_columns(int hp, int full_hp, int width)
{
    return (int)(((int64_t)hp * width + full_hp - 1) / max_int(full_hp, 1));
}

/* The label keeps the bar's colours, so that it does not hide how much is left. */
static void draw_armor_label(Canvas *canvas, int middle, int filled_end)
{
    static const char LABEL[] = " armored ";
    const int left = middle - (int)sizeof LABEL / 2;

    for (int i = 0; LABEL[i]; i++)
        canvas_put(canvas, left + i, 0, LABEL[i],
                   left + i < filled_end ? SHOOTER_BAR_SAFE : SHOOTER_BAR);
}

/* One bar covers all phases, with a notch where each later phase begins. */
static void draw_boss_bar(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEnemy *boss = &state->enemies[state->boss];
    const EnemyDef *def = &stage->enemy_defs[boss->kind];
    const int full_hp = hp_from_phase(state, stage, stage->steps[state->step].subject);
    const int hp = boss->hp + hp_from_phase(state, stage, def->next_phase);
    const bool is_safe = shooter_enemy_is_immune(state, stage, boss);
    const int width = BAR_COLUMNS * canvas->scale;
    const int left = canvas->width - width - 2;
    const int filled = bar_columns(hp, full_hp, width);

    canvas_fill(canvas, 0, 0, canvas->width, 1, ' ', SHOOTER_BAR);
    canvas_text(canvas, 1, 0, text_padded(def->title, BAR_TITLE_COLUMNS * canvas->scale).text,
                SHOOTER_BAR);
    canvas_put(canvas, left - 1, 0, '[', SHOOTER_BAR);
    canvas_put(canvas, left + width, 0, ']', SHOOTER_BAR);
    canvas_fill(canvas, left, 0, filled, 1, '#', is_safe ? SHOOTER_BAR_SAFE : SHOOTER_BAR_FULL);
    for (int phase = def->next_phase; phase != NO_INDEX;
         phase = stage->enemy_defs[phase].next_phase)
        canvas_put(canvas,
                   left + bar_columns(hp_from_phase(state, stage, phase), full_hp, width) - 1, 0,
                   '|', SHOOTER_BAR);
    if (is_safe)
        draw_armor_label(canvas, left + width / 2, left + filled);
}

bool shooter_bar_hides_enemies(const ShooterState *state)
{
    return state->boss != NO_INDEX && state->ship.position.y >= BAR_NEAR_ROWS;
}

/* Text on a plate, which at twice the size has a margin all round. */
static void draw_plate(Canvas *canvas, int row, const char *text, Style style)
{
    const int scale = canvas->scale;
    const int length = text_columns(text);
    const int margin = 3 * scale - 2;

    canvas_fill(canvas, (canvas->width - length) / 2 - margin, row * scale - (scale - 1),
                length + 2 * margin, 2 * scale - 1, ' ', style);
    canvas_centered(canvas, row * scale, text, style);
}

/* A plate across the whole field, between stripes of `glyph`. */
static void draw_ribbon(Canvas *canvas, int row, const char *text, char glyph, Style style)
{
    const int scale = canvas->scale;

    canvas_fill(canvas, 0, row * scale - (scale - 1), canvas->width, 2 * scale - 1, glyph, style);
    draw_plate(canvas, row, text, style);
}

static void draw_banner(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const int subject = state->effects.banner_subject;

    switch (state->effects.banner) {
    case BANNER_MESSAGE:
        draw_plate(canvas, BANNER_ROW, hint_expand(canvas->keys, stage->messages[subject]).text,
                   SHOOTER_BANNER);
        break;
    case BANNER_BOSS:
        /* No ribbon, since a red one looks like a laser. */
        draw_plate(canvas, BANNER_ROW - 2, "W A R N I N G", SHOOTER_ALARM);
        draw_plate(canvas, BANNER_ROW, stage->enemy_defs[subject].title, SHOOTER_BANNER);
        break;
    case BANNER_PHASE:
        draw_plate(canvas, BANNER_ROW, stage->enemy_defs[subject].phase, SHOOTER_ALARM);
        break;
    case BANNER_CLEAR:
        draw_ribbon(canvas, BANNER_ROW, "C L E A R", '~', SHOOTER_VICTORY);
        if (stage->chains && state->hits_taken == 0)
            draw_plate(canvas, BANNER_ROW + 2, "Not a scratch!", SHOOTER_BANNER);
        break;
    }
}

static void draw_rewards(const ShooterState *state, Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;
    char text[32];

    if (effects->clean_phase_ticks > 0) {
        snprintf(text, sizeof text, "Clean phase +%d", effects->clean_phase_points);
        draw_plate(canvas, BANNER_ROW - 2, text, SHOOTER_VICTORY);
    }
    if (effects->extra_life_ticks > 0)
        draw_plate(canvas, FIELD_ROWS - 2, "1UP: an extra life", SHOOTER_VICTORY);
}

/* In the bottom right corner, where no boss hides it. */
static void draw_phase_bonus(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const int points = shooter_phase_bonus(state, stage);
    char text[32];

    snprintf(text, sizeof text, " clean %d ", points);
    if (points > 0)
        canvas_text(canvas, canvas->width - text_columns(text), canvas->height - 1, text,
                    SHOOTER_BAR);
}

void shooter_hud_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;

    if (state->ticks > 0 && state->ticks < TITLE_TICKS && stage->level.title[0] &&
        !stage->level.endless)
        draw_ribbon(canvas, TITLE_ROW, stage->level.title, '-', SHOOTER_BANNER);
    if (state->boss != NO_INDEX)
        draw_boss_bar(state, stage, canvas);
    draw_phase_bonus(state, stage, canvas);
    draw_rewards(state, canvas);
    if (effects->kept_bomb_ticks > 0)
        draw_plate(canvas, BANNER_ROW + 4, "No target: the bomb is kept", SHOOTER_BANNER);
    if (effects->banner_ticks > 0)
        draw_banner(state, stage, canvas);
    if (effects->notice_ticks > 0) {
        const char *meaning = SHOOTER_POWERUPS[effects->notice].meaning;
        shooter_pack_text_draw(canvas, (canvas->width - text_columns(meaning)) / 2,
                               canvas->height - 1, meaning);
    }
}
