#include "games/platformer/rules/dash.h"

#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/tile_effects.h"

static void begin(Hero *hero, Input input)
{
    if (input.x.direction != 0)
        hero->facing = input.x.direction < 0 ? -1 : 1;
    hero->dash = (Dash){.ticks = DASH_TICKS,
                        .rest_ticks = DASH_TICKS + DASH_REST_TICKS,
                        .spent = true,
                        .direction = hero->facing,
                        .from = hero->center};
    hero->jumping = hero->turned_back = hero->waiting = false;
}

static bool find_tile(const PlatformerState *state, const PlatformerLevel *level, Box area,
                      char tile, TilePos *pos)
{
    const TileRange range = platformer_tiles_under(area);

    for (pos->column = range.first_column; pos->column <= range.last_column; pos->column++)
        for (pos->row = range.first_row; pos->row <= range.last_row; pos->row++)
            if (platformer_current_tile(state, level, *pos) == tile &&
                box_overlaps(area, tile_pos_box(*pos)))
                return true;
    return false;
}

static void topple_bricks(PlatformerState *state, const PlatformerLevel *level, TilePos pos,
                          int rows)
{
    for (pos.row += rows; platformer_current_tile(state, level, pos) == TILE_BRICK; pos.row += rows)
        platformer_toggle_tile(state, level, pos);
}

/* One brick brings down all those above and below it, so that no stub is left to catch on. */
static void smash_bricks(PlatformerState *state, const PlatformerLevel *level, Vec2 motion)
{
    TilePos pos;

    while (find_tile(state, level, box_swept(hero_box(&state->hero), motion), TILE_BRICK, &pos)) {
        platformer_break_brick(state, level, pos);
        topple_bricks(state, level, pos, -1);
        topple_bricks(state, level, pos, 1);
    }
}

/* A dash that clips a ledge or a lintel is shifted past it. */
static SlideResult slide_past_corners(const Hero *hero, const Terrain *terrain, Vec2 motion)
{
    static const float SHIFTS[] = {-0.25f, 0.25f, -0.5f, 0.5f, -0.75f, 0.75f, -1, 1};
    const Body body = {hero->center, HERO_SIZE};
    const SlideResult straight = slide_move(terrain, body, motion);

    for (size_t i = 0; straight.wall && hero->stance == STANCE_AIR && i < COUNT_OF(SHIFTS); i++) {
        const Vec2 shift = {0, SHIFTS[i] * DASH_CORRECTION};
        const Body shifted = {slide_move(terrain, body, shift).center, HERO_SIZE};
        const SlideResult slide = slide_move(terrain, shifted, motion);
        if (!slide.wall)
            return slide;
    }
    return straight;
}

static bool is_on_floor(const Hero *hero, const Terrain *terrain)
{
    return slide_move(terrain, (Body){hero->center, HERO_SIZE}, (Vec2){0, 2 * SKIN}).floor;
}

static void fly(PlatformerState *state, const LocalTerrain *nearby)
{
    Hero *hero = &state->hero;
    Dash *dash = &hero->dash;
    const Vec2 motion = {(float)dash->direction * DASH_SPEED * TICK_SECONDS, 0};

    smash_bricks(state, nearby->level, motion);
    const SlideResult slide = slide_past_corners(hero, &nearby->terrain, motion);
    hero->center = dash->to = slide.center;
    hero->velocity = (Vec2){(float)dash->direction * RUN_SPEED, 0};
    hero->stance = is_on_floor(hero, &nearby->terrain) ? STANCE_GROUND : STANCE_AIR;
    hero->launched = hero->stance == STANCE_AIR;
    dash->ticks = slide.wall ? 0 : dash->ticks - 1;
    dash->trail_ticks = DASH_TRAIL_TICKS;
    if (slide.wall)
        platformer_push_wall(state, nearby->level, dash->direction);
    if (hero->stance == STANCE_GROUND) {
        hero->coyote_ticks = COYOTE_TICKS + 1;
        platformer_land_on_floor(state, nearby->level);
    }
}

bool platformer_dash_tick(PlatformerState *state, const LocalTerrain *nearby, Input input)
{
    Hero *hero = &state->hero;
    Dash *dash = &hero->dash;

    if (!nearby->level->has_dash)
        return false;
    count_down(&dash->rest_ticks);
    count_down(&dash->trail_ticks);
    count_down(&dash->buffer_ticks);
    if (hero->stance != STANCE_AIR)
        dash->spent = false;
    if (input.second)
        dash->buffer_ticks = DASH_BUFFER_TICKS + 1;
    if (dash->buffer_ticks > 0 && dash_is_ready(hero, nearby->level))
        begin(hero, input);
    if (dash->ticks == 0)
        return false;
    fly(state, nearby);
    return true;
}

void platformer_touch_crystals(PlatformerState *state, const PlatformerLevel *level)
{
    Dash *dash = &state->hero.dash;
    TilePos pos;

    if (!dash->spent ||
        !find_tile(state, level, box_around(state->hero.center, CRYSTAL_REACH), TILE_CRYSTAL,
                   &pos) ||
        !platformer_remove_for_a_while(state, level, pos))
        return;
    dash->spent = false;
    dash->rest_ticks = 0;
    platformer_burst(state, box_center(tile_pos_box(pos)), BURST_CRYSTAL_TAKEN);
}
