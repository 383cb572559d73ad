#include "games/platformer/rules/score.h"

#include "games/platformer/rules/effects.h"

void platformer_gain_life(Scene *scene)
{
    scene->carry.lives = min_int(scene->carry.lives + 1, LIVES_MAX);
    platformer_burst(scene, scene->hero.center, BURST_LIFE_GAINED);
}

void platformer_gain_coin(Scene *scene, const Course *course)
{
    Carry *carry = &scene->carry;

    scene->coins++;
    carry_add_score(carry, COIN_POINTS);
    if (!course->base.survival && ++carry->gear[GEAR_COINS] >= COINS_PER_LIFE) {
        carry->gear[GEAR_COINS] = 0;
        platformer_gain_life(scene);
    }
}

void platformer_gain_gem(Scene *scene)
{
    scene->gems++;
    scene->gems_left--;
    carry_add_score(&scene->carry, GEM_POINTS);
}

void platformer_score_exit(Scene *scene, const Course *course)
{
    const int seconds_left = max_int(0, course->par_seconds - scene->clock / TICKS_PER_SECOND);
    carry_add_score(&scene->carry, EXIT_POINTS + seconds_left * POINTS_PER_SECOND_UNDER_PAR);
}

void platformer_score_survival(Scene *scene, const Course *course)
{
    if (course->base.survival && scene->clock % TICKS_PER_SECOND == 0)
        carry_add_score(&scene->carry, POINTS_PER_SECOND_SURVIVED);
}
