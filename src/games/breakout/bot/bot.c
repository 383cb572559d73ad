/* The bot plays one return at a time. On snapshots it tries the ball on several places of the
 * paddle, watches each shot until a ball is due again, and keeps the best. If the wall beats it, it
 * starts over with other serves and aims. */
#include "games/breakout/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/breakout/bot/steering.h"
#include "games/breakout/breakout.h"
#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"

enum {
    BUDGET_TICKS = 4000000, /* played or foreseen, in all attempts */
    ATTEMPTS_MAX = 200,
    FORESIGHT_TICKS = 10 * TICKS_PER_SECOND,
    RETURN_MAX_BEATS = 150,
    AIM_COUNT = 5,
};
#define WIDEST_AIM 0.8f

/* What things are worth to the bot, in hits on a brick. */
#define WORTH_OF_A_WIN 1000.0f
#define WORTH_OF_A_LIFE 500.0f
#define WORTH_OF_A_BALL 2.0f
#define WORTH_OF_A_CORE_HIT 6.0f
#define WORTH_OF_A_KEY 4.0f
#define WORTH_OF_A_PADDLE_COLUMN 1.0f
#define WORTH_OF_A_SECOND 0.3f
#define COST_OF_BEING_LATE 100.0f

/* One way to play the next return, and where it leads. */
typedef struct {
    Play *play;
    char moves[RETURN_MAX_BEATS];
    int beats;
    Arrival next;
    float worth;
    bool safe;
} Trial;

typedef struct {
    Play *play, *lookout;
    Trial trial, best;
    Plan *plan;
    Random random;
    int spent_ticks;
} Bot;

static const Breakout *game_of(const Play *play)
{
    return (const Breakout *)play->state;
}

static bool is_decided(const Breakout *game)
{
    return game->phase != PHASE_SERVE && game->phase != PHASE_RALLY;
}

static bool is_a_ball_due(const Play *play, float *x)
{
    const Breakout *game = game_of(play);

    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (!breakout_ball_is_falling(ball) || ball->position.y < GRID_ROWS)
            continue;
        const Landing landing = breakout_ball_landing(ball);
        const float step =
            breakout_speed_of(game, (const Layout *)play->level, ball) * TICK_SECONDS;
        *x = landing.x;
        if (landing.columns >= 0 && landing.columns <= 2 * step)
            return true;
    }
    return false;
}

/* Lets the lookout run on from `play`, hands off, until a ball is due. */
static Arrival foresee(Bot *bot, const Play *play)
{
    Play *lookout = bot->lookout;
    float x = FIELD_COLUMNS / 2.0f;

    play_copy(lookout, play);
    while (lookout->ticks < play->ticks + FORESIGHT_TICKS && !is_decided(game_of(lookout)) &&
           game_of(lookout)->phase == PHASE_RALLY && !is_a_ball_due(lookout, &x))
        play_replay(lookout, (Input){.action = true});
    bot->spent_ticks += lookout->ticks - play->ticks;
    return (Arrival){lookout->ticks, x};
}

static float worth_of_position(const Breakout *game)
{
    const Census *left = &game->wall.left;
    return (left->bricks == 0 ? WORTH_OF_A_WIN : 0) - (float)left->hits -
           WORTH_OF_A_CORE_HIT * (float)left->core_hits - WORTH_OF_A_KEY * (float)left->keys +
           WORTH_OF_A_BALL * (float)game->ball_count -
           WORTH_OF_A_SECOND * (float)game->ticks * TICK_SECONDS;
}

/* The paddle is judged where the trial left it; the wall where the lookout did. */
static void judge(Bot *bot, Trial *trial)
{
    const Breakout *game = game_of(trial->play);

    trial->next = foresee(bot, trial->play);
    const float gap =
        fabsf(trial->next.x - breakout_paddle_x(&game->paddle)) - (float)game->paddle.length / 2;
    const bool late = gap > 0 && game->ball_count == 1 && !is_decided(game_of(bot->lookout)) &&
                      trial->play->ticks + breakout_steering_ticks(gap) > trial->next.tick;

    trial->safe = !late && game->hits_taken == game_of(bot->play)->hits_taken;
    trial->worth = worth_of_position(game_of(bot->lookout)) - (late ? COST_OF_BEING_LATE : 0) -
                   WORTH_OF_A_LIFE * (float)game->misses +
                   WORTH_OF_A_PADDLE_COLUMN * (float)game->paddle.length;
}

