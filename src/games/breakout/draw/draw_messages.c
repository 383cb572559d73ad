/* Words on the field: prompts, notices, points and the names of drops. None is cut short. */
#include "games/breakout/draw/layers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/breakout/draw/light.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/assist.h"
#include "input/hint.h"
#include "render/effects.h"

enum {
    NOTICE_ROW = PADDLE_ROW - 3,
    PROMPT_ROW = FIELD_ROWS / 2 + 3,
    BANNER_ROW = 6,
    BANNER_COLUMNS_PER_TICK = 3,
    BALL_CLEARANCE = 2, /* columns on either side, in its row and, in flight, the two next to it */
    POPUP_ROWS = 3,     /* points sink this far to find room below the bricks */
};

typedef struct {
    const char *text;
    Style style;
} Message;

static bool is_beside_a_ball(const BreakoutState *state, const Canvas *canvas, int x, int y)
{
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        if (abs(canvas_cell_of(canvas, ball->position.y) - y) <= !ball->on_paddle &&
            abs(canvas_cell_of(canvas, ball->position.x) - x) <= BALL_CLEARANCE * canvas->scale)
            return true;
    return false;
}

static bool is_under_a_drop(const BreakoutState *state, const Canvas *canvas, int x, int y)
{
    for (const BonusDrop *drop = state->drops; drop < state->drops + state->drop_count; drop++)
        if (abs(canvas_cell_of(canvas, drop->position.x) - x) <=
                BONUS_DROP_WIDTH * canvas->scale / 2 &&
            breakout_drop_row(state, drop, canvas) == y)
            return true;
    return false;
}

static bool is_clear(const BreakoutState *state, const Canvas *canvas, int left, int y, int length)
{
    for (int x = left; x < left + length; x++)
        if (is_beside_a_ball(state, canvas, x, y) || is_under_a_drop(state, canvas, x, y))
            return false;
    return true;
}

/* A line is centred, but moves to one side while a ball or a drop passes. In a crowd of balls it
 * would never rest, so it stays in the centre and they pass in front of it. */
static int place_line(const BreakoutState *state, const Canvas *canvas, int y, int length)
{
    const int center = (canvas->width - length) / 2;
    const int aside = min_int(center, length + 2 * BALL_CLEARANCE * canvas->scale);
    const int places[] = {center, center - aside, center + aside};

    for (size_t i = 0; i < COUNT_OF(places) && !breakout_is_crowded(state); i++)
        if (is_clear(state, canvas, places[i], y, length))
            return places[i];
    return center;
}

/* On one of the field's rows, with a margin. */
static void draw_line(const BreakoutState *state, Canvas *canvas, int row, Message message)
{
    const int length = min_int(text_columns(message.text) + 2, FIELD_COLUMNS);
    const int y = row * canvas->scale;
    Canvas line = canvas_window(canvas, place_line(state, canvas, y, length), y, length, 1);

    canvas_padded_text(&line, 0, 0, message.text, message.style);
}

static bool holds_text(const Canvas *canvas, int x, int y)
{
    const Cell cell = canvas_get(canvas, x, y);
    return cell.paint.role == ROLE_TEXT ||
           (cell.paint.role == ROLE_EFFECT && cell.glyph >= '0' && cell.glyph <= '9');
}

/* Draws all of a label or none, and apart from other words. A part of a number would be another
 * number. */
static bool draw_label(const BreakoutState *state, Canvas *canvas, Vec2 center, Message label)
{
    const int length = (int)strlen(label.text);
    const int left =
        clamp_int(canvas_cell_of(canvas, center.x) - length / 2, 0, canvas->width - length);
    const int y = canvas_cell_of(canvas, center.y);

    if (!is_clear(state, canvas, left, y, length))
        return false;
    for (int x = left; x < left + length; x++)
        if (!effects_may_cover(canvas, x, y) || holds_text(canvas, x - 1, y) ||
            holds_text(canvas, x + 1, y))
            return false;
    canvas_text(canvas, left, y, label.text, label.style);
    return true;
}

