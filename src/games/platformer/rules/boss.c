#include "games/platformer/rules/boss.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/projectiles.h"

enum { BOMBS_IN_A_PASS = 5, ROCKETS_IN_A_VOLLEY = 2, ROCKS_IN_A_FALL = 3, ROCK_SPACING = 13 };

/* A flight climbs, and comes down, in this part of its time. */
#define CLIMB_FRACTION 0.2f

typedef enum { AIM_NOWHERE, AIM_HERO, AIM_FAR_WALL } Aim;

static const struct {
    int ticks;
    Aim aim;
    float height; /* rows */
} ACTS[] = {
    [ACT_GLARE] = {55, AIM_NOWHERE, 0},    [ACT_LEAP] = {85, AIM_HERO, 9},
    [ACT_CHARGE] = {125, AIM_FAR_WALL, 0}, [ACT_FLY] = {200, AIM_FAR_WALL, 9},
    [ACT_FIRE] = {270, AIM_NOWHERE, 0},    [ACT_REST] = {300, AIM_NOWHERE, 0},
};

Act platformer_boss_act(const Scene *scene, const Course *course)
{
    return PLATFORMER_BOSSES[course->boss_type].script[scene->boss.act];
}

bool platformer_boss_stirs(const Scene *scene, const Course *course)
{
    return platformer_boss_act(scene, course) == ACT_REST &&
           scene->boss.total - scene->boss.progress < BOSS_STIR_TICKS * PROGRESS_PER_TICK;
}

static float within_lair(const Course *course, float x)
{
    return clamp_float(x, course->lair.min.x + BOSS_SIZE.x / 2,
                       course->lair.max.x - BOSS_SIZE.x / 2);
}

static float far_wall_from(const Course *course, float x)
{
    const Box lair = course->lair;
    return within_lair(course, x > box_center(lair).x ? lair.min.x : lair.max.x);
}

static void begin_act(Scene *scene, const Course *course, int index)
{
    Boss *boss = &scene->boss;

    boss->act = PLATFORMER_BOSSES[course->boss_type].script[index] == ACT_END ? 0 : index;
    const Act act = platformer_boss_act(scene, course);
    boss->progress = 0;
    boss->total = ACTS[act].ticks * PROGRESS_PER_TICK;
    boss->facing = scene->hero.center.x < boss->center.x ? -1 : 1;
    boss->from_x = boss->to_x = boss->center.x;
    if (ACTS[act].aim == AIM_HERO)
        boss->to_x = within_lair(course, scene->hero.center.x);
    if (ACTS[act].aim == AIM_FAR_WALL)
        boss->to_x = far_wall_from(course, boss->center.x);
}

void platformer_boss_reset(Scene *scene, const Course *course)
{
    const Handicap *handicap = &HANDICAPS[scene->difficulty];
    const int hits = handicap->boss_recovers ? 0 : scene->boss.hits;

    scene->boss = (Boss){.center = spot_standing(course->boss_home, BOSS_SIZE),
                         .health = handicap->boss_health - hits,
                         .hits = hits};
    begin_act(scene, course, 0);
}

static void move(Boss *boss, const Course *course, Act act)
{
    const float done = min_float((float)boss->progress / (float)boss->total, 1);
    const float lift = act == ACT_FLY ? min_float(min_float(done, 1 - done) / CLIMB_FRACTION, 1)
                                      : platformer_arc(done);

    boss->center.x = boss->from_x + (boss->to_x - boss->from_x) * done;
    boss->center.y = spot_standing(course->boss_home, BOSS_SIZE).y - ACTS[act].height * lift;
}

/* Whether this tick passed one of `count` moments spread evenly within the act. */
static bool passed_a_moment(const Boss *boss, int before, int count)
{
    const int moment = boss->progress * (count + 1) / boss->total;
    return moment <= count && moment > before * (count + 1) / boss->total;
}

