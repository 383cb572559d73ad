#include "games/platformer/bot/bot.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/platformer/bot/planner.h"

/* Budgets count the beats that a search tries. */
enum { PROOF_BUDGET = 12000000, FIRST_PLAN_BUDGET = 1000000, REPLAN_BUDGET = 60000 };

enum { TRIAL_BUDGET = 60000, TRIAL_PARTS = 4 };

#define USUAL_TICK_COST 0.01f

/* A repaired plan leaves the old one REPAIR_BEATS before the bad jump, or earlier if that fails. */
enum { REPAIR_BEATS = 6, REPAIRS_AT_ONE_PLACE = 40, LONGEST_FLIGHT_BEATS = 40, NO_JUMP = -1 };

/* A plan that repairs have made this many times as long is wandering, and must start earlier. */
enum { LONGEST_DETOUR = 2 };

typedef struct {
    PlatformerPlanner planner;
    Play *start, *cursor, *trial, *follower;
    Plan plan, scratch;
} Bot;

static void seek_to(Bot *bot, const Plan *plan, int beat)
{
    play_copy(bot->cursor, bot->start);
    for (int i = 0; i < beat; i++)
        play_beat(bot->cursor, (Move)plan->moves[i]);
}

static bool is_flying(const Play *play)
{
    const PlatformerState *state = platformer_state_of(play);
    return state->phase == PLATFORMER_PLAYING &&
           (state->hero.stance == STANCE_AIR || state->hero.dash.ticks > 0);
}

static bool is_leap(char move)
{
    return move == MOVE_ACTION || move == MOVE_SECOND;
}

/* Makes the cursor's next jump or dash late, steers as planned, and stops at the landing or a
 * bounce. */
static bool survives_late_jump(Bot *bot, int beat, int ticks_late)
{
    Play *trial = bot->trial;
    const Hero *hero = &platformer_state_of(trial)->hero;
    bool steering = true;
    bool bounced = false;

    play_copy(trial, bot->cursor);
    for (int i = 0; i < ticks_late; i++)
        play_tick(trial);
    play_beat(trial, (Move)bot->plan.moves[beat]);
    for (int i = 1; i < LONGEST_FLIGHT_BEATS && is_flying(trial) && !bounced; i++) {
        const bool was_falling = hero->velocity.y > 0;
        steering &= beat + i < bot->plan.length && bot->plan.moves[beat + i] != MOVE_ACTION;
        play_beat(trial, steering ? (Move)bot->plan.moves[beat + i] : MOVE_KEEP);
        bounced = was_falling && hero->velocity.y < 0;
    }
    return trial->status.hits_taken == 0;
}

/* A late jump often lands back on the plan's track, and then the rest of the plan still works. */
static bool old_plan_finishes(Bot *bot)
{
    Play *follower = bot->follower;

    play_copy(follower, bot->trial);
    while (follower->status.hits_taken == 0 &&
           platformer_state_of(follower)->phase != PLATFORMER_CELEBRATING)
        if (!play_follow(follower, &bot->plan))
            return false;
    return follower->status.hits_taken == 0;
}

static bool can_finish(Bot *bot)
{
    bot->scratch.length = 0;
    return old_plan_finishes(bot) ||
           platformer_plan_route(&bot->planner, bot->trial, &bot->scratch, false, REPLAN_BUDGET);
}

/* Checks all the landings before any search, because landings are cheap. */
static bool is_forgiving(Bot *bot, int beat)
{
    for (int late = BEAT_TICKS - 1; late > 0; late--)
        if (!survives_late_jump(bot, beat, late))
            return false;
    for (int late = BEAT_TICKS - 1; late > 0; late--)
        if (!survives_late_jump(bot, beat, late) || !can_finish(bot))
            return false;
    return true;
}

/* Returns the beat of the first jump that fails when late, or NO_JUMP. Leaves the cursor just
 * before that jump. */
static int first_tight_jump(Bot *bot, int from_beat)
{
    seek_to(bot, &bot->plan, from_beat);
    for (int beat = from_beat; beat < bot->plan.length; beat++) {
        bot->planner.percent_done =
            max_int(bot->planner.percent_done, 1 + beat * 99 / bot->plan.length);
        if (is_leap(bot->plan.moves[beat]) && !is_forgiving(bot, beat))
            return beat;
        play_beat(bot->cursor, (Move)bot->plan.moves[beat]);
    }
    return NO_JUMP;
}

