/* Draws all that is still while the camera is: the backdrop, plants, clouds, flags, signs and the
 * ground. */
#include "games/platformer/draw/view.h"
#include "render/layer.h"

enum { WAVE_TICKS = 24 };

/* clang-format off */
static const Artwork SIGN = {
    "[i]\n"
    " |\t p",
    ".------.\n"
    "|_ i __|\n"
    "   ||\t   pp\n"
    "   ||\t   pp"};

static const Artwork FLAG_LOWERED = {
    "  o\n"
    "  |\n"
    " _|>>",
    "     ()\n"
    "     ||\n"
    "     ||\n"
    "     ||==-.\n"
    "     ||==-'\n"
    "   __||__   "};

static const Artwork FLAG_RAISED = {
    "  |>>\t  f##\n"
    "  |\t  f\n"
    " _|_\t fff",
    "     ()\t     ff\n"
    "     ||>>>>>\t     ff#####\n"
    "     ||>>>\t     ff###\n"
    "     ||\t     ff\n"
    "     ||\t     ff\n"
    "   __||__\t   ffffff"};

#define EXIT_POLE(upper, lower) \
    "        ()\t        pp\n" \
    "        ||" upper "\t        pp########\n" \
    "        ||" lower "\t        pp########\n" \
    "        ||" upper "\t        pp########\n" \
    "        ||\t        pp\n" \
    "        ||\t        pp\n" \
    "        ||\t        pp\n" \
    "        ||\t        pp\n" \
    "        ||\t        pp\n" \
    "      _/__\\_\t      pppppp"

#define SMALL_EXIT \
    "    |#:#:\t    p####\n" \
    "    |:#:#\t    p####\n" \
    "    |\t    p\n" \
    "    |\t    p\n" \
    "   _|_\t   ppp"

static const Artwork EXIT_FLAG[] = {{SMALL_EXIT, EXIT_POLE("##  ##  ", "  ##  ##")},
                                    {SMALL_EXIT, EXIT_POLE("  ##  ##", "##  ##  ")}};
/* clang-format on */

static void draw_decoration(const PlatformerView *view, TilePos pos, char tile)
{
    const WorldArt *world = view->world;

    if (tile == TILE_TREE)
        platformer_view_sprite(view, tile_pos_box(pos), world->tree, PLAT_LEAVES);
    else if (tile == TILE_SHRUB)
        platformer_view_sprite(view, tile_pos_box(pos), world->shrub, PLAT_LEAVES);
    else if (tile == TILE_CLOUD)
        platformer_view_sprite(view, tile_pos_box(pos), world->cloud, PLAT_CLOUD);
}

static int wave_of(const PlatformerView *view)
{
    return view->canvas->sparse || view->canvas->calm ? 0 : view->state->clock / WAVE_TICKS % 2;
}

static void draw_landmark(const PlatformerView *view, TilePos pos, char tile)
{
    const Box box = tile_pos_box(pos);

    if (tile == TILE_CHECKPOINT && tile_pos_equals(pos, view->state->checkpoint))
        platformer_view_sprite(view, box, FLAG_RAISED, PLAT_FLAG_RAISED);
    else if (tile == TILE_CHECKPOINT)
        platformer_view_sprite(view, box, FLAG_LOWERED, PLAT_FLAG);
    else if (tile == TILE_EXIT)
        platformer_view_sprite(view, box, EXIT_FLAG[wave_of(view)], PLAT_EXIT);
    else if (tile == TILE_SIGN)
        platformer_view_sprite(view, box, SIGN, PLAT_SIGN);
}

void platformer_draw_scenery(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const uint64_t map = view->level->map_hash;
    const LayerKey key = {view->world,
                          {(int)map, (int)(map >> 32), view->left, view->top,
                           state->checkpoint.column, state->checkpoint.row,
                           (int)state->found_secrets, wave_of(view)}};

    if (layer_recall(view->canvas, &key))
        return;
    platformer_draw_backdrop(view);
    if (!view->canvas->sparse)
        platformer_view_each_tile(view, draw_decoration);
    platformer_view_each_tile(view, draw_landmark);
    platformer_draw_ground(view);
    layer_keep(view->canvas, &key);
}
