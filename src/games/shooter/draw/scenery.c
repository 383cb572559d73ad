#include "games/shooter/draw/scenery.h"

#include <string.h>

#include "base/units.h"

enum { FAR_AWAY = 10000, SCROLL_WRAP = 1 << 20 };

/* One layer on one canvas. Its own cells count from the field's top left, before any scrolling. */
typedef struct {
    const SceneryLayer *layer;
    Canvas *canvas;
    float scale;
    int left, top;          /* the canvas cell of the layer's origin */
    int first_row, end_row; /* the layer's rows that can be seen */
    int tile_width, tile_height;
} Painter;

/* How far the fastest layer has gone. */
typedef struct {
    int64_t rows; /* of the canvas */
    int speed;
} Scroll;

/* From 0 to 1. */
static float noise(int seed, int number)
{
    uint32_t bits = (uint32_t)seed * 0x9e3779b1u + (uint32_t)number * 0x85ebca6bu;

    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return (float)(bits >> 16) / 65536;
}

/* A smooth curve from -1 to 1, which turns about once for each unit of `place`. */
static float wander(int seed, float place)
{
    const int step = cell_of(place);
    const float part = place - (float)step;
    const float eased = part * part * (3 - 2 * part);

    return 2 * (noise(seed, step) * (1 - eased) + noise(seed, step + 1) * eased) - 1;
}

static int cells(const Painter *painter, float length)
{
    return cell_of(length * painter->scale + 0.5f);
}

/* Fills the layer's columns `from` up to `to`. The texture starts at `tile_x` and `tile_y`. */
static void fill_row(const Painter *painter, int row, int from, int to, int tile_x, int tile_y)
{
    const Canvas *canvas = painter->canvas;
    const char *texture = painter->layer->texture;
    const Paint paint = canvas->theme->paints[painter->layer->style];
    const int start = max_int(painter->left + from, 0);
    const int end = min_int(painter->left + to, canvas->width);

    if (row < painter->first_row || row >= painter->end_row || start >= end)
        return;

    Cell *line = canvas->cells + (painter->top + row) * canvas->stride;
    if (!texture) {
        cells_paint(line + start, end - start, ' ', paint);
        return;
    }
    const int width = painter->tile_width;
    const char *glyphs = texture + wrap_int(row - tile_y, painter->tile_height) * (width + 1);
    for (int x = start, i = wrap_int(start - painter->left - tile_x, width); x < end; x++) {
        cell_paint(&line[x], (Glyph)glyphs[i], paint);
        i = i + 1 < width ? i + 1 : 0;
    }
}

/* A line that leans the way in which the edge moves from this row to the next. */
static void draw_edge(const Painter *painter, int row, int column, int lean)
{
    if (painter->layer->edged)
        canvas_put(painter->canvas, painter->left + column, painter->top + row,
                   (char)(lean > 0   ? '\\'
                          : lean < 0 ? '/'
                                     : '|'),
                   painter->layer->style);
}

/* The column in which a cliff or wall ends, or the middle of a river. */
static int course_at(const Painter *painter, int row, int side)
{
    const SceneryLayer *layer = painter->layer;
    const float place = (float)row / painter->scale / layer->height;
    const float offset = layer->shape == SCENERY_WALL ? 2 * noise(layer->seed, cell_of(place)) - 1
                                                      : wander(layer->seed + 99 * side, place);

    return cells(painter, layer->x + layer->rough * offset);
}

static void draw_banks(const Painter *painter)
{
    const int width = cells(painter, FIELD_COLUMNS);
    const bool leans = painter->layer->shape == SCENERY_CLIFF;

    for (int row = painter->first_row; row < painter->end_row; row++) {
        const int left = course_at(painter, row, 0);
        const int right = course_at(painter, row, 1);
        fill_row(painter, row, -FAR_AWAY, left, 0, 0);
        fill_row(painter, row, width - right, FAR_AWAY, 0, 0);
        draw_edge(painter, row, left - 1, leans ? course_at(painter, row + 1, 0) - left : 0);
        draw_edge(painter, row, width - right, leans ? right - course_at(painter, row + 1, 1) : 0);
    }
}

static void draw_river(const Painter *painter)
{
    const int width = cells(painter, painter->layer->width);

    for (int row = painter->first_row; row < painter->end_row; row++) {
        const int left = course_at(painter, row, 0) - width / 2;
        fill_row(painter, row, left, left + width, 0, 0);
    }
}