/* Bans the bad jump and plans again. Returns the first beat whose jump must be checked again, or
 * NO_JUMP if no new plan was found. */
static int repair_plan(Bot *bot, int bad_beat, int most_beats)
{
    if (!platformer_ban_jump(&bot->planner, bot->cursor))
        return NO_JUMP;
    for (int back = REPAIR_BEATS;; back *= 4) {
        int kept = max_int(0, bad_beat - back);
        bot->scratch = bot->plan;
        bot->scratch.length = kept;
        seek_to(bot, &bot->plan, kept);
        if (platformer_plan_route(&bot->planner, bot->cursor, &bot->scratch, true,
                                  kept == 0 ? FIRST_PLAN_BUDGET / 4 : REPLAN_BUDGET) &&
            bot->scratch.length <= most_beats) {
            bot->plan = bot->scratch;
            /* The last jump that was kept may now be steered differently. */
            while (kept > 0 && bot->plan.moves[--kept] != MOVE_ACTION) {
            }
            return kept;
        }
        if (kept == 0)
            return NO_JUMP;
    }
}

/* Returns false if some jump still needs exact timing, and then `where` is its tile. */
static bool make_forgiving(Bot *bot, TilePos *where)
{
    const int most_beats = LONGEST_DETOUR * bot->plan.length;
    int repairs_here = 0;

    for (int from_beat = 0; from_beat != NO_JUMP && repairs_here < REPAIRS_AT_ONE_PLACE;) {
        const int bad_beat = first_tight_jump(bot, from_beat);
        if (bad_beat == NO_JUMP)
            return true;
        const TilePos pos = hero_tile_pos(&platformer_state_of(bot->cursor)->hero);
        repairs_here = abs(pos.column - where->column) <= 1 ? repairs_here + 1 : 0;
        *where = pos;
        from_beat = repair_plan(bot, bad_beat, most_beats);
    }
    return false;
}

static void prove_arena(Bot *bot, Proof *proof)
{
    proof->solved =
        platformer_plan_route(&bot->planner, bot->cursor, &bot->plan, true, FIRST_PLAN_BUDGET);
    snprintf(proof->detail, sizeof proof->detail, "lived %d s and took %d coins",
             bot->cursor->ticks / TICKS_PER_SECOND,
             bot->cursor->status.stats[PLATFORMER_STAT_COINS]);
}

static void point_at(Proof *proof, TilePos pos)
{
    proof->has_place = true;
    proof->place = (MapPlace){pos.column, pos.row};
}

static void describe_failure(const Bot *bot, bool with_gems, Proof *proof)
{
    point_at(proof, bot->planner.furthest);
    snprintf(proof->detail, sizeof proof->detail, "got stuck on the way to %s",
             with_gems ? "the gem and the exit" : "the exit");
}

static bool wait_for_win(Bot *bot)
{
    seek_to(bot, &bot->plan, bot->plan.length);
    while (bot->cursor->status.outcome == OUTCOME_PLAYING && plan_add(&bot->plan, MOVE_KEEP))
        play_beat(bot->cursor, MOVE_KEEP);
    return bot->cursor->status.outcome == OUTCOME_WON;
}

/* Keeps the first beats of the plan, and takes a new end for it if that is quicker. */
static bool find_quicker_end(Bot *bot, int kept, float tick_cost, int budget)
{
    bot->scratch = bot->plan;
    bot->scratch.length = kept;
    bot->planner.tick_cost = tick_cost;
    seek_to(bot, &bot->plan, kept);
    if (!platformer_plan_route(&bot->planner, bot->cursor, &bot->scratch, false, budget))
        return false;
    bot->plan = bot->scratch;
    bot->planner.time_to_beat = platformer_state_of(bot->cursor)->clock;
    return true;
}

/* A search that minds time more finds a quicker plan, or none within its budget. So each degree of
 * haste is tried, from several places along the best plan so far. */
