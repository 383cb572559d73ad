/* For each of a few target columns, the bot searches for moves that lead there without a hit. It
 * plays the first moves of the most valuable candidate, and then searches again. In a trial it
 * plays the stage in several styles, and keeps the best score. */
#include "games/shooter/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "engine/search.h"
#include "games/shooter/bot/quick.h"
#include "games/shooter/rules/enemy.h"

enum { HORIZON_BEATS = 16, KEPT_BEATS = 7, HOME_ROW = 18, SHORT_GUN_TARGET_ROW = 3 };

/* The bot gives up after ten minutes of play. */
enum { GIVE_UP_TICKS = 10 * 60 * TICKS_PER_SECOND };

/* The target columns, relative to the ship. */
static const int TARGET_OFFSETS[] = {0, -5, 5, -11, 11, -20, 20};

/* The costs that guide one search. A held key starts to repeat late, so holding one counts as
 * HELD_KEY_COLUMNS already travelled. */
#define COST_PER_BEAT_LEFT 5.0f
#define COST_PER_COLUMN_OFF 1.0f
#define COST_PER_ROW_OFF 2.0f
#define COST_PER_PRESS 1.6f
#define COST_PER_BOMB 8.0f
#define COST_PER_HIT 200.0f
#define HELD_KEY_COLUMNS 2.0f

/* The value of a candidate, measured in hit points taken from enemies. */
#define VALUE_PER_KILL 4.0f
#define VALUE_PER_POWERUP 60.0f
#define VALUE_PER_PRESS (-1.5f)
#define VALUE_PER_COLUMN_FROM_TARGET (-0.2f)

/* A pass is tried only if the one before it reaches no target column. */
typedef struct {
    const char *moves;
    int budget; /* beats to try for each target column */
    bool allows_hits;
} SearchPass;

static const SearchPass PASSES[] = {
    {".-LRUD", 250, false},
    {".-LRUDlr", 1000, false},
    {".-LRUDX", 1500, false},
    {".-LRUD", 250, true},
};

typedef struct {
    int rows_forward; /* of its usual row */
    float value_per_point;
} PlayStyle;

/* Outside a trial the bot has only the first. */
static const PlayStyle PLAY_STYLES[] = {{0, 0},     {0, 0.02f}, {0, 0.06f},
                                        {3, 0.03f}, {3, 0.1f},  {5, 0.05f}};

typedef struct {
    const Play *from;
    const PlayStyle *style;
    const SearchPass *pass;
    float column;
} SearchTarget;

typedef struct {
    float value;
    int length;
    char moves[HORIZON_BEATS];
} Candidate;

/* A gauntlet has no stored solutions, so there the bot heads for its prey alone. */
static bool is_hurried(const Play *play)
{
    return !play->trial && shooter_state_of(play)->daring_goal > 0;
}

/* Short guns must still reach the enemies near the top. */
static int home_row(const ShooterState *state)
{
    const int range = shooter_ship_type(state)->range;
    return range > 0 ? range + SHORT_GUN_TARGET_ROW : HOME_ROW;
}

static float cost_of(const SearchTarget *target, const Play *play)
{
    const Vec2 ship = shooter_state_of(play)->ship.position;
    const int heading = (play->bot_holds == BUTTON_RIGHT) - (play->bot_holds == BUTTON_LEFT);
    const float columns_off = fabsf(ship.x + (float)heading * HELD_KEY_COLUMNS - target->column);
    const int row = home_row(shooter_state_of(play)) - target->style->rows_forward;
    const float rows_off = fabsf(ship.y - (float)row - 0.5f);
    const int beats_left = HORIZON_BEATS - (play->ticks - target->from->ticks) / BEAT_TICKS;
    const int bombs_spent =
        target->from->status.carry.gear[SHIP_GEAR_BOMBS] - play->status.carry.gear[SHIP_GEAR_BOMBS];

    return COST_PER_BEAT_LEFT * (float)beats_left +
           COST_PER_COLUMN_OFF * max_float(0, columns_off - 1) +
           COST_PER_ROW_OFF * max_float(0, rows_off - 1) +
           COST_PER_BOMB * (float)max_int(0, bombs_spent) +
           COST_PER_HIT * (float)(play->status.hits_taken - target->from->status.hits_taken);
}

static uint64_t state_key(const Play *play)
{
    const ShooterState *state = shooter_state_of(play);
    uint64_t key = hash_vec((uint64_t)play->ticks, cell_at(state->ship.position).min);

    key = hash_int(hash_int(key, play->bot_holds), play->keyboard.typed.button);
    return hash_int(hash_int(key, state->hits_taken), state->carry.gear[SHIP_GEAR_BOMBS]);
}

static Rating rate(void *context, const Play *play)
{
    const SearchTarget *target = context;

    if (play->status.hits_taken > target->from->status.hits_taken && !target->pass->allows_hits)
        return (Rating){.verdict = VERDICT_DEAD_END};
    if (play->ticks >= target->from->ticks + HORIZON_BEATS * BEAT_TICKS ||
        play->status.outcome != OUTCOME_PLAYING)
        return (Rating){.verdict = VERDICT_GOAL};
    return (Rating){VERDICT_OPEN, cost_of(target, play), state_key(play)};
}

static bool allows(void *context, const Play *play, Move move)
{
    (void)context;
    return move != MOVE_RELEASE || play->bot_holds != BUTTON_COUNT;
}

