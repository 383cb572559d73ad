/* Draws what lies behind the tiles: the parallax backdrop, trees, flags and signs. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"

/* A layer keeps its place on the screen while the camera climbs, which costs no output. */
static void paint_layer(const View *view, const Layer *layer)
{
    const int bottom = min_int(view->canvas->height, view->course->rows - view->top);
    const int rise = layer->distance > 0 ? 0 : max_int(0, -view->top) / 2; /* into spare sky */
    const int scrolled = layer->distance > 0 ? max_int(0, view->left) / layer->distance : 0;

    for (int x = (layer->column - scrolled) % layer->period - layer->period;
         x < view->canvas->width; x += layer->period)
        canvas_sprite(view->canvas, x, bottom - layer->height - rise, layer->art, layer->ink);
}

static void paint_decoration(const View *view, Spot spot, char mark)
{
    const Theme *theme = view->theme;

    if (mark == MARK_TREE)
        platformer_view_stand(view, spot_box(spot), theme->tree, theme->plant_ink);
    else if (mark == MARK_SHRUB)
        platformer_view_stand(view, spot_box(spot), theme->shrub, theme->plant_ink);
    else if (mark == MARK_CLOUD)
        platformer_view_stand(view, spot_box(spot), theme->cloud, INK_BLUE);
}

static void paint_landmark(const View *view, Spot spot, char mark)
{
    const Ink ink = tile_sprite(mark)->ink;

    if (mark == MARK_CHECKPOINT && spot_equals(spot, view->scene->checkpoint))
        platformer_view_stand(view, spot_box(spot), "  |>>\n  |\n _|_", ink | INK_BOLD);
    else if (mark == MARK_CHECKPOINT)
        platformer_view_stand(view, spot_box(spot), "  o\n  |\n _|>>", ink);
    else if (mark == MARK_EXIT)
        platformer_view_stand(view, spot_box(spot), "    |#:#:\n    |:#:#\n    |\n    |\n   _|_",
                              ink);
    else if (mark == MARK_SIGN)
        platformer_view_stand(view, spot_box(spot), "[i]\n |", ink);
}

void platformer_draw_scenery(const View *view)
{
    if (!view->canvas->sparse) {
        for (size_t i = 0; i < COUNT_OF(view->theme->layers) && view->theme->layers[i].art; i++)
            paint_layer(view, &view->theme->layers[i]);
        platformer_view_each_tile(view, paint_decoration);
    }
    platformer_view_each_tile(view, paint_landmark);
}
