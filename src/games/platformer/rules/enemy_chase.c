/* The enemies that react to the hero: plants that give chase, and crushers that drop. */
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/terrain.h"

/* A plant turns only once the hero is this many columns behind it, and the second of a pair is
 * slower, so that two do not become one. */
#define PLANT_OVERSHOOT 3.0f
#define SECOND_PLANT_PACE 0.7f
#define PLANT_LEAP_REACH 12.0f /* columns */

static const Vec2 SIZES[CHASER_TYPE_COUNT] = {
    [CHASER_PLANT] = {2.4f, 1.75f},
    [CHASER_CRUSHER] = {4.6f, 1.9f},
};

ChaserType platformer_chaser_type(const Course *course, int index)
{
    const Spot home = course->prowlers[index];
    return course_mark(course, home.column, home.row) == MARK_CRUSHER ? CHASER_CRUSHER
                                                                      : CHASER_PLANT;
}

static Vec2 size_of(const Course *course, int index)
{
    return SIZES[platformer_chaser_type(course, index)];
}

Box platformer_chaser_box(const Scene *scene, const Course *course, int index)
{
    return box_around(scene->prowlers[index].center, size_of(course, index));
}

static float tempo_seconds(const Scene *scene)
{
    return platformer_tempo(scene) * TICK_SECONDS;
}

static int index_of(const Scene *scene, const Prowler *prowler)
{
    return (int)(prowler - scene->prowlers);
}

static bool is_second(const Scene *scene, const Prowler *plant)
{
    return index_of(scene, plant) % 2 == 1;
}

static Vec2 home_of(const Course *course, int index)
{
    return spot_standing(course->prowlers[index], size_of(course, index));
}

static SlideResult move(const Scene *scene, const Course *course, Prowler *prowler, Vec2 motion)
{
    const Vec2 size = size_of(course, index_of(scene, prowler));
    Ground ground;

    platformer_ground_open(&ground, scene, course, prowler->center);
    const SlideResult slide = slide_move(&ground.terrain, (Body){prowler->center, size}, motion);
    prowler->center = slide.center;
    return slide;
}

/* In an arena the two of a pair nap in turn, which leaves a way round them. */
static bool is_hunting(const Scene *scene, const Course *course, const Prowler *plant)
{
    const int round = PLANT_HUNT_TICKS + PLANT_NAP_TICKS;
    const int time = scene->clock - CALM_TICKS - (is_second(scene, plant) ? round / 2 : 0);

    if (course->base.survival)
        return time > 0 && time % round < PLANT_HUNT_TICKS;
    return vec_length(vec_sub(scene->hero.center, plant->center)) < PLANT_SIGHT;
}

static float chasing_speed(const Scene *scene, const Course *course, const Prowler *plant)
{
    const int grown = course->base.survival ? platformer_storm_percent(scene) : 100;
    const int percent = PLANT_FIRST_PACE_PERCENT + (100 - PLANT_FIRST_PACE_PERCENT) * grown / 100;

    return PLANT_SPEED * (float)percent / 100 * (is_second(scene, plant) ? SECOND_PLANT_PACE : 1);
}

static bool stands_above(const Hero *hero, const Prowler *plant)
{
    const Vec2 to_hero = vec_sub(hero->center, plant->center);
    return hero->stance == STANCE_GROUND && to_hero.y < -HERO_SIZE.y &&
           fabsf(to_hero.x) < PLANT_LEAP_REACH;
}

static SlideResult walk(const Scene *scene, const Course *course, Prowler *plant, float speed)
{
    plant->fall_speed = min_float(plant->fall_speed + PLANT_GRAVITY * TICK_SECONDS, FALL_SPEED);
    const Vec2 motion = {(float)plant->facing * speed * tempo_seconds(scene),
                         plant->fall_speed * TICK_SECONDS};
    const SlideResult slide = move(scene, course, plant, motion);

    if (slide.floor)
        plant->fall_speed = 0;
    if (slide.ceiling)
        plant->fall_speed = PLANT_GRAVITY * TICK_SECONDS;
    return slide;
}

