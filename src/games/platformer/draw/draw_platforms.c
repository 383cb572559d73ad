/* Draws the moving platforms. A lift is smooth and has wheels; a piston has teeth. */
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/terrain.h"

/* Whether a hero who rides it to the top of its track is pinned to a ceiling. */
static bool crushes_riders(const PlatformerLevel *level, const MovingPlatform *piston)
{
    const PatrolRoute *route = &piston->route;
    const Vec2 highest = route->from.y < route->to.y ? route->from : route->to;

    for (int x = 1; x < (int)piston->size.x; x += TILE_COLUMNS) {
        const TilePos head = tile_pos_at(vec_add(highest, (Vec2){(float)x, -HERO_SIZE.y}));
        for (int row = head.row; row < cell_of(highest.y); row++)
            if (platformer_initial_solidity(level, head.column, row) == SOLIDITY_FULL)
                return true;
    }
    return false;
}

static void draw_piston(const PlatformerView *view, int x, int y, int width, bool has_top_teeth)
{
    if (view->canvas->scale == 1) {
        platformer_view_strip(view, x, y, width, has_top_teeth ? "[M]" : "[W]", PLAT_PISTON);
        return;
    }
    platformer_view_strip(view, x, y, width, has_top_teeth ? "[M]" : "[=]",
                          has_top_teeth ? PLAT_PISTON : PLAT_MACHINE);
    platformer_view_strip(view, x, y + 1, width, "[W]", PLAT_PISTON);
}

static void draw_lift(const PlatformerView *view, int x, int y, int width)
{
    const bool is_large = view->canvas->scale > 1;

    platformer_view_strip(view, x, y, width, is_large ? "(o)" : "ooo", PLAT_LIFT);
    if (is_large)
        platformer_view_strip(view, x + 1, y + 1, width - 2, "`-'", PLAT_FADING);
}

void platformer_draw_platforms(const PlatformerView *view)
{
    const IndexRange near = platformer_view_range(view, view->level->platforms_before);
    const int scale = view->canvas->scale;

    for (int i = near.first; i < near.end; i++) {
        const MovingPlatform *platform = &view->level->platforms[i];
        const Box box = platformer_platform_box(platform, view->state->clock);
        const int x = canvas_cell_of(view->canvas, box.min.x) - view->left;
        /* This rounds as a rider's feet do. */
        const int y = cell_of((box.min.y - 2 * SKIN) * (float)scale + 0.6f) - view->top;
        const int width = (int)platform->size.x * scale;

        if (platform->tile == TILE_PISTON)
            draw_piston(view, x, y, width, crushes_riders(view->level, platform));
        else
            draw_lift(view, x, y, width);
    }
}
