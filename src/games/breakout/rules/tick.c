/* The phases of a wall: serve and rally, then a lost life, or the wall cleared or skipped. */
#include "games/breakout/rules/tick.h"

#include "games/breakout/rules/assist.h"
#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/flight.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/powers.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/shots.h"
#include "games/breakout/rules/wall.h"

enum { RULES_STREAM, DECORATION_STREAM };
enum { SPARKS = 12, FIREWORK_TICKS = 16 };
#define SPARK_SPEED 26.0f
#define PARTICLE_GRAVITY 22.0f

static void set_phase(BreakoutState *state, BreakoutPhase phase)
{
    state->phase = phase;
    state->phase_ticks = 0;
}

static void serve(BreakoutState *state, const BreakoutLevel *level)
{
    set_phase(state, BREAKOUT_PHASE_SERVE);
    state->catches = 0;
    breakout_paddle_reset_length(state, level);
    breakout_ball_serve(state);
}

void breakout_start(BreakoutState *state, const BreakoutLevel *level, const Start *start)
{
    state->difficulty = start->difficulty;
    state->trial = start->trial;
    state->free_lives = start_has_free_lives(start, &level->base);
    state->carry = start->carry;
    if (level->lives > 0)
        state->carry.lives = level->lives;
    else if (state->carry.lives == 0)
        state->carry.lives = breakout_difficulty(start->difficulty).lives;
    state->random = random_seeded(start->seed + (uint32_t)start->number, RULES_STREAM);
    state->particles.random = random_seeded(start->seed, DECORATION_STREAM);
    state->paddle = (Paddle){.column = FIELD_COLUMNS / 2,
                             .serve_direction = 1,
                             .was_idle = true,
                             .has_repeat_delay = true};
    breakout_wall_build(&state->wall, level);
    breakout_powers_start(state, &start->build);
    breakout_shots_reset(state, level);
    serve(state, level);
}

static void end_rally(BreakoutState *state, const BreakoutLevel *level, BreakoutPhase phase)
{
    set_phase(state, phase);
    state->ball_count = state->drop_count = state->notice.ticks_left = 0;
    breakout_bonus_end_all(state);
    breakout_shots_reset(state, level);
}

static void lose_life(BreakoutState *state, const BreakoutLevel *level)
{
    end_rally(state, level, BREAKOUT_PHASE_LIFE_LOST);
    if (!state->free_lives)
        state->carry.lives--;
    state->hits_taken++;
    state->misses++;
    state->streak = 0;
    state->paddle.flash_ticks = BREAKOUT_LIFE_LOST_TICKS;
    particles_burst(&state->particles, (Vec2){breakout_paddle_x(&state->paddle), PADDLE_ROW},
                    2 * SPARKS, SPARK_SPEED, BREAKOUT_PARTICLE_PADDLE);
}

static void clear_wall(BreakoutState *state, const BreakoutLevel *level)
{
    const BreakoutDifficulty difficulty = breakout_difficulty(state->difficulty);

    state->beat_the_clock = breakout_clock_ticks(state, level) > 0;
    const bool restores =
        (difficulty.restores_life && level->life_back) ||
        (state->misses == 0 && breakout_taken(state, BREAKOUT_UP_SECOND_WIND) > 0);
    state->life_restored = restores && level->lives == 0 && state->carry.lives < difficulty.lives;
    state->carry.lives += state->life_restored;
    breakout_bonus_collect_drops(state, level);
    breakout_score_wall(state, level);
    end_rally(state, level, BREAKOUT_PHASE_CLEARED);
    if (state->wall.initial.bricks == 0)
        state->outcome = OUTCOME_WON;
}