static void drop_rocks(Scene *scene, const Course *course)
{
    for (int i = 0; i < ROCKS_IN_A_FALL; i++) {
        const float x = scene->hero.center.x + (float)((i - 1) * ROCK_SPACING);
        if (x > course->lair.min.x + 1 && x < course->lair.max.x - 1)
            platformer_missile_add(scene, MISSILE_ROCK, (Vec2){x, course->lair.min.y + 0.5f}, 0,
                                   WARNING_TICKS / 2);
    }
}

static void attack(Scene *scene, const Course *course, Act act, int progress_before)
{
    const Boss *boss = &scene->boss;
    const bool finished = boss->progress >= boss->total;
    const Vec2 foot = {boss->center.x, course->lair.max.y - 0.5f};

    if (act == ACT_FLY && passed_a_moment(boss, progress_before, BOMBS_IN_A_PASS))
        platformer_missile_add(scene, MISSILE_BOMB, boss->center, 0, 0);
    if (act == ACT_FIRE && passed_a_moment(boss, progress_before, ROCKETS_IN_A_VOLLEY))
        platformer_missile_add(scene, MISSILE_ROCKET, foot, boss->facing, 0);
    if (act == ACT_LEAP && finished) {
        platformer_missile_add(scene, MISSILE_SHOCK, foot, -1, 0);
        platformer_missile_add(scene, MISSILE_SHOCK, foot, 1, 0);
    }
    if (act == ACT_CHARGE && finished)
        drop_rocks(scene, course);
}

static void take_hit(Scene *scene, const Course *course)
{
    Boss *boss = &scene->boss;

    boss->health--;
    boss->hits++;
    boss->flinch_ticks = BOSS_FLINCH_TICKS;
    carry_add_score(&scene->carry, BOSS_HIT_POINTS);
    platformer_burst(scene, boss->center, BURST_BOSS_STOMP);
    begin_act(scene, course, 0);
    boss->to_x = far_wall_from(course, boss->center.x);
    scene->missile_count = 0;
}

/* It reels away, or it would recover with the hero still on top of it. */
static void flinch(Scene *scene, const Course *course)
{
    Boss *boss = &scene->boss;

    boss->flinch_ticks--;
    if (boss->health == 0)
        platformer_fireworks(scene, boss->center, boss->flinch_ticks);
    else
        boss->center.x = approach(boss->center.x, boss->to_x, BOSS_REEL_SPEED * TICK_SECONDS);
    if (boss->flinch_ticks == 0)
        begin_act(scene, course, 0);
}

/* All the way, so that a gate can shut behind. */
static bool has_entered(const Hero *hero, Box lair)
{
    const Vec2 margin = {HERO_SIZE.x, 0};
    return box_overlaps((Box){vec_add(lair.min, margin), vec_sub(lair.max, margin)},
                        hero_box(hero));
}

void platformer_boss_tick(Scene *scene, const Course *course)
{
    Boss *boss = &scene->boss;

    if (boss->flinch_ticks > 0) {
        flinch(scene, course);
        return;
    }
    if (boss->health == 0 || !(boss->awake || has_entered(&scene->hero, course->lair)))
        return;
    boss->awake = scene->boss_reached = true;

    const Act act = platformer_boss_act(scene, course);
    const int before = boss->progress;
    /* A rest stays long enough to cross the lair. */
    boss->progress +=
        platformer_tempo_percent(scene) + (act == ACT_REST ? 0 : boss->hits * BOSS_HASTE_PERCENT);
    move(boss, course, act);
    attack(scene, course, act, before);

    const Box box = box_around(boss->center, BOSS_SIZE);
    if (act != ACT_REST)
        platformer_threaten(scene, box);
    if (act == ACT_REST && platformer_stomp(scene, box))
        take_hit(scene, course);
    else if (boss->progress >= boss->total)
        begin_act(scene, course, boss->act + 1);
}
