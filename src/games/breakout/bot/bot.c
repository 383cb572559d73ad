/* The bot plans one return of the ball at a time. On copies of the game it takes the ball on
 * several parts of the paddle, simulates each until a ball is due again, and keeps the best. If it
 * loses, it starts over with other serves and aims, and from then on takes back the returns that
 * lead to a miss. In a trial it plays for score, and keeps the best of several wins. */
#include "games/breakout/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/breakout/rules/landing.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"

enum {
    BUDGET_TICKS = 4000000, /* simulated ticks, over all attempts */
    ATTEMPTS_MAX = 200,
    TRIAL_WINS = 48,
    LOOKAHEAD_TICKS = 10 * TICKS_PER_SECOND,
    RETURN_MAX_BEATS = 150,
    AIM_COUNT = 5,
    RETURNS_PER_BOOKMARK = 6,
    REWINDS_PER_BOOKMARK = 3,
};
#define WIDEST_AIM 0.8f

/* The weights for scoring a position. One hit on a brick is worth 1. */
#define WIN_VALUE 1000.0f
#define LIFE_VALUE 500.0f
#define BALL_VALUE 2.0f
#define CORE_HIT_VALUE 6.0f
#define KEY_VALUE 4.0f
#define PADDLE_COLUMN_VALUE 1.0f
#define SECOND_VALUE 0.3f
#define LATE_PENALTY 100.0f
#define STRIKE_PENALTY 3.0f

/* In a trial these count as well. */
#define POINT_VALUE 0.001f
#define STREAK_VALUE 0.6f

/* One way to play the next return, and where it leads. */
typedef struct {
    Play *play;
    char moves[RETURN_MAX_BEATS];
    int beats;
    BallArrival next;
    float value;
    bool safe;
} Return;

/* A recent point of the attempt, to go back to. */
typedef struct {
    Play *play;
    BallArrival arrival;
    int plan_length;
    int returns_since, rewinds_left;
} Bookmark;

typedef struct {
    Play *play, *lookahead;
    Bookmark bookmark;
    Return option, best;
    Plan *plan;
    Random random;
    int spent_ticks;
} Bot;

static bool is_a_ball_due(const Play *play, float *x)
{
    const BreakoutState *state = breakout_state_of(play);

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        if (!breakout_ball_is_falling(ball) || ball->position.y < WALL_ROWS)
            continue;
        const BallLanding landing = breakout_ball_landing(ball);
        const float step =
            breakout_speed_of(state, (const BreakoutLevel *)play->level, ball) * TICK_SECONDS;
        *x = landing.x;
        if (landing.columns >= 0 && landing.columns <= 2 * step)
            return true;
    }
    return false;
}

/* Simulates from `play` without steering until a ball is due. The state that it reaches stays in
 * `bot->lookahead`. */
static BallArrival predict_arrival(Bot *bot, const Play *play)
{
    Play *lookahead = bot->lookahead;
    float x = FIELD_COLUMNS / 2.0f;

    play_copy(lookahead, play);
    while (lookahead->ticks < play->ticks + LOOKAHEAD_TICKS &&
           breakout_state_of(lookahead)->phase == BREAKOUT_PHASE_RALLY &&
           !is_a_ball_due(lookahead, &x))
        play_apply_input(lookahead, (Input){.action = true});
    bot->spent_ticks += lookahead->ticks - play->ticks;
    return (BallArrival){lookahead->ticks, x};
}

/* A streak is worth the points that it will add to the bricks that are left. */
static float evaluate_score(const BreakoutState *state)
{
    const int streak = min_int(state->streak, (BRICK_COMBO_MAX - 1) * BRICKS_PER_COMBO);
    const float share_left = 1 - (float)breakout_wall_cleared_percent(&state->wall) / 100;

    return POINT_VALUE * (float)state->carry.score + STREAK_VALUE * (float)streak * share_left;
}

