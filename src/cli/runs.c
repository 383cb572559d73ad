/* --runs and --verify. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/print.h"
#include "engine/verify.h"
#include "store/format_1.h"
#include "store/sets.h"
#include "ui/run_text.h"

static void print_json_run(const RunSummary *run, const char *path)
{
    json_string("file", path);
    json_string("game", run->header.game->name);
    json_string("set", run->header.set_name);
    json_string("difficulty", DIFFICULTY_NAMES[run->header.start.difficulty]);
    json_int("level", run->status.level);
    json_int("score", run->status.score);
    json_bool("ranked", run->status.ranked);
    json_bool("finished", run->status.outcome != OUTCOME_PLAYING);
    json_bool("won", run_summary_outcome(run) == OUTCOME_WON);
    json_bool("kept", run->is_kept);
    json_string("kind", RUN_KIND_NAMES[run->header.kind]);
    json_string("name", run->header.name);
    json_string("date", run->header.date);
}

int command_runs(const Options *options, const Home *home)
{
    const Path folder = runs_folder(home);
    Player player;
    int printed = 0;

    player_load(&player, home);
    format_1_convert_all(&player, options->games);

    RunList list = runs_list(home, options->games);
    for (const RunSummary *run = list.runs; run < list.runs + list.count; run++) {
        if (options->game && options->game != run->header.game)
            continue;
        const Path path = path_join(&folder, "%s", run->file_name);
        if (options->json) {
            json_begin_object(printed++);
            print_json_run(run, path.text);
            continue;
        }
        if (printed++ == 0)
            cli_print("%-54s file", RUN_TEXT_HEADING);
        cli_print("%s %s", text_padded(run_text_row(run).text, 54).text, path.text);
    }
    if (options->json)
        json_end_array(printed);
    else if (printed == 0)
        cli_print("No runs yet.");

    const int status = list.unreadable > 0 ? cli_file_error(&list.error) : EXIT_SUCCESS;
    runs_list_free(&list);
    return status;
}

static bool has_built_in_levels(const Replay *replay)
{
    LevelSet set;
    const bool has = set_open_built_in(&set, replay->header.game, replay->header.set_name) &&
                     verify_has_levels_of(replay, &set);

    set_close(&set);
    return has;
}

static void print_true_run(const Replay *replay)
{
    const ReplayHeader *header = &replay->header;
    const Outcome outcome = replay->status.outcome;
    char kind[16] = "";
    char pauses[48] = "";

    if (header->kind != RUN_CAMPAIGN)
        snprintf(kind, sizeof kind, " (%s)", RUN_KIND_NAMES[header->kind]);
    if (replay->silence_pauses > 0)
        snprintf(pauses, sizeof pauses, "; pauses for silence: %d", replay->silence_pauses);
    cli_print("%s: true, score %d, %s in %s %d of %s %s%s, %s, %s input; %s levels, %s start%s",
              replay->file, replay->status.score,
              outcome == OUTCOME_PLAYING ? "unfinished" : OUTCOME_NAMES[outcome],
              header->game->level_noun, replay->status.level, header->game->name, header->set_name,
              kind, DIFFICULTY_NAMES[header->start.difficulty],
              INPUT_KIND_NAMES[header->input_kind],
              has_built_in_levels(replay) ? "built-in" : "not the built-in",
              verify_has_usual_start(replay) ? "built-in" : "not the built-in", pauses);
}

int command_verify(const Options *options)
{
    int status = EXIT_SUCCESS;

    for (int i = 0; i < options->path_count; i++) {
        Replay replay;
        Error error;

        if (!runs_read_strictly(&replay, options->games, options->paths[i], &error)) {
            status = cli_file_error(&error);
        } else if (verify_replay(&replay, &error)) {
            print_true_run(&replay);
        } else {
            const bool is_known = verify_knows_rules(&replay);
            cli_print("%s:%d: %s: %s", error.file, error.line, is_known ? "false" : "not checked",
                      error.cause);
            status = EXIT_FAILURE;
        }
        replay_free(&replay);
    }
    return status;
}
