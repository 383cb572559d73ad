/* A graph whose nodes are footholds: the tiles, at the hero's legs, from which a jump can begin. */
#include "games/platformer/bot/reach.h"

#include <stdlib.h>

#include "base/array.h"
#include "games/platformer/rules/terrain.h"

/* A flight has a range in steps. A tile sideways costs TILE_STEPS, and a row of falling below the
 * take-off earns one. */
enum { TILE_STEPS = 3, OUT_OF_RANGE = -1 };

typedef struct {
    int8_t rows, tiles;
} Jump;

static const Jump PLAIN_JUMP = {5, 7}, CARRIED_JUMP = {6, 10}, SPRING_JUMP = {11, 11};
static const Jump DASH_GAIN = {1, 5};

enum { HIGHEST_JUMP_ROWS = 12, WIDEST_FLIGHT_TILES = 16 + MAP_MAX_ROWS / TILE_STEPS + 1 };
enum { FLIGHT_COLUMNS = 2 * WIDEST_FLIGHT_TILES + 1, NO_LINK = -1 };

typedef struct {
    Jump jump; /* of no rows, unless this is a foothold */
    bool fits_hero, ends_life;
    bool is_touched, is_reached;
    bool has_way_out;
    int first_link;
} Spot;

/* One of the footholds from which a spot is reached. */
typedef struct {
    int from, next;
} Link;

struct Reach {
    const PlatformerLevel *level;
    Spot *spots;
    int *queue, queued;
    Link *links;
    int link_count, link_capacity;
    bool out_of_memory;
};

/* One row of a flight: the range that is left in each column round the take-off. */
typedef struct {
    int left[FLIGHT_COLUMNS];
} FlightRow;

static int spot_count(const Reach *reach)
{
    return reach->level->columns * reach->level->rows;
}

static TilePos pos_of(const Reach *reach, int index)
{
    return (TilePos){index % reach->level->columns, index / reach->level->columns};
}

/* NULL outside the map. */
static Spot *spot_at(const Reach *reach, int column, int row)
{
    const PlatformerLevel *level = reach->level;

    if (column < 0 || column >= level->columns || row < 0 || row >= level->rows)
        return NULL;
    return &reach->spots[row * level->columns + column];
}

static bool is_passable(char tile)
{
    return tile_def(tile)->solidity != SOLIDITY_FULL || tile_can_open(tile);
}

static void add_foothold(Reach *reach, int column, int row, Jump jump)
{
    Spot *spot = spot_at(reach, column, row);
    const Jump gain = reach->level->has_dash ? DASH_GAIN : (Jump){0, 0};

    if (spot && spot->fits_hero && spot->jump.rows < jump.rows + gain.rows)
        spot->jump = (Jump){(int8_t)(jump.rows + gain.rows), (int8_t)(jump.tiles + gain.tiles)};
}

/* Whatever moves in the box can carry the hero, or be bounced on. */
static void add_mover(Reach *reach, Box range, bool ends_life)
{
    const TileRange tiles = platformer_tiles_under(range);

    for (int column = tiles.first_column; column <= tiles.last_column; column++) {
        for (int row = tiles.first_row - 1; row <= tiles.last_row; row++) {
            Spot *spot = spot_at(reach, column, row);
            add_foothold(reach, column, row, CARRIED_JUMP);
            if (spot)
                spot->ends_life |= ends_life;
        }
    }
}

static void add_tile(Reach *reach, TilePos pos)
{
    const char tile = level_tile(reach->level, pos.column, pos.row);

    if (tile == TILE_SPRING || tile == TILE_SPRING_BLOCK) {
        add_foothold(reach, pos.column, pos.row - 1, SPRING_JUMP);
    } else if (tile == TILE_CONVEYOR_LEFT || tile == TILE_CONVEYOR_RIGHT) {
        add_foothold(reach, pos.column, pos.row - 1, CARRIED_JUMP);
    } else if (tile == TILE_LADDER || tile == TILE_UPDRAFT || tile == TILE_CRYSTAL) {
        for (int row = pos.row - 1; row <= pos.row + 1 + (tile == TILE_CRYSTAL); row++)
            add_foothold(reach, pos.column, row, PLAIN_JUMP);
    } else if (tile == TILE_PLANT || tile == TILE_CRUSHER) {
        add_mover(reach, tile_pos_box(pos), true);
    } else if (tile_def(tile)->solidity != SOLIDITY_NONE) {
        add_foothold(reach, pos.column, pos.row - 1, PLAIN_JUMP);
    }
}

