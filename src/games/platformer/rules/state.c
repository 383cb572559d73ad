#include "games/platformer/rules/state.h"

enum { BURST_SPARKS = 5, FIREWORK_SPARKS = 10, FIREWORK_TICKS = 14 };

/* Each goes off this far from the middle, and this much further round than the last. */
#define FIREWORK_RADIUS 6.0f
#define FIREWORK_DEGREES 140.0f

int platformer_tempo_percent(const Scene *scene)
{
    return HANDICAPS[scene->difficulty].tempo_percent;
}

int platformer_storm_percent(const Scene *scene)
{
    return min_int(scene->life_ticks, STORM_RAMP_TICKS) * 100 / STORM_RAMP_TICKS;
}

int platformer_foe_time(const Scene *scene)
{
    return (int)((int64_t)scene->clock * platformer_tempo_percent(scene) / 100);
}

void platformer_enter_phase(Scene *scene, Phase phase)
{
    scene->phase = phase;
    scene->phase_ticks = 0;
}

void platformer_burst(Scene *scene, Vec2 center, Ink ink)
{
    particles_burst(&scene->particles, center, BURST_SPARKS, PARTICLE_SPEED, ink & INK_HUE_MASK);
}

void platformer_fireworks(Scene *scene, Vec2 around, int ticks)
{
    static const Ink INKS[] = {INK_YELLOW, INK_CYAN, INK_GREEN};
    const int shot = ticks / FIREWORK_TICKS;
    const Vec2 offset = vec_heading((float)shot * FIREWORK_DEGREES, FIREWORK_RADIUS);

    if (ticks % FIREWORK_TICKS == 0)
        particles_burst(&scene->particles, vec_add(around, offset), FIREWORK_SPARKS, PARTICLE_SPEED,
                        INKS[shot % (int)COUNT_OF(INKS)]);
}

void platformer_gain_life(Scene *scene)
{
    scene->status.carry.lives = min_int(scene->status.carry.lives + 1, LIVES_MAX);
    platformer_burst(scene, scene->hero.center, INK_GREEN);
}

void platformer_gain_coin(Scene *scene, const Course *course)
{
    Carry *carry = &scene->status.carry;

    scene->status.stats[0]++;
    carry_add_score(carry, COIN_POINTS);
    if (!course->level.survival && ++carry->gear[GEAR_COINS] >= COINS_PER_LIFE) {
        carry->gear[GEAR_COINS] = 0;
        platformer_gain_life(scene);
    }
}

void platformer_kill_hero(Scene *scene)
{
    if (scene->phase != PHASE_PLAYING)
        return;
    scene->status.hits_taken++;
    scene->status.carry.lives--;
    platformer_burst(scene, scene->hero.center, INK_RED);
    platformer_enter_phase(scene, PHASE_DYING);
}

void platformer_threaten(Scene *scene, Box threat)
{
    const Hero *hero = &scene->hero;
    if (hero->shield_ticks == 0 && box_overlaps(box_around(hero->center, HERO_TENDER_SIZE), threat))
        platformer_kill_hero(scene);
}

void platformer_launch(Hero *hero, float speed)
{
    hero->velocity.y = -speed;
    hero->stance = STANCE_AIR;
    hero->jumping = false;
    hero->coyote_ticks = 0;
}

bool platformer_stomp(Scene *scene, Box target)
{
    Hero *hero = &scene->hero;
    const bool from_above = hero->stance == STANCE_AIR && hero->velocity.y > -APEX_SPEED &&
                            hero->center.y < box_center(target).y;

    if (!from_above || !box_overlaps(hero_box(hero), target))
        return false;
    platformer_launch(hero, STOMP_BOUNCE_SPEED);
    return true;
}
