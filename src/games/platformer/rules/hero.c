#include "games/platformer/rules/hero.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/dash.h"
#include "games/platformer/rules/guess.h"
#include "games/platformer/rules/perk_moves.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/rules/tile_effects.h"

enum { CORNER_CORRECTION_TRIES = 3 };

static Body body_at(Vec2 center)
{
    return (Body){center, HERO_SIZE};
}

bool platformer_ladder_in_reach(const Hero *hero, const PlatformerLevel *level, int direction,
                                int *column)
{
    const Box box = hero_box(hero);
    const int row = cell_of(box.max.y + (direction > 0 ? 0.1f : -0.1f));
    const float sides[] = {hero->center.x, box.min.x, box.max.x};

    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        *column = cell_of(sides[i] / TILE_COLUMNS);
        if (level_tile(level, *column, row) == TILE_LADDER)
            return true;
    }
    return false;
}

static void take_ladder(Hero *hero, const LocalTerrain *nearby, Input input)
{
    /* In the air only Up grabs a ladder, because Down cuts a jump. An Up that is still held must
     * not grab it again after a jump off. */
    const bool wanted =
        hero->stance == STANCE_GROUND
            ? input.y.direction != 0
            : input.y.direction < 0 && (input.y.pace == PACE_STEP || !hero->jumping);
    int column = 0;

    if (hero->stance == STANCE_LADDER || !wanted ||
        !platformer_ladder_in_reach(hero, nearby->level, input.y.direction, &column))
        return;
    const Vec2 to_middle = {box_center(tile_pos_box((TilePos){column, 0})).x - hero->center.x, 0};
    hero->center = slide_move(&nearby->terrain, body_at(hero->center), to_middle).center;
    if (input.y.direction > 0)
        hero->center.y += 0.1f; /* through the top rung, which is a floor */
    hero->stance = STANCE_LADDER;
    hero->launched = false;
    hero->velocity = (Vec2){0, 0};
    hero->jumping = false;
    hero->jump_buffer_ticks = 0;
}

static void climb(Hero *hero, const LocalTerrain *nearby, Input input)
{
    const float speed = axis_is_assumed(input.y) ? ASSUMED_CLIMB_SPEED : CLIMB_SPEED;
    const float rows = input.y.pace == PACE_STEP ? 1 : speed * TICK_SECONDS;
    const float wanted = (float)input.y.direction * rows;
    const bool waits =
        axis_is_assumed(input.y) && !platformer_may_guess_climb(hero, nearby, wanted);
    const Vec2 motion = {0, waits ? 0 : wanted};
    const SlideResult slide = slide_move(&nearby->terrain, body_at(hero->center), motion);
    int column = 0;

    hero->center = slide.center;
    hero->coyote_ticks = COYOTE_TICKS;
    const bool lets_go = input.y.direction == 0 && input.x.direction != 0;
    const bool has_rungs = platformer_ladder_in_reach(hero, nearby->level, -1, &column) ||
                           platformer_ladder_in_reach(hero, nearby->level, 1, &column);
    if (slide.floor)
        hero->stance = STANCE_GROUND;
    else if (lets_go || !has_rungs)
        hero->stance = STANCE_AIR;
}

/* Up is one more jump key wherever it has no ladder or pipe to act on. */
static Input with_up_as_jump(const Hero *hero, const PlatformerLevel *level, Input input)
{
    int column = 0;
    TilePos mouth;

    if (input.y.direction >= 0)
        return input;
    input.action_held = true;
    input.action |= input.y.pace == PACE_STEP && hero->stance != STANCE_LADDER &&
                    !platformer_ladder_in_reach(hero, level, -1, &column) &&
                    !platformer_pipe_in_reach(hero, level, -1, &mouth);
    return input;
}

