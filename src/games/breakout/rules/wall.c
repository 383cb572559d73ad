#include "games/breakout/rules/wall.h"

#include "world/bounce.h"

Brick breakout_wall_new_brick(int kind, int bonus)
{
    return (Brick){
        .kind = (uint8_t)kind, .hits_left = BREAKOUT_BRICKS[kind].hits, .bonus = (uint8_t)bonus};
}

void breakout_wall_build(Wall *wall, const Layout *layout)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        wall->bricks[slot] = breakout_wall_new_brick(layout->bricks[slot], layout->bonuses[slot]);
    for (int i = 0; i < layout->motion_count; i++)
        wall->slides[i].direction = layout->motions[i].speed < 0 ? -1 : 1;
    breakout_wall_recount(wall);
    wall->at_start = wall->left;
}

void breakout_wall_recount(Wall *wall)
{
    Census census = {0};

    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Brick *brick = &wall->bricks[slot];
        if (brick->kind == BRICK_NONE)
            continue;
        census.bottom = slot / GRID_COLUMNS + 1;
        if (!breakout_must_break(brick->kind))
            continue;

        const unsigned traits = BREAKOUT_BRICKS[brick->kind].traits;
        census.bricks++;
        census.hits += brick->hits_left;
        census.keys += (traits & TRAIT_KEY) != 0;
        census.cannons += (traits & TRAIT_CANNON) != 0;
        census.core_hits += traits & TRAIT_CORE ? brick->hits_left : 0;
    }
    wall->left = census;
}

static int wrapped(int x)
{
    return (x % FIELD_COLUMNS + FIELD_COLUMNS) % FIELD_COLUMNS;
}

/* A margin of one column goes to the outer bricks of a fixed row, so that no ball slips by. */
static bool reaches_the_sides(const Layout *layout, int row)
{
    return breakout_layout_left(layout) <= 1 && layout->motion_of_row[row] == 0;
}

static int left_of_row(const Wall *wall, const Layout *layout, int row)
{
    const int motion = layout->motion_of_row[row];
    return breakout_layout_left(layout) + (motion > 0 ? wall->slides[motion - 1].shift : 0);
}

int breakout_wall_slot_at(const Wall *wall, const Layout *layout, int x, int y)
{
    if (x < 0 || x >= FIELD_COLUMNS || y < 0 || y >= GRID_ROWS)
        return NO_SLOT;

    const int pitch = breakout_layout_pitch(layout);
    const int width = breakout_layout_width(layout);
    const int offset = x - left_of_row(wall, layout, y);
    const int along =
        reaches_the_sides(layout, y) ? clamp_int(offset, 0, width - 1) : wrapped(offset);
    if (along >= width || along % pitch >= layout->brick_width)
        return NO_SLOT;
    return y * GRID_COLUMNS + along / pitch;
}

int breakout_wall_brick_at(const Wall *wall, const Layout *layout, int x, int y)
{
    const int slot = breakout_wall_slot_at(wall, layout, x, y);
    return slot != NO_SLOT && wall->bricks[slot].kind != BRICK_NONE ? slot : NO_SLOT;
}

Place breakout_wall_place(const Wall *wall, const Layout *layout, int slot)
{
    const int row = slot / GRID_COLUMNS;
    const int column = slot % GRID_COLUMNS;
    int left = wrapped(left_of_row(wall, layout, row) + column * breakout_layout_pitch(layout));
    int right = left + layout->brick_width;

    if (reaches_the_sides(layout, row)) {
        left = column == 0 ? 0 : left;
        right = column == layout->columns - 1 ? FIELD_COLUMNS : right;
    }
    return (Place){left, row, right - left};
}

Vec2 breakout_wall_center(const Wall *wall, const Layout *layout, int slot)
{
    const Place place = breakout_wall_place(wall, layout, slot);
    return (Vec2){(float)wrapped(place.x + place.width / 2), (float)place.y + 0.5f};
}

static Solidity solidity_at(const void *context, int x, int y)
{
    const WallView *view = context;
    const Wall *wall = &view->game->wall;
    bool solid = x < 0 || x >= FIELD_COLUMNS || y < 0;

    if (y >= FIELD_ROWS)
        solid |= breakout_has(view->game, BONUS_FLOOR);
    else if (y < wall->left.bottom)
        solid |= breakout_wall_brick_at(wall, view->layout, x, y) != NO_SLOT;
    return solid ? SOLIDITY_FULL : SOLIDITY_NONE;
}

TileMap breakout_wall_tiles(const WallView *view)
{
    return (TileMap){.tile_size = {1, 1}, .solidity = solidity_at, .context = view};
}

bool breakout_wall_covers_a_ball(const Breakout *game, const Layout *layout)
{
    const WallView view = {game, layout};
    const TileMap tiles = breakout_wall_tiles(&view);

    for (int i = 0; i < game->ball_count; i++)
        if (bounce_overlaps(&tiles, (Circle){game->balls[i].position, BALL_RADIUS + SKIN / 2}))
            return true;
    return false;
}

bool breakout_wall_add(Breakout *game, const Layout *layout, int slot, int kind)
{
    Wall *wall = &game->wall;
    if (wall->bricks[slot].kind != BRICK_NONE)
        return false;

    wall->bricks[slot] = breakout_wall_new_brick(kind, BONUS_NONE);
    breakout_wall_recount(wall);
    if (!breakout_wall_covers_a_ball(game, layout))
        return true;
    wall->bricks[slot] = (Brick){0};
    breakout_wall_recount(wall);
    return false;
}

int breakout_wall_cleared_percent(const Wall *wall)
{
    const int total = wall->at_start.bricks;
    return total == 0 ? 100 : max_int(0, total - wall->left.bricks) * 100 / total;
}
