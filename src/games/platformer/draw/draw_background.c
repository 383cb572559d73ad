/* Draws what lies behind the tiles: the parallax backdrop, trees, flags and signs. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"

/* A layer stays in place on the screen while the camera climbs, so it costs no output then. */
static void draw_layer(const PlatformerView *view, const BackdropLayer *layer)
{
    const int bottom = min_int(view->canvas->height, view->level->rows - view->top);
    const int rise =
        layer->distance > 0 ? 0 : max_int(0, -view->top) / 2; /* into the spare rows above */
    const int scrolled = layer->distance > 0 ? max_int(0, view->left) / layer->distance : 0;

    for (int x = (layer->column - scrolled) % layer->period - layer->period;
         x < view->canvas->width; x += layer->period)
        canvas_sprite(view->canvas, x, bottom - layer->height - rise, layer->art, layer->ink);
}

static void draw_decoration(const PlatformerView *view, TilePos pos, char tile)
{
    const WorldTheme *theme = view->theme;

    if (tile == TILE_TREE)
        platformer_view_sprite(view, tile_pos_box(pos), theme->tree, theme->plant_ink);
    else if (tile == TILE_SHRUB)
        platformer_view_sprite(view, tile_pos_box(pos), theme->shrub, theme->plant_ink);
    else if (tile == TILE_CLOUD)
        platformer_view_sprite(view, tile_pos_box(pos), theme->cloud, INK_BLUE);
}

static void draw_landmark(const PlatformerView *view, TilePos pos, char tile)
{
    const Ink ink = tile_sprite(tile)->ink;

    if (tile == TILE_CHECKPOINT && tile_pos_equals(pos, view->state->checkpoint))
        platformer_view_sprite(view, tile_pos_box(pos), "  |>>\n  |\n _|_", ink | INK_BOLD);
    else if (tile == TILE_CHECKPOINT)
        platformer_view_sprite(view, tile_pos_box(pos), "  o\n  |\n _|>>", ink);
    else if (tile == TILE_EXIT)
        platformer_view_sprite(view, tile_pos_box(pos),
                               "    |#:#:\n    |:#:#\n    |\n    |\n   _|_", ink);
    else if (tile == TILE_SIGN)
        platformer_view_sprite(view, tile_pos_box(pos), "[i]\n |", ink);
}

void platformer_draw_background(const PlatformerView *view)
{
    if (!view->canvas->sparse) {
        for (size_t i = 0; i < COUNT_OF(view->theme->layers) && view->theme->layers[i].art; i++)
            draw_layer(view, &view->theme->layers[i]);
        platformer_view_each_tile(view, draw_decoration);
    }
    platformer_view_each_tile(view, draw_landmark);
}