/* The distance to the nearest enemy that can be damaged, or else to the middle of the field. */
static float columns_from_target(const Play *play)
{
    const ShooterState *state = shooter_state_of(play);
    const ShooterStage *stage = (const ShooterStage *)play->level;
    const float ship = state->ship.position.x;
    float least = HUGE_VALF;

    for (const ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++)
        if (enemy->on_field && !shooter_enemy_is_immune(state, stage, enemy))
            least = min_float(least, fabsf(enemy->position.x - ship));
    return least < HUGE_VALF ? least : fabsf(SHIP_START_COLUMN - ship);
}

static float value_of(const SearchTarget *target, const Play *to, const Plan *plan)
{
    const ShooterState *before = shooter_state_of(target->from);
    const ShooterState *after = shooter_state_of(to);
    int presses = 0;

    for (int i = 0; i < plan->length; i++)
        presses += plan->moves[i] != MOVE_KEEP && plan->moves[i] != MOVE_RELEASE;
    return (float)(after->damage_done - before->damage_done) +
           VALUE_PER_KILL * (float)(after->kills - before->kills) +
           VALUE_PER_POWERUP * (float)(after->powerups_collected - before->powerups_collected) +
           target->style->value_per_point * (float)(after->carry.score - before->carry.score) +
           VALUE_PER_PRESS * (float)presses +
           VALUE_PER_COLUMN_FROM_TARGET * columns_from_target(to) -
           COST_PER_HIT * (float)(after->hits_taken - before->hits_taken);
}

/* `lookahead` and `plan` are scratch space. Returns an empty candidate if every search fails. */
static Candidate best_candidate(const Play *play, const PlayStyle *style, const SearchPass *pass,
                                Play *lookahead, Plan *plan)
{
    Candidate best = {.value = -HUGE_VALF};

    for (size_t i = 0; i < (is_hurried(play) ? 1 : COUNT_OF(TARGET_OFFSETS)); i++) {
        const float column =
            is_hurried(play) ? shooter_prey_column(play)
                             : shooter_state_of(play)->ship.position.x + (float)TARGET_OFFSETS[i];
        SearchTarget target = {play, style, pass, clamp_float(column, 2, FIELD_COLUMNS - 2)};
        const Search search = {.moves = pass->moves,
                               .rate = rate,
                               .allows = allows,
                               .context = &target,
                               .budget = pass->budget,
                               .press_cost = COST_PER_PRESS};
        plan->length = 0;
        play_copy(lookahead, play);
        if (search_run(&search, lookahead, plan) &&
            value_of(&target, lookahead, plan) > best.value) {
            best = (Candidate){.value = value_of(&target, lookahead, plan), .length = plan->length};
            memcpy(best.moves, plan->moves, (size_t)plan->length);
        }
    }
    return best;
}

static bool should_continue(const Play *play, ProgressHook progress)
{
    const ShooterState *state = shooter_state_of(play);
    return play->status.outcome == OUTCOME_PLAYING && play->ticks < GIVE_UP_TICKS &&
           progress_report(progress, state->step * 100 / state->end_step);
}

/* Plays until there is an outcome or the bot gives up, and records the moves in `plan`. */
static void play_stage(Play *play, const PlayStyle *style, ProgressHook progress, Plan *plan)
{
    Play *lookahead = play_clone(play);
    Plan scratch;

    plan->length = 0;
    while (lookahead && should_continue(play, progress)) {
        if (is_hurried(play) &&
            shooter_play_quickly(play, home_row(shooter_state_of(play)), lookahead, plan))
            continue;

        Candidate candidate = {0};
        for (size_t i = 0; i < COUNT_OF(PASSES) && candidate.length == 0; i++)
            candidate = best_candidate(play, style, &PASSES[i], lookahead, &scratch);
        if (candidate.length == 0)
            candidate = (Candidate){.length = 1, .moves = {MOVE_KEEP}};
        for (int i = 0; i < min_int(candidate.length, KEPT_BEATS); i++) {
            plan_add(plan, (Move)candidate.moves[i]);
            play_beat(play, (Move)candidate.moves[i]);
        }
    }
    free(lookahead);
}

static void describe(const Play *play, Proof *proof)
{
    static const char *const ENDS[] = {
        [OUTCOME_PLAYING] = "gave up", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "shot down"};

    proof->solved = play->status.outcome == OUTCOME_WON;
    snprintf(proof->detail, sizeof proof->detail, "%s after %s, %d destroyed, hits taken: %d",
             ENDS[play->status.outcome], time_text(play->ticks, false).text,
             shooter_state_of(play)->kills, play->status.hits_taken);
}

void shooter_prove(const Game *game, const Level *level, const Start *start, ProgressHook progress,
                   Proof *proof)
{
    const size_t tries = start->trial ? COUNT_OF(PLAY_STYLES) : 1;
    int best_score = -1;
    Plan plan;

    *proof = (Proof){.detail = "out of memory"};
    for (size_t i = 0; i < tries && (i == 0 || proof->solved); i++) {
        Play *play = play_new(game, level, start);
        if (!play)
            return;
        play->unaided = true;
        play_stage(play, &PLAY_STYLES[i], progress, &plan);
        if (i == 0 ||
            (play->status.outcome == OUTCOME_WON && play->status.carry.score > best_score)) {
            best_score = play->status.carry.score;
            proof->plan = plan;
            describe(play, proof);
        }
        free(play);
    }
}
