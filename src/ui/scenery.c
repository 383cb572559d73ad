#include "ui/scenery.h"

#include <stdlib.h>

#include "engine/themes.h"
#include "render/blocks.h"
#include "store/solutions.h"
#include "ui/paint.h"

enum {
    CELLS_PER_STAR = 90,
    CELLS_PER_CONFETTO = 22,
    TICKS_PER_CONFETTI_ROW = 8,
    PREVIEW_TICKS = 3 * TICKS_PER_SECOND,
};

/* The 256 colours: a cube of six steps a side, then greys. */
enum { FIRST_CUBE_COLOR = 16, FIRST_GREY = 232 };

/* A number below `limit` that looks random, and is always the same for the same two others. */
static int scatter(int index, int salt, int limit)
{
    uint32_t bits = (uint32_t)(index * 8 + salt + 1) * 0x9e3779b1U;

    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    return (int)((bits ^ bits >> 13) % (uint32_t)limit);
}

static void draw_skyline(Canvas *canvas)
{
    for (int x = 0, i = 0; x < canvas->width; i++) {
        const int width = 5 + scatter(i, 0, 7);
        const int height = 2 + scatter(i, 1, canvas->height / 5 + 1);
        const int top = canvas->height - height;

        canvas_fill(canvas, x, top, width, height, ' ', STYLE_SKYLINE);
        for (int y = top + 1; y < canvas->height - 1; y += 2)
            canvas_text(canvas, x + 1 + scatter(i + y, 2, width - 3), y, "::", STYLE_NIGHT_LIGHT);
        x += width;
    }
}

void scenery_dusk(Canvas *canvas)
{
    const int width = canvas->width;
    const int height = canvas->height;

    canvas_clear(canvas);
    if (canvas->sparse || !canvas_shows(canvas, STYLE_NIGHT))
        return;
    canvas_fill(canvas, 0, 0, width, height, ' ', STYLE_NIGHT);
    canvas_fill(canvas, 0, height * 11 / 20, width, height, ' ', STYLE_DUSK);
    canvas_fill(canvas, 0, height * 15 / 20, width, height, ' ', STYLE_SUNSET);
    for (int i = 0; i < width * height / CELLS_PER_STAR; i++)
        canvas_put(canvas, scatter(i, 3, width), scatter(i, 4, height * 2 / 3 + 1), "..'.+"[i % 5],
                   STYLE_NIGHT_LIGHT);
    draw_skyline(canvas);
}

void scenery_confetti(Canvas *canvas, int ticks)
{
    const int fallen = canvas->calm ? 0 : ticks / TICKS_PER_CONFETTI_ROW;

    if (canvas->sparse || canvas->theme->look != LOOK_FULL)
        return;
    for (int i = 0; i < canvas->width * canvas->height / CELLS_PER_CONFETTO; i++) {
        const int x = scatter(i, 5, canvas->width);
        const int y = (scatter(i, 6, canvas->height) + fallen * (1 + i % 2)) % canvas->height;
        const Style style = (Style)(STYLE_LOGO + i % BLOCK_LETTER_ROWS);

        if (i % 3 == 0)
            blocks_fill(canvas, x, y, canvas->scale, 1, '*', style);
        else
            canvas_put(canvas, x, y, "*+~%"[i % 4], style);
    }
}

static Color faded(Color color)
{
    const int cube = color - FIRST_CUBE_COLOR;
    const int light =
        color >= FIRST_GREY ? color - FIRST_GREY : cube / 36 + cube / 6 % 6 * 3 + cube % 6;

    return (Color)(FIRST_GREY + max_int(0, light) / 3);
}

void scenery_fade(Canvas *canvas)
{
    for (int y = 0; canvas->theme->look == LOOK_FULL && y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Paint *paint = &canvas->cells[y * canvas->stride + x].paint;
            paint->foreground = faded(paint->foreground);
            paint->background = faded(paint->background);
        }
    }
}

