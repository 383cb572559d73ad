#include "games/platformer/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/platformer/bot/planner.h"

/* In beats tried. */
enum { PROOF_BUDGET = 12000000, FIRST_WAY_BUDGET = 1000000, REPLAN_BUDGET = 60000 };

/* A mended plan parts from the old one this many beats before the bad jump, or else earlier. */
enum { MEND_BEATS = 6, MENDS_AT_ONE_PLACE = 40, LONGEST_FLIGHT_BEATS = 40, NO_JUMP = -1 };

typedef struct {
    Scout scout;
    Play *start, *walker, *trial, *follower;
    Plan plan, scratch;
} Bot;

static void walk_to(Bot *bot, const Plan *plan, int beat)
{
    play_copy(bot->walker, bot->start);
    for (int i = 0; i < beat; i++)
        play_beat(bot->walker, (Move)plan->moves[i]);
}

static bool is_flying(const Play *play)
{
    const Scene *scene = scene_of(play);
    return scene->phase == PHASE_PLAYING && scene->hero.stance == STANCE_AIR;
}

/* Makes the walker's next jump late, steers as planned, and stops at the landing or a bounce. */
static bool survives_late_jump(Bot *bot, int beat, int ticks_late)
{
    Play *trial = bot->trial;
    const Hero *hero = &scene_of(trial)->hero;
    bool steering = true;
    bool bounced = false;

    play_copy(trial, bot->walker);
    for (int i = 0; i < ticks_late; i++)
        play_tick(trial);
    play_beat(trial, MOVE_ACTION);
    for (int i = 1; i < LONGEST_FLIGHT_BEATS && is_flying(trial) && !bounced; i++) {
        const bool was_falling = hero->velocity.y > 0;
        steering &= beat + i < bot->plan.length && bot->plan.moves[beat + i] != MOVE_ACTION;
        play_beat(trial, steering ? (Move)bot->plan.moves[beat + i] : MOVE_KEEP);
        bounced = was_falling && hero->velocity.y < 0;
    }
    return trial->status.hits_taken == 0;
}

/* A late jump often comes down on the plan's own track, and then the rest of the plan still works.
 */
static bool old_plan_finishes(Bot *bot)
{
    Play *follower = bot->follower;

    play_copy(follower, bot->trial);
    while (follower->status.hits_taken == 0 && scene_of(follower)->phase != PHASE_FANFARE)
        if (!play_follow(follower, &bot->plan))
            return false;
    return follower->status.hits_taken == 0;
}

static bool can_finish(Bot *bot)
{
    bot->scratch.length = 0;
    return old_plan_finishes(bot) ||
           platformer_scout_on(&bot->scout, bot->trial, &bot->scratch, false, REPLAN_BUDGET);
}

/* The landings come first, for they cost next to nothing. */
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

/* Leaves the walker just before that jump. */
static int first_exacting_jump(Bot *bot, int from_beat)
{
    walk_to(bot, &bot->plan, from_beat);
    for (int beat = from_beat; beat < bot->plan.length; beat++) {
        bot->scout.percent_done =
            max_int(bot->scout.percent_done, 1 + beat * 99 / bot->plan.length);
        if (bot->plan.moves[beat] == MOVE_ACTION && !is_forgiving(bot, beat))
            return beat;
        play_beat(bot->walker, (Move)bot->plan.moves[beat]);
    }
    return NO_JUMP;
}

/* Returns the first beat of the plan whose jump must be checked again, or NO_JUMP if it failed. */
static int mend(Bot *bot, int bad_beat)
{
    if (!platformer_scout_ban_jump(&bot->scout, bot->walker))
        return NO_JUMP;
    for (int back = MEND_BEATS;; back *= 4) {
        int kept = max_int(0, bad_beat - back);
        bot->scratch = bot->plan;
        bot->scratch.length = kept;
        walk_to(bot, &bot->plan, kept);
        if (platformer_scout_on(&bot->scout, bot->walker, &bot->scratch, true,
                                kept == 0 ? FIRST_WAY_BUDGET / 4 : REPLAN_BUDGET)) {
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

/* False if some jump stays exacting, and then `where` is its tile. */
static bool make_forgiving(Bot *bot, Spot *where)
{
    int mends_here = 0;

    for (int from_beat = 0; from_beat != NO_JUMP && mends_here < MENDS_AT_ONE_PLACE;) {
        const int bad_beat = first_exacting_jump(bot, from_beat);
        if (bad_beat == NO_JUMP)
            return true;
        const Spot spot = hero_spot(&scene_of(bot->walker)->hero);
        mends_here = abs(spot.column - where->column) <= 1 ? mends_here + 1 : 0;
        *where = spot;
        from_beat = mend(bot, bad_beat);
    }
    return false;
}

static void prove_arena(Bot *bot, Proof *proof)
{
    proof->solved =
        platformer_scout_on(&bot->scout, bot->walker, &bot->plan, true, FIRST_WAY_BUDGET);
    snprintf(proof->detail, sizeof proof->detail, "lived %d s and took %d coins",
             bot->walker->ticks / TICKS_PER_SECOND,
             bot->walker->status.stats[PLATFORMER_STAT_COINS]);
}

static void prove_course(Bot *bot, Proof *proof)
{
    const Course *course = bot->scout.guide.course;
    Spot exacting = {0, 0};

    if (!platformer_scout_on(&bot->scout, bot->walker, &bot->plan, true, FIRST_WAY_BUDGET)) {
        snprintf(proof->detail, sizeof proof->detail,
                 "got as far as tile %d of %d in row %d, on the way to %s",
                 bot->scout.furthest.column + 1, course->columns, bot->scout.furthest.row + 1,
                 course->gem_count > 0 ? "the gem and the exit" : "the exit");
        return;
    }
    const bool forgiving = make_forgiving(bot, &exacting);
    walk_to(bot, &bot->plan, bot->plan.length);
    while (bot->walker->status.outcome == OUTCOME_PLAYING && plan_add(&bot->plan, MOVE_KEEP))
        play_beat(bot->walker, MOVE_KEEP);
    proof->solved = bot->walker->status.outcome == OUTCOME_WON;

    char timing[80] = FORGIVING_JUMPS;
    if (!forgiving)
        snprintf(timing, sizeof timing, "the jump at tile %d in row %d may need exact timing",
                 exacting.column + 1, exacting.row + 1);
    snprintf(proof->detail, sizeof proof->detail, "%s in %d s; %s",
             course->gem_count > 0 ? "gem and exit" : "exit",
             scene_of(bot->walker)->clock / TICKS_PER_SECOND, timing);
}

void platformer_prove(const Game *game, const Course *course, const Start *start,
                      ProgressHook progress, Proof *proof)
{
    Bot *bot = calloc(1, sizeof *bot);

    *proof = (Proof){.detail = "out of memory"};
    if (!bot)
        return;
    bot->scout.progress = progress;
    bot->scout.beats_left = PROOF_BUDGET;
    bot->scout.least_remaining = HUGE_VALF;
    bot->start = play_new(game, &course->base, start);
    bot->walker = play_new(game, &course->base, start);
    bot->trial = play_new(game, &course->base, start);
    bot->follower = play_new(game, &course->base, start);
    if (platformer_guide_open(&bot->scout.guide, course) && bot->start && bot->walker &&
        bot->trial && bot->follower) {
        (course->base.survival ? prove_arena : prove_course)(bot, proof);
        proof->plan = bot->plan;
    }
    platformer_guide_close(&bot->scout.guide);
    free(bot->follower);
    free(bot->trial);
    free(bot->walker);
    free(bot->start);
    free(bot);
}