/* Only for drops that do not spell it out already, as all do at scale 2. */
static void draw_drop_names(const BreakoutState *state, Canvas *canvas)
{
    for (const BonusDrop *drop = state->drops; drop < state->drops + state->drop_count; drop++) {
        const BonusLook *look = &BREAKOUT_BONUS_LOOKS[drop->bonus];

        if (canvas->scale == 1 && strncmp(look->glyphs + 1, look->name, strlen(look->name)) != 0 &&
            BREAKOUT_BONUSES[drop->bonus].points == 0)
            draw_label(state, canvas, vec_add(drop->position, (Vec2){0, -1}),
                       (Message){look->name, BREAKOUT_STYLE_LABEL});
    }
}

static void draw_points(const BreakoutState *state, const Popup *popup, Canvas *canvas)
{
    char text[16];

    snprintf(text, sizeof text, "+%d", popup->points);
    for (int row = 0; row < POPUP_ROWS; row++)
        if (draw_label(state, canvas, vec_add(popup->position, (Vec2){0, (float)row}),
                       (Message){text, STYLE_POPUP}))
            return;
}

/* The author is credited here because a narrow screen has no other room for it. */
static void draw_serve_prompt(const BreakoutState *state, const BreakoutLevel *level,
                              Canvas *canvas)
{
    const int row = state->wall.remaining.bottom > PROMPT_ROW ? NOTICE_ROW : PROMPT_ROW;
    char credit[sizeof "by " + sizeof level->base.author];

    draw_line(
        state, canvas, row,
        (Message){hint_expand(canvas->keys, "{action} launches").text, BREAKOUT_STYLE_MESSAGE});
    if (level->base.author[0] != '\0' && state->misses == 0) {
        snprintf(credit, sizeof credit, "by %s", level->base.author);
        draw_line(state, canvas, row + 1, (Message){credit, BREAKOUT_STYLE_MESSAGE});
    } else if (level->par_seconds > 0 && state->clocked_ticks == 0) {
        draw_line(state, canvas, row + 1,
                  (Message){"beat the clock to pick two upgrades", BREAKOUT_STYLE_GOOD_NEWS});
    }
}

static void draw_notice(const BreakoutState *state, Canvas *canvas)
{
    static const Message FIXED_NOTICES[BREAKOUT_NOTICE_COUNT] = {
        [BREAKOUT_NOTICE_BALL_RECALLED] = {"a trapped ball returns", BREAKOUT_STYLE_MESSAGE},
        [BREAKOUT_NOTICE_GATES_OPENED] = {"the gates open", BREAKOUT_STYLE_GOOD_NEWS},
        [BREAKOUT_NOTICE_CORE_HIT] = {"the core is hit", BREAKOUT_STYLE_CORE_NEWS},
        [BREAKOUT_NOTICE_CORE_DESTROYED] = {"the core is destroyed", BREAKOUT_STYLE_CORE_NEWS},
        [BREAKOUT_NOTICE_PADDLE_BURNT] = {"burnt", BREAKOUT_STYLE_BAD_NEWS},
        [BREAKOUT_NOTICE_PADDLE_CRITICAL] = {"one more is fatal", BREAKOUT_STYLE_BAD_NEWS},
        [BREAKOUT_NOTICE_LIGHTNING] = {"lightning lends a hand", BREAKOUT_STYLE_MESSAGE},
        [BREAKOUT_NOTICE_FINALE] = {"shoot down the rest", BREAKOUT_STYLE_GOOD_NEWS},
        [BREAKOUT_NOTICE_NET] = {"saved by the net", BREAKOUT_STYLE_GOOD_NEWS},
    };
    const BreakoutNotice *notice = &state->notice;
    Message message = FIXED_NOTICES[notice->kind];
    char text[40];

    if (notice->kind == BREAKOUT_NOTICE_BONUS) {
        message = (Message){BREAKOUT_BONUS_LOOKS[notice->value].meaning,
                            breakout_bonus_text_style((Bonus)notice->value)};
    } else if (notice->kind == BREAKOUT_NOTICE_COMBO) {
        snprintf(text, sizeof text, "combo x%d", notice->value);
        message = (Message){text, BREAKOUT_STYLE_MESSAGE};
    } else if (notice->kind == BREAKOUT_NOTICE_CUT_LOOSE) {
        snprintf(text, sizeof text, "%d cut loose, points x%d", notice->value, BRICK_FALL_WORTH);
        message = (Message){text, BREAKOUT_STYLE_GOOD_NEWS};
    }
    draw_line(state, canvas, NOTICE_ROW, message);
}