/* The row in which a hill or tower ends. */
static int summit_at(const Painter *painter, int column)
{
    const SceneryLayer *layer = painter->layer;
    const float place = (float)column / painter->scale / layer->width;
    const float offset = layer->shape == SCENERY_TOWERS ? 2 * noise(layer->seed, cell_of(place)) - 1
                                                        : wander(layer->seed, place);

    return cells(painter, layer->y + layer->rough * offset);
}

static void draw_skyline(const Painter *painter)
{
    const bool hangs = painter->layer->hangs;
    const int end = painter->canvas->width - painter->left;

    for (int from = -painter->left, to = from; from < end; from = to) {
        const int summit = summit_at(painter, from);
        while (to < end && summit_at(painter, to) == summit)
            to++;
        for (int row = hangs ? painter->first_row : summit;
             row < (hangs ? summit : painter->end_row); row++)
            fill_row(painter, row, from, to, 0, 0);
    }
}

static void draw_picture(const Painter *painter, Vec2 center)
{
    const SceneryLayer *layer = painter->layer;
    const int scale = painter->canvas->scale;
    const int left = painter->left + cells(painter, center.x) - painter->tile_width * scale / 2;
    const int top = painter->top + cells(painter, center.y) - painter->tile_height * scale / 2;

    for (int y = 0; y < painter->tile_height; y++) {
        const char *digits = layer->texture + y * (painter->tile_width + 1);
        for (int x = 0; x < painter->tile_width; x++)
            if (digits[x] != ' ')
                canvas_fill(painter->canvas, left + x * scale, top + y * scale, scale, scale, ' ',
                            (Style)(layer->style + digits[x] - '0'));
    }
}

/* An oval, box or mark, with its middle at `center` and its size multiplied by `size`. */
static void draw_patch(const Painter *painter, Vec2 center, float size, int seed)
{
    const SceneryLayer *layer = painter->layer;
    const bool is_mark = layer->shape == SCENERY_MARK;
    const int width = is_mark ? painter->tile_width : cells(painter, layer->width * size);
    const int height =
        is_mark ? painter->tile_height : max_int(1, cells(painter, layer->height * size));
    const int left = cells(painter, center.x) - width / 2;
    const int top = cells(painter, center.y) - height / 2;

    for (int row = max_int(top, painter->first_row); row < min_int(top + height, painter->end_row);
         row++) {
        int inset = 0;
        int shift = 0;
        if (layer->shape == SCENERY_OVAL) {
            const float latitude = (float)(2 * (row - top) + 1) / (float)height - 1;
            inset = cell_of((float)width / 2 * (1 - sqrtf(1 - latitude * latitude)) + 0.5f);
            shift = cells(painter, layer->rough *
                                       wander(seed, ((float)row / painter->scale - center.y) / 2));
        }
        fill_row(painter, row, left + inset + shift, left + width - inset + shift, left, top);
    }
}

static int lane_columns(const SceneryLayer *layer)
{
    return layer->across ? layer->across : FIELD_COLUMNS;
}

/* Patches that repeat go on beside the field, in `lane`s. */
static void draw_repeat(const Painter *painter, int number, int lane)
{
    const SceneryLayer *layer = painter->layer;
    const int seed = layer->seed * 1009 + lane * 131;
    const float size = layer->scatter ? 0.7f + 0.5f * noise(seed + 1, number) : 1;
    /* Steps of the golden ratio keep neighbours apart. */
    const float place = (float)wrap_int(number * 618 + (int)(noise(seed, 0) * 1000), 1000) / 1000;
    const float x =
        layer->x + (float)layer->scatter * (0.8f * place + 0.2f * noise(seed, number) - 0.5f);
    const float y = layer->y + (float)(number * layer->every);
    const Vec2 center = {x + (float)(lane * lane_columns(layer)), y};

    if (layer->shape == SCENERY_PICTURE)
        draw_picture(painter, center);
    else
        draw_patch(painter, center, size, seed + number);
    if (layer->twin)
        draw_patch(painter, (Vec2){(float)((lane + 1) * FIELD_COLUMNS) - x, y}, size,
                   seed - number);
}

