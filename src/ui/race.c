#include "ui/race.h"

#include <stdlib.h>

#include "engine/medals.h"
#include "store/run_results.h"
#include "store/runs.h"
#include "store/solutions.h"
#include "ui/menu.h"
#include "ui/result_text.h"

enum { SPLIT_TICKS = 3 * TICKS_PER_SECOND };

/* A rival that only sets the pace plays its ticks in batches, which is cheaper. */
enum { UNSEEN_STEP_TICKS = TICKS_PER_SECOND / 4 };

static const struct {
    const char *name, *hud_label;
} GHOSTS[] = {
    [GHOST_BEST] = {"your best", "BEST"},
    [GHOST_BOT] = {"the bot", "BOT"},
    [GHOST_NONE] = {"none", "BEST"},
    [GHOST_FILE] = {"a chosen run", "GHOST"},
};

static const char *const MEDAL_LABELS[MEDAL_COUNT] = {"", "BRONZE", "SILVER", "GOLD", "BOT"};

const char *ghost_choice_name(const GhostChoice *ghost)
{
    return GHOSTS[ghost->kind].name;
}

void ghost_choice_turn(GhostChoice *ghost, int step)
{
    ghost->kind = (GhostKind)dial_step((int)ghost->kind, step, GHOST_FILE);
}

/* A run that is gone still leaves its result to beat. */
static void read_rival(Race *race, const Run *run, const Path *path)
{
    const Game *const games[] = {run->set->game, NULL};

    if (runs_read(&race->rival.replay, games, path->text, &(Error){0}))
        rival_open_recorded(&race->rival, run);
    else
        replay_free(&race->rival.replay);
}

static void race_the_bot(Race *race, const SavedRun *saved)
{
    const Run *run = &saved->run;
    const Start start = solutions_trial_start(run->position, run->start.difficulty);

    if (solutions_find(run->set, &start, &race->rival.inputs))
        rival_open_inputs(&race->rival, run, &start);
    else
        player_notify(saved->player, "The bot has a ghost only in the built-in campaigns.");
}

static void open_trial(Race *race, const SavedRun *saved, const GhostChoice *ghost)
{
    const Run *run = &saved->run;
    const bool timed = run->level->timed;
    const bool has_record = record_is_current(&saved->record);
    const int best = has_record ? record_result(&saved->record, timed) : 0;
    const Path best_run = runs_path(&saved->player->home.state, saved->record.run);

    race->next_medal =
        medal_after(&race->medals, has_record ? medal_for(&race->medals, timed, best) : MEDAL_NONE);
    if (ghost->kind == GHOST_BOT)
        race_the_bot(race, saved);
    else if (ghost->kind == GHOST_FILE || has_record)
        read_rival(race, run, ghost->kind == GHOST_FILE ? &ghost->file : &best_run);
    race->shows_ghost = ghost->kind != GHOST_NONE;
    race->target = race->rival.result > 0 ? race->rival.result : best;
    race->target_label = GHOSTS[race->rival.result > 0 ? ghost->kind : GHOST_BEST].hud_label;
}

static void open_longer_run(Race *race, SavedRun *saved, const GhostChoice *ghost)
{
    const ScoreTable *table = &saved->scores;

    race->shows_ghost = ghost->kind == GHOST_FILE;
    race->target_label = GHOSTS[race->shows_ghost ? GHOST_FILE : GHOST_BEST].hud_label;
    if (race->shows_ghost) {
        read_rival(race, &saved->run, &ghost->file);
        race->target = race->rival.replay.status.score;
        return;
    }
    saved_run_load_scores(saved);

    /* A resumed run may hold the first place itself. */
    const int row = scores_rank(table, saved->header.id) == 0;
    if (saved->recorder.ranked && row < table->current_count) {
        const Path path = runs_path_of_row(&saved->player->home, &table->rows[row]);
        race->target = table->rows[row].score;
        read_rival(race, &saved->run, &path);
    }
}

static void begin_level(Race *race, const Run *run)
{
    race->medals = run->start.at_boss ? (Medals){{0}} : run->level->medals[run->start.difficulty];
    race->split_count = race->split_shown_until = 0;
    race->checkpoints_passed = 1U | 1U << run->play->status.checkpoint;
}

void race_open(Race *race, SavedRun *saved, const GhostChoice *ghost)
{
    race_free(race);
    begin_level(race, &saved->run);
    if (saved->run.kind == RUN_TRIAL)
        open_trial(race, saved, ghost);
    else
        open_longer_run(race, saved, ghost);
}

void race_next_level(Race *race, const Run *run)
{
    begin_level(race, run);
    rival_open_recorded(&race->rival, run);
}

void race_tick(Race *race, const Play *play)
{
    const int checkpoint = play->status.checkpoint;
    const int rivals = race->rival.splits[checkpoint];

    if (race->shows_ghost || play->ticks % UNSEEN_STEP_TICKS == 0 ||
        play->status.outcome != OUTCOME_PLAYING)
        rival_keep_up(&race->rival, play);
    if (!play->level->timed || race->checkpoints_passed >> checkpoint & 1)
        return;
    race->checkpoints_passed |= 1U << checkpoint;
    race->splits[race->split_count++] =
        (Split){play_timer(play), rivals - play_timer(play), rivals > 0};
    race->split_shown_until = play->ticks + SPLIT_TICKS;
}

static void add_lead(Report *report, bool timed, int lead)
{
    report_add(report, lead >= 0 ? "AHEAD" : "BEHIND", lead >= 0 ? STYLE_GOOD : STYLE_BAD, "%s",
               margin_text(timed, abs(lead)).text);
}

/* Against the rival at the same moment of this level, or else against the final score. */
static void add_lead_in_points(Report *report, const Race *race, const Run *run)
{
    const Play *rival = race->rival.playback.play;
    const int score = run->play->status.carry.score;

    if (rival)
        add_lead(report, false,
                 score - rival->status.carry.score +
                     (run->kind == RUN_TRIAL ? race->rival.first_score : 0));
    else if (race->target > 0)
        add_lead(report, false, score - race->target);
}

Report race_report(const Race *race, const Run *run)
{
    const bool timed = run->kind == RUN_TRIAL && run->level->timed;
    const Split *split = race->split_count > 0 ? &race->splits[race->split_count - 1] : NULL;
    Report report = {.count = 0};

    if (split && run->play->ticks < race->split_shown_until)
        report_add(&report, "SPLIT", split_style(split), "%s", split_text(split).text);
    else if (!timed)
        add_lead_in_points(&report, race, run);
    else if (split && split->has_gain)
        add_lead(&report, true, split->gain);
    if (race->target > 0)
        report_add(&report, race->target_label, STYLE_VALUE, "%s",
                   result_text(timed, race->target).text);
    if (race->next_medal != MEDAL_NONE && race->medals.needs[race->next_medal] != race->target)
        report_add(&report, MEDAL_LABELS[race->next_medal], medal_style(race->next_medal), "%s",
                   result_text(timed, race->medals.needs[race->next_medal]).text);
    return report;
}

const Play *race_ghost(const Race *race)
{
    const Playback *playback = &race->rival.playback;

    return race->shows_ghost && playback->play && playback->play->ticks < playback->inputs->ticks
               ? playback->play
               : NULL;
}

void race_free(Race *race)
{
    rival_free(&race->rival);
    *race = (Race){0};
}