/* The letters appear from left to right, and are lightest at the top. */
static void draw_banner(const BreakoutState *state, Canvas *canvas)
{
    static const char *const ROWS[] = {
        " ###### ##      #######  #####  ######   ##",
        "##      ##      ##      ##   ## ##   ##  ##",
        "##      ##      #####   ####### ######   ##",
        "##      ##      ##      ##   ## ##  ##     ",
        " ###### ####### ####### ##   ## ##   ##  ##",
    };
    const int scale = canvas->scale;
    const int width = (int)strlen(ROWS[0]) * scale;
    const int left = (canvas->width - width) / 2;
    const int shown = min_int(width, state->phase_ticks * BANNER_COLUMNS_PER_TICK * scale);

    for (int y = 0; y < (int)COUNT_OF(ROWS) * scale; y++) {
        for (int x = 0; x < shown; x++) {
            if (ROWS[y / scale][x / scale] == ' ')
                continue;
            canvas_put(canvas, left + x, BANNER_ROW * scale + y, ' ', BREAKOUT_STYLE_BANNER);
            breakout_shade_cell(canvas, left + x, BANNER_ROW * scale + y, 1 - (y / scale + 1) / 2);
            canvas_tint(canvas, left + x + 1, BANNER_ROW * scale + y + scale - 1,
                        BREAKOUT_STYLE_BRICK_SHADOW);
        }
    }
}

static void draw_phase(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    if (state->phase == BREAKOUT_PHASE_CLEARED) {
        draw_banner(state, canvas);
        draw_line(state, canvas, PROMPT_ROW,
                  (Message){state->misses == 0 ? "F L A W L E S S" : "C L E A R E D",
                            BREAKOUT_STYLE_GOOD_NEWS});
        if (state->beat_the_clock)
            draw_line(state, canvas, PROMPT_ROW + 2,
                      (Message){"you beat the clock", BREAKOUT_STYLE_GOOD_NEWS});
    } else if (state->phase == BREAKOUT_PHASE_LIFE_LOST) {
        draw_line(state, canvas, PROMPT_ROW,
                  (Message){state->free_lives ? "B A L L   L O S T" : "L I F E   L O S T",
                            BREAKOUT_STYLE_BAD_NEWS});
    } else if (state->phase == BREAKOUT_PHASE_SERVE) {
        draw_serve_prompt(state, level, canvas);
    }
}

void breakout_draw_messages(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas)
{
    const bool reminds =
        breakout_assist_can_skip(state, level) && !state->finale &&
        state->assist.skippable_ticks % WALL_SKIP_HINT_PERIOD_TICKS < WALL_SKIP_HINT_TICKS;

    draw_phase(state, level, canvas);
    if (reminds && state->ball_count > 0)
        draw_line(state, canvas, NOTICE_ROW + 1,
                  (Message){hint_expand(canvas->keys, "{skip} leaves this wall").text,
                            BREAKOUT_STYLE_MESSAGE});
    if (state->notice.ticks_left > 0)
        draw_notice(state, canvas);
    if (breakout_is_crowded(state))
        return;
    draw_drop_names(state, canvas);
    for (int i = 0; i < POPUP_MAX && !canvas->sparse; i++)
        if (state->popups.pool[i].ticks_left > 0)
            draw_points(state, &state->popups.pool[i], canvas);
}