static void draw_patches(const Painter *painter)
{
    const SceneryLayer *layer = painter->layer;
    const int rows = layer->every * painter->canvas->scale;
    const float period = (float)max_int(rows, 1);
    const float lane_width = painter->scale * (float)lane_columns(layer);
    const float reach = layer->height * painter->scale + (float)painter->tile_height;
    const float start = layer->y * painter->scale;
    const int first = rows ? cell_of(((float)painter->first_row - start - reach) / period) : 0;
    const int last = rows ? cell_of(((float)painter->end_row - start + reach) / period) : 0;
    int first_lane = 0;
    int last_lane = 0;

    if (layer->every || layer->across) {
        /* A patch can reach out of a narrow lane into the next. */
        const int spare = layer->across ? 1 : 0;
        first_lane = cell_of((float)(1 - painter->left) / lane_width) - spare;
        last_lane =
            cell_of((float)(painter->canvas->width - painter->left - 2) / lane_width) + spare;
    }
    for (int number = first; number <= last; number++)
        for (int lane = first_lane; lane <= last_lane; lane++)
            draw_repeat(painter, number, lane);
}

static bool is_shown(const SceneryLayer *layer, const Canvas *canvas)
{
    return canvas_shows(canvas, layer->style) && !(canvas->sparse && layer->speed > 0) &&
           !(layer->large_only && canvas->scale == 1);
}

/* Slower layers step only when the fastest one does, so that the picture changes in few frames. */
static Scroll scroll_of(const SceneryLayer *layers, double rows_scrolled, const Canvas *canvas)
{
    int fastest = 0;

    for (const SceneryLayer *layer = layers; layer->shape != SCENERY_END; layer++)
        fastest = max_int(fastest, is_shown(layer, canvas) ? layer->speed : 0);
    return (Scroll){(int64_t)(rows_scrolled * fastest * canvas->scale / 100), max_int(fastest, 1)};
}

static Painter painter_for(const SceneryLayer *layer, Scroll scroll, int left, int top,
                           Canvas *canvas)
{
    const int shift = (int)(scroll.rows * layer->speed / scroll.speed % SCROLL_WRAP);
    const int horizon =
        layer->horizon ? clamp_int(top + layer->horizon * canvas->scale, 0, canvas->height) : 0;
    const int width = layer->texture ? (int)strcspn(layer->texture, "\n") : 1;

    return (Painter){.layer = layer,
                     .canvas = canvas,
                     .scale = (float)canvas->scale,
                     .left = left,
                     .top = top + shift,
                     .first_row = horizon - top - shift,
                     .end_row = canvas->height - top - shift,
                     .tile_width = width,
                     .tile_height = layer->texture ? (int)strlen(layer->texture) / (width + 1) : 1};
}

/* A sky ends where the next one begins, so that no cell is filled twice. */
static void draw_sky(const Painter *painter, bool is_first)
{
    const SceneryLayer *layer = painter->layer;
    const int end = layer[1].shape == SCENERY_SKY ? cells(painter, layer[1].y) : painter->end_row;

    for (int row = is_first ? painter->first_row : cells(painter, layer->y); row < end; row++)
        fill_row(painter, row, -FAR_AWAY, FAR_AWAY, 0, 0);
}

void shooter_scenery_draw(const SceneryLayer *layers, double rows_scrolled, int left, int top,
                          Canvas *canvas)
{
    const Scroll scroll = scroll_of(layers, rows_scrolled, canvas);

    for (const SceneryLayer *layer = layers; layer->shape != SCENERY_END; layer++) {
        if (!is_shown(layer, canvas))
            continue;

        const Painter painter = painter_for(layer, scroll, left, top, canvas);
        if (layer->shape == SCENERY_SKY)
            draw_sky(&painter, layer == layers);
        else if (layer->shape == SCENERY_CLIFF || layer->shape == SCENERY_WALL)
            draw_banks(&painter);
        else if (layer->shape == SCENERY_RIVER)
            draw_river(&painter);
        else if (layer->shape == SCENERY_HILLS || layer->shape == SCENERY_TOWERS)
            draw_skyline(&painter);
        else
            draw_patches(&painter);
    }
}

int shooter_scenery_step(const SceneryLayer *layers, double rows_scrolled, const Canvas *canvas)
{
    return (int)(scroll_of(layers, rows_scrolled, canvas).rows % SCROLL_WRAP);
}
