#include "games/platformer/level/validate.h"

#include <stdio.h>

#include "base/hash.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/level/secrets.h"
#include "games/platformer/level/tuning.h"
#include "world/collision.h"

enum { PLATFORM_TILES_MAX = 8, TRACK_TILES_MAX = MOVER_REACH_TILES - PLATFORM_TILES_MAX };

static const TilePos NOWHERE = {-1, -1};

PRINTF_LIKE(3, 4) static bool fail_at(MapErrors *errors, TilePos pos, const char *format, ...)
{
    char cause[120];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    errors->stopped = errors->stopped || !errors->report(errors->context, pos, cause);
    return false;
}

static bool has_room(MapErrors *errors, TilePos pos, int count, int limit, const char *what)
{
    if (count < limit)
        return true;
    fail_at(errors, pos, "more than %d %s", limit, what);
    errors->stopped = true;
    return false;
}

static char neighbour_tile(const PlatformerLevel *level, TilePos pos, int columns, int rows)
{
    return level_tile(level, pos.column + columns, pos.row + rows);
}

static bool is_open(const PlatformerLevel *level, TilePos pos, int columns, int rows)
{
    const char tile = neighbour_tile(level, pos, columns, rows);
    return tile_def(tile)->solidity != SOLIDITY_FULL && !tile_is_pipe_digit(tile);
}

/* How many tiles of `tile` follow `pos` in one direction. */
static int count_run(const PlatformerLevel *level, TilePos pos, char tile, int columns, int rows)
{
    int length = 0;
    while (neighbour_tile(level, pos, (length + 1) * columns, (length + 1) * rows) == tile)
        length++;
    return length;
}

static bool add_platform(PlatformerLevel *level, TilePos pos, char tile, MapErrors *errors)
{
    const int width = 1 + count_run(level, pos, tile, 1, 0);
    const TilePos last = {pos.column + width - 1, pos.row};
    const int left = count_run(level, pos, TILE_HORIZONTAL_TRACK, -1, 0);
    const int right = count_run(level, last, TILE_HORIZONTAL_TRACK, 1, 0);
    const int up = count_run(level, pos, TILE_VERTICAL_TRACK, 0, -1);
    const int down = count_run(level, pos, TILE_VERTICAL_TRACK, 0, 1);

    if ((left > 0) + (right > 0) + (up > 0) + (down > 0) != 1)
        return fail_at(
            errors, pos,
            "a platform needs one track: '-' at one end, or '|' above or below its first tile");
    if (width > PLATFORM_TILES_MAX || left + right > TRACK_TILES_MAX)
        return fail_at(errors, pos, "a platform has at most %d tiles, and a level track %d",
                       PLATFORM_TILES_MAX, TRACK_TILES_MAX);
    if (!has_room(errors, pos, level->platform_count, MOVING_PLATFORMS_MAX, "moving platforms"))
        return false;

    const Vec2 from = tile_pos_box(pos).min;
    const Vec2 to = tile_pos_box((TilePos){pos.column + right - left, pos.row + down - up}).min;
    const Vec2 size = {(float)(width * TILE_COLUMNS), 1};
    level->platforms[level->platform_count++] =
        (MovingPlatform){patrol_route_new(from, to, PLATFORM_SPEED, PLATFORM_REST_TICKS), size,
                         box_swept(box_at(from, size), vec_sub(to, from)), tile};
    return true;
}

static bool add_mouth(PlatformerLevel *level, TilePos pos, char digit, MapErrors *errors)
{
    const int pipe = digit - TILE_PIPE_MOUTH;
    const int end = level->mouths[pipe][0].width > 0;
    const PipeMouth mouth = {pos, 1 + count_run(level, pos, digit, 1, 0),
                             is_open(level, pos, 0, -1)};
    const int outward = mouth.opens_up ? -1 : 1;

    if (level->mouths[pipe][end].width > 0)
        return fail_at(errors, pos, "pipe %c has more than two mouths", digit);
    level->mouths[pipe][end] = mouth;
    for (int i = 0; i < mouth.width; i++) {
        if (!is_open(level, pos, i, outward) || !is_open(level, pos, i, 2 * outward))
            return fail_at(errors, pos, "a pipe's mouth needs two open rows above or below it");
        level->tiles[pos.column + i][pos.row] = TILE_PIPE_MOUTH;
        level->slots[pos.column + i][pos.row] = (uint16_t)(2 * pipe + end);
    }
    return true;
}