static void tick_play(BreakoutState *state, const BreakoutLevel *level, Input input)
{
    state->ticks++;
    breakout_wall_slide_rows(state, level);
    breakout_bricks_tick(state, level);
    breakout_flight_tick(state, level, input.action);
    breakout_flight_remove_lost_balls(state, level);
    if (input.action && state->phase == BREAKOUT_PHASE_SERVE) {
        set_phase(state, BREAKOUT_PHASE_RALLY);
        breakout_powers_trigger(state, level, (PowerEvent){.trigger = POWER_ON_SERVE});
    }
    breakout_powers_tick(state, level);
    breakout_bonus_tick(state);
    breakout_drops_tick(state, level);
    breakout_shots_tick_gun(state, level);
    const bool paddle_destroyed = breakout_shots_tick_cannons(state, level);
    breakout_assist_tick(state, level);

    if (state->wall.remaining.bricks == 0)
        clear_wall(state, level);
    else if (state->ball_count == 0 || paddle_destroyed || input.give_up)
        lose_life(state, level);
    else if (input.skip && breakout_assist_can_skip(state, level))
        end_rally(state, level, BREAKOUT_PHASE_SKIPPED);
}

static void tick_life_lost(BreakoutState *state, const BreakoutLevel *level)
{
    state->ticks++;
    if (state->phase_ticks < BREAKOUT_LIFE_LOST_TICKS)
        return;
    if (state->carry.lives == 0)
        state->outcome = OUTCOME_LOST;
    else
        serve(state, level);
}

static void launch_firework(Particles *particles)
{
    Random *random = &particles->random;
    const float x = random_float(random, 8, FIELD_COLUMNS - 8);
    const float y = random_float(random, 3, 10);
    const int kind =
        BREAKOUT_PARTICLE_FIREWORK + random_int(random, 0, BREAKOUT_FIREWORK_KINDS - 1);

    particles_burst(particles, (Vec2){x, y}, SPARKS, SPARK_SPEED, kind);
}

static void tick_level_end(BreakoutState *state)
{
    const bool cleared = state->phase == BREAKOUT_PHASE_CLEARED;

    if (cleared && state->phase_ticks % FIREWORK_TICKS == 1)
        launch_firework(&state->particles);
    if (state->phase_ticks >= (cleared ? WALL_CLEARED_TICKS : WALL_SKIPPED_TICKS))
        state->outcome = OUTCOME_WON;
}

static void tick_effects(BreakoutState *state)
{
    count_down(&state->notice.ticks_left);
    count_down(&state->assist.flash_ticks);
    particles_tick(&state->particles, PARTICLE_GRAVITY);
    popups_tick(&state->popups);
    for (int i = 0; i < BREAKOUT_BURSTS_MAX; i++)
        count_down(&state->bursts[i].ticks_left);
    count_down(&state->powers.activity);
    for (int i = 0; i < BREAKOUT_RAYS_MAX; i++)
        count_down(&state->powers.rays[i].ticks_left);
}

void breakout_tick(BreakoutState *state, const BreakoutLevel *level, Input input)
{
    state->phase_ticks++;
    state->clocked_ticks += level->par_seconds > 0 && state->phase != BREAKOUT_PHASE_SERVE;
    tick_effects(state);
    breakout_paddle_move(state, input);

    if (breakout_is_in_play(state))
        tick_play(state, level, input);
    else if (state->phase == BREAKOUT_PHASE_LIFE_LOST)
        tick_life_lost(state, level);
    else
        tick_level_end(state);
}

Status breakout_status(const BreakoutState *state)
{
    const bool skipped = state->phase == BREAKOUT_PHASE_SKIPPED;

    return (Status){
        .outcome = state->outcome,
        .carry = state->carry,
        .hits_taken = state->hits_taken,
        .deaths = state->misses,
        .untimed_ticks = skipped || state->phase == BREAKOUT_PHASE_CLEARED ? state->phase_ticks : 0,
        .excelled = state->beat_the_clock,
        .skipped = skipped,
        .stats =
            {[BREAKOUT_STAT_STREAK] = state->best_streak, [BREAKOUT_STAT_MISSES] = state->misses},
    };
}
