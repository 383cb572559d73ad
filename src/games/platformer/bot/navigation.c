#include "games/platformer/bot/navigation.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/terrain.h"

/* How far the hero gets from a take-off: sideways in tiles, and upward in rows. */
enum { DASH_TILES = DASH_TICKS / TILE_COLUMNS };
enum { JUMP_TILES = 4, JUMP_ROWS = 5, SPRING_ROWS = 10, UPDRAFT_ROWS = 2, CRYSTAL_ROWS = 2 };

/* These are in tiles. The bonuses make reaching a goal cheaper than hovering beside it. */
enum { GOAL_BONUS = 6, BOSS_HIT_BONUS = 150, LOST_DISTANCE = 4000 };

enum { UNSEEN = UINT16_MAX };

typedef struct {
    const PlatformerLevel *level;
    bool *in_reach; /* whether the hero can rise into each tile */
    TilePos *queue;
    int queued;
    int boss_phase; /* which decides the floors that have fallen */
} FloodFill;

static int index_of(const PlatformerLevel *level, TilePos pos)
{
    return clamp_int(pos.column, 0, level->columns - 1) * level->rows +
           clamp_int(pos.row, 0, level->rows - 1);
}

static bool is_passable(const PlatformerLevel *level, int column, int row)
{
    const char tile = level_tile(level, column, row);
    const TileDef *def = tile_def(tile);

    if (tile_can_open(tile))
        return true;
    return row < level->rows && def->solidity != SOLIDITY_FULL && !(def->flags & TILE_FLAG_HURTS);
}

static bool fits_hero(const PlatformerLevel *level, TilePos legs)
{
    return is_passable(level, legs.column, legs.row) &&
           is_passable(level, legs.column, legs.row - 1);
}

/* Marks the air that a jump from this tile reaches. Walls block the tiles behind them. */
static void mark_jump(FloodFill *flood, TilePos from, int rows)
{
    const PlatformerLevel *level = flood->level;
    const int tiles = JUMP_TILES + (level->has_dash ? DASH_TILES : 0);

    for (TilePos up = from; up.row >= from.row - rows && fits_hero(level, up); up.row--) {
        for (int side = -1; side <= 1; side += 2) {
            TilePos pos = up;
            for (int i = 0; i <= tiles && fits_hero(level, pos); i++, pos.column += side)
                flood->in_reach[index_of(level, pos)] = true;
        }
    }
}

static void mark_jumps_from_above(FloodFill *flood, Box range)
{
    const TileRange tiles = platformer_tiles_under(range);

    for (int column = tiles.first_column; column <= tiles.last_column; column++)
        for (int row = tiles.first_row; row < tiles.last_row - 1; row++)
            mark_jump(flood, (TilePos){column, row}, JUMP_ROWS);
}

static void mark_reachable(FloodFill *flood)
{
    const PlatformerLevel *level = flood->level;

    memset(flood->in_reach, 0, (size_t)level->columns * (size_t)level->rows);
    for (int column = 0; column < level->columns; column++) {
        for (int row = 0; row < level->rows; row++) {
            const char tile = level->tiles[column][row];
            if (tile == TILE_LADDER || tile == TILE_UPDRAFT)
                mark_jump(flood, (TilePos){column, row},
                          tile == TILE_LADDER ? JUMP_ROWS : UPDRAFT_ROWS);
            else if (tile == TILE_CRYSTAL)
                mark_jump(flood, (TilePos){column, row + 1}, CRYSTAL_ROWS);
            else if (tile_def(tile)->solidity != SOLIDITY_NONE &&
                     !tile_has_fallen(tile, flood->boss_phase))
                mark_jump(flood, (TilePos){column, row - 1},
                          tile == TILE_SPRING || tile == TILE_SPRING_BLOCK ? SPRING_ROWS
                                                                           : JUMP_ROWS);
        }
    }
    for (int i = 0; i < level->platform_count; i++)
        mark_jumps_from_above(flood, level->platforms[i].range);
    for (const Patroller *patroller = level->patrollers;
         patroller < level->patrollers + level->patroller_count; patroller++)
        if (PATROLLER_DEFS[patroller->type].movement == PATROL_FLY)
            mark_jumps_from_above(flood, patroller->range);
}

