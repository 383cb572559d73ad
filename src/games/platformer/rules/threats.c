#include "games/platformer/rules/threats.h"

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/projectiles.h"

static void add(Threats *threats, Box area, Box box, bool stompable)
{
    if (threats->count < THREATS_MAX && box_overlaps(area, box))
        threats->list[threats->count++] = (Threat){box, stompable};
}

static void add_patrollers(const PlatformerState *state, const PlatformerLevel *level, Box area,
                           Threats *threats)
{
    const IndexRange near =
        platformer_range_near(level, level->patrollers_before, area.min.x, area.max.x);

    for (int i = near.first; i < near.end; i++) {
        const Patroller *patroller = &level->patrollers[i];
        if (!box_overlaps(patroller->range, area) || bit_is_set(state->stomped_patrollers, i))
            continue;
        const PatrollerPose pose =
            platformer_patroller_pose(patroller, platformer_enemy_time(state));
        if (pose.present)
            add(threats, area, pose.box, PATROLLER_DEFS[patroller->type].stompable);
    }
}

void platformer_find_threats(const PlatformerState *state, const PlatformerLevel *level, Box area,
                             Threats *threats)
{
    threats->count = 0;
    add_patrollers(state, level, area, threats);
    for (int i = 0; i < state->chaser_count; i++)
        add(threats, area, platformer_chaser_box(state, level, i), false);
    for (const Projectile *shot = state->projectiles;
         shot < state->projectiles + state->projectile_count; shot++)
        if (shot->type != PROJECTILE_COIN)
            add(threats, area, box_around(shot->center, PROJECTILE_DEFS[shot->type].size), false);
    if (state->boss.health > 0 && state->boss.flinch_ticks == 0 &&
        platformer_boss_action(state, level) != BOSS_ACTION_REST)
        add(threats, area, box_around(state->boss.center, BOSS_SIZE), false);
}