static float evaluate_position(const BreakoutState *state)
{
    const BrickCounts *remaining = &state->wall.remaining;
    return (remaining->bricks == 0 ? WIN_VALUE : 0) - (float)remaining->hits -
           CORE_HIT_VALUE * (float)remaining->core_hits - KEY_VALUE * (float)remaining->keys +
           BALL_VALUE * (float)state->ball_count -
           SECOND_VALUE * (float)state->ticks * TICK_SECONDS -
           STRIKE_PENALTY * (float)state->assist.strikes +
           (state->trial ? evaluate_score(state) : 0);
}

/* Scores the paddle at the end of the return, and the wall at the end of the lookahead. */
static void evaluate_return(Bot *bot, Return *option)
{
    const BreakoutState *state = breakout_state_of(option->play);

    option->next = predict_arrival(bot, option->play);
    const float gap = fabsf(option->next.x - breakout_paddle_x(&state->paddle)) -
                      breakout_paddle_half_length(&state->paddle);
    const bool late = gap > 0 && state->ball_count == 1 &&
                      breakout_is_in_play(breakout_state_of(bot->lookahead)) &&
                      option->play->ticks + breakout_steering_ticks(gap) > option->next.tick;

    option->safe = !late && state->hits_taken == breakout_state_of(bot->play)->hits_taken;
    option->value = evaluate_position(breakout_state_of(bot->lookahead)) -
                    (late ? LATE_PENALTY : 0) - LIFE_VALUE * (float)state->misses +
                    PADDLE_COLUMN_VALUE * (float)state->paddle.length;
}

static bool is_return_over(const Play *before, const Play *after)
{
    const BreakoutState *old_state = breakout_state_of(before);
    const BreakoutState *new_state = breakout_state_of(after);
    return after->status.outcome != OUTCOME_PLAYING || new_state->phase != old_state->phase ||
           new_state->catches != old_state->catches ||
           new_state->ball_count != old_state->ball_count;
}

static void try_intent(Bot *bot, const PaddleIntent *intent)
{
    Return *option = &bot->option;

    play_copy(option->play, bot->play);
    option->beats = 0;
    do {
        const Move move = breakout_steering_move(option->play, intent);
        option->moves[option->beats++] = (char)move;
        play_beat(option->play, move);
    } while (option->beats < RETURN_MAX_BEATS && !is_return_over(bot->play, option->play));
    bot->spent_ticks += option->beats * BEAT_TICKS;

    evaluate_return(bot, option);
    if (option->value > bot->best.value) {
        const Return previous_best = bot->best;
        bot->best = *option;
        *option = previous_best;
    }
}

/* Tries one random aim in each of AIM_COUNT parts of the paddle. The next tactic is tried only
 * while the best return is unsafe. */
static void choose_return(Bot *bot, BallArrival arrival)
{
    bot->best.value = -HUGE_VALF;
    bot->best.safe = false;
    for (int tactic = 0; tactic < PADDLE_TACTIC_COUNT && !bot->best.safe; tactic++) {
        for (int i = 0; i < AIM_COUNT; i++) {
            const float share = ((float)i + random_float(&bot->random, 0, 1)) / AIM_COUNT;
            try_intent(
                bot, &(PaddleIntent){arrival, (2 * share - 1) * WIDEST_AIM, (PaddleTactic)tactic});
        }
    }
}

static bool has_budget(const Bot *bot)
{
    return bot->spent_ticks < BUDGET_TICKS;
}

static void set_bookmark(Bot *bot, BallArrival arrival)
{
    bot->bookmark =
        (Bookmark){bot->bookmark.play, arrival, bot->plan->length, 0, REWINDS_PER_BOOKMARK};
    play_copy(bot->bookmark.play, bot->play);
}

