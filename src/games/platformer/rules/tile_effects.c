#include "games/platformer/rules/tile_effects.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/dash.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/items.h"
#include "games/platformer/rules/perk_moves.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/terrain.h"

/* The tiles under the hero's feet (direction 1) or over the head (-1), the middle one first. */
enum { EDGE_TILES = 3 };

typedef struct {
    TilePos positions[EDGE_TILES];
} EdgeTiles;

static EdgeTiles edge_of(const Hero *hero, int direction)
{
    const Box box = hero_box(hero);
    const float y = direction > 0 ? box.max.y + 0.1f : box.min.y - 0.3f;
    return (EdgeTiles){{tile_pos_at((Vec2){hero->center.x, y}), tile_pos_at((Vec2){box.min.x, y}),
                        tile_pos_at((Vec2){box.max.x, y})}};
}

float platformer_belt_speed(char tile)
{
    return tile == TILE_CONVEYOR_LEFT    ? -CONVEYOR_SPEED
           : tile == TILE_CONVEYOR_RIGHT ? CONVEYOR_SPEED
                                         : 0;
}

float platformer_conveyor_speed(const PlatformerState *state, const PlatformerLevel *level)
{
    const TilePos below = edge_of(&state->hero, 1).positions[0];

    if (state->perks.counts[PERK_SURE_FOOT] > 0)
        return 0;
    return platformer_belt_speed(level_tile(level, below.column, below.row)) *
           (float)platformer_warm_up_percent(state, level) / 100;
}

void platformer_land_on_floor(PlatformerState *state, const PlatformerLevel *level)
{
    const EdgeTiles feet = edge_of(&state->hero, 1);
    const bool treads_lightly =
        state->perks.counts[PERK_SURE_FOOT] > 0 && state->perks.still_ticks < STILL_TICKS;

    for (int i = 0; i < EDGE_TILES; i++) {
        const char tile = platformer_current_tile(state, level, feet.positions[i]);
        if (tile == TILE_CRUMBLE && !treads_lightly)
            platformer_start_crumbling(state, feet.positions[i]);
        if (tile == TILE_SPRING) {
            hero_launch(&state->hero, SPRING_SPEED);
            platformer_show_bump(state, feet.positions[i]);
        }
    }
}

void platformer_break_brick(PlatformerState *state, const PlatformerLevel *level, TilePos pos)
{
    platformer_toggle_tile(state, level, pos);
    platformer_earn(state, BRICK_TILE_POINTS);
    platformer_burst(state, box_center(tile_pos_box(pos)), BURST_BRICK_BROKEN);
}

void platformer_bump_ceiling(PlatformerState *state, const PlatformerLevel *level)
{
    const EdgeTiles head = edge_of(&state->hero, -1);

    for (int i = 0; i < EDGE_TILES; i++) {
        const TilePos pos = head.positions[i];
        const char tile = platformer_current_tile(state, level, pos);
        if (tile_def(tile)->flags & TILE_FLAG_BLOCK) {
            platformer_take_item(state, level, pos);
            platformer_show_bump(state, pos);
        } else if (tile == TILE_BRICK) {
            platformer_break_brick(state, level, pos);
        }
        if (tile_def(tile)->solidity == SOLIDITY_FULL)
            return;
    }
}

void platformer_push_wall(PlatformerState *state, const PlatformerLevel *level, int direction)
{
    TilePos pos = hero_tile_pos(&state->hero);

    pos.column += direction;
    if (state->keys > 0 && platformer_current_tile(state, level, pos) == TILE_DOOR)
        platformer_open_door(state, level, pos);
}

bool platformer_pipe_in_reach(const Hero *hero, const PlatformerLevel *level, int direction,
                              TilePos *mouth)
{
    *mouth = edge_of(hero, direction).positions[0];
    /* A pipe that hangs a row above the head is within reach. */
    if (direction < 0 && level_tile(level, mouth->column, mouth->row) == TILE_EMPTY)
        mouth->row--;
    return level_tile(level, mouth->column, mouth->row) == TILE_PIPE_MOUTH;
}

void platformer_try_enter_pipe(PlatformerState *state, const PlatformerLevel *level, Axis vertical)
{
    Hero *hero = &state->hero;

    if (vertical.direction == 0)
        hero->just_out_of_pipe = false;
    else if (state->phase == PLATFORMER_PLAYING && !hero->just_out_of_pipe &&
             !axis_is_assumed(vertical) &&
             platformer_pipe_in_reach(hero, level, vertical.direction, &state->pipe))
        platformer_enter_phase(state, PLATFORMER_IN_PIPE);
}

static void reach_exit(PlatformerState *state, const PlatformerLevel *level)
{
    platformer_score_exit(state, level);
    platformer_burst(state, state->hero.center, BURST_EXIT_REACHED);
    platformer_enter_phase(state, PLATFORMER_CELEBRATING);
}

static void reach_checkpoint(PlatformerState *state, const PlatformerLevel *level, TilePos pos)
{
    if (!tile_pos_equals(pos, state->checkpoint))
        platformer_burst(state, box_center(tile_pos_box(pos)), BURST_FLAG_RAISED);
    state->checkpoint = pos;
    state->checkpoint_number = level->slots[pos.column][pos.row];
    state->unsaved_keys = 0;
    platformer_perks_pass_flag(state);
}

static void find_secret(PlatformerState *state, const PlatformerLevel *level)
{
    const TilePos pos = tile_pos_at(state->hero.center);

    if (level->secret_count == 0 || pos.row >= level->rows ||
        !platformer_is_hidden(state, level, pos))
        return;
    state->found_secrets |= 1u << level->secrets[pos.column][pos.row];
    platformer_burst(state, state->hero.center, BURST_SECRET_FOUND);
}

/* A flag counts from anywhere in the open air above it. */
static void pass_flags(PlatformerState *state, const PlatformerLevel *level)
{
    TilePos pos = hero_tile_pos(&state->hero);

    for (int i = 0; i < CHECKPOINT_ROWS; i++, pos.row++) {
        const char tile = level_tile(level, pos.column, pos.row);
        if (tile == TILE_CHECKPOINT)
            reach_checkpoint(state, level, pos);
        if (tile == TILE_EXIT && state->boss.health == 0)
            reach_exit(state, level);
        if (tile != TILE_EMPTY && tile != TILE_COIN && tile != TILE_SECRET)
            return;
    }
}

void platformer_touch_tiles(PlatformerState *state, const PlatformerLevel *level)
{
    const Box box = hero_box(&state->hero);
    const TileRange range = platformer_tiles_under(box);
    bool near_hazard = false;

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            const TilePos pos = {column, row};
            const char tile = platformer_current_tile(state, level, pos);
            const unsigned flags = tile_def(tile)->flags;
            near_hazard |= (flags & TILE_FLAG_HURTS) != 0;
            if (flags & TILE_FLAG_PICKUP && box_overlaps(box, tile_pos_box(pos)))
                platformer_take_item(state, level, pos);
        }
    }
    find_secret(state, level);
    platformer_touch_crystals(state, level);
    if (box.max.y > (float)level->rows + 1 ||
        (near_hazard &&
         platformer_touches_hazard(level, box_around(state->hero.center, HERO_HURTBOX_SIZE)) &&
         !platformer_pogo_saves(state)))
        platformer_kill_hero(state);
    if (state->phase == PLATFORMER_PLAYING)
        pass_flags(state, level);
}
