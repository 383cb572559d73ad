/* Draws what stands behind the tiles: plants, clouds, flags and signs. */
#include "games/platformer/draw/view.h"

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

static void draw_landmark(const PlatformerView *view, TilePos pos, char tile)
{
    const bool waves = !view->canvas->sparse && !view->canvas->calm;
    const Box box = tile_pos_box(pos);

    if (tile == TILE_CHECKPOINT && tile_pos_equals(pos, view->state->checkpoint))
        platformer_view_sprite(view, box, FLAG_RAISED, PLAT_FLAG_RAISED);
    else if (tile == TILE_CHECKPOINT)
        platformer_view_sprite(view, box, FLAG_LOWERED, PLAT_FLAG);
    else if (tile == TILE_EXIT)
        platformer_view_sprite(view, box, EXIT_FLAG[waves && view->state->clock / WAVE_TICKS % 2],
                               PLAT_EXIT);
    else if (tile == TILE_SIGN)
        platformer_view_sprite(view, box, SIGN, PLAT_SIGN);
}

void platformer_draw_scenery(const PlatformerView *view)
{
    if (!view->canvas->sparse)
        platformer_view_each_tile(view, draw_decoration);
    platformer_view_each_tile(view, draw_landmark);
}