static bool may_step(const FloodFill *flood, TilePos from, TilePos to)
{
    const PlatformerLevel *level = flood->level;

    if (!fits_hero(level, from) || !fits_hero(level, (TilePos){from.column, to.row}) ||
        !fits_hero(level, (TilePos){to.column, from.row}))
        return false;
    if (to.row <= from.row)
        return flood->in_reach[index_of(level, to)];

    const char below = level_tile(level, from.column, to.row);
    return tile_def(below)->solidity == SOLIDITY_NONE || below == TILE_CRUMBLE ||
           tile_has_fallen(below, flood->boss_phase);
}

static void visit(FloodFill *flood, uint16_t *distances, TilePos pos, int distance)
{
    uint16_t *known = &distances[index_of(flood->level, pos)];
    if (*known == UNSEEN) {
        *known = (uint16_t)min_int(distance, UNSEEN - 1);
        flood->queue[flood->queued++] = pos;
    }
}

static TilePos pipe_entrance_tile(const PipeMouth *mouth)
{
    return hero_tile_pos(&(Hero){.center = platformer_pipe_entrance(mouth)});
}

static void visit_through_pipes(FloodFill *flood, uint16_t *distances, TilePos to, int distance)
{
    for (int pipe = 0; pipe < PIPES_MAX; pipe++) {
        const PipeMouth *ends = flood->level->mouths[pipe];
        for (int end = 0; end < 2 && ends[end].width > 0; end++)
            if (index_of(flood->level, pipe_entrance_tile(&ends[end])) ==
                index_of(flood->level, to))
                visit(flood, distances, pipe_entrance_tile(&ends[1 - end]), distance);
    }
}

/* Fills the goal's distance map breadth first, working backward from the goal. */
static void fill_distances(FloodFill *flood, NavGoal *goal)
{
    flood->queued = 0;
    visit(flood, goal->distances, goal->pos, 0);
    visit(flood, goal->distances, (TilePos){goal->pos.column, goal->pos.row + 1}, 0);
    for (int next = 0; next < flood->queued; next++) {
        const TilePos to = flood->queue[next];
        const int distance = goal->distances[index_of(flood->level, to)] + 1;
        for (int i = 0; i < 9; i++) {
            const TilePos from = {to.column + i % 3 - 1, to.row + i / 3 - 1};
            if (may_step(flood, from, to))
                visit(flood, goal->distances, from, distance);
        }
        visit_through_pipes(flood, goal->distances, to, distance);
    }
}

/* Where no route is known, the straight distance to the goal is the best guess. */
static int distance_from(const PlatformerLevel *level, const NavGoal *goal, TilePos pos)
{
    const int known = goal->distances[index_of(level, pos)];
    if (known != UNSEEN)
        return known;
    return LOST_DISTANCE + abs(pos.column - goal->pos.column) + abs(pos.row - goal->pos.row);
}

/* Sorts the keys and gems by their distance from the start. */
static void sort_key_items(NavMap *nav)
{
    const PlatformerLevel *level = nav->level;

    for (int i = 1; i < level->key_item_count; i++) {
        for (NavGoal *goal = &nav->goals[i]; goal > nav->goals; goal--) {
            if (distance_from(level, goal - 1, level->start) <=
                distance_from(level, goal, level->start))
                break;
            const NavGoal nearer = *goal;
            *goal = goal[-1];
            goal[-1] = nearer;
        }
    }
}

static void add_goal(NavMap *nav, TilePos item)
{
    const TileDef *def = tile_def(level_tile(nav->level, item.column, item.row));
    const int rows_below = def->flags & TILE_FLAG_BLOCK ? 2 : 0;

    nav->goals[nav->goal_count++] =
        (NavGoal){.item = item, .pos = {item.column, item.row + rows_below}};
}