/* Call after each return. */
static void rewind_after_a_miss(Bot *bot, BallArrival *arrival)
{
    Bookmark *mark = &bot->bookmark;
    const bool missed = bot->play->status.deaths > mark->play->status.deaths;

    if (missed && mark->rewinds_left-- > 0) {
        play_copy(bot->play, mark->play);
        bot->plan->length = mark->plan_length;
        *arrival = mark->arrival;
        mark->returns_since = 0;
    } else if (missed || (++mark->returns_since >= RETURNS_PER_BOOKMARK && bot->best.safe)) {
        set_bookmark(bot, *arrival);
    }
}

/* Plays the wall once. Returns false if the proof was cancelled. */
static bool attempt(Bot *bot, bool rewinds, ProgressHook progress)
{
    BallArrival arrival = {0};

    bot->plan->length = 0;
    set_bookmark(bot, arrival);
    while (bot->play->status.outcome == OUTCOME_PLAYING && has_budget(bot) &&
           bot->plan->length + RETURN_MAX_BEATS <= PLAN_MAX_BEATS) {
        choose_return(bot, arrival);
        for (int i = 0; i < bot->best.beats; i++)
            plan_add(bot->plan, (Move)bot->best.moves[i]);
        play_copy(bot->play, bot->best.play);
        arrival = bot->best.next;
        if (rewinds)
            rewind_after_a_miss(bot, &arrival);

        const int percent = breakout_wall_cleared_percent(&breakout_state_of(bot->play)->wall);
        if (!progress_report(progress, percent))
            return false;
    }
    return true;
}

static void record_attempt(const Bot *bot, Proof *proof)
{
    const BreakoutState *state = breakout_state_of(bot->play);

    proof->solved = state->outcome == OUTCOME_WON;
    proof->plan = *bot->plan;
    snprintf(proof->detail, sizeof proof->detail,
             "cleared %d%% in %s; lives lost: %d, lightning strikes: %d",
             breakout_wall_cleared_percent(&state->wall), time_text(bot->play->ticks, false).text,
             state->misses, state->assist.strikes);
}

/* A win ranks by its score, above any loss. A loss ranks by the bricks that it left. */
static int rank_of(const Play *play)
{
    return play->status.outcome == OUTCOME_WON
               ? play->status.carry.score
               : -1 - breakout_state_of(play)->wall.remaining.bricks;
}

static void make_attempts(Bot *bot, const Play *fresh, ProgressHook progress, Proof *proof)
{
    int wins_wanted = fresh->trial ? TRIAL_WINS : 1;
    int best_rank = INT32_MIN;
    bool keep_going = true;

    for (int i = 0; i < ATTEMPTS_MAX && keep_going && wins_wanted > 0 && has_budget(bot); i++) {
        play_copy(bot->play, fresh);
        keep_going = attempt(bot, i > 0 && !fresh->trial, progress);
        wins_wanted -= bot->play->status.outcome == OUTCOME_WON;
        if (rank_of(bot->play) > best_rank) {
            best_rank = rank_of(bot->play);
            record_attempt(bot, proof);
        }
    }
}

void breakout_bot_prove(const Game *game, const Level *level, const Start *start,
                        ProgressHook progress, Proof *proof)
{
    Play *fresh = play_new(game, level, start);
    Bot bot = {
        .play = play_new(game, level, start),
        .lookahead = play_new(game, level, start),
        .bookmark.play = play_new(game, level, start),
        .option.play = play_new(game, level, start),
        .best.play = play_new(game, level, start),
        .plan = malloc(sizeof(Plan)),
        .random = random_seeded(start->seed, 0),
    };

    *proof = (Proof){.detail = "out of memory"};
    if (fresh && bot.play && bot.lookahead && bot.bookmark.play && bot.option.play &&
        bot.best.play && bot.plan)
        make_attempts(&bot, fresh, progress, proof);
    free(bot.plan);
    free(bot.best.play);
    free(bot.option.play);
    free(bot.bookmark.play);
    free(bot.lookahead);
    free(bot.play);
    free(fresh);
}
