/* For each of a few columns the bot searches for a way there that stays unhurt a little while. It
 * plays the beginning of the way that gained the most, and then searches again. */
#include "games/shooter/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "engine/search.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/shooter.h"

enum { HORIZON_BEATS = 16, KEPT_BEATS = 7, HOME_ROW = 18 };

/* It gives up after ten minutes of play. */
enum { FLIGHT_TICKS_MAX = 10 * 60 * TICKS_PER_SECOND };

/* From the ship to the columns that it considers. */
static const int ERRANDS[] = {0, -5, 5, -11, 11, -20, 20};

/* What steers one search. A held key starts slowly, so it counts as some columns gone already. */
#define COST_PER_BEAT_LEFT 5.0f
#define COST_PER_COLUMN_OFF 1.0f
#define COST_PER_ROW_OFF 2.0f
#define COST_OF_A_PRESS 1.6f
#define COST_OF_A_BOMB 8.0f
#define COST_OF_A_HURT 200.0f
#define HELD_KEY_COLUMNS 2.0f

/* What a way is worth, in hit points taken from enemies. */
#define WORTH_OF_A_KILL 4.0f
#define WORTH_OF_A_PACK 60.0f
#define WORTH_OF_A_PRESS (-1.5f)
#define WORTH_PER_COLUMN_FROM_TARGET (-0.2f)

/* Each is tried if the one before finds no way to any column. */
typedef struct {
    const char *moves;
    int budget; /* beats for each column */
    bool takes_hurts;
} Attempt;

static const Attempt ATTEMPTS[] = {
    {".-LRUD", 250, false},
    {".-LRUDlr", 1000, false},
    {".-LRUDA", 1500, false},
    {".-LRUD", 250, true},
};

typedef struct {
    const Play *from;
    const Attempt *attempt;
    float column;
} Errand;

typedef struct {
    float worth;
    int length;
    char moves[HORIZON_BEATS];
} Way;

static const Battle *battle_of(const Play *play)
{
    return (const void *)play->state;
}

static float cost_of(const Errand *errand, const Play *play)
{
    const Vec2 ship = battle_of(play)->ship.position;
    const int heading = (play->bot_holds == BUTTON_RIGHT) - (play->bot_holds == BUTTON_LEFT);
    const float columns_off = fabsf(ship.x + (float)heading * HELD_KEY_COLUMNS - errand->column);
    const float rows_off = fabsf(ship.y - HOME_ROW - 0.5f);
    const int beats_left = HORIZON_BEATS - (play->ticks - errand->from->ticks) / BEAT_TICKS;
    const int bombs_spent =
        errand->from->status.carry.gear[GEAR_BOMBS] - play->status.carry.gear[GEAR_BOMBS];

    return COST_PER_BEAT_LEFT * (float)beats_left +
           COST_PER_COLUMN_OFF * max_float(0, columns_off - 1) +
           COST_PER_ROW_OFF * max_float(0, rows_off - 1) +
           COST_OF_A_BOMB * (float)max_int(0, bombs_spent) +
           COST_OF_A_HURT * (float)(play->status.hits_taken - errand->from->status.hits_taken);
}

static uint64_t place_of(const Play *play)
{
    const Battle *battle = battle_of(play);
    uint64_t place = hash_vec((uint64_t)play->ticks, cell_at(battle->ship.position).min);

    place = hash_int(hash_int(place, play->bot_holds), play->keyboard.typed.button);
    return hash_int(hash_int(place, battle->hits_taken), battle->carry.gear[GEAR_BOMBS]);
}

static Rating rate(void *context, const Play *play)
{
    const Errand *errand = context;

    if (play->status.hits_taken > errand->from->status.hits_taken && !errand->attempt->takes_hurts)
        return (Rating){.verdict = VERDICT_DEAD_END};
    if (play->ticks >= errand->from->ticks + HORIZON_BEATS * BEAT_TICKS ||
        play->status.outcome != OUTCOME_PLAYING)
        return (Rating){.verdict = VERDICT_GOAL};
    return (Rating){VERDICT_OPEN, cost_of(errand, play), place_of(play)};
}

static bool allows(void *context, const Play *play, Move move)
{
    (void)context;
    return move != MOVE_RELEASE || play->bot_holds != BUTTON_COUNT;
}

