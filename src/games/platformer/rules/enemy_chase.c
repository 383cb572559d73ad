/* The enemies that react to the hero: plants that give chase, and crushers that drop. */
#include "games/platformer/rules/boss_weakness.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/terrain.h"

/* A plant turns only once the hero is this many columns behind it. Every second plant is slower, so
 * that a pair does not merge into one. */
#define PLANT_OVERSHOOT 3.0f
#define SECOND_PLANT_PACE 0.7f
#define PLANT_LEAP_REACH 12.0f /* columns */

static const Vec2 SIZES[CHASER_TYPE_COUNT] = {
    [CHASER_PLANT] = {2.4f, 1.75f},
    [CHASER_CRUSHER] = {4.6f, 1.9f},
};

ChaserType platformer_chaser_type(const PlatformerLevel *level, int index)
{
    const TilePos home = level->chasers[index];
    return level_tile(level, home.column, home.row) == TILE_CRUSHER ? CHASER_CRUSHER : CHASER_PLANT;
}

static Vec2 size_of(const PlatformerLevel *level, int index)
{
    return SIZES[platformer_chaser_type(level, index)];
}

Box platformer_chaser_box(const PlatformerState *state, const PlatformerLevel *level, int index)
{
    return box_around(state->chasers[index].center, size_of(level, index));
}

static float tempo_seconds(const PlatformerState *state)
{
    return platformer_tempo(state) * TICK_SECONDS;
}

static int index_of(const PlatformerState *state, const Chaser *chaser)
{
    return (int)(chaser - state->chasers);
}

static bool is_second(const PlatformerState *state, const Chaser *plant)
{
    return index_of(state, plant) % 2 == 1;
}

static Vec2 home_of(const PlatformerLevel *level, int index)
{
    return tile_pos_standing(level->chasers[index], size_of(level, index));
}

static SlideResult move(const PlatformerState *state, const PlatformerLevel *level, Chaser *chaser,
                        Vec2 motion)
{
    const Vec2 size = size_of(level, index_of(state, chaser));
    LocalTerrain nearby;

    platformer_terrain_around(&nearby, state, level, chaser->center);
    const SlideResult slide = slide_move(&nearby.terrain, (Body){chaser->center, size}, motion);
    chaser->center = slide.center;
    return slide;
}

/* In an arena the two plants of a pair nap in turn, so that the hero can get past them. */
static bool is_hunting(const PlatformerState *state, const PlatformerLevel *level,
                       const Chaser *plant)
{
    const int round = PLANT_HUNT_TICKS + PLANT_NAP_TICKS;
    const int time = state->clock - ARENA_CALM_TICKS - (is_second(state, plant) ? round / 2 : 0);

    if (level->base.survival)
        return time > 0 && time % round < PLANT_HUNT_TICKS;
    return vec_length(vec_sub(state->hero.center, plant->center)) < PLANT_SIGHT;
}

static float chasing_speed(const PlatformerState *state, const PlatformerLevel *level,
                           const Chaser *plant)
{
    const int grown = level->base.survival ? platformer_ramp_percent(state) : 100;
    const int percent = PLANT_FIRST_PACE_PERCENT + (100 - PLANT_FIRST_PACE_PERCENT) * grown / 100;

    return PLANT_SPEED * (float)percent / 100 * (is_second(state, plant) ? SECOND_PLANT_PACE : 1);
}

static bool stands_above(const Hero *hero, const Chaser *plant)
{
    const Vec2 to_hero = vec_sub(hero->center, plant->center);
    return hero->stance == STANCE_GROUND && to_hero.y < -HERO_SIZE.y &&
           fabsf(to_hero.x) < PLANT_LEAP_REACH;
}

static SlideResult walk(const PlatformerState *state, const PlatformerLevel *level, Chaser *plant,
                        float speed)
{
    plant->fall_speed =
        min_float(plant->fall_speed + PLANT_GRAVITY * TICK_SECONDS, HERO_MAX_FALL_SPEED);
    const Vec2 motion = {(float)plant->facing * speed * tempo_seconds(state),
                         plant->fall_speed * TICK_SECONDS};
    const SlideResult slide = move(state, level, plant, motion);

    if (slide.floor)
        plant->fall_speed = 0;
    if (slide.ceiling)
        plant->fall_speed = PLANT_GRAVITY * TICK_SECONDS;
    return slide;
}