static void jump(Hero *hero, Input input)
{
    if (input.action)
        hero->jump_buffer_ticks = JUMP_BUFFER_TICKS + 1;
    if (hero->jump_buffer_ticks > 0 && (hero->stance != STANCE_AIR || hero->coyote_ticks > 0)) {
        hero_launch(hero, JUMP_SPEED);
        hero->jumping = true;
        hero->jump_buffer_ticks = 0;
        /* Every jump covers the same distance, whether from a run or from a wait at a ledge. */
        hero->velocity.x = (float)input.x.direction * RUN_SPEED;
    }
    if (hero->jumping && !input.action_held)
        hero->velocity.y = max_float(hero->velocity.y, -CUT_JUMP_SPEED);
    count_down(&hero->jump_buffer_ticks);
    count_down(&hero->coyote_ticks);
}

/* run() is for the ground and steer() for the air. Both return the columns to move. */
static float run(Hero *hero, Axis axis)
{
    const float direction = axis.direction;

    if (axis_is_full_speed(axis)) {
        const float speed = max_float(hero->velocity.x * direction, RUN_START_SPEED);
        hero->velocity.x = direction * approach(speed, RUN_SPEED, RUN_ACCELERATION * TICK_SECONDS);
    } else if (axis.direction == 0) {
        hero->velocity.x = approach(hero->velocity.x, 0, RUN_BRAKING * TICK_SECONDS);
    } else {
        hero->velocity.x = 0;
        return axis_travel(axis, RUN_SPEED);
    }
    return hero->velocity.x * TICK_SECONDS;
}

static float steer(Hero *hero, Axis axis)
{
    const float direction = axis.direction;
    const float speed = axis_is_full_speed(axis)
                            ? RUN_SPEED
                            : max_float(hero->velocity.x * direction, AIR_STEER_SPEED);

    if (axis.pace == PACE_STEP) {
        hero->turned_back = hero->velocity.x * direction < 0;
        hero->velocity.x = direction * max_float(hero->velocity.x * direction, 0);
        return direction;
    }
    /* A tap against the flight is a brake, so it only glides, as on the ground. */
    if (hero->turned_back && axis_is_gliding(axis))
        return axis_travel(axis, RUN_SPEED);
    hero->velocity.x =
        approach(hero->velocity.x, direction * speed, AIR_ACCELERATION * TICK_SECONDS);
    return hero->velocity.x * TICK_SECONDS;
}

static float horizontal_step(Hero *hero, const LocalTerrain *nearby, Axis axis)
{
    const bool on_ground = hero->stance == STANCE_GROUND;

    /* Over a pit, a key that may be held is taken to be. */
    if (hero->launched && axis_is_gliding(axis) && !platformer_is_over_floor(hero, nearby))
        axis.pace = PACE_COAST;
    const float step = on_ground ? run(hero, axis) : steer(hero, axis);

    if (!axis_is_assumed(axis))
        hero->waiting = false;
    else if (step != 0)
        hero->waiting = !platformer_may_guess_step(hero, nearby, step);
    if (axis.direction != 0)
        hero->facing = axis.direction < 0 ? -1 : 1;
    if (hero->waiting) {
        hero->velocity.x = 0;
        return 0;
    }
    if (step != 0)
        hero->stride_ticks = STRIDE_TICKS;
    return step;
}

static bool is_in_updraft(const Hero *hero, const PlatformerLevel *level)
{
    const TilePos legs = hero_tile_pos(hero);
    return level_tile(level, legs.column, legs.row) == TILE_UPDRAFT ||
           level_tile(level, legs.column, legs.row - 1) == TILE_UPDRAFT;
}

static void fall(Hero *hero, const PlatformerLevel *level, Input input)
{
    const float speed = hero->velocity.y;
    const bool hangs = hero->stance == STANCE_AIR && input.action_held && fabsf(speed) < APEX_SPEED;
    const float gravity = hangs ? APEX_GRAVITY : speed < 0 ? RISE_GRAVITY : FALL_GRAVITY;

    if (is_in_updraft(hero, level)) {
        hero->velocity.y = approach(speed, -UPDRAFT_SPEED, UPDRAFT_ACCELERATION * TICK_SECONDS);
        hero->launched |= hero->velocity.y < 0;
        hero->dash.spent = false;
    } else {
        hero->velocity.y = min_float(speed + gravity * TICK_SECONDS, HERO_MAX_FALL_SPEED);
    }
    hero->jumping &= hero->velocity.y < -CUT_JUMP_SPEED;
}

