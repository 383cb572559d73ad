#include "app/app.h"

#include <stdlib.h>

#include "app/edit.h"
#include "app/loop.h"
#include "app/selection.h"
#include "cli/print.h"
#include "store/key_repeat.h"
#include "store/runs.h"
#include "term/tty.h"
#include "ui/resume.h"
#include "ui/scenes.h"

static int open_replay(Replay *replay, const Options *options)
{
    Playback playback = {0};
    Error error;
    const bool plays = runs_read_strictly(replay, options->games, options->replay, &error) &&
                       replay_open_next_level(replay, 0, 1, &playback, &error) >= 0;

    playback_close(&playback);
    return plays ? EXIT_SUCCESS : cli_file_error(&error);
}

/* What the command line asks for. */
typedef struct {
    const Options *options;
    Selection *selection;
    Replay *replay;
} Request;

static void open_request(Ui *ui, void *context)
{
    const Request *request = context;
    const Options *options = request->options;
    Selection *selection = request->selection;

    if (resume_session(ui))
        return;
    if (options->replay)
        viewer_open(ui, request->replay);
    else if (options->daily)
        daily_open(ui, options->game);
    else if (selection->set.game && options->demo)
        demo_open(ui, selection);
    else if (selection->set.game)
        start_card_open(ui, selection);
    else if (options->watch)
        watch_open(ui, options->other_visitor);
    else if (options->race)
        race_page_open(ui, options->other_visitor);
    else if (resume_race(ui, 0))
        return;
    /* A race does not wait while its player reads. */
    if (!player_is_visitor(ui->player) || options->race)
        return;
    beaten_open(ui);
    welcome_open(ui);
}

static void remember_repeat(Player *player, KeyRepeat before)
{
    Error error;

    if (player->repeat.delay != before.delay || player->repeat.interval != before.interval)
        key_repeat_save(&player->home, player->repeat, &error);
}

static int play(const Options *options, Player *player, Selection *selection, Replay *replay,
                int idle_seconds)
{
    const KeyRepeat repeat = player->repeat;
    Ui ui = {.player = player, .games = options->games, .seed = options->seed};
    Request request = {options, selection, replay};
    Error error;

    int status = options->edit ? edit_open_from_options(&ui, options) : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS && !tty_open(&error))
        status = cli_file_error(&error);
    if (status != EXIT_SUCCESS) {
        ui_close(&ui);
        return status;
    }
    if (!options->edit) {
        title_open(&ui, selection->set.game);
        name_ask_newcomer(&ui, (Sequel){open_request, &request});
    }
    const bool was_idle = !loop_run(&ui, idle_seconds);

    /* Saving comes first, because closing the terminal may have to wait for the link. */
    ui_close(&ui);
    remember_repeat(player, repeat);
    tty_close();

    if (was_idle)
        cli_print("Nobody has played for a while, so the seat is free again. Come back soon!");
    if (ui.exit_message[0])
        cli_print("%s", ui.exit_message);
    for (int line = 0; line < SHARE_LINES && ui.share[0][0]; line++)
        cli_print("%s", ui.share[line]);
    if (player->trouble[0])
        cli_error(EXIT_SUCCESS, "%s", player->trouble);
    return EXIT_SUCCESS;
}

int app_run(const Options *options, Player *player, int idle_seconds)
{
    Selection selection = {0};
    Replay replay = {0};

    player->session = options->session;
    options_override(options, &player->settings);
    /* Every error in the command line is found before the screen is touched. */
    int status = options->replay ? open_replay(&replay, options)
                 : options->edit ? EXIT_SUCCESS
                                 : selection_from_options(&selection, options, &player->home);
    if (status == EXIT_SUCCESS)
        status = play(options, player, &selection, &replay, idle_seconds);
    replay_free(&replay);
    set_close(&selection.set);
    return status;
}