static void tick_plant(PlatformerState *state, const PlatformerLevel *level, Chaser *plant)
{
    const float to_hero = state->hero.center.x - plant->center.x;

    if (plant->mode == CHASER_WARNING) {
        if (plant->ticks > 0)
            return;
        plant->fall_speed = -PLANT_JUMP_SPEED;
        plant->ticks = PLANT_JUMP_PAUSE_TICKS;
    }
    const bool hunts = plant->fall_speed != 0 || is_hunting(state, level, plant);
    plant->mode = hunts ? CHASER_ATTACKING : CHASER_IDLE;
    if (!hunts || plant->center.y > (float)level->rows + 2)
        return;
    if (plant->facing == 0 || to_hero * (float)plant->facing < -PLANT_OVERSHOOT)
        plant->facing = to_hero < 0 ? -1 : 1;

    const SlideResult slide = walk(state, level, plant, chasing_speed(state, level, plant));
    if (slide.floor && plant->ticks == 0 && (slide.wall || stands_above(&state->hero, plant))) {
        plant->mode = CHASER_WARNING;
        plant->ticks = PLANT_CROUCH_TICKS;
    }
}

static void tick_crusher(PlatformerState *state, const PlatformerLevel *level, Chaser *crusher)
{
    const Vec2 to_hero = vec_sub(state->hero.center, crusher->center);

    if (crusher->ticks > 0)
        return;
    if (crusher->mode == CHASER_IDLE) {
        if (fabsf(to_hero.x) < CRUSHER_SIGHT && to_hero.y > 0 && to_hero.y < FIELD_ROWS / 2.0f &&
            !platformer_machine_is_off(state, level, WEAKNESS_PRESS,
                                       box_around(crusher->center, SIZES[CHASER_CRUSHER]))) {
            crusher->mode = CHASER_WARNING;
            crusher->ticks = CRUSHER_WARNING_TICKS;
        }
    } else if (crusher->mode == CHASER_RETURNING) {
        const Vec2 home = home_of(level, index_of(state, crusher));
        crusher->center.y =
            approach(crusher->center.y, home.y, CRUSHER_RISE_SPEED * tempo_seconds(state));
        if (crusher->center.y == home.y)
            crusher->mode = CHASER_IDLE;
    } else {
        const Vec2 drop = {0, CRUSHER_FALL_SPEED * TICK_SECONDS};
        crusher->mode = CHASER_ATTACKING;
        if (move(state, level, crusher, drop).floor || crusher->center.y > (float)level->rows) {
            crusher->mode = CHASER_RETURNING;
            crusher->ticks = CRUSHER_REST_TICKS;
            platformer_burst(state, crusher->center, BURST_CRUSHER_LANDING);
        }
    }
}

void platformer_chasers_reset(PlatformerState *state, const PlatformerLevel *level)
{
    state->chaser_count = level->chaser_count;
    for (int i = 0; i < level->chaser_count; i++)
        state->chasers[i] = (Chaser){.center = home_of(level, i)};
}

static bool is_idle_and_far(const PlatformerState *state, const Chaser *chaser)
{
    return chaser->mode == CHASER_IDLE && chaser->fall_speed == 0 &&
           fabsf(chaser->center.x - state->hero.center.x) > FIELD_COLUMNS;
}

void platformer_chasers_tick(PlatformerState *state, const PlatformerLevel *level)
{
    for (int i = 0; i < state->chaser_count; i++) {
        Chaser *chaser = &state->chasers[i];
        if (is_idle_and_far(state, chaser))
            continue;
        if (chaser->ticks > 0)
            chaser->ticks--;
        if (platformer_chaser_type(level, i) == CHASER_PLANT)
            tick_plant(state, level, chaser);
        else
            tick_crusher(state, level, chaser);
        platformer_hurt_on_touch(state, platformer_chaser_box(state, level, i));
    }
}