static bool is_return_over(const Play *before, const Play *after)
{
    const Breakout *was = game_of(before);
    const Breakout *is = game_of(after);
    return after->status.outcome != OUTCOME_PLAYING || is->phase != was->phase ||
           is->catches != was->catches || is->ball_count != was->ball_count;
}

static void try_intent(Bot *bot, const Intent *intent)
{
    Trial *trial = &bot->trial;

    play_copy(trial->play, bot->play);
    trial->beats = 0;
    do {
        const Move move = breakout_steering_move(trial->play, intent);
        trial->moves[trial->beats++] = (char)move;
        play_beat(trial->play, move);
    } while (trial->beats < RETURN_MAX_BEATS && !is_return_over(bot->play, trial->play));
    bot->spent_ticks += trial->beats * BEAT_TICKS;

    judge(bot, trial);
    if (trial->worth > bot->best.worth) {
        const Trial beaten = bot->best;
        bot->best = *trial;
        *trial = beaten;
    }
}

/* The aims are spread over the paddle, each at random within its share. */
static void choose_return(Bot *bot, Arrival arrival)
{
    bot->best.worth = -HUGE_VALF;
    bot->best.safe = false;
    for (int habit = 0; habit < HABIT_COUNT && !bot->best.safe; habit++) {
        for (int i = 0; i < AIM_COUNT; i++) {
            const float share = ((float)i + random_float(&bot->random, 0, 1)) / AIM_COUNT;
            try_intent(bot, &(Intent){arrival, (2 * share - 1) * WIDEST_AIM, (Habit)habit});
        }
    }
}

static bool has_budget(const Bot *bot)
{
    return bot->spent_ticks < BUDGET_TICKS;
}

/* Returns false if told to give up. */
static bool attempt(Bot *bot, ProgressHook progress)
{
    Arrival arrival = {0};

    bot->plan->length = 0;
    while (bot->play->status.outcome == OUTCOME_PLAYING && has_budget(bot) &&
           bot->plan->length + RETURN_MAX_BEATS <= PLAN_MAX_BEATS) {
        choose_return(bot, arrival);
        for (int i = 0; i < bot->best.beats; i++)
            plan_add(bot->plan, (Move)bot->best.moves[i]);
        play_copy(bot->play, bot->best.play);
        arrival = bot->best.next;

        const int percent = breakout_wall_cleared_percent(&game_of(bot->play)->wall);
        if (progress.report && !progress.report(progress.context, percent))
            return false;
    }
    return true;
}

static void record(const Bot *bot, Proof *proof)
{
    const Breakout *game = game_of(bot->play);
    const int seconds = bot->play->ticks / TICKS_PER_SECOND;

    proof->solved = game->outcome == OUTCOME_WON;
    proof->plan = *bot->plan;
    snprintf(proof->detail, sizeof proof->detail,
             "cleared %d%% in %d:%02d; lives lost: %d, lightning strikes: %d",
             breakout_wall_cleared_percent(&game->wall), seconds / 60, seconds % 60, game->misses,
             game->help.strikes);
}

static void make_attempts(Bot *bot, const Play *fresh, ProgressHook progress, Proof *proof)
{
    int fewest_left = INT32_MAX;
    bool goes_on = true;

    for (int i = 0; i < ATTEMPTS_MAX && goes_on && !proof->solved && has_budget(bot); i++) {
        play_copy(bot->play, fresh);
        goes_on = attempt(bot, progress);
        if (game_of(bot->play)->wall.left.bricks < fewest_left) {
            fewest_left = game_of(bot->play)->wall.left.bricks;
            record(bot, proof);
        }
    }
}

void breakout_bot_prove(const Level *level, const Start *start, ProgressHook progress, Proof *proof)
{
    Play *fresh = play_new(&BREAKOUT, level, start);
    Bot bot = {
        .play = play_new(&BREAKOUT, level, start),
        .lookout = play_new(&BREAKOUT, level, start),
        .trial.play = play_new(&BREAKOUT, level, start),
        .best.play = play_new(&BREAKOUT, level, start),
        .plan = malloc(sizeof(Plan)),
        .random = random_seeded(start->seed, 0),
    };

    *proof = (Proof){.detail = "out of memory"};
    if (fresh && bot.play && bot.lookout && bot.trial.play && bot.best.play && bot.plan)
        make_attempts(&bot, fresh, progress, proof);
    free(bot.plan);
    free(bot.best.play);
    free(bot.trial.play);
    free(bot.lookout);
    free(bot.play);
    free(fresh);
}
