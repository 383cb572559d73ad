#include "games/shooter/rules/tick.h"

#include "games/shooter/rules/bomb.h"
#include "games/shooter/rules/bullet.h"
#include "games/shooter/rules/checkpoint.h"
#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy_ai.h"
#include "games/shooter/rules/gold.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/risk.h"
#include "games/shooter/rules/score.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/rules/waves.h"
#include "games/shooter/rules/weapon.h"

void shooter_start(void *data, const Level *level, const Start *start)
{
    ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;

    state->random = random_seeded(start->seed, (uint32_t)start->number);
    shooter_ship_start(state, stage, start);
    shooter_waves_start(state, stage, start);
    shooter_risk_start(state);
    shooter_upgrades_start(state, &start->build);
    shooter_checkpoint_save(state, 0);
}

static void win(ShooterState *state, const ShooterStage *stage)
{
    state->pending_outcome = OUTCOME_WON;
    state->outro_ticks = STAGE_WON_TICKS + (stage->finale == NO_INDEX ? 0 : STAGE_FINALE_TICKS);
    state->bullet_count = 0;
    shooter_score_stage_clear(state, stage);
    shooter_show_banner(&state->effects, BANNER_CLEAR, 0);
}

static void tick_combat(ShooterState *state, const ShooterStage *stage, Input input)
{
    shooter_waves_tick(state, stage);
    shooter_ship_tick(state, stage, input);
    shooter_upgrades_tick(state, stage);
    if (input.second)
        shooter_bomb_detonate(state);
    shooter_bomb_damage_enemies(state, stage);
    shooter_weapon_fire(state);
    shooter_enemies_tick(state, stage);
    shooter_shots_tick(state, stage);
    shooter_bullets_tick(state, stage);
    shooter_guns_tick(state, stage);
    shooter_ship_ram(state, stage);
    shooter_bomb_clear_bullets(state, stage);
    if (state->carry.lives == 0)
        return;

    /* After the last wave the power-ups and the gold fly to the ship, and the win waits for them.
     */
    const bool is_over = shooter_waves_are_over(state, stage);
    const bool attracts = is_over || shooter_taken(state, SHOOTER_UP_MAGNET);
    shooter_powerups_tick(state, stage, attracts);
    shooter_gold_tick(state, stage, attracts || state->phase_intro > 0);
    if (is_over && state->powerup_count == 0 && state->risk.gold_count == 0)
        win(state, stage);
    shooter_risk_tick(state, stage);
}

/* Once the stage is won or lost, the field stands still while the ship burns or flies away. */
static void tick_outro(ShooterState *state, const ShooterStage *stage, Input input)
{
    state->shot_count = 0;
    if (state->pending_outcome == OUTCOME_LOST) {
        if (state->outro_ticks % SHIP_BURN_INTERVAL_TICKS == 0)
            shooter_show_blast(&state->effects, state->ship.position, EXPLOSION_SHIP_DEBRIS);
    } else if (state->outro_ticks > SHIP_EXIT_TICKS) {
        shooter_ship_tick(state, stage, input);
    } else {
        state->ship.position.y -= SHIP_EXIT_SPEED * TICK_SECONDS / CELL_ASPECT;
    }
    if (--state->outro_ticks == 0)
        state->outcome = state->pending_outcome;
}

void shooter_tick(void *data, const Level *level, Input input)
{
    ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;

    state->ticks++;
    shooter_effects_tick(state, stage);
    if (state->pending_outcome != OUTCOME_PLAYING)
        tick_outro(state, stage, input);
    else if (input.give_up)
        shooter_give_up(state, stage);
    else
        tick_combat(state, stage, input);
}