/* Runs before the other objects are added, so that patrollers' routes see the mouths as solid. */
static void add_pipes(PlatformerLevel *level, MapErrors *errors)
{
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            const char tile = level->tiles[column][row];
            if (!tile_is_pipe_digit(tile))
                continue;
            const TilePos pos = {column, row};
            column += count_run(level, pos, tile, 1, 0);
            add_mouth(level, pos, tile, errors);
        }
    }
    for (int pipe = 0; pipe < PIPES_MAX; pipe++)
        if (level->mouths[pipe][0].width > 0 && level->mouths[pipe][1].width == 0)
            fail_at(errors, level->mouths[pipe][0].pos, "pipe %c has only this mouth; it needs two",
                    TILE_PIPE_MOUTH + pipe);
}

/* The hero spawns at `pos`, and needs a floor and two open rows. */
static bool check_footing(const PlatformerLevel *level, TilePos pos, const char *what,
                          MapErrors *errors)
{
    if (!is_open(level, pos, 0, -1))
        return fail_at(errors, pos, "the %s is in a wall: the hero is two rows tall", what);
    if (is_open(level, pos, 0, 1) &&
        platformer_initial_solidity(level, pos.column, pos.row + 1) == SOLIDITY_NONE)
        return fail_at(errors, pos, "the %s has nothing to stand on", what);
    return true;
}

static bool add_only_one(const PlatformerLevel *level, TilePos pos, TilePos *place,
                         const char *what, MapErrors *errors)
{
    *place = pos;
    return !level->uses[(int)level->tiles[pos.column][pos.row]] ||
           fail_at(errors, pos, "a second %s; a level has one", what);
}

static bool add_position(TilePos *positions, int *count, int limit, TilePos pos, const char *what,
                         MapErrors *errors)
{
    if (!has_room(errors, pos, *count, limit, what))
        return false;
    positions[(*count)++] = pos;
    return true;
}

static bool add_secret(PlatformerLevel *level, TilePos pos, MapErrors *errors)
{
    if (!has_room(errors, pos, level->secret_count, SECRETS_MAX, "secret rooms"))
        return false;
    platformer_mark_secret(level, pos, ++level->secret_count);
    return true;
}

static bool add_object(PlatformerLevel *level, TilePos pos, char tile, MapErrors *errors)
{
    switch (tile) {
    case TILE_START:
        return add_only_one(level, pos, &level->start, "start", errors) &&
               check_footing(level, pos, "start", errors);
    case TILE_EXIT:
        return add_only_one(level, pos, &level->exit, "exit", errors);
    case TILE_BOSS:
        return add_only_one(level, pos, &level->boss_home, "boss", errors);
    case TILE_MARK_1:
    case TILE_MARK_2:
    case TILE_MARK_3:
        level->boss_has_phases = true;
        return add_only_one(level, pos, &level->boss_marks[tile - TILE_MARK_1], "such mark",
                            errors);
    case TILE_CHECKPOINT:
        level->slots[pos.column][pos.row] = (uint16_t)++level->checkpoint_count;
        return check_footing(level, pos, "checkpoint", errors);
    case TILE_SECRET:
        return level->secrets[pos.column][pos.row] > 0 || add_secret(level, pos, errors);
    case TILE_GEM_BLOCK:
    case TILE_SPRING_BLOCK:
    case TILE_GEM:
    case TILE_KEY:
        return add_position(level->key_items, &level->key_item_count, KEY_ITEMS_MAX, pos,
                            "keys and gems", errors);
    case TILE_PLANT:
    case TILE_CRUSHER:
        return add_position(level->chasers, &level->chaser_count, CHASERS_MAX, pos,
                            "plants and crushers", errors);
    case TILE_CRYSTAL:
        return level->has_dash || level->uses[TILE_CRYSTAL] || errors->lost_keys ||
               fail_at(errors, pos, "a crystal needs the line 'dash = yes'");
    case TILE_SIGN:
        if (!has_room(errors, pos, level->sign_count, SIGNS_MAX, "signs"))
            return false;
        level->signs[level->sign_count++].pos = pos;
        return true;
    case TILE_MOVING_PLATFORM:
    case TILE_PISTON:
        return neighbour_tile(level, pos, -1, 0) == tile || add_platform(level, pos, tile, errors);
    default:
        return true;
    }
}

static bool add_tile(PlatformerLevel *level, TilePos pos, MapErrors *errors)
{
    const char tile = level->tiles[pos.column][pos.row];

    if (tile == TILE_EMPTY || tile == TILE_GROUND)
        return true;
    if (!add_object(level, pos, tile, errors) && errors->stopped)
        return false;
    if (tile_def(tile)->flags & TILE_FLAG_CHANGES) {
        if (!has_room(errors, pos, level->changing_count, CHANGING_TILES_MAX,
                      "tiles that can be taken, broken or opened"))
            return false;
        level->slots[pos.column][pos.row] = (uint16_t)level->changing_count++;
    }
    const int type = platformer_patroller_type(tile);
    if (type >= 0) {
        if (!has_room(errors, pos, level->patroller_count, PATROLLERS_MAX, "foes"))
            return false;
        level->patrollers[level->patroller_count++] = platformer_patroller_new(level, type, pos);
    }
    level->coin_count += tile == TILE_COIN || tile == TILE_COIN_BLOCK;
    level->gem_count += tile == TILE_GEM || tile == TILE_GEM_BLOCK;
    level->uses[(int)tile] = true;
    level->uses[TILE_COIN_BLOCK] |= (tile_def(tile)->flags & TILE_FLAG_BLOCK) != 0;
    return true;
}

