#include "games/breakout/draw/scenery.h"

#include <string.h>

#include "base/hash.h"
#include "games/breakout/draw/landscapes.h"
#include "games/breakout/draw/styles.h"
#include "render/layer.h"

/* Nothing drifts further than a cell in this time. */
enum { DRIFT_STEP_TICKS = TICKS_PER_SECOND };

/* One copy of a piece, in the canvas's cells. */
typedef struct {
    Canvas *canvas;
    Style style;
    const char *art;
    int middle, top, width, height;
} Placed;

/* A glyph in the colour of the piece's body, on whatever is behind it. */
static void put_outline(const Placed *piece, int x, int y, char glyph)
{
    Canvas *canvas = piece->canvas;
    Paint paint = canvas->theme->paints[piece->style];

    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return;
    if (paint.flags & PAINT_FILLS)
        paint = (Paint){.foreground = paint.background, .role = paint.role};
    cell_paint(&canvas->cells[y * canvas->stride + x], (Glyph)glyph, paint);
}

static void put_body(const Placed *piece, int x, int y, char glyph)
{
    canvas_put(piece->canvas, x, y, (char)(glyph == '#' ? ' ' : glyph), piece->style);
    if (glyph == '*')
        canvas_put(piece->canvas, x, y, '#', BREAKOUT_STYLE_LAMP);
}

/* Fills the middle `width` cells of one of the piece's rows. The art's rows are equally long. */
static void fill_row(const Placed *piece, int row, int width)
{
    const int y = piece->top + row;
    const int left = piece->middle - width / 2;

    if (!piece->art) {
        canvas_fill(piece->canvas, left, y, width, 1, ' ', piece->style);
        return;
    }

    const int length = (int)strcspn(piece->art, "\n");
    const int rows = ((int)strlen(piece->art) + 1) / (length + 1);
    const char *tile = piece->art + row % rows * (length + 1);
    for (int i = 0; i < width; i++)
        put_body(piece, left + i, y, tile[i % length]);
}

static void draw_band(const Placed *piece)
{
    canvas_fill(piece->canvas, 0, piece->top, piece->canvas->width,
                piece->height > 0 ? piece->height : piece->canvas->height, ' ', piece->style);
}

/* Rises from 0 to 1 and falls again in each whole number. */
static float zigzag(float turns)
{
    return 2 * fabsf(turns - (float)cell_of(turns + 0.5f));
}

static float swell(float turns)
{
    const float height = zigzag(turns);
    return height * height * (3 - 2 * height);
}

/* Two waves of unrelated lengths, so that no hill is like the next. */
static float crest_at(const Placed *piece, int x, float (*wave)(float))
{
    const float turns = (float)(x - piece->middle) / (float)piece->width;
    return (float)piece->top +
           (float)piece->height * (0.7f * wave(turns) + 0.3f * wave(turns * 0.37f + 0.2f));
}

static void draw_ridge(const Placed *piece, bool is_pointed)
{
    float (*wave)(float) = is_pointed ? zigzag : swell;
    const int foot = piece->top + piece->height;

    for (int x = 0; x < piece->canvas->width; x++) {
        const float crest = crest_at(piece, x, wave);
        const int row = cell_of(crest);
        const float depth = crest - (float)row;

        if (is_pointed && depth < 0.5f)
            put_outline(piece, x, row, crest_at(piece, x + 1, wave) < crest ? '/' : '\\');
        else if (depth < 0.7f)
            put_outline(piece, x, row, depth < 0.35f && !is_pointed ? '-' : '_');
        for (int y = row + 1; y < foot; y++)
            canvas_put(piece->canvas, x, y, ' ', piece->style);
    }
    canvas_fill(piece->canvas, 0, foot, piece->canvas->width, piece->canvas->height, ' ',
                piece->style);
}

static void draw_box(const Placed *piece)
{
    for (int row = 0; row < piece->height; row++)
        fill_row(piece, row, piece->width);
}

static void draw_cone(const Placed *piece)
{
    for (int row = 0; row < piece->height; row++) {
        const int half = piece->width * row / (2 * max_int(1, piece->height - 1));

        fill_row(piece, row, 2 * half);
        put_outline(piece, piece->middle - half - 1, piece->top + row, '/');
        put_outline(piece, piece->middle + half, piece->top + row, '\\');
    }
}

static void draw_disc(const Placed *piece)
{
    const int rows = min_int(piece->height, piece->canvas->height - piece->top);

    for (int row = 0; row < rows; row++) {
        const float up = 1 - (float)(2 * row + 1) / (float)piece->height;
        const int half = (int)((float)piece->width / 2 * sqrtf(1 - up * up) + 0.5f);

        fill_row(piece, row, 2 * half);
    }
}

