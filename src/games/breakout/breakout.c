/* The course of a wall: serve, rally, a miss or the last brick. */
#include "games/breakout/breakout.h"

#include "games/breakout/bot/bot.h"
#include "games/breakout/draw/draw.h"
#include "games/breakout/draw/report.h"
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

static bool load(Level *level, const Source *source, const Source *library, Error *error)
{
    (void)library;
    if (breakout_lbreakout_is_set(source->text))
        return breakout_lbreakout_load((Layout *)level, source, error);
    return breakout_load((Layout *)level, source, error);
}

static void enter(Breakout *game, Phase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
}

static void serve(Breakout *game, const Layout *layout)
{
    enter(game, PHASE_SERVE);
    game->catches = 0;
    breakout_paddle_restore(game, layout);
    breakout_ball_serve(game);
}

static void start(void *state, const Level *level, const Start *from)
{
    Breakout *game = state;
    const Layout *layout = (const Layout *)level;

    game->difficulty = from->difficulty;
    game->carry = from->carry;
    if (layout->lives > 0)
        game->carry.lives = layout->lives;
    else if (game->carry.lives == 0)
        game->carry.lives = breakout_challenge(from->difficulty).lives;
    game->random = random_seeded(from->seed + (uint32_t)from->number, RULES_STREAM);
    game->particles.random = random_seeded(from->seed, DECORATION_STREAM);
    game->paddle =
        (Paddle){.column = FIELD_COLUMNS / 2, .lean = 1, .resting = true, .hesitates = true};
    breakout_wall_build(&game->wall, layout);
    breakout_shots_clear(game, layout);
    serve(game, layout);
}

static void clear_the_air(Breakout *game, const Layout *layout, Phase phase)
{
    enter(game, phase);
    game->ball_count = game->drop_count = game->notice.ticks_left = 0;
    breakout_bonus_end_all(game);
    breakout_shots_clear(game, layout);
}

static void miss(Breakout *game, const Layout *layout)
{
    clear_the_air(game, layout, PHASE_MISSED);
    game->carry.lives--;
    game->hits_taken++;
    game->misses++;
    game->streak = 0;
    game->paddle.flash_ticks = MISS_TICKS;
    particles_burst(&game->particles, (Vec2){breakout_paddle_x(&game->paddle), PADDLE_ROW},
                    2 * SPARKS, SPARK_SPEED, INK_RED);
}

static void win(Breakout *game, const Layout *layout)
{
    const Challenge challenge = breakout_challenge(game->difficulty);

    game->forgiven =
        challenge.forgives && layout->lives == 0 && game->carry.lives < challenge.lives;
    game->carry.lives += game->forgiven;
    breakout_bonus_collect(game, layout);
    breakout_score_wall(game, layout);
    clear_the_air(game, layout, PHASE_CLEARED);
    if (game->wall.at_start.bricks == 0)
        game->outcome = OUTCOME_WON;
}

static void play(Breakout *game, const Layout *layout, Input input)
{
    game->ticks++;
    breakout_motion_tick(game, layout);
    breakout_bricks_tick(game, layout);
    breakout_ball_tick(game, layout, input.action);
    if (input.action && game->phase == PHASE_SERVE)
        enter(game, PHASE_RALLY);
    breakout_bonus_tick(game, layout);
    const bool shot_down = breakout_shots_tick(game, layout);
    breakout_help_tick(game, layout);

    if (game->wall.left.bricks == 0)
        win(game, layout);
    else if (game->ball_count == 0 || shot_down)
        miss(game, layout);
    else if (input.skip && breakout_help_may_leave(game, layout))
        clear_the_air(game, layout, PHASE_LEFT);
}

static void mourn(Breakout *game, const Layout *layout)
{
    if (game->phase_ticks < MISS_TICKS)
        return;
    if (game->carry.lives == 0)
        game->outcome = OUTCOME_LOST;
    else
        serve(game, layout);
}

static void celebrate(Breakout *game)
{
    Random *random = &game->particles.random;

    if (game->phase == PHASE_CLEARED && game->phase_ticks % FIREWORK_TICKS == 1) {
        const float x = random_float(random, 8, FIELD_COLUMNS - 8);
        const float y = random_float(random, 3, 10);
        const Ink ink = (Ink)random_int(random, INK_RED, INK_CYAN);
        particles_burst(&game->particles, (Vec2){x, y}, SPARKS, SPARK_SPEED, ink);
    }
    if (game->phase_ticks >= (game->phase == PHASE_CLEARED ? FANFARE_TICKS : FANFARE_TICKS / 4))
        game->outcome = OUTCOME_WON;
}

static void tick(void *state, const Level *level, Input input)
{
    Breakout *game = state;
    const Layout *layout = (const Layout *)level;

    game->phase_ticks++;
    game->notice.ticks_left = max_int(0, game->notice.ticks_left - 1);
    game->help.flash_ticks = max_int(0, game->help.flash_ticks - 1);
    particles_tick(&game->particles, PARTICLE_GRAVITY);
    breakout_paddle_move(game, input);

    if (game->phase == PHASE_SERVE || game->phase == PHASE_RALLY)
        play(game, layout, input);
    else if (game->phase == PHASE_MISSED)
        mourn(game, layout);
    else
        celebrate(game);
}

static void draw(const void *state, const Level *level, Canvas *canvas)
{
    breakout_draw(state, (const Layout *)level, canvas);
}

static Status status(const void *state)
{
    const Breakout *game = state;
    return (Status){.outcome = game->outcome, .carry = game->carry, .hits_taken = game->hits_taken};
}

static uint64_t fingerprint(const void *state)
{
    return breakout_fingerprint(state);
}

static void report(const void *state, const Level *level, Report *rows)
{
    breakout_panel_report(state, (const Layout *)level, rows);
}

static void legend(const Level *level, Legend *rows)
{
    breakout_panel_legend((const Layout *)level, rows);
}

const Game BREAKOUT = {
    .name = "breakout",
    .rules_version = 1,
    .blurb = "One paddle, one ball, forty walls",
    .level_noun = "wall",
    .action_verb = "launch",
    .skip_verb = "leave a wall",
    .controls = {.pointer = true, .glide_percent = PADDLE_GLIDE_PERCENT},
    .level_size = sizeof(Layout),
    .state_size = sizeof(Breakout),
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
