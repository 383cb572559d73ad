#include "games/platformer/prowlers.h"

#include "games/platformer/ground.h"

#define PLANT_SIZE                                                                                 \
    {                                                                                              \
        2.4f, 1.75f                                                                                \
    }
#define CRUSHER_SIZE                                                                               \
    {                                                                                              \
        4.6f, 1.9f                                                                                 \
    }

/* A plant turns only once the hero is this many columns behind it, and the second of a pair is
 * slower, so that two do not become one. */
#define PLANT_OVERSHOOT 3.0f
#define SECOND_PLANT_PACE 0.7f

enum { CHOMP_TICKS = 16 };

static float tempo_seconds(const Scene *scene)
{
    return (float)platformer_tempo_percent(scene) / 100 * TICK_SECONDS;
}

static Slide move(const Scene *scene, const Course *course, Prowler *prowler, Vec2 size,
                  Vec2 motion)
{
    Ground ground;

    platformer_ground_open(&ground, scene, course, prowler->center);
    const Slide slide = slide_move(&ground.terrain, (Body){prowler->center, size}, motion);
    prowler->center = slide.center;
    return slide;
}

static void chase(Scene *scene, const Course *course, Prowler *plant, Vec2 home)
{
    const Vec2 to_hero = vec_sub(scene->hero.center, plant->center);
    const bool sees =
        course->level.survival ? scene->clock > CALM_TICKS : vec_length(to_hero) < PLANT_SIGHT;
    const bool is_second = (plant - scene->prowlers) % 2 == 1;
    const float speed = sees ? PLANT_SPEED * (is_second ? SECOND_PLANT_PACE : 1) : 0;
    (void)home;

    if ((!sees && plant->fall_speed == 0) || plant->center.y > (float)course->rows + 2)
        return;
    if (plant->facing == 0 || to_hero.x * (float)plant->facing < -PLANT_OVERSHOOT)
        plant->facing = to_hero.x < 0 ? -1 : 1;
    plant->prowl = sees && scene->clock / CHOMP_TICKS % 2 ? PROWL_WARNING : PROWL_WATCHING;
    plant->fall_speed = fminf(plant->fall_speed + PLANT_GRAVITY * TICK_SECONDS, FALL_SPEED);

    const Vec2 motion = {(float)plant->facing * speed * tempo_seconds(scene),
                         plant->fall_speed * TICK_SECONDS};
    const Slide slide = move(scene, course, plant, (Vec2)PLANT_SIZE, motion);
    const bool hero_is_above = scene->hero.stance == STANCE_GROUND && to_hero.y < -2 &&
                               fabsf(to_hero.x) < 4 * PLANT_OVERSHOOT;
    if (slide.floor)
        plant->fall_speed = 0;
    if (slide.ceiling)
        plant->fall_speed = PLANT_GRAVITY * TICK_SECONDS;
    if (slide.floor && plant->ticks == 0 && (slide.wall || hero_is_above)) {
        plant->fall_speed = -PLANT_JUMP_SPEED;
        plant->ticks = PLANT_JUMP_PAUSE_TICKS;
    }
}

static void crush(Scene *scene, const Course *course, Prowler *crusher, Vec2 home)
{
    const Vec2 to_hero = vec_sub(scene->hero.center, crusher->center);

    if (crusher->ticks > 0)
        return;
    if (crusher->prowl == PROWL_WATCHING) {
        if (fabsf(to_hero.x) < CRUSHER_SIGHT && to_hero.y > 0 && to_hero.y < FIELD_ROWS / 2.0f) {
            crusher->prowl = PROWL_WARNING;
            crusher->ticks = CRUSHER_WARNING_TICKS;
        }
    } else if (crusher->prowl == PROWL_RISING) {
        crusher->center.y =
            approach(crusher->center.y, home.y, CRUSHER_RISE_SPEED * tempo_seconds(scene));
        if (crusher->center.y == home.y)
            crusher->prowl = PROWL_WATCHING;
    } else {
        const Vec2 drop = {0, CRUSHER_FALL_SPEED * TICK_SECONDS};
        crusher->prowl = PROWL_FALLING;
        if (move(scene, course, crusher, (Vec2)CRUSHER_SIZE, drop).floor ||
            crusher->center.y > (float)course->rows) {
            crusher->prowl = PROWL_RISING;
            crusher->ticks = CRUSHER_REST_TICKS;
            platformer_burst(scene, crusher->center, INK_PLAIN);
        }
    }
}

static const ProwlerKind KINDS[] = {
    {MARK_PLANT,
     PLANT_SIZE,
     chase,
     INK_RED,
     {"(W)\n\\|/", "\\W/\n\\|/"},
     "\\W/",
     "plant: it chases"},
    {MARK_CRUSHER,
     CRUSHER_SIZE,
     crush,
     INK_RED,
     {"[-_-]\nVVVVV", "[O_O]\nVVVVV"},
     "[-_-]",
     "crusher: it drops"},
};

const ProwlerKind *platformer_prowler_kind(const Course *course, int index)
{
    const Spot home = course->prowlers[index];
    return &KINDS[course_mark(course, home.column, home.row) == MARK_CRUSHER];
}

static Vec2 home_of(const Course *course, int index)
{
    return spot_standing(course->prowlers[index], platformer_prowler_kind(course, index)->size);
}

void platformer_prowlers_reset(Scene *scene, const Course *course)
{
    scene->prowler_count = course->prowler_count;
    for (int i = 0; i < course->prowler_count; i++)
        scene->prowlers[i] = (Prowler){.center = home_of(course, i)};
}

static bool is_idle_and_far(const Scene *scene, const Prowler *prowler)
{
    return prowler->prowl <= PROWL_WARNING && prowler->fall_speed == 0 &&
           fabsf(prowler->center.x - scene->hero.center.x) > FIELD_COLUMNS;
}

void platformer_prowlers_tick(Scene *scene, const Course *course)
{
    for (int i = 0; i < scene->prowler_count; i++) {
        Prowler *prowler = &scene->prowlers[i];
        if (is_idle_and_far(scene, prowler))
            continue;
        const ProwlerKind *kind = platformer_prowler_kind(course, i);
        if (prowler->ticks > 0)
            prowler->ticks--;
        kind->act(scene, course, prowler, home_of(course, i));
        platformer_threaten(scene, box_around(prowler->center, kind->size));
    }
}
