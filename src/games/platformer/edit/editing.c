#include "games/platformer/edit/editing.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/draw/view.h"
#include "games/platformer/edit/palette.h"
#include "games/platformer/level/validate.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/spawn.h"

enum { SPARE_COLUMNS = 20 };

static bool erase_fault(void *grid, TilePos pos, const char *cause)
{
    (void)cause;
    grid_paint(grid, (Spot){pos.column, pos.row}, &GRID_ERASER);
    return true;
}

static void sketch(Level *sketched, const Level *read, Grid *grid)
{
    PlatformerLevel *level = (PlatformerLevel *)sketched;
    const PlatformerLevel *keys = platformer_level_of(read);

    level->base = keys->base;
    level->base.has_boss = false;
    level->world = keys->world;
    level->boss_type = keys->boss_type;
    level->has_dash = keys->has_dash;
    level->columns = min_int(grid->columns, MAP_MAX_COLUMNS);
    level->rows = min_int(grid->rows, MAP_MAX_ROWS);
    for (int column = 0; column < level->columns; column++)
        for (int row = 0; row < level->rows; row++)
            level->tiles[column][row] = grid_symbol(grid, (Spot){column, row}, 0);
    platformer_validate(level, &(MapErrors){.report = erase_fault, .context = grid});
}

static ColumnSpacing spacing(const Level *level)
{
    (void)level;
    return (ColumnSpacing){0, TILE_COLUMNS, TILE_COLUMNS};
}

/* A launcher, a chute and a saw's hub are drawn as tiles. */
static void draw_patroller_at_home(const PlatformerView *view, TilePos pos, char tile)
{
    const int type = platformer_patroller_type(tile);

    if (type >= 0 && !tile_sprite(tile)->art.small)
        platformer_view_sprite(view, tile_pos_box(pos), PATROLLER_SPRITES[type].frames[0],
                               patroller_style(type));
}

static void draw(const void *started, const Level *base, Canvas *canvas, Vec2 corner)
{
    const PlatformerLevel *level = platformer_level_of(base);
    const TilePos first = tile_pos_at(corner);
    PlatformerState state = *(const PlatformerState *)started;

    state.found_secrets = ~0u;
    state.hero.stance = STANCE_GROUND;
    memset(state.stomped_patrollers, 0xff, sizeof state.stomped_patrollers);

    const PlatformerView view = {
        .state = &state,
        .level = level,
        .world = &PLATFORMER_WORLDS[level->world],
        .canvas = canvas,
        .left = cell_of(corner.x),
        .top = cell_of(corner.y),
        .first = first,
        .end = {first.column + canvas->width / TILE_COLUMNS + 2, first.row + canvas->height},
    };
    platformer_draw_scenery(&view);
    platformer_draw_tiles(&view);
    platformer_draw_platforms(&view);
    platformer_draw_enemies(&view);
    platformer_view_each_tile(&view, draw_patroller_at_home);
    if (level->uses[TILE_START])
        platformer_draw_hero(&view);
}

static bool is_free(const PlatformerLevel *level, int column, int row)
{
    const TileDef *tile = tile_def(level_tile(level, column, row));
    return tile->solidity != SOLIDITY_FULL && !(tile->flags & TILE_FLAG_HURTS);
}

static bool has_room_at(const PlatformerLevel *level, TilePos pos)
{
    return is_free(level, pos.column, pos.row) && is_free(level, pos.column, pos.row - 1);
}

static bool can_stand_at(const PlatformerLevel *level, TilePos pos)
{
    return has_room_at(level, pos) &&
           platformer_initial_solidity(level, pos.column, pos.row + 1) != SOLIDITY_NONE;
}

/* The hero would rather drop down a column than move to the next. */
static TilePos nearest_footing(const PlatformerLevel *level, Spot near)
{
    TilePos best = level->start;
    int least = INT32_MAX;

    for (int column = 0; column < level->columns; column++) {
        for (int row = 0; row < level->rows; row++) {
            const int distance = abs(column - near.column) * MAP_MAX_ROWS + abs(row - near.row);
            if (distance < least && can_stand_at(level, (TilePos){column, row})) {
                least = distance;
                best = (TilePos){column, row};
            }
        }
    }
    return best;
}

static void place_player(void *data, const Level *base, Spot near)
{
    const PlatformerLevel *level = platformer_level_of(base);
    PlatformerState *state = data;

    state->checkpoint = nearest_footing(level, near);
    platformer_respawn(state, level);
}

static Vec2 player_position(const void *state)
{
    const Hero *hero = &((const PlatformerState *)state)->hero;
    return (Vec2){hero->center.x, (float)hero_tile_pos(hero).row + 0.5f};
}

/* On a floor's own tile, the jump is from its top. */
static void trace_jump(const void *started, const Level *base, Spot from, int direction, Arc *arc)
{
    const PlatformerLevel *level = platformer_level_of(base);
    const bool on_floor =
        platformer_initial_solidity(level, from.column, from.row) != SOLIDITY_NONE;
    const TilePos pos = {from.column, from.row - on_floor};
    PlatformerState state = *(const PlatformerState *)started;
    Input input = {.x = {(int8_t)direction, PACE_RUN}, .action = true, .action_held = true};

    if (!has_room_at(level, pos))
        return;
    state.hero = (Hero){.center = tile_pos_standing(pos, HERO_SIZE), .stance = STANCE_GROUND};
    do {
        platformer_hero_tick(&state, level, input);
        input.action = false;
        arc->points[arc->count++] = player_position(&state);
    } while (arc->count < ARC_MAX_POINTS && state.hero.stance == STANCE_AIR &&
             state.hero.center.y < (float)level->rows);
}

static const Painting PAINTING = {
    .format = {.names = {"map"},
               .max_columns = MAP_MAX_COLUMNS,
               .max_rows = MAP_MAX_ROWS,
               .least_rows = FIELD_ROWS,
               .spare_columns = SPARE_COLUMNS,
               .grows_upward = true,
               .captioned = TILE_SIGN,
               .caption_key = "sign"},
    .home = TILE_START,
    .fill_palette = platformer_fill_palette,
    .sketch = sketch,
    .spacing = spacing,
    .draw = draw,
    .place_player = place_player,
    .player_position = player_position,
    .trace_jump = trace_jump,
};

static const KeyHelp KEY_HELP[] = {
    {"medals", "The seconds for bronze, silver and gold, as in: 40 30 25"},
    {"boss", "The name of the boss that the boss brush places."},
    {"sign", "What a sign says. Each sign has a line, from left to right."},
    {"survival", "Makes an arena: one life and no exit."},
    {"free_lives", "Whether a death costs no life."},
    {"dash", "Whether the hero can dash from the start."},
    {"quick_proof", "Whether the bot skips its test of late jumps."},
    {"life_coins", "How many coins give a life."},
    {"lives", "The lives of a run that begins here."},
    {"par", "A finish within so many seconds earns a bonus."},
    {"warm_up", "The seconds that bombs, rockets and conveyors take to reach their pace."},
    {"coin_every", "The mean seconds between coins from the sky."},
    {"bomb_every", "The mean seconds between bombs from the sky."},
    {"rocket_every", "The mean seconds between rockets from the sides."},
    {"blaze", "A wall of fire follows, at so many columns a second."},
    {0},
};

static const char BLANK[] = "game = platformer\n"
                            "title = Untitled\n"
                            "\n"
                            "map:\n"
                            ".@...............E.\n"
                            "###################\n"
                            "end\n";

const Editing PLATFORMER_EDITING = {
    .fields = platformer_level_fields, .key_help = KEY_HELP, .blank = BLANK, .painting = &PAINTING};
