#include "games/platformer/rules/combat.h"

#include "games/platformer/rules/effects.h"

void platformer_kill_hero(Scene *scene)
{
    if (scene->phase != PHASE_PLAYING)
        return;
    scene->deaths++;
    scene->carry.lives--;
    platformer_burst(scene, scene->hero.center, BURST_HERO_DEATH);
    platformer_enter_phase(scene, PHASE_DYING);
}

void platformer_threaten(Scene *scene, Box threat)
{
    const Hero *hero = &scene->hero;
    if (hero->shield_ticks == 0 && box_overlaps(box_around(hero->center, HERO_TENDER_SIZE), threat))
        platformer_kill_hero(scene);
}

bool platformer_stomp(Scene *scene, Box target)
{
    Hero *hero = &scene->hero;
    const bool from_above = hero->stance == STANCE_AIR && hero->velocity.y > -APEX_SPEED &&
                            hero->center.y < box_center(target).y;

    if (!from_above || !box_overlaps(hero_box(hero), target))
        return false;
    hero_launch(hero, STOMP_BOUNCE_SPEED);
    return true;
}