static void tick_plant(Scene *scene, const Course *course, Prowler *plant)
{
    const float to_hero = scene->hero.center.x - plant->center.x;

    if (plant->prowl == PROWL_WARNING) {
        if (plant->ticks > 0)
            return;
        plant->fall_speed = -PLANT_JUMP_SPEED;
        plant->ticks = PLANT_JUMP_PAUSE_TICKS;
    }
    const bool hunts = plant->fall_speed != 0 || is_hunting(scene, course, plant);
    plant->prowl = hunts ? PROWL_STRIKING : PROWL_WATCHING;
    if (!hunts || plant->center.y > (float)course->rows + 2)
        return;
    if (plant->facing == 0 || to_hero * (float)plant->facing < -PLANT_OVERSHOOT)
        plant->facing = to_hero < 0 ? -1 : 1;

    const SlideResult slide = walk(scene, course, plant, chasing_speed(scene, course, plant));
    if (slide.floor && plant->ticks == 0 && (slide.wall || stands_above(&scene->hero, plant))) {
        plant->prowl = PROWL_WARNING;
        plant->ticks = PLANT_CROUCH_TICKS;
    }
}

static void tick_crusher(Scene *scene, const Course *course, Prowler *crusher)
{
    const Vec2 to_hero = vec_sub(scene->hero.center, crusher->center);

    if (crusher->ticks > 0)
        return;
    if (crusher->prowl == PROWL_WATCHING) {
        if (fabsf(to_hero.x) < CRUSHER_SIGHT && to_hero.y > 0 && to_hero.y < FIELD_ROWS / 2.0f) {
            crusher->prowl = PROWL_WARNING;
            crusher->ticks = CRUSHER_WARNING_TICKS;
        }
    } else if (crusher->prowl == PROWL_RETURNING) {
        const Vec2 home = home_of(course, index_of(scene, crusher));
        crusher->center.y =
            approach(crusher->center.y, home.y, CRUSHER_RISE_SPEED * tempo_seconds(scene));
        if (crusher->center.y == home.y)
            crusher->prowl = PROWL_WATCHING;
    } else {
        const Vec2 drop = {0, CRUSHER_FALL_SPEED * TICK_SECONDS};
        crusher->prowl = PROWL_STRIKING;
        if (move(scene, course, crusher, drop).floor || crusher->center.y > (float)course->rows) {
            crusher->prowl = PROWL_RETURNING;
            crusher->ticks = CRUSHER_REST_TICKS;
            platformer_burst(scene, crusher->center, BURST_CRUSHER_LANDING);
        }
    }
}

void platformer_prowlers_reset(Scene *scene, const Course *course)
{
    scene->prowler_count = course->prowler_count;
    for (int i = 0; i < course->prowler_count; i++)
        scene->prowlers[i] = (Prowler){.center = home_of(course, i)};
}

static bool is_idle_and_far(const Scene *scene, const Prowler *prowler)
{
    return prowler->prowl == PROWL_WATCHING && prowler->fall_speed == 0 &&
           fabsf(prowler->center.x - scene->hero.center.x) > FIELD_COLUMNS;
}

void platformer_prowlers_tick(Scene *scene, const Course *course)
{
    for (int i = 0; i < scene->prowler_count; i++) {
        Prowler *prowler = &scene->prowlers[i];
        if (is_idle_and_far(scene, prowler))
            continue;
        if (prowler->ticks > 0)
            prowler->ticks--;
        if (platformer_chaser_type(course, i) == CHASER_PLANT)
            tick_plant(scene, course, prowler);
        else
            tick_crusher(scene, course, prowler);
        platformer_threaten(scene, platformer_chaser_box(scene, course, i));
    }
}
