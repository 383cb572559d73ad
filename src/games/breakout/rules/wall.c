#include "games/breakout/rules/wall.h"

#include "world/bounce.h"

static Brick new_brick(int kind, int bonus)
{
    return (Brick){
        .kind = (uint8_t)kind, .hits_left = BREAKOUT_BRICKS[kind].hits, .bonus = (uint8_t)bonus};
}

static int first_hits(const BreakoutLevel *level, int slot)
{
    const int kind = level->bricks[slot];
    const bool is_armoured = kind != BRICK_NONE &&
                             (BREAKOUT_BRICKS[kind].flags | BRICK_FLAG_PLAIN) == BRICK_FLAG_PLAIN &&
                             level->bonuses[slot] == BONUS_NONE;

    return kind == BRICK_CORE ? level->core_hits
                              : BREAKOUT_BRICKS[kind].hits + (is_armoured ? level->armour : 0);
}

void breakout_wall_build(Wall *wall, const BreakoutLevel *level)
{
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        wall->bricks[slot] = new_brick(level->bricks[slot], level->bonuses[slot]);
        wall->bricks[slot].hits_left = (uint8_t)first_hits(level, slot);
    }
    for (int i = 0; i < level->motion_count; i++)
        wall->slides[i].direction = level->motions[i].speed < 0 ? -1 : 1;
    breakout_wall_recount(wall);
    wall->initial = wall->remaining;
}

void breakout_wall_recount(Wall *wall)
{
    BrickCounts counts = {0};

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const Brick *brick = &wall->bricks[slot];
        if (brick->kind == BRICK_NONE)
            continue;
        counts.bottom = slot / WALL_COLUMNS + 1;
        if (!breakout_brick_must_break(brick->kind))
            continue;

        const unsigned flags = breakout_brick_flags(brick);
        counts.bricks++;
        counts.hits += brick->hits_left;
        counts.keys += (flags & BRICK_FLAG_KEY) != 0;
        counts.cannons += (flags & BRICK_FLAG_CANNON) != 0;
        counts.core_hits += flags & BRICK_FLAG_CORE ? brick->hits_left : 0;
    }
    wall->remaining = counts;
}

static int wrap_column(int x)
{
    return wrap_int(x, FIELD_COLUMNS);
}

/* If a fixed row leaves at most one free column at the sides, its outer bricks are widened to cover
 * it, so that no ball slips past. */
static bool row_fills_field(const BreakoutLevel *level, int row)
{
    return breakout_level_left(level) <= 1 && level->motion_of_row[row] == 0;
}

static int left_of_row(const Wall *wall, const BreakoutLevel *level, int row)
{
    const int motion = level->motion_of_row[row];
    return breakout_level_left(level) + (motion > 0 ? wall->slides[motion - 1].shift : 0);
}

/* The slot that covers a cell, even if it is empty, or WALL_NO_SLOT. */
static int slot_at(const Wall *wall, const BreakoutLevel *level, int x, int y)
{
    if (x < 0 || x >= FIELD_COLUMNS || y < 0 || y >= WALL_ROWS)
        return WALL_NO_SLOT;

    const int pitch = breakout_level_pitch(level);
    const int width = breakout_level_width(level);
    const int offset = x - left_of_row(wall, level, y);
    const int along =
        row_fills_field(level, y) ? clamp_int(offset, 0, width - 1) : wrap_column(offset);
    if (along >= width || along % pitch >= level->brick_width)
        return WALL_NO_SLOT;
    return y * WALL_COLUMNS + along / pitch;
}

int breakout_wall_brick_at(const Wall *wall, const BreakoutLevel *level, int x, int y)
{
    const int slot = slot_at(wall, level, x, y);
    return slot != WALL_NO_SLOT && wall->bricks[slot].kind != BRICK_NONE ? slot : WALL_NO_SLOT;
}

BrickRect breakout_wall_rect(const Wall *wall, const BreakoutLevel *level, int slot)
{
    const int row = slot / WALL_COLUMNS;
    const int column = slot % WALL_COLUMNS;
    int left = wrap_column(left_of_row(wall, level, row) + column * breakout_level_pitch(level));
    int right = left + level->brick_width;

    if (row_fills_field(level, row)) {
        left = column == 0 ? 0 : left;
        right = column == level->columns - 1 ? FIELD_COLUMNS : right;
    }
    return (BrickRect){left, row, right - left};
}

Vec2 breakout_wall_center(const Wall *wall, const BreakoutLevel *level, int slot)
{
    const BrickRect rect = breakout_wall_rect(wall, level, slot);
    return (Vec2){(float)wrap_column(rect.x + rect.width / 2), (float)rect.y + 0.5f};
}

int breakout_wall_slot_beside(const Wall *wall, const BreakoutLevel *level, int slot, int right,
                              int down)
{
    const Vec2 center = breakout_wall_center(wall, level, slot);
    const int x = cell_of(center.x) + right * breakout_level_pitch(level);
    return slot_at(wall, level, x, cell_of(center.y) + down);
}

static Solidity solidity_at(const void *context, int x, int y)
{
    const WallView *view = context;
    const Wall *wall = &view->state->wall;
    bool solid = x < 0 || x >= FIELD_COLUMNS || y < 0;

    if (y >= FIELD_ROWS)
        solid |= breakout_bonus_is_active(view->state, BONUS_FLOOR);
    else if (y < wall->remaining.bottom)
        solid |= breakout_wall_brick_at(wall, view->level, x, y) != WALL_NO_SLOT;
    return solid ? SOLIDITY_FULL : SOLIDITY_NONE;
}

TileMap breakout_wall_tiles(const WallView *view)
{
    return (TileMap){.tile_size = {1, 1}, .solidity = solidity_at, .context = view};
}

bool breakout_wall_covers_a_ball(const BreakoutState *state, const BreakoutLevel *level)
{
    const WallView view = {state, level};
    const TileMap tiles = breakout_wall_tiles(&view);

    for (int i = 0; i < state->ball_count; i++)
        if (bounce_overlaps(&tiles, (Circle){state->balls[i].position, BALL_RADIUS + SKIN / 2}))
            return true;
    return false;
}

bool breakout_wall_add(BreakoutState *state, const BreakoutLevel *level, int slot, int kind)
{
    Wall *wall = &state->wall;
    if (wall->bricks[slot].kind != BRICK_NONE)
        return false;

    wall->bricks[slot] = new_brick(kind, BONUS_NONE);
    breakout_wall_recount(wall);
    if (!breakout_wall_covers_a_ball(state, level))
        return true;
    wall->bricks[slot] = (Brick){0};
    breakout_wall_recount(wall);
    return false;
}

void breakout_wall_convert(Wall *wall, Random *random, int kind, int count)
{
    int plain[WALL_SLOT_COUNT];
    int plain_count = 0;

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        if (breakout_brick_flags(&wall->bricks[slot]) & BRICK_FLAG_PLAIN)
            plain[plain_count++] = slot;
    for (; count > 0 && plain_count > 0; count--) {
        int *chosen = &plain[random_int(random, 0, plain_count - 1)];
        wall->bricks[*chosen] = new_brick(kind, wall->bricks[*chosen].bonus);
        *chosen = plain[--plain_count];
    }
    breakout_wall_recount(wall);
    wall->initial = wall->remaining;
}

int breakout_wall_cleared_percent(const Wall *wall)
{
    const int total = wall->initial.bricks;
    return total == 0 ? 100 : max_int(0, total - wall->remaining.bricks) * 100 / total;
}
