#include "engine/run.h"

#include <stdlib.h>

#include "base/random.h"

const char *const RUN_KIND_NAMES[] = {"campaign", "chapter", "trial", "bosses", "daily", NULL};

void run_take_level(Run *run, int position, const Start *start, Level *level, Play *play)
{
    if (run->play) {
        const Controls controls = play->keyboard.controls;
        play->keyboard = run->play->keyboard;
        play->keyboard.controls = controls;
    }
    free(run->play);
    free(run->level);
    run->start = *start;
    run->position = position;
    run->level = level;
    run->play = play;
}

bool run_open_level(Run *run, int position, const Start *start, Error *error)
{
    const LevelSet *set = run->set;
    Level *level = set_load(set, position, error);
    Play *play = level ? play_new(set->game, level, start) : NULL;

    if (!play) {
        if (level)
            error_in(error, set->name, "out of memory");
        free(level);
        return false;
    }
    run_take_level(run, position, start, level, play);
    return true;
}

/* The position of the run's next level, or 0 if this is its last. A level that does not load counts
 * as the next, so that opening it reports the error. */
static int next_position(const Run *run)
{
    const int last = set_clamp_number(run->set, run->level, LEVEL_NUMBER_MAX);

    if (run->set->generator)
        return run->position < last ? run->position + 1 : 0;
    for (int position = run->position + 1; position <= last && run->kind != RUN_TRIAL; position++) {
        Level *level =
            position <= run->set->count ? set_load(run->set, position, &(Error){0}) : NULL;
        const bool ends_before =
            level && (level->needs_gems > 0 || (run->kind == RUN_CHAPTER && level->chapter[0]));
        const bool is_played =
            run->kind != RUN_BOSSES || (level ? level->has_boss : position <= run->set->count);

        free(level);
        if (ends_before || is_played)
            return ends_before ? 0 : position;
    }
    return 0;
}

RunState run_state(const Run *run)
{
    const Outcome outcome = run->play->status.outcome;

    if (outcome != OUTCOME_WON)
        return outcome == OUTCOME_LOST ? RUN_LOST : RUN_PLAYING;
    return next_position(run) > 0 ? RUN_LEVEL_WON : RUN_WON;
}

Start run_start_after(RunKind kind, const Start *last, Carry carry)
{
    Random seeds = random_seeded(last->seed, (uint32_t)last->number);

    return (Start){.seed = random_next(&seeds),
                   .number = last->number + 1,
                   .difficulty = last->difficulty,
                   .at_boss = kind == RUN_BOSSES,
                   .character = last->character,
                   .carry = carry,
                   .build = last->build};
}

bool run_has_won_gauntlet(const Run *run)
{
    return run->set->generator &&
           run->position + (run->play->status.outcome == OUTCOME_WON) > run->set->count;
}

bool run_advance(Run *run, const Build *build, Error *error)
{
    const RunTotals totals = run_totals(run);
    Start next = run_start_after(run->kind, &run->start, run->play->status.carry);

    next.number = next_position(run);
    next.build = *build;
    if (!run_open_level(run, next.number, &next, error))
        return false;
    run->before = totals;
    return true;
}

RunTotals run_level_totals(const Play *play)
{
    RunTotals totals = {.levels_won = play->status.outcome == OUTCOME_WON,
                        .ticks = play_timer(play)};

    for (int i = 0; i < STAT_COUNT; i++)
        totals.stats[i] = play->status.stats[i];
    return totals;
}

/* Figures come from files too, so a sum must not overflow. */
static int capped_sum(int a, int b)
{
    return a + min_int(b, SCORE_MAX - a);
}

RunTotals run_add_totals(const Game *game, RunTotals a, RunTotals b)
{
    a.levels_won += b.levels_won;
    a.ticks = capped_sum(a.ticks, b.ticks);
    for (int i = 0; i < STAT_COUNT; i++)
        a.stats[i] = game->stats[i].is_peak ? max_int(a.stats[i], b.stats[i])
                                            : capped_sum(a.stats[i], b.stats[i]);
    return a;
}

RunTotals run_totals(const Run *run)
{
    return run_add_totals(run->set->game, run->before, run_level_totals(run->play));
}

void run_free(Run *run)
{
    free(run->play);
    free(run->level);
    *run = (Run){0};
}
