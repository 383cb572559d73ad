/* The boss fight. A boss repeats its script of actions, and can be hurt only while it rests. */
#ifndef GAMES_PLATFORMER_RULES_BOSS_H
#define GAMES_PLATFORMER_RULES_BOSS_H

#include "games/platformer/level/boss_types.h"
#include "games/platformer/rules/state.h"

/* An action's progress counts hundredths of a tick, so that the tempo can be any percentage. */
enum { BOSS_PROGRESS_PER_TICK = 100 };

static inline const PlatformerBossPhase *platformer_boss_phase(const PlatformerState *state,
                                                               const PlatformerLevel *level)
{
    const PlatformerBossDef *def = &PLATFORMER_BOSSES[level->boss_type];
    return level->boss_has_phases ? &def->phases[state->boss.phase] : &def->plain;
}

static inline BossAction platformer_boss_action(const PlatformerState *state,
                                                const PlatformerLevel *level)
{
    return platformer_boss_phase(state, level)->script[state->boss.action];
}

static inline Box boss_box(const PlatformerBoss *boss)
{
    return box_around(boss->center, BOSS_SIZE);
}

/* Whether the boss is resting but about to wake. */
bool platformer_boss_rest_is_ending(const PlatformerState *state, const PlatformerLevel *level);

/* Puts the boss back at its home, asleep. A beaten one stays beaten. */
void platformer_boss_reset(PlatformerState *state, const PlatformerLevel *level);

void platformer_boss_tick(PlatformerState *state, const PlatformerLevel *level);

#endif
