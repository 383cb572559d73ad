#include "games/platformer/rules/tick.h"

#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/fire_wall.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/spawn.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/rules/tile_effects.h"

static void tick_playing(Scene *scene, const Course *course, Input input)
{
    const int column_before = cell_of(scene->hero.center.x);

    scene->clock++;
    scene->life_ticks++;
    platformer_score_survival(scene, course);
    platformer_crumbles_tick(scene, course);
    platformer_hero_tick(scene, course, input);
    platformer_touch_tiles(scene, course);
    platformer_foes_tick(scene, course);
    platformer_prowlers_tick(scene, course);
    platformer_boss_tick(scene, course);
    platformer_missiles_tick(scene, course);
    platformer_fire_wall_tick(scene, course);
    platformer_camera_follow(scene, course, column_before);
    platformer_try_enter_pipe(scene, course, input.y);
}

static void finish(Scene *scene, Outcome outcome)
{
    scene->outcome = outcome;
    platformer_enter_phase(scene, PHASE_OVER);
}

static void tick_in_pipe(Scene *scene, const Course *course)
{
    if (scene->phase_ticks >= PIPE_TICKS)
        platformer_leave_pipe(scene, course);
}

static void tick_dying(Scene *scene, const Course *course)
{
    if (scene->phase_ticks < DYING_TICKS)
        return;
    if (scene->carry.lives == 0)
        finish(scene, OUTCOME_LOST);
    else
        platformer_respawn(scene, course);
}

static void tick_celebrating(Scene *scene)
{
    platformer_fireworks(scene, vec_sub(scene->hero.center, (Vec2){0, FIREWORK_ROWS}),
                         scene->phase_ticks - 1);
    if (scene->phase_ticks == FANFARE_TICKS)
        finish(scene, OUTCOME_WON);
}

void platformer_tick(Scene *scene, const Course *course, Input input)
{
    scene->phase_ticks++;
    scene->untimed_ticks += scene->phase != PHASE_PLAYING;
    platformer_effects_tick(scene);
    if (scene->phase == PHASE_PLAYING)
        tick_playing(scene, course, input);
    else if (scene->phase == PHASE_PIPE)
        tick_in_pipe(scene, course);
    else if (scene->phase == PHASE_DYING)
        tick_dying(scene, course);
    else if (scene->phase == PHASE_FANFARE)
        tick_celebrating(scene);
}