/* Where the hero's legs are at a pipe's mouth. */
static TilePos pipe_spot(const PipeMouth *mouth)
{
    return (TilePos){mouth->pos.column, mouth->pos.row + (mouth->opens_up ? -1 : 2)};
}

static void mark_footholds(Reach *reach)
{
    const PlatformerLevel *level = reach->level;

    for (int i = 0; i < spot_count(reach); i++) {
        const TilePos pos = pos_of(reach, i);
        const char legs = level_tile(level, pos.column, pos.row);
        const char head = level_tile(level, pos.column, pos.row - 1);
        reach->spots[i] =
            (Spot){.fits_hero = is_passable(legs) && is_passable(head),
                   .ends_life = (tile_def(legs)->flags | tile_def(head)->flags) & TILE_FLAG_HURTS,
                   .first_link = NO_LINK};
    }
    for (int i = 0; i < spot_count(reach); i++)
        add_tile(reach, pos_of(reach, i));
    for (int i = 0; i < level->platform_count; i++)
        add_mover(reach, level->platforms[i].range, level->platforms[i].tile == TILE_PISTON);
    for (int i = 0; i < level->patroller_count; i++)
        add_mover(reach, level->patrollers[i].range, true);
    if (level->base.has_boss)
        add_mover(reach, level->boss_room, true);
    for (int i = 0; i < 2 * PIPES_MAX; i++) {
        const PipeMouth *mouth = &level->mouths[i / 2][i % 2];
        for (int tile = 0; tile < mouth->width; tile++)
            add_foothold(reach, mouth->pos.column + tile, pipe_spot(mouth).row, PLAIN_JUMP);
    }
}

static void link_to(Reach *reach, int from, Spot *to)
{
    if (!to->is_reached)
        reach->queue[reach->queued++] = (int)(to - reach->spots);
    to->is_reached = true;
    if (to->first_link != NO_LINK && reach->links[to->first_link].from == from)
        return;
    if (!GROW(reach->links, reach->link_count, reach->link_capacity)) {
        reach->out_of_memory = true;
        return;
    }
    reach->links[reach->link_count] = (Link){from, to->first_link};
    to->first_link = reach->link_count++;
}

/* A flight ends at a foothold that offers as much, since the search goes on from there. */
static bool flies_on(const Spot *spot, const Spot *take_off, int left, int rows_left)
{
    return spot == take_off || spot->jump.rows == 0 || rows_left > spot->jump.rows ||
           left / TILE_STEPS > spot->jump.tiles;
}

/* Spreads a flight sideways, and notes where it passes. Leaves in `flight` what flies on, and
 * returns whether anything does. */
static bool fly_along(Reach *reach, int from, int row, int rows_left, FlightRow *flight)
{
    const int first_column = pos_of(reach, from).column - WIDEST_FLIGHT_TILES;
    Spot *take_off = &reach->spots[from];
    const FlightRow arriving = *flight;
    bool goes_on = false;

    for (int i = 0; i < FLIGHT_COLUMNS; i++)
        flight->left[i] = OUT_OF_RANGE;
    for (int side = -1; side <= 1; side += 2) {
        int left = OUT_OF_RANGE;
        for (int i = side > 0 ? 0 : FLIGHT_COLUMNS - 1; i >= 0 && i < FLIGHT_COLUMNS; i += side) {
            left = max_int(left - TILE_STEPS, arriving.left[i]);
            Spot *spot = left < 0 ? NULL : spot_at(reach, first_column + i, row);
            if (!spot || !spot->fits_hero) {
                left = OUT_OF_RANGE;
                continue;
            }
            spot->is_touched = true;
            take_off->has_way_out |= spot->ends_life;
            if (spot->jump.rows > 0)
                link_to(reach, from, spot);
            if (!flies_on(spot, take_off, left, rows_left))
                left = OUT_OF_RANGE;
            flight->left[i] = max_int(flight->left[i], left);
            goes_on |= left >= 0;
        }
    }
    return goes_on;
}

/* Takes a flight down into `row`. */
static void fall_into(const Reach *reach, TilePos take_off, int row, FlightRow *flight)
{
    for (int i = 0; i < FLIGHT_COLUMNS; i++) {
        if (flight->left[i] < 0)
            continue;
        if (level_tile(reach->level, take_off.column - WIDEST_FLIGHT_TILES + i, row) == TILE_PLANK)
            flight->left[i] = OUT_OF_RANGE;
        else
            flight->left[i] += row > take_off.row;
    }
}

