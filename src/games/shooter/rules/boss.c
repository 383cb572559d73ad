#include "games/shooter/rules/boss.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"

void shooter_begin_phase_intro(ShooterState *state)
{
    state->phase_intro = PHASE_INTRO_TICKS;
    state->bullet_count = 0;
    state->risk.stalled_ticks = 0;
    state->risk.phase_is_clean = true;
    /* Restart every gun's cycle, so that none fires without showing its warning. */
    for (int i = 0; i < state->enemy_slots; i++)
        state->enemies[i].age = 0;
    shooter_show_banner(&state->effects, BANNER_PHASE, state->enemies[state->boss].kind);
}

void shooter_begin_next_phase(ShooterState *state, const ShooterStage *stage, ShooterEnemy *boss)
{
    const int next = stage->enemy_defs[boss->kind].next_phase;
    const EnemyDef *def = &stage->enemy_defs[next];

    shooter_show_blast(&state->effects, boss->position, EXPLOSION_KILL);
    boss->kind = (uint8_t)next;
    boss->hp = shooter_enemy_full_hp(state, def);
    boss->drops = (uint8_t)def->drops;
    boss->path = (uint8_t)def->path;
    boss->leg = 0;
    boss->leg_ticks = 0;
    shooter_enemy_attach_parts(state, stage, boss);
    shooter_begin_phase_intro(state);
}