static void clear_round(Canvas *area, int left, int top, const Canvas *field)
{
    canvas_fill(area, 0, 0, area->width, top, ' ', STYLE_SCREEN);
    canvas_fill(area, 0, top, left, field->height, ' ', STYLE_SCREEN);
    canvas_fill(area, left + field->width, top, area->width, field->height, ' ', STYLE_SCREEN);
    canvas_fill(area, 0, top + field->height, area->width, area->height, ' ', STYLE_SCREEN);
}

void scenery_game(Canvas *area, Canvas field, const Play *play)
{
    Canvas whole = *area;
    int left;
    int top;

    canvas_locate(area, &field, &left, &top);
    whole.scale = field.scale;
    if (play->game->draw_margins && !area->sparse)
        play->game->draw_margins(play->state, play->level, &whole,
                                 box_at((Vec2){(float)left, (float)top},
                                        (Vec2){(float)field.width, (float)field.height}));
    else
        clear_round(area, left, top, &field);
    play->game->draw(play->state, play->level, &field);
}

/* A narrow area shows the middle of the field. */
static void draw_cropped(const Canvas *area, const Play *play)
{
    Cell cells[FIELD_ROWS * FIELD_COLUMNS];
    Canvas field = canvas_new(cells, FIELD_COLUMNS, FIELD_ROWS, area->theme);
    const int left = (FIELD_COLUMNS - area->width) / 2;
    const int top = (area->height - FIELD_ROWS + 1) / 2;

    field.sparse = area->sparse;
    field.keys = area->keys;
    field.calm = area->calm;
    play->game->draw(play->state, play->level, &field);
    for (int y = 0; y < area->height; y++) {
        for (int x = 0; x < area->width; x++) {
            const int row = clamp_int(y - top, 0, FIELD_ROWS - 1);
            Cell cell = canvas_get(&field, left + x, row);
            /* The first and last rows' colours reach to the edge. */
            cell.glyph = row == y - top ? cell.glyph : ' ';
            area->cells[y * area->stride + x] = cell;
        }
    }
}

void scenery_demo(Canvas area, const Play *play)
{
    const int width = FIELD_COLUMNS * area.scale;
    const int height = FIELD_ROWS * area.scale;

    area.theme = theme_for(area.theme->look, play->game, play->level);
    if (area.width < FIELD_COLUMNS) {
        draw_cropped(&area, play);
    } else if (play->game->fills_screen) {
        scenery_game(
            &area,
            paint_centered_window(&area, WIDEST_WORLD * area.scale, TALLEST_WORLD * area.scale),
            play);
    } else {
        scenery_game(&area, paint_centered_window(&area, width, height), play);
        if (area.width >= width + 2 && area.height >= height + 2) {
            Canvas frame = paint_centered_window(&area, width + 2, height + 2);
            frame.height--;
            paint_field_frame(&frame);
        }
    }
}

/* Covers a window of `area` with the colours beside it. */
static void erase(const Canvas *area, const Canvas *window)
{
    int left;
    int top;

    if (window->width == 0)
        return;
    canvas_locate(area, window, &left, &top);
    for (int y = 0; y < window->height; y++) {
        const Paint beside = canvas_get(area, left > 0 ? left - 1 : window->width, top + y).paint;
        for (int x = 0; x < window->width; x++)
            window->cells[y * window->stride + x] = (Cell){' ', beside};
    }
}

void scenery_preview(Canvas area, const Game *game, const Level *level, int number)
{
    const Start start = solutions_start(number, DIFFICULTY_NORMAL);
    Play *play = play_new(game, level, &start);
    Canvas player = {0};

    if (!play)
        return;
    for (int i = 0; i < PREVIEW_TICKS && play->status.outcome == OUTCOME_PLAYING; i++)
        play_tick(play);
    area.scale = 1;
    area.player = &player;
    scenery_demo(area, play);
    erase(&area, &player);
    free(play);
}