static void jump_from(Reach *reach, int from)
{
    const TilePos pos = pos_of(reach, from);
    const Jump jump = reach->spots[from].jump;
    FlightRow rising[HIGHEST_JUMP_ROWS + 1];
    FlightRow flight;
    int height = -1;

    for (int i = 0; i < FLIGHT_COLUMNS; i++)
        flight.left[i] = i == WIDEST_FLIGHT_TILES ? jump.tiles * TILE_STEPS : OUT_OF_RANGE;
    while (height < jump.rows &&
           fly_along(reach, from, pos.row - height - 1, jump.rows - height - 1, &flight))
        rising[++height] = flight;
    if (height < 0)
        return;

    flight = rising[height];
    for (int row = pos.row - height + 1; row < reach->level->rows; row++) {
        fall_into(reach, pos, row, &flight);
        for (int i = 0; row <= pos.row && i < FLIGHT_COLUMNS; i++)
            flight.left[i] = max_int(flight.left[i], rising[pos.row - row].left[i]);
        if (!fly_along(reach, from, row, 0, &flight))
            return;
    }
    reach->spots[from].has_way_out = true; /* a fall kills */
}

static void take_pipe(Reach *reach, int from)
{
    const TilePos pos = pos_of(reach, from);

    for (int i = 0; i < 2 * PIPES_MAX; i++) {
        const PipeMouth *ends = reach->level->mouths[i / 2];
        if (ends[i % 2].width == 0 || !tile_pos_equals(pipe_spot(&ends[i % 2]), pos))
            continue;
        const TilePos out = pipe_spot(&ends[1 - i % 2]);
        Spot *spot = spot_at(reach, out.column, out.row);
        if (spot)
            link_to(reach, from, spot);
    }
}

/* Gives a way out to every foothold that leads to one in the queue. */
static void spread_ways_out(Reach *reach)
{
    while (reach->queued > 0) {
        const Spot *spot = &reach->spots[reach->queue[--reach->queued]];
        for (int link = spot->first_link; link != NO_LINK; link = reach->links[link].next) {
            const int from = reach->links[link].from;
            if (!reach->spots[from].has_way_out)
                reach->queue[reach->queued++] = from;
            reach->spots[from].has_way_out = true;
        }
    }
}

static void explore(Reach *reach)
{
    const PlatformerLevel *level = reach->level;
    const int start = level->start.row * level->columns + level->start.column;

    /* The exit counts as a way out, as a death does. */
    for (int row = level->exit.row; row <= level->exit.row + 2 && row < level->rows; row++)
        reach->spots[row * level->columns + level->exit.column].ends_life = true;

    link_to(reach, start, &reach->spots[start]);
    for (int next = 0; next < reach->queued; next++) {
        jump_from(reach, reach->queue[next]);
        take_pipe(reach, reach->queue[next]);
    }
    reach->queued = 0;
    for (int i = 0; i < spot_count(reach); i++)
        if (reach->spots[i].has_way_out)
            reach->queue[reach->queued++] = i;
    spread_ways_out(reach);
}

Reach *platformer_reach_new(const PlatformerLevel *level)
{
    Reach *reach = calloc(1, sizeof *reach);

    if (!reach)
        return NULL;
    reach->level = level;
    reach->spots = calloc((size_t)spot_count(reach), sizeof *reach->spots);
    reach->queue = calloc((size_t)spot_count(reach), sizeof *reach->queue);
    if (reach->spots && reach->queue) {
        mark_footholds(reach);
        explore(reach);
        if (!reach->out_of_memory)
            return reach;
    }
    platformer_reach_free(reach);
    return NULL;
}

void platformer_reach_free(Reach *reach)
{
    free(reach->links);
    free(reach->queue);
    free(reach->spots);
    free(reach);
}

/* The top of a jump takes the hero's head a little into a third row. */
bool platformer_reach_touches(const Reach *reach, TilePos pos)
{
    for (int row = pos.row; row <= pos.row + 2; row++) {
        const Spot *spot = spot_at(reach, pos.column, row);
        if (spot && spot->is_touched)
            return true;
    }
    return false;
}

/* From the bottom up, so that a pit is named by its floor and not once for each ledge. */
bool platformer_reach_next_trap(Reach *reach, TilePos *pos)
{
    for (int i = spot_count(reach) - 1; i >= 0; i--) {
        if (!reach->spots[i].is_reached || reach->spots[i].has_way_out)
            continue;
        *pos = pos_of(reach, i);
        reach->spots[i].has_way_out = true;
        reach->queue[reach->queued++] = i;
        spread_ways_out(reach);
        return true;
    }
    return false;
}