/* To the nearest enemy that can be destroyed, or else to the middle of the field. */
static float columns_from_target(const Play *play)
{
    const Battle *battle = battle_of(play);
    const Stage *stage = (const Stage *)play->level;
    const float ship = battle->ship.position.x;
    float least = HUGE_VALF;

    for (const Enemy *enemy = battle->enemies; enemy < battle->enemies + battle->enemy_slots;
         enemy++)
        if (enemy->present && !shooter_enemy_is_immune(battle, stage, enemy))
            least = min_float(least, fabsf(enemy->position.x - ship));
    return least < HUGE_VALF ? least : fabsf(SHIP_START_COLUMN - ship);
}

static float worth_of(const Play *from, const Play *to, const Plan *plan)
{
    const Battle *before = battle_of(from);
    const Battle *after = battle_of(to);
    int presses = 0;

    for (int i = 0; i < plan->length; i++)
        presses += plan->moves[i] != MOVE_KEEP && plan->moves[i] != MOVE_RELEASE;
    return (float)(after->damage_done - before->damage_done) +
           WORTH_OF_A_KILL * (float)(after->kills - before->kills) +
           WORTH_OF_A_PACK * (float)(after->packs_caught - before->packs_caught) +
           WORTH_OF_A_PRESS * (float)presses +
           WORTH_PER_COLUMN_FROM_TARGET * columns_from_target(to) -
           COST_OF_A_HURT * (float)(after->hits_taken - before->hits_taken);
}

/* `scout` and `plan` are room to work in. The way is empty if there is none. */
static Way best_way(const Play *play, const Attempt *attempt, Play *scout, Plan *plan)
{
    Way best = {.worth = -HUGE_VALF};

    for (size_t i = 0; i < COUNT_OF(ERRANDS); i++) {
        const float column = battle_of(play)->ship.position.x + (float)ERRANDS[i];
        Errand errand = {play, attempt, clamp_float(column, 2, FIELD_COLUMNS - 2)};
        const Search search = {.moves = attempt->moves,
                               .rate = rate,
                               .allows = allows,
                               .context = &errand,
                               .budget = attempt->budget,
                               .press_cost = COST_OF_A_PRESS};
        plan->length = 0;
        play_copy(scout, play);
        if (search_run(&search, scout, plan) && worth_of(play, scout, plan) > best.worth) {
            best = (Way){.worth = worth_of(play, scout, plan), .length = plan->length};
            memcpy(best.moves, plan->moves, (size_t)plan->length);
        }
    }
    return best;
}

static bool may_go_on(const Play *play, ProgressHook progress)
{
    const Battle *battle = battle_of(play);
    return play->status.outcome == OUTCOME_PLAYING && play->ticks < FLIGHT_TICKS_MAX &&
           (!progress.report ||
            progress.report(progress.context, battle->cue * 100 / battle->last_cue));
}

void shooter_bot_play(Play *play, ProgressHook progress, Plan *plan)
{
    Play *scout = play_clone(play);
    Plan scratch;

    plan->length = 0;
    while (scout && may_go_on(play, progress)) {
        Way way = {0};
        for (size_t i = 0; i < COUNT_OF(ATTEMPTS) && way.length == 0; i++)
            way = best_way(play, &ATTEMPTS[i], scout, &scratch);
        if (way.length == 0)
            way = (Way){.length = 1, .moves = {MOVE_KEEP}};
        for (int i = 0; i < min_int(way.length, KEPT_BEATS); i++) {
            plan_add(plan, (Move)way.moves[i]);
            play_beat(play, (Move)way.moves[i]);
        }
    }
    free(scout);
}

void shooter_prove(const Level *level, const Start *start, ProgressHook progress, Proof *proof)
{
    static const char *const ENDS[] = {
        [OUTCOME_PLAYING] = "gave up", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "shot down"};
    Play *play = play_new(&SHOOTER, level, start);

    *proof = (Proof){.detail = "out of memory"};
    if (!play)
        return;
    shooter_bot_play(play, progress, &proof->plan);

    const int seconds = play->ticks / TICKS_PER_SECOND;
    proof->solved = play->status.outcome == OUTCOME_WON;
    snprintf(proof->detail, sizeof proof->detail, "%s after %d:%02d, %d destroyed, hits taken: %d",
             ENDS[play->status.outcome], seconds / 60, seconds % 60, battle_of(play)->kills,
             play->status.hits_taken);
    free(play);
}