static void hurry(Bot *bot)
{
    static const float TICK_COSTS[] = {0.04f, 0.07f, 0.1f};

    for (int part = 0; part < TRIAL_PARTS; part++) {
        bot->planner.percent_done = 1 + part * 99 / TRIAL_PARTS;
        for (size_t i = 0; i < COUNT_OF(TICK_COSTS); i++)
            find_quicker_end(bot, bot->plan.length * part / TRIAL_PARTS, TICK_COSTS[i],
                             TRIAL_BUDGET);
    }
}

static void prove_trial(Bot *bot, Proof *proof)
{
    NavMap *nav = &bot->planner.nav;

    nav->skips_keys = bot->start->status.boss_reached;
    if (!find_quicker_end(bot, 0, USUAL_TICK_COST, FIRST_PLAN_BUDGET)) {
        describe_failure(bot, false, proof);
        return;
    }
    /* A key may be needed only for the gem. */
    if (!nav->skips_keys && nav->level->key_item_count > nav->level->gem_count) {
        nav->skips_keys = true;
        nav->skips_keys = find_quicker_end(bot, 0, USUAL_TICK_COST, TRIAL_BUDGET);
    }
    hurry(bot);
    proof->solved = wait_for_win(bot);
    snprintf(proof->detail, sizeof proof->detail, "exit in %d s",
             bot->planner.time_to_beat / TICKS_PER_SECOND);
}

/* A search can spend its budget in a dead end of a fight. One in more haste takes other turns. */
static bool find_first_plan(Bot *bot)
{
    if (platformer_plan_route(&bot->planner, bot->cursor, &bot->plan, true, FIRST_PLAN_BUDGET))
        return true;
    if (!bot->planner.nav.level->base.has_boss)
        return false;
    bot->plan.length = 0;
    seek_to(bot, &bot->plan, 0);
    bot->planner.tick_cost *= 2;
    return platformer_plan_route(&bot->planner, bot->cursor, &bot->plan, true, FIRST_PLAN_BUDGET);
}

static void prove_level(Bot *bot, Proof *proof)
{
    const PlatformerLevel *level = bot->planner.nav.level;
    TilePos tight_jump = {0, 0};

    if (!find_first_plan(bot)) {
        describe_failure(bot, level->gem_count > 0, proof);
        return;
    }
    const bool forgiving = level->quick_proof || make_forgiving(bot, &tight_jump);
    proof->solved = wait_for_win(bot);

    const char *timing = level->quick_proof ? "late jumps were not tried"
                         : forgiving        ? FORGIVING_JUMPS
                                            : "a jump may need exact timing";
    if (!forgiving)
        point_at(proof, tight_jump);
    snprintf(proof->detail, sizeof proof->detail, "%s in %d s; %s",
             level->gem_count > 0 ? "gem and exit" : "exit",
             platformer_state_of(bot->cursor)->clock / TICKS_PER_SECOND, timing);
}

void platformer_prove(const Game *game, const PlatformerLevel *level, const Start *start,
                      ProgressHook progress, Proof *proof)
{
    Bot *bot = calloc(1, sizeof *bot);

    *proof = (Proof){.detail = "out of memory"};
    if (!bot)
        return;
    bot->planner.progress = progress;
    bot->planner.beats_left = PROOF_BUDGET;
    bot->planner.tick_cost = USUAL_TICK_COST;
    bot->planner.time_to_beat = INT_MAX;
    bot->planner.least_remaining = HUGE_VALF;
    bot->start = play_new(game, &level->base, start);
    bot->cursor = play_new(game, &level->base, start);
    bot->trial = play_new(game, &level->base, start);
    bot->follower = play_new(game, &level->base, start);
    if (platformer_nav_init(&bot->planner.nav, level) && bot->start && bot->cursor && bot->trial &&
        bot->follower) {
        bot->start->unaided = bot->cursor->unaided = true;
        (level->base.survival             ? prove_arena
         : start->trial || start->at_boss ? prove_trial
                                          : prove_level)(bot, proof);
        proof->plan = bot->plan;
    }
    platformer_nav_free(&bot->planner.nav);
    free(bot->follower);
    free(bot->trial);
    free(bot->cursor);
    free(bot->start);
    free(bot);
}
