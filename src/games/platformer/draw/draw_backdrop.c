/* Draws the sky and the parallax layers. They stay in place on the screen while the camera climbs,
 * so they cost no output then. */
#include <math.h>

#include "games/platformer/draw/view.h"
#include "render/layer.h"

enum { HAZE_ROWS_UP = 8 };

/* From the top down. Each reaches down to this many rows above the bottom of the picture. */
static const struct {
    Style style;
    float base;
} BANDS[] = {{PLAT_SKY_1, 20},
             {PLAT_SKY_2, 17},
             {PLAT_SKY_3, 14},
             {PLAT_SKY_4, 11},
             {PLAT_SKY_5, BACKDROP_HORIZON},
             {PLAT_LAND_1, 5},
             {PLAT_LAND_2, -BACKDROP_ROWS}};

typedef struct {
    const PlatformerView *view;
    Canvas *canvas;
    int bottom; /* the row below the picture */
    float zoom;
} Frame;

static int zoomed(const Frame *frame, float length)
{
    return cell_of(length * frame->zoom + 0.5f);
}

static void draw_bands(const Frame *frame)
{
    int y = 0;

    for (size_t i = 0; i < COUNT_OF(BANDS); i++) {
        const int end = frame->bottom - zoomed(frame, BANDS[i].base);
        canvas_fill(frame->canvas, 0, y, frame->canvas->width, end - y, ' ', BANDS[i].style);
        y = end;
    }
}

/* A band's last rows get glyphs in the next band's colour, which softens the step. */
static void draw_haze(const Frame *frame)
{
    Canvas *canvas = frame->canvas;

    for (size_t i = 0; i < COUNT_OF(BANDS); i++) {
        const int end = frame->bottom - zoomed(frame, BANDS[i].base);
        canvas_fill(canvas, 0, end - 2, canvas->width, 1, '.', BANDS[i].style);
        canvas_fill(canvas, 0, end - 1, canvas->width, 1, ':', BANDS[i].style);
    }
    canvas_fill(canvas, 0, frame->bottom - zoomed(frame, HAZE_ROWS_UP), canvas->width, 1,
                frame->view->world->haze, PLAT_HAZE);
}

/* How much of its width a form has at `depth`, which goes from 0 at its top to 1 at its base. */
static float breadth_at(BackdropForm form, float depth)
{
    switch (form) {
    case FORM_PEAK:
        return depth;
    case FORM_DRIP:
        return 1 - depth;
    case FORM_DOME:
        return sqrtf(depth * (2 - depth));
    default:
        return 1;
    }
}

/* Outlines a row that reaches `half` columns each way, and `step` further than the row above. */
static void draw_outline(Canvas *canvas, int center, int y, int half, int step, Style style)
{
    static const char SLOPE[] = ".-'";

    if (step > 2) {
        for (int i = 0; i < step; i++) {
            const char glyph = SLOPE[i * 3 / step];
            canvas_put(canvas, center - half + i, y, glyph, style);
            canvas_put(canvas, center + half - 1 - i, y, glyph, style);
        }
        return;
    }
    const char *sides = step > 0 ? "/\\" : step < 0 ? "\\/" : "||";
    canvas_put(canvas, center - half, y, sides[0], style);
    canvas_put(canvas, center + half - 1, y, sides[1], style);
}

static void draw_shape(const Frame *frame, const BackdropShape *shape, int center)
{
    const int top = frame->bottom - zoomed(frame, (float)(shape->base + shape->height));
    const int rows = frame->bottom - zoomed(frame, (float)shape->base) - top;
    const bool tapers_down = shape->form == FORM_DRIP;
    int above = tapers_down ? zoomed(frame, (float)shape->width) : 0;

    if (shape->form == FORM_MARK)
        canvas_put(frame->canvas, center, top, shape->glyph, shape->style);
    if (shape->form == FORM_ART)
        platformer_view_art(frame->view, center - shape->width * frame->canvas->scale / 2, top,
                            *shape->art, shape->style);
    for (int row = 0; row < rows; row++) {
        const float breadth = breadth_at(shape->form, ((float)row + 0.5f) / (float)rows);
        const int half = max_int(1, zoomed(frame, breadth * (float)shape->width / 2));
        const bool is_lid = shape->form == FORM_BLOCK && row == 0;

        canvas_fill(frame->canvas, center - half, top + row, 2 * half, 1,
                    (char)(shape->glyph ? shape->glyph
                           : is_lid     ? '"'
                                        : ' '),
                    shape->style);
        if (!shape->glyph)
            draw_outline(frame->canvas, center, top + row, half,
                         shape->form == FORM_BLOCK ? 0
                         : tapers_down             ? -1
                                                   : half - above,
                         shape->style);
        above = half;
    }
}

/* The columns by which a layer has scrolled. */
static int scroll_of(const Frame *frame, const BackdropLayer *layer)
{
    if (layer->distance == 0 || frame->canvas->sparse)
        return 0;
    return max_int(0, frame->view->left) / layer->distance % zoomed(frame, (float)layer->period);
}

static void draw_layer(const Frame *frame, const BackdropLayer *layer)
{
    const int period = zoomed(frame, (float)layer->period);
    const int scrolled = scroll_of(frame, layer);

    for (const BackdropShape *shape = layer->shapes; shape->form != FORM_NONE; shape++) {
        const int reach = zoomed(frame, (float)shape->width / 2) + 1;
        if (!canvas_shows(frame->canvas, shape->style))
            continue;
        for (int center = zoomed(frame, (float)shape->center) - scrolled - period;
             center - reach < frame->canvas->width; center += period)
            if (center + reach > 0)
                draw_shape(frame, shape, center);
    }
}

void platformer_draw_backdrop(const PlatformerView *view)
{
    Canvas *canvas = view->canvas;
    const int bottom = min_int(canvas->height, platformer_view_y(view, view->level->rows));
    const Frame frame = {view, canvas, bottom,
                         max_float((float)canvas->scale, (float)bottom / BACKDROP_ROWS)};
    LayerKey key = {view->world->layers, {bottom}};

    for (size_t i = 0; i < COUNT_OF(view->world->layers); i++)
        key.numbers[1 + i] = scroll_of(&frame, &view->world->layers[i]);
    if (layer_recall(canvas, &key))
        return;
    draw_bands(&frame);
    if (canvas->scale > 1 && !canvas->sparse)
        draw_haze(&frame);
    for (size_t i = 0; i < COUNT_OF(view->world->layers) && !canvas->sparse; i++)
        draw_layer(&frame, &view->world->layers[i]);
    layer_keep(canvas, &key);
}