static int count_floor(const PlatformerLevel *level, TilePos pos, int direction)
{
    int tiles = 0;
    while (tiles < BOSS_ROOM_REACH_TILES && is_open(level, pos, (tiles + 1) * direction, 0) &&
           !is_open(level, pos, (tiles + 1) * direction, 1))
        tiles++;
    return tiles;
}

static TilePos last_checkpoint_before(const PlatformerLevel *level, int end_column)
{
    for (int column = end_column; column >= 0; column--)
        for (int row = 0; row < level->rows; row++)
            if (level->tiles[column][row] == TILE_CHECKPOINT)
                return (TilePos){column, row};
    return level->start;
}

static bool find_boss_room(PlatformerLevel *level, MapErrors *errors)
{
    const TilePos home = level->boss_home;
    const bool marked = level->boss_has_phases;
    const int left = marked ? BOSS_ROOM_REACH_TILES : count_floor(level, home, -1);
    const int right = marked ? BOSS_ROOM_REACH_TILES : count_floor(level, home, 1);
    const int rows = marked ? MARKED_ROOM_ROWS : BOSS_ROOM_ROWS;

    if (!marked && (is_open(level, home, 0, 1) || left == 0 || right == 0 ||
                    left + right + 1 < BOSS_ROOM_MIN_TILES))
        return fail_at(errors, home, "a boss stands within a flat floor of %d tiles or more",
                       BOSS_ROOM_MIN_TILES);
    level->boss_room = (Box){tile_pos_box((TilePos){home.column - left, home.row - rows + 1}).min,
                             tile_pos_box((TilePos){home.column + right, home.row}).max};
    level->boss_checkpoint = last_checkpoint_before(level, home.column);
    level->base.has_boss = true;
    return true;
}

static bool check_marks(const PlatformerLevel *level, MapErrors *errors)
{
    const Box room = level->boss_room;

    if (!level->base.has_boss)
        return fail_at(errors, NOWHERE, "the map has marks, but no boss '%c'", TILE_BOSS);
    if (!check_footing(level, level->boss_home, "boss", errors))
        return false;
    if (room.min.x < 0 || room.min.y < 0 || room.max.x > (float)(level->columns * TILE_COLUMNS))
        return fail_at(errors, level->boss_home,
                       "a boss with marks needs %d tiles each side, and %d rows",
                       BOSS_ROOM_REACH_TILES, MARKED_ROOM_ROWS);
    for (int i = 0; i < BOSS_PHASE_COUNT; i++)
        if (!level->uses[TILE_MARK_1 + i] ||
            !box_overlaps(room, tile_pos_box(level->boss_marks[i])))
            return fail_at(errors, level->boss_home, "this boss's room has no mark '%c'",
                           TILE_MARK_1 + i);
    return true;
}

static void check_ends(const PlatformerLevel *level, MapErrors *errors)
{
    if (!level->uses[TILE_START])
        fail_at(errors, NOWHERE, "the map has no start '%c'", TILE_START);
    if (level->base.survival && level->uses[TILE_EXIT])
        fail_at(errors, level->exit, "a survival arena has no exit");
    if (!level->base.survival && !level->uses[TILE_EXIT])
        fail_at(errors, NOWHERE, "the map has no exit '%c'; an arena says 'survival = yes'",
                TILE_EXIT);
}

void platformer_validate(PlatformerLevel *level, MapErrors *errors)
{
    for (int column = 0; column < level->columns; column++)
        level->map_hash =
            hash_text(hash_int(level->map_hash, column), level->tiles[column], (size_t)level->rows);
    add_pipes(level, errors);
    for (int column = 0; column < level->columns; column++) {
        for (int row = 0; row < level->rows; row++)
            if (!add_tile(level, (TilePos){column, row}, errors))
                return;
        level->patrollers_before[column + 1] = (uint16_t)level->patroller_count;
        level->platforms_before[column + 1] = (uint16_t)level->platform_count;
    }
    check_ends(level, errors);
    if ((!level->uses[TILE_BOSS] || find_boss_room(level, errors)) && level->boss_has_phases)
        check_marks(level, errors);
}
