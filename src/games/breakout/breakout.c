/* The course of a wall: serve, rally, a miss or the last brick. */
#include "games/breakout/breakout.h"

#include "games/breakout/bot/bot.h"
#include "games/breakout/draw/draw.h"
#include "games/breakout/level/lbreakout.h"
#include "games/breakout/level/load.h"
#include "games/breakout/rules/assist.h"
#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/fingerprint.h"
#include "games/breakout/rules/motion.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/shots.h"
#include "games/breakout/rules/wall.h"

enum { RULES_STREAM, DECORATION_STREAM };
enum { SPARKS = 12, FIREWORK_TICKS = 16 };
#define SPARK_SPEED 26.0f
#define PARTICLE_GRAVITY 22.0f

static bool load(Level *base, const Source *source, const Source *library, Error *error)
{
    (void)library;
    if (breakout_lbreakout_is_set(source->text))
        return breakout_lbreakout_load((BreakoutLevel *)base, source, error);
    return breakout_load((BreakoutLevel *)base, source, error);
}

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

static void start(void *opaque, const Level *base, const Start *from)
{
    BreakoutState *state = opaque;
    const BreakoutLevel *level = (const BreakoutLevel *)base;

    state->difficulty = from->difficulty;
    state->carry = from->carry;
    if (level->lives > 0)
        state->carry.lives = level->lives;
    else if (state->carry.lives == 0)
        state->carry.lives = breakout_difficulty(from->difficulty).lives;
    state->random = random_seeded(from->seed + (uint32_t)from->number, RULES_STREAM);
    state->particles.random = random_seeded(from->seed, DECORATION_STREAM);
    state->paddle = (Paddle){.column = FIELD_COLUMNS / 2,
                             .serve_direction = 1,
                             .was_idle = true,
                             .has_repeat_delay = true};
    breakout_wall_build(&state->wall, level);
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
    state->carry.lives--;
    state->hits_taken++;
    state->misses++;
    state->streak = 0;
    state->paddle.flash_ticks = BREAKOUT_LIFE_LOST_TICKS;
    particles_burst(&state->particles, (Vec2){breakout_paddle_x(&state->paddle), PADDLE_ROW},
                    2 * SPARKS, SPARK_SPEED, BREAKOUT_PARTICLE_PADDLE);
}

static void win(BreakoutState *state, const BreakoutLevel *level)
{
    const BreakoutDifficulty difficulty = breakout_difficulty(state->difficulty);

    state->life_restored =
        difficulty.restores_life && level->lives == 0 && state->carry.lives < difficulty.lives;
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
    breakout_motion_tick(state, level);
    breakout_bricks_tick(state, level);
    breakout_ball_tick(state, level, input.action);
    if (input.action && state->phase == BREAKOUT_PHASE_SERVE)
        set_phase(state, BREAKOUT_PHASE_RALLY);
    breakout_bonus_tick(state, level);
    const bool shot_down = breakout_shots_tick(state, level);
    breakout_assist_tick(state, level);

    if (state->wall.remaining.bricks == 0)
        win(state, level);
    else if (state->ball_count == 0 || shot_down)
        lose_life(state, level);
    else if (input.skip && breakout_assist_can_skip(state, level))
        end_rally(state, level, BREAKOUT_PHASE_SKIPPED);
}

static void tick_life_lost(BreakoutState *state, const BreakoutLevel *level)
{
    if (state->phase_ticks < BREAKOUT_LIFE_LOST_TICKS)
        return;
    if (state->carry.lives == 0)
        state->outcome = OUTCOME_LOST;
    else
        serve(state, level);
}

static void tick_level_end(BreakoutState *state)
{
    Random *random = &state->particles.random;

    if (state->phase == BREAKOUT_PHASE_CLEARED && state->phase_ticks % FIREWORK_TICKS == 1) {
        const float x = random_float(random, 8, FIELD_COLUMNS - 8);
        const float y = random_float(random, 3, 10);
        const int kind =
            BREAKOUT_PARTICLE_FIREWORK + random_int(random, 0, BREAKOUT_FIREWORK_KINDS - 1);
        particles_burst(&state->particles, (Vec2){x, y}, SPARKS, SPARK_SPEED, kind);
    }
    if (state->phase_ticks >=
        (state->phase == BREAKOUT_PHASE_CLEARED ? WALL_CLEARED_TICKS : WALL_CLEARED_TICKS / 4))
        state->outcome = OUTCOME_WON;
}

static void tick(void *opaque, const Level *base, Input input)
{
    BreakoutState *state = opaque;
    const BreakoutLevel *level = (const BreakoutLevel *)base;

    state->phase_ticks++;
    state->notice.ticks_left = max_int(0, state->notice.ticks_left - 1);
    state->assist.flash_ticks = max_int(0, state->assist.flash_ticks - 1);
    particles_tick(&state->particles, PARTICLE_GRAVITY);
    breakout_paddle_move(state, input);

    if (state->phase == BREAKOUT_PHASE_SERVE || state->phase == BREAKOUT_PHASE_RALLY)
        tick_play(state, level, input);
    else if (state->phase == BREAKOUT_PHASE_LIFE_LOST)
        tick_life_lost(state, level);
    else
        tick_level_end(state);
}

static void draw(const void *opaque, const Level *base, Canvas *canvas)
{
    breakout_draw(opaque, (const BreakoutLevel *)base, canvas);
}

static Status status(const void *opaque)
{
    const BreakoutState *state = opaque;
    return (Status){
        .outcome = state->outcome, .carry = state->carry, .hits_taken = state->hits_taken};
}

static uint64_t fingerprint(const void *opaque)
{
    return breakout_fingerprint(opaque);
}

static void report(const void *opaque, const Level *base, Report *rows)
{
    breakout_report(opaque, (const BreakoutLevel *)base, rows);
}

static void legend(const Level *base, Legend *rows)
{
    breakout_legend((const BreakoutLevel *)base, rows);
}

const Game BREAKOUT = {
    .name = "breakout",
    .rules_version = 1,
    .blurb = "One paddle, one ball, forty walls",
    .level_noun = "wall",
    .action_verb = "launch",
    .skip_verb = "leave a wall",
    .controls = {.pointer = true, .glide_percent = PADDLE_GLIDE_PERCENT},
    .level_size = sizeof(BreakoutLevel),
    .state_size = sizeof(BreakoutState),
    /* The folder is that of Debian's lbreakouthd-data. */
    .foreign = {"LBreakoutHD", "/usr/share/games/lbreakouthd/levels", breakout_lbreakout_split},
    .load = load,
    .start = start,
    .tick = tick,
    .draw = draw,
    .status = status,
    .fingerprint = fingerprint,
    .report = report,
    .legend = legend,
    .prove = breakout_bot_prove,
};
