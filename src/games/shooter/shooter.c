#include "games/shooter/shooter.h"

#include "base/hash.h"
#include "games/shooter/bot/bot.h"
#include "games/shooter/draw/field.h"
#include "games/shooter/draw/hud.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/waves.h"
#include "games/shooter/rules/weapon.h"

static void start(void *data, const Level *level, const Start *from)
{
    ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;

    state->random = random_seeded(from->seed, (uint32_t)from->number);
    shooter_ship_start(state, stage, from);
    shooter_waves_start(state, stage, from);
}

static void win(ShooterState *state, const ShooterStage *stage)
{
    state->pending_outcome = OUTCOME_WON;
    state->outro_ticks = STAGE_WON_TICKS + (stage->finale == NO_INDEX ? 0 : STAGE_FINALE_TICKS);
    state->bullet_count = 0;
    if (stage->chains)
        state->bonus = STAGE_CLEAR_SCORE + (state->hits_taken == 0 ? STAGE_NO_HIT_SCORE : 0);
    carry_add_score(&state->carry, state->bonus);
    shooter_show_banner(&state->effects, BANNER_CLEAR, 0);
}

static void fight(ShooterState *state, const ShooterStage *stage, Input input)
{
    shooter_waves_tick(state, stage);
    shooter_ship_tick(state, stage, input);
    shooter_weapon_fire(state);
    shooter_enemies_tick(state, stage);
    shooter_shots_tick(state, stage);
    shooter_bullets_tick(state, stage);
    shooter_guns_tick(state, stage);
    shooter_ship_ram(state, stage);
    if (state->ship.bomb_ticks > 0)
        state->bullet_count = 0;
    if (state->carry.lives == 0)
        return;

    const bool is_over = shooter_waves_are_over(state, stage);
    shooter_powerups_tick(state, stage, is_over);
    if (is_over && state->powerup_count == 0)
        win(state, stage);
}

/* The field stands still while the ship burns or flies away. */
static void play_out(ShooterState *state, const ShooterStage *stage, Input input)
{
    state->shot_count = 0;
    input.action = false;
    if (state->pending_outcome == OUTCOME_LOST) {
        if (state->outro_ticks % ENEMY_FRAME_TICKS == 0)
            shooter_show_blast(&state->effects, state->ship.position, SHIP_INK);
    } else if (state->outro_ticks > SHIP_EXIT_TICKS) {
        shooter_ship_tick(state, stage, input);
    } else {
        state->ship.position.y -= SHIP_EXIT_SPEED * TICK_SECONDS / CELL_ASPECT;
    }
    if (--state->outro_ticks == 0)
        state->outcome = state->pending_outcome;
}

static void tick(void *data, const Level *level, Input input)
{
    ShooterState *state = data;

    state->ticks++;
    shooter_effects_tick(state, (const ShooterStage *)level);
    if (state->pending_outcome == OUTCOME_PLAYING)
        fight(state, (const ShooterStage *)level, input);
    else
        play_out(state, (const ShooterStage *)level, input);
}

static Status status(const void *data)
{
    const ShooterState *state = data;
    return (Status){.outcome = state->outcome,
                    .carry = state->carry,
                    .hits_taken = state->hits_taken,
                    .boss_reached = state->boss_reached};
}

static uint64_t hash_enemy(uint64_t hash, const ShooterEnemy *enemy)
{
    const int values[] = {enemy->kind, enemy->hp,        enemy->age,   enemy->wait,    enemy->path,
                          enemy->leg,  enemy->leg_ticks, enemy->drops, enemy->mirrored};
    return hash_vec(hash_ints(hash, values, COUNT_OF(values)), enemy->position);
}

static uint64_t fingerprint(const void *data)
{
    const ShooterState *state = data;
    const Ship *ship = &state->ship;
    const int values[] = {state->ticks,       state->step,  state->step_ticks, state->phase_intro,
                          state->outro_ticks, state->chain, state->hits_taken, state->carry.score,
                          state->carry.lives, ship->reload, ship->invincible,  ship->bomb_ticks};
    uint64_t hash = hash_ints(state->random.state, values, COUNT_OF(values));

    hash = hash_vec(hash_ints(hash, state->carry.gear, GEAR_COUNT), ship->position);
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].alive)
            hash = hash_enemy(hash, &state->enemies[i]);
    for (int i = 0; i < state->bullet_count; i++)
        hash = hash_vec(hash_vec(hash, state->bullets[i].position), state->bullets[i].velocity);
    for (int i = 0; i < state->shot_count; i++)
        hash = hash_vec(hash, state->shots[i].position);
    for (int i = 0; i < state->powerup_count; i++)
        hash = hash_vec(hash_int(hash, state->powerups[i].kind), state->powerups[i].position);
    return hash;
}

const Game SHOOTER = {
    .name = "shooter",
    .rules_version = 1,
    .blurb = "Dodge, power up, and take the bosses apart",
    .level_noun = "stage",
    .action_verb = "bomb",
    .controls = {.pointer = true, .glide_percent = 100},
    .level_size = sizeof(ShooterStage),
    .state_size = sizeof(ShooterState),
    .load = shooter_load,
    .start = start,
    .tick = tick,
    .draw = shooter_draw,
    .status = status,
    .fingerprint = fingerprint,
    .report = shooter_report,
    .legend = shooter_legend,
    .prove = shooter_prove,
};
