#include "ui/resume.h"

#include <stdlib.h>

#include "os/clock.h"
#include "store/daily.h"
#include "store/known_sets.h"
#include "store/runs.h"
#include "store/sessions.h"
#include "ui/scenes.h"

/* A race that was left for longer is an ordinary trial under Runs. */
static const Time RETURN_WITHIN = 900 * SECOND;

/* The level's number in the set, if the set has it unchanged; else 0. */
static int find_unchanged(const LevelSet *set, const ReplayLevel *level, int old_count)
{
    const LevelKey key = {level->key.name, level_content_hash(set->game, level->text)};
    SetIndex index;
    const int number = set_index_build(&index, set, &(Error){0})
                           ? set_index_follow(&index, key, level->start.number, old_count)
                           : 0;
    const bool is_same = number > 0 && set_index_key(&index, number).content == key.content &&
                         level_content_hash(set->game, level->library) ==
                             level_content_hash(set->game, set->library.text);

    set_index_free(&index);
    return is_same ? number : 0;
}

/* Whether this is a daily in which the visitor has yet to begin or to finish their ranked try. */
static bool would_rehearse_daily(const Player *player, const ReplayHeader *header)
{
    if (!player_is_visitor(player) || header->kind != RUN_DAILY)
        return false;

    const DailyAttempt attempt = daily_attempt(&player->home, header->game, header->day);
    return daily_is_open(&attempt, player->is_guest) ||
           daily_can_be_resumed(&attempt, &player->home);
}

void resume_as_practice(Ui *ui, const Replay *replay, int index, int tick)
{
    const ReplayHeader *header = &replay->header;
    const ReplayLevel *level = &replay->levels[index];
    Selection selection = {.number = level->start.number};
    RunOrigin origin = {.kind = (RunKind)header->kind,
                        .start = level->start,
                        .inputs = &level->inputs,
                        .ticks = tick};
    Error error;

    if (would_rehearse_daily(ui->player, header)) {
        player_notify(ui->player,
                      "Finish your own ranked try first. Then you can practise this daily.");
        return;
    }
    if (level->rules_version != header->game->rules_version)
        origin.inputs = NULL;
    if (!replay_is_gauntlet(header) &&
        known_sets_open(&selection.set, &ui->player->home, header->game, header->set_key))
        origin.position = find_unchanged(&selection.set, level, header->set_length);
    if (origin.position > 0) {
        selection.number = origin.position;
        player_notify(ui->player, "This is a new practice run.");
    } else {
        set_close(&selection.set);
        if (!set_open_text(&selection.set, header->game, header->set_name, level->text,
                           level->library, &error)) {
            set_close(&selection.set);
            player_notify_error(ui->player, &error);
            return;
        }
        origin.kind = header->kind == RUN_TRIAL ? RUN_TRIAL : RUN_CAMPAIGN;
        player_notify(ui->player,
                      replay_is_gauntlet(header)
                          ? "This is practice on one level of a %s."
                          : "The set %s is not here, so this is practice on one level. If it has "
                            "moved, open it with --levels to resume.",
                      header->set_name);
    }
    play_open_at(ui, &selection, &origin);
}

static void resume_copy(Ui *ui, const Path *path)
{
    Replay replay;
    Error error;

    if (runs_read(&replay, ui->games, path->text, &error))
        resume_as_practice(ui, &replay, replay.level_count - 1, INPUT_LOG_MAX_TICKS);
    else
        player_notify_error(ui->player, &error);
    replay_free(&replay);
}

void resume_run(Ui *ui, const Path *path)
{
    Selection selection = {.number = 1};
    RunSummary run;
    Error error;

    if (!runs_summarise(&run, ui->games, path->text, &error))
        player_notify_error(ui->player, &error);
    else if (!run.is_copy && known_sets_open(&selection.set, &ui->player->home, run.header.game,
                                             run.header.set_key))
        play_open_saved(ui, &selection, path);
    else
        resume_copy(ui, path);
    set_close(&selection.set);
}

bool resume_session(Ui *ui)
{
    const Player *player = ui->player;

    if (player->session == 0 || player->is_guest)
        return false;
    const Path path =
        runs_path(&player->home.state, session_last_run(&player->home, player->session));
    RunSummary run;

    if (!runs_summarise(&run, ui->games, path.text, &(Error){0}) ||
        run.status.outcome != OUTCOME_PLAYING)
        return false;
    resume_run(ui, &path);
    ui_interrupt(ui);
    return true;
}

bool resume_race(Ui *ui, uint64_t rival)
{
    const Home *home = &ui->player->home;
    Match match;

    if (!ui->player->seat.is_taken || !match_load(&match, home) ||
        (rival != 0 && !match_has_live(&match, rival)))
        return false;

    const Company company = seat_company(&ui->player->seat);
    Path path = {""};
    for (const Racer *racer = match.racers; racer < match.racers + match.count; racer++) {
        const Presence *player = company_find_run(&company, racer->run);
        const Path own = runs_path(&home->state, racer->run);
        RunSummary run;

        if (racer->kind == RACER_LIVE && (!player || player->activity != ACTIVITY_PLAYING) &&
            runs_summarise(&run, ui->games, own.text, &(Error){0}) &&
            run.status.outcome == OUTCOME_PLAYING && clock_wall_time() - run.played < RETURN_WITHIN)
            path = own;
    }
    free(company.all);
    if (!path.text[0])
        return false;
    player_notify(
        ui->player,
        "You are back in your race. The lanes show the others as they were at your time.");
    resume_run(ui, &path);
    ui_interrupt(ui);
    return true;
}
