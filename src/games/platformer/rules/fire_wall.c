#include "games/platformer/rules/fire_wall.h"

#include "games/platformer/rules/combat.h"

void platformer_fire_wall_reset(Scene *scene)
{
    scene->blaze_x = scene->hero.center.x - BLAZE_LAG / 2;
}

void platformer_fire_wall_tick(Scene *scene, const Course *course)
{
    if (course->blaze_speed == 0)
        return;
    if (scene->life_ticks > BLAZE_DELAY_TICKS)
        scene->blaze_x += course->blaze_speed * platformer_tempo(scene) * TICK_SECONDS;
    scene->blaze_x = max_float(scene->blaze_x, scene->hero.center.x - BLAZE_LAG);
    if (scene->hero.center.x < scene->blaze_x)
        platformer_kill_hero(scene);
}
