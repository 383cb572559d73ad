#include "games/platformer/rules/boss.h"

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/boss_actions.h"
#include "games/platformer/rules/boss_weakness.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/score.h"

bool platformer_boss_rest_is_ending(const PlatformerState *state, const PlatformerLevel *level)
{
    return platformer_boss_action(state, level) == BOSS_ACTION_REST &&
           state->boss.total - state->boss.progress <
               BOSS_WAKE_WARNING_TICKS * BOSS_PROGRESS_PER_TICK;
}

/* A saw that is off has no blade, like an enemy that was stomped. */
static void switch_saws(PlatformerState *state, const PlatformerLevel *level)
{
    for (int i = 0; i < level->patroller_count; i++) {
        const Patroller *saw = &level->patrollers[i];
        if (saw->type == PATROLLER_SAW &&
            platformer_machine_is_off(state, level, WEAKNESS_SAW, saw->range) !=
                bit_is_set(state->stomped_patrollers, i))
            bit_flip(state->stomped_patrollers, i);
    }
}

static void begin_phase(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    if (level->boss_has_phases)
        boss->phase = min_int(boss->hits, BOSS_PHASE_COUNT - 1);
    platformer_boss_begin_action(state, level, 0);
}

void platformer_boss_reset(PlatformerState *state, const PlatformerLevel *level)
{
    const PlatformerDifficulty *difficulty = &PLATFORMER_DIFFICULTIES[state->difficulty];
    const int health = level->boss_has_phases ? BOSS_PHASE_COUNT : difficulty->boss_health;
    const bool recovers = difficulty->boss_recovers && state->boss.health > 0;
    const int hits = recovers ? 0 : state->boss.hits;

    state->boss = (PlatformerBoss){.center = tile_pos_standing(level->boss_home, BOSS_SIZE),
                                   .health = health - hits,
                                   .hits = hits};
    switch_saws(state, level);
    begin_phase(state, level);
}

static void take_hit(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    boss->health--;
    boss->hits++;
    boss->flinch_ticks = BOSS_FLINCH_TICKS;
    boss->item_state = BOSS_ITEM_ABSENT;
    if (boss->hits > state->boss_hits_paid) {
        state->boss_hits_paid = boss->hits;
        platformer_earn(state, BOSS_STOMP_POINTS);
    }
    platformer_burst(state, boss->center, BURST_BOSS_STOMP);
    platformer_boss_begin_action(state, level, 0);
    boss->to = platformer_boss_retreat(state, level);
    state->projectile_count = 0;
    switch_saws(state, level);
}

/* The boss is knocked back. Otherwise it would recover with the hero still on top of it. */
static void flinch(PlatformerState *state, const PlatformerLevel *level)
{
    const float step = BOSS_KNOCKBACK_SPEED * TICK_SECONDS;
    PlatformerBoss *boss = &state->boss;

    boss->flinch_ticks--;
    boss->attack_ticks++;
    if (boss->health == 0)
        platformer_fireworks(state, boss->center, boss->flinch_ticks);
    else
        boss->center = (Vec2){approach(boss->center.x, boss->to.x, step),
                              approach(boss->center.y, boss->to.y, step / CELL_ASPECT)};
    if (boss->flinch_ticks == 0)
        begin_phase(state, level);
}

/* The hero must be well inside the room, so that a gate can shut behind. */
static bool has_entered(const Hero *hero, Box boss_room)
{
    const Vec2 margin = {HERO_SIZE.x, 0};
    return box_overlaps((Box){vec_add(boss_room.min, margin), vec_sub(boss_room.max, margin)},
                        hero_box(hero));
}

void platformer_boss_tick(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    if (boss->flinch_ticks > 0) {
        flinch(state, level);
        return;
    }
    if (boss->health == 0 || !(boss->awake || has_entered(&state->hero, level->boss_room)))
        return;
    boss->awake = state->boss_reached = true;

    /* Hits do not shorten a rest, so the hero always has time to cross the room. */
    const bool rests = platformer_boss_action(state, level) == BOSS_ACTION_REST;
    const int haste = rests ? 0 : boss->hits * BOSS_HASTE_PERCENT;
    platformer_boss_act(state, level, platformer_tempo_percent(state) + haste);
    if (!rests)
        platformer_hurt_on_touch(state, boss_box(boss));
    boss->attack_ticks += !rests;
    if (platformer_boss_weakness_tick(state, level))
        take_hit(state, level);
    else if (boss->progress >= boss->total)
        platformer_boss_begin_action(state, level, boss->action + 1);
}