static void fill_spots(NavMap *nav, FloodFill *flood, uint16_t *memory)
{
    const PlatformerLevel *level = nav->level;
    const TilePos home = level->boss_home;

    for (int i = 0; i < NAV_SPOTS; i++) {
        const int side = i == BOSS_PHASE_COUNT ? -1 : 1;
        const TilePos by_wall = {home.column + side * (BOSS_ROOM_REACH_TILES - 1), home.row};
        nav->spots[i].pos = i < BOSS_PHASE_COUNT ? level->boss_marks[i] : by_wall;
        nav->spots[i].distances = memory + (size_t)i * (size_t)level->columns * (size_t)level->rows;
        if (i < BOSS_PHASE_COUNT) {
            flood->boss_phase = i;
            mark_reachable(flood);
        }
        fill_distances(flood, &nav->spots[i]);
    }
}

bool platformer_nav_init(NavMap *nav, const PlatformerLevel *level)
{
    const size_t tiles = (size_t)level->columns * (size_t)level->rows;

    *nav = (NavMap){.level = level};
    for (int i = 0; i < level->key_item_count; i++)
        add_goal(nav, level->key_items[i]);
    if (level->base.has_boss)
        add_goal(nav, level->boss_home);
    add_goal(nav, level->exit);
    const size_t maps = (size_t)nav->goal_count + (level->boss_has_phases ? NAV_SPOTS : 0);
    nav->memory = malloc(maps * tiles * sizeof(uint16_t));

    FloodFill flood = {level, malloc(tiles * sizeof(bool)), malloc(tiles * sizeof(TilePos)), 0, 0};
    const bool opened = nav->memory && flood.in_reach && flood.queue;
    if (opened) {
        memset(nav->memory, 0xff, maps * tiles * sizeof(uint16_t));
        mark_reachable(&flood);
        for (int i = 0; i < nav->goal_count; i++) {
            nav->goals[i].distances = nav->memory + (size_t)i * tiles;
            fill_distances(&flood, &nav->goals[i]);
        }
        sort_key_items(nav);
        if (level->boss_has_phases)
            fill_spots(nav, &flood, nav->memory + (size_t)nav->goal_count * tiles);
    }
    free(flood.queue);
    free(flood.in_reach);
    return opened;
}

void platformer_nav_free(NavMap *nav)
{
    free(nav->memory);
}

static bool is_pending(const NavMap *nav, const PlatformerState *state, TilePos pos, bool with_gems)
{
    const PlatformerLevel *level = nav->level;
    const char tile = platformer_current_tile(state, level, pos);
    if (tile == TILE_BOSS)
        return state->boss.health > 0;
    if (tile == TILE_GEM || tile == TILE_GEM_BLOCK)
        return with_gems;
    return tile == TILE_EXIT ||
           (!nav->skips_keys && tile == level_tile(level, pos.column, pos.row));
}

/* A hero in a pipe is as good as at its other end. */
static TilePos hero_place(const PlatformerState *state, const PlatformerLevel *level)
{
    return state->phase == PLATFORMER_IN_PIPE
               ? pipe_entrance_tile(platformer_pipe_other_end(level, state->pipe))
               : hero_tile_pos(&state->hero);
}

float platformer_nav_to_cue(const NavMap *nav, const PlatformerState *state, BossCue cue)
{
    const PlatformerLevel *level = nav->level;

    for (int i = 0; i < NAV_SPOTS && level->boss_has_phases; i++)
        if (box_overlaps(cue.box, tile_pos_box(nav->spots[i].pos)))
            return (float)distance_from(level, &nav->spots[i], hero_place(state, level));
    return fabsf(box_center(cue.box).x - state->hero.center.x) / TILE_COLUMNS;
}

float platformer_nav_remaining(const NavMap *nav, const PlatformerState *state, bool with_gems)
{
    const PlatformerLevel *level = nav->level;
    TilePos at = hero_place(state, level);
    int remaining = state->boss.health * BOSS_HIT_BONUS;

    if (boss_is_fighting(&state->boss))
        at = level->boss_home; /* during the fight, the hero's position is no measure of progress */
    for (const NavGoal *goal = nav->goals; goal < nav->goals + nav->goal_count; goal++) {
        if (is_pending(nav, state, goal->item, with_gems)) {
            remaining += distance_from(level, goal, at) + GOAL_BONUS;
            at = goal->pos;
        }
    }
    return (float)remaining;
}