/* Which area a column is in, also left of the field. */
static int area_of(int column, int width)
{
    return cell_of((float)column / (float)width);
}

static void draw_scatter(const Placed *piece)
{
    const int first = area_of(-piece->middle, piece->width) - 1;
    const int last = area_of(piece->canvas->width - piece->middle, piece->width);
    const int bottom = min_int(piece->height, piece->canvas->height - piece->top);

    for (int row = max_int(0, -piece->top); row < bottom && !piece->canvas->sparse; row++) {
        for (int area = first; area <= last; area++) {
            const uint64_t hash = hash_int(hash_int((uint64_t)piece->art[0], row), area);
            const int x =
                piece->middle + area * piece->width + (int)(hash % (uint64_t)piece->width);

            for (int i = 0; piece->art[i]; i++)
                put_outline(piece, x + i, piece->top + row, piece->art[i]);
        }
    }
}

/* Lines run toward a point on the horizon, and those across them spread out toward the front. */
static void draw_grid(const Placed *piece)
{
    const Canvas *canvas = piece->canvas;

    for (int row = 0, across = 0, gap = 1; piece->top + row < canvas->height; row++) {
        const int y = piece->top + row;
        const int tile = piece->width + row;

        for (int x = 0; x < canvas->width; x++) {
            const int side = x - piece->middle;
            if (side % tile == 0)
                put_outline(piece, x, y, "/|\\"[1 + sign_of((float)side)]);
            else if (row == across)
                put_outline(piece, x, y, '_');
        }
        if (row == across)
            across += gap++;
    }
}

static void draw_sprite_row(const Placed *piece, const char *text, int left, int y)
{
    bool after_body = false;

    for (int i = 0; text[i] != '\n'; i++) {
        const bool is_body = text[i] == '#' || text[i] == '*';

        after_body = is_body || (after_body && text[i] != ' ');
        if (is_body || (after_body && text[i + (int)strcspn(text + i, "# \n")] == '#'))
            put_body(piece, left + i, y, text[i]);
        else if (text[i] != ' ')
            put_outline(piece, left + i, y, text[i]);
    }
}

/* Each row of the art ends with a newline, and the first is as long as the sprite is wide. */
static void draw_sprite(const Placed *piece)
{
    const int left = piece->middle - (int)strcspn(piece->art, "\n") / 2;
    int y = piece->top;

    for (const char *row = piece->art; *row; row = strchr(row, '\n') + 1)
        y--;
    for (const char *row = piece->art; *row; row = strchr(row, '\n') + 1)
        draw_sprite_row(piece, row, left, y++);
}

static void draw_shape(const Placed *piece, LandscapeShape shape)
{
    static void (*const DRAW[])(const Placed *) = {
        [PIECE_BAND] = draw_band,    [PIECE_BOX] = draw_box,         [PIECE_CONE] = draw_cone,
        [PIECE_DISC] = draw_disc,    [PIECE_SCATTER] = draw_scatter, [PIECE_GRID] = draw_grid,
        [PIECE_SPRITE] = draw_sprite};

    if (shape == PIECE_HILLS || shape == PIECE_PEAKS)
        draw_ridge(piece, shape == PIECE_PEAKS);
    else
        DRAW[shape](piece);
}

static void draw_piece(const LandscapePiece *piece, Canvas *canvas, Vec2 origin, float seconds)
{
    const int step = canvas_cell_of(canvas, piece->repeat);
    Placed placed = {canvas,
                     piece->style,
                     piece->art ? piece->art[canvas->scale - 1] : NULL,
                     (int)origin.x + canvas_cell_of(canvas, piece->x + piece->drift * seconds),
                     (int)origin.y + canvas_cell_of(canvas, piece->y),
                     canvas_cell_of(canvas, piece->width),
                     canvas_cell_of(canvas, piece->height)};

    if (step == 0) {
        draw_shape(&placed, piece->shape);
        return;
    }
    for (placed.middle = wrap_int(placed.middle, step) - step;
         placed.middle < canvas->width + step / 2; placed.middle += step)
        draw_shape(&placed, piece->shape);
}

void breakout_draw_scenery(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas,
                           Vec2 origin)
{
    const int ticks = canvas->sparse ? 0 : state->ticks - state->ticks % DRIFT_STEP_TICKS;
    const LandscapePiece *landscape = breakout_landscape_of(level->base.theme);
    const LayerKey key = {landscape, {ticks, (int)origin.x, (int)origin.y}};

    if (layer_recall(canvas, &key))
        return;
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, ' ', BREAKOUT_STYLE_SKY1);
    for (const LandscapePiece *piece = landscape; piece->shape != PIECE_END; piece++)
        if (canvas_shows(canvas, piece->style))
            draw_piece(piece, canvas, origin, (float)ticks * TICK_SECONDS);
    layer_keep(canvas, &key);
}
