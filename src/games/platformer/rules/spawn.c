#include "games/platformer/rules/spawn.h"

#include <string.h>

#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/fire_wall.h"
#include "games/platformer/rules/projectiles.h"

enum { RULES_STREAM, DECORATION_STREAM };

static void place_hero(Scene *scene, Vec2 center)
{
    scene->hero = (Hero){.center = center, .stance = STANCE_AIR, .facing = 1};
    platformer_camera_reset(scene);
    platformer_enter_phase(scene, PHASE_PLAYING);
}

/* What was taken, broken or opened stays so. The foes come back, for some are stepping stones. */
static void begin_life(Scene *scene, const Course *course)
{
    place_hero(scene, spot_standing(scene->checkpoint, HERO_SIZE));
    scene->hero.coyote_ticks = 1;
    scene->life_ticks = 0;
    platformer_fire_wall_reset(scene);
    memset(scene->beaten, 0, sizeof scene->beaten);
    platformer_prowlers_reset(scene, course);
    platformer_missiles_reset(scene);
    if (scene->boss.health > 0)
        platformer_boss_reset(scene, course);
}

void platformer_start(Scene *scene, const Course *course, const Start *start)
{
    Carry *carry = &scene->carry;

    *carry = start->carry;
    carry->gear[GEAR_COINS] %= COINS_PER_LIFE;
    if (course->base.survival)
        carry->lives = 1;
    else if (carry->lives == 0)
        carry->lives = HANDICAPS[start->difficulty].lives;
    scene->difficulty = start->difficulty;
    scene->random = random_seeded(start->seed, RULES_STREAM);
    scene->particles.random = random_seeded(start->seed, DECORATION_STREAM);
    scene->boss.health = course->base.has_boss ? HANDICAPS[start->difficulty].boss_health : 0;
    scene->gems_left = course->gem_count;
    scene->boss_reached = start->at_boss && course->base.has_boss;
    scene->checkpoint = scene->boss_reached ? course->boss_checkpoint : course->start;
    begin_life(scene, course);
}

void platformer_respawn(Scene *scene, const Course *course)
{
    begin_life(scene, course);
    scene->hero.shield_ticks = SHIELD_TICKS;
}

void platformer_leave_pipe(Scene *scene, const Course *course)
{
    place_hero(scene, platformer_mouth_doorstep(platformer_mouth_beyond(course, scene->pipe)));
    scene->hero.just_out_of_pipe = true;
    scene->hero.shield_ticks = SHIELD_TICKS;
}
