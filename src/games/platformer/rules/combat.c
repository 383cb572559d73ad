#include "games/platformer/rules/combat.h"

#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/perk_moves.h"

void platformer_kill_hero(PlatformerState *state)
{
    if (state->phase != PLATFORMER_PLAYING)
        return;
    state->deaths++;
    state->carry.lives -= !state->free_lives && !platformer_phoenix_saves(state);
    state->has_shield = false;
    platformer_burst(state, state->hero.center, BURST_HERO_DEATH);
    platformer_enter_phase(state, PLATFORMER_DYING);
}

void platformer_hurt_on_touch(PlatformerState *state, Box threat)
{
    Hero *hero = &state->hero;

    if (hero->shield_ticks > 0 || hero_is_statue(state) ||
        !box_overlaps(box_around(hero->center, HERO_HURTBOX_SIZE), threat))
        return;
    if (state->has_shield) {
        state->has_shield = false;
        hero->shield_ticks = HERO_SHIELD_TICKS;
        platformer_burst(state, hero->center, BURST_SHIELD_BROKEN);
    } else if (!platformer_toll_saves(state)) {
        platformer_kill_hero(state);
    }
}

bool platformer_try_stomp(PlatformerState *state, Box target)
{
    Hero *hero = &state->hero;
    const bool from_above = hero->stance == STANCE_AIR && hero->velocity.y > -APEX_SPEED &&
                            hero->center.y < box_center(target).y;

    if (!from_above || !box_overlaps(hero_box(hero), target))
        return false;
    hero_launch(hero, STOMP_BOUNCE_SPEED);
    return true;
}
