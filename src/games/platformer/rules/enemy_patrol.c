/* Collides the hero with the enemies that follow fixed routes. Only those nearby cost any time. */
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/perk_weapons.h"
#include "games/platformer/rules/score.h"

bool platformer_find_patroller(const PlatformerState *state, const PlatformerLevel *level,
                               int index, Box area, Box *box)
{
    const Patroller *patroller = &level->patrollers[index];

    if (!box_overlaps(patroller->range, area) || bit_is_set(state->stomped_patrollers, index))
        return false;

    const PatrollerPose pose = platformer_patroller_pose(patroller, platformer_enemy_time(state));
    *box = pose.box;
    return pose.present;
}

void platformer_fell_patroller(PlatformerState *state, const PlatformerLevel *level, int index,
                               Box box)
{
    const int bounty = BOUNTY_COINS * state->perks.counts[PERK_BOUNTY];
    const bool pays = !bit_is_set(state->paid_patrollers, index);

    bit_flip(state->stomped_patrollers, index);
    if (pays) {
        bit_flip(state->paid_patrollers, index);
        platformer_earn(state, STOMP_POINTS);
    }
    if (pays && bounty > 0)
        platformer_gain_coins(state, level, bounty);
    platformer_burst(state, box_center(box), pays && bounty > 0 ? BURST_BOUNTY : BURST_STOMP);
}

bool platformer_may_stomp(const PlatformerState *state, const PlatformerLevel *level,
                          const Patroller *patroller)
{
    return PATROLLER_DEFS[patroller->type].stompable ||
           (state->perks.counts[PERK_IRON_BOOTS] > 0 &&
            !patroller_is_boss_machine(patroller, level));
}

void platformer_patrollers_tick(PlatformerState *state, const PlatformerLevel *level)
{
    const Box hero = hero_box(&state->hero);
    const IndexRange near =
        platformer_range_near(level, level->patrollers_before, hero.min.x, hero.max.x);
    Box box;

    for (int i = near.first; i < near.end; i++) {
        if (!platformer_find_patroller(state, level, i, hero, &box))
            continue;
        if (platformer_may_stomp(state, level, &level->patrollers[i]) &&
            platformer_try_stomp(state, box)) {
            platformer_fell_patroller(state, level, i, box);
            platformer_perks_stomp(state, level);
            return;
        }
        platformer_hurt_on_touch(state, box);
    }
}