/* Tries `motion` from a slightly shifted position. */
static SlideResult move_shifted(const Hero *hero, const Terrain *terrain, Vec2 shift, Vec2 motion)
{
    const Vec2 shifted = slide_move(terrain, body_at(hero->center), shift).center;
    return slide_move(terrain, body_at(shifted), motion);
}

/* A head that clips a corner slides round it, though never against the hero's own motion. */
static SlideResult correct_corner(const Hero *hero, const Terrain *terrain, Vec2 motion,
                                  SlideResult bump)
{
    for (int attempt = 1; attempt <= CORNER_CORRECTION_TRIES; attempt++) {
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 shift = {
                (float)(side * attempt) * CORNER_CORRECTION / CORNER_CORRECTION_TRIES, 0};
            if (shift.x * motion.x < 0 && attempt > 1)
                continue;
            const SlideResult slide = move_shifted(hero, terrain, shift, (Vec2){0, motion.y});
            if (!slide.ceiling)
                return slide;
        }
    }
    return bump;
}

static SlideResult move_with_corrections(const Hero *hero, const Terrain *terrain, Vec2 motion)
{
    const SlideResult slide = slide_move(terrain, body_at(hero->center), motion);

    if (slide.ceiling)
        return correct_corner(hero, terrain, motion, slide);
    if (slide.wall && !slide.floor && motion.y > 0) {
        const SlideResult lifted =
            move_shifted(hero, terrain, (Vec2){0, -LEDGE_CORRECTION}, (Vec2){motion.x, 0});
        if (!lifted.wall)
            return lifted;
    }
    return slide;
}

static void move(PlatformerState *state, const LocalTerrain *nearby, Input input)
{
    Hero *hero = &state->hero;
    const PlatformerLevel *level = nearby->level;
    const float conveyor =
        hero->stance == STANCE_GROUND ? platformer_conveyor_speed(state, level) : 0;
    const float pace =
        hero->stance == STANCE_GROUND && perks_are_charging(&state->perks) ? CHARGE_PACE : 1;
    const float step = horizontal_step(hero, nearby, input.x) * pace + conveyor * TICK_SECONDS;

    fall(hero, level, input);
    const SlideResult slide = move_with_corrections(hero, &nearby->terrain,
                                                    (Vec2){step, hero->velocity.y * TICK_SECONDS});
    hero->center = slide.center;
    hero->stance = slide.floor ? STANCE_GROUND : STANCE_AIR;
    if (slide.floor || slide.ceiling)
        hero->velocity.y = 0;
    if (slide.wall) {
        hero->stride_ticks = 0;
        platformer_push_wall(state, level, step > 0 ? 1 : -1);
    }
    if (slide.ceiling)
        platformer_bump_ceiling(state, level);
    if (slide.floor) {
        hero->launched = hero->turned_back = false;
        hero->coyote_ticks = COYOTE_TICKS + 1;
        platformer_land_on_floor(state, level);
    }
}

void platformer_hero_tick(PlatformerState *state, const PlatformerLevel *level, Input input)
{
    Hero *hero = &state->hero;
    LocalTerrain nearby;

    platformer_terrain_around(&nearby, state, level, hero->center);
    const SlideResult ride = slide_ride(&nearby.terrain, body_at(hero->center));
    hero->center = ride.center;
    count_down(&hero->shield_ticks);
    count_down(&hero->stride_ticks);
    if (ride.crushed) {
        platformer_kill_hero(state);
        return;
    }
    take_ladder(hero, &nearby, input);
    input = with_up_as_jump(hero, level, input);
    if (state->perks.any)
        platformer_perks_steer(state, &nearby, input);
    jump(hero, input);
    if (platformer_dash_tick(state, &nearby, input))
        return;
    if (hero->stance == STANCE_LADDER)
        climb(hero, &nearby, input);
    if (hero->stance != STANCE_LADDER)
        move(state, &nearby, input);
}
