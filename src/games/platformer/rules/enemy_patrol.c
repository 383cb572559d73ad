/* Collides the hero with the enemies that follow fixed routes. Only those nearby cost any time. */
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/score.h"

static void pay_once(PlatformerState *state, int patroller)
{
    if (bit_is_set(state->paid_patrollers, patroller))
        return;
    bit_flip(state->paid_patrollers, patroller);
    platformer_earn(state, STOMP_POINTS);
}

void platformer_patrollers_tick(PlatformerState *state, const PlatformerLevel *level)
{
    const Box hero = hero_box(&state->hero);
    const IndexRange near =
        platformer_range_near(level, level->patrollers_before, hero.min.x, hero.max.x);
    bool stomped = false;

    for (int i = near.first; i < near.end && !stomped; i++) {
        const Patroller *patroller = &level->patrollers[i];
        if (!box_overlaps(patroller->range, hero) || bit_is_set(state->stomped_patrollers, i))
            continue;
        const PatrollerDef *def = &PATROLLER_DEFS[patroller->type];
        const PatrollerPose pose =
            platformer_patroller_pose(patroller, platformer_enemy_time(state));
        stomped = def->stompable && platformer_try_stomp(state, pose.box);
        if (stomped) {
            bit_flip(state->stomped_patrollers, i);
            pay_once(state, i);
            platformer_burst(state, box_center(pose.box), BURST_STOMP);
        } else if (pose.present) {
            platformer_hurt_on_touch(state, pose.box);
        }
    }
}
