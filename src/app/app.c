#include "app/app.h"

#include <stdlib.h>

#include "app/loop.h"
#include "cli/print.h"
#include "term/tty.h"

static int check_start(const LevelSet *set, int number)
{
    if (number <= set->count)
        return EXIT_SUCCESS;

    Error error;
    Level *last = set_load(set, set->count, &error);
    const bool endless = last && last->endless;
    free(last);
    return endless ? EXIT_SUCCESS
                   : cli_error(EXIT_USAGE, "--start must be from 1 to %d in this set, not %d",
                               set->count, number);
}

/* All that can be wrong with the command line is found here, before the screen is touched. */
static int prepare(App *app, const Options *options)
{
    app->lobby = (Lobby){.number = max_int(options->start, 1),
                         .chosen = options->start != NOT_GIVEN,
                         .seed = options->seed};
    if (!options->game && !options->levels)
        return EXIT_SUCCESS;

    const int status = options_open_set(options, &app->set);
    return status == EXIT_SUCCESS ? check_start(&app->set, options->start) : status;
}

static void remember_repeat(Player *player, KeyRepeat before)
{
    Error error;

    if (player->repeat.delay != before.delay || player->repeat.interval != before.interval)
        progress_save_repeat(&player->home, player->repeat, &error);
}

static int play(App *app, const Options *options, int idle_seconds)
{
    const KeyRepeat repeat = app->player->repeat;
    Error error;

    if (!tty_open(&error))
        return cli_file_error(&error);
    app_go(app, !app->set.game ? &MENU_SCENE : options->demo ? &DEMO_SCENE : &LOBBY_SCENE);
    const bool left = loop_run(app, idle_seconds);

    /* Before the terminal, which may keep us waiting. */
    app_leave_run(app);
    remember_repeat(app->player, repeat);
    tty_close();

    if (!left)
        cli_print("Nobody has played for a while, so the seat is free again. Come back soon!");
    if (app->farewell[0])
        cli_print("%s", app->farewell);
    if (app->player->trouble[0])
        cli_error(EXIT_SUCCESS, "%s", app->player->trouble);
    return EXIT_SUCCESS;
}

int visit_run(const Options *options, Player *player, int idle_seconds)
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        return cli_error(EXIT_FAILURE, "out of memory");

    app->player = player;
    options_override(options, &player->settings);
    int status = prepare(app, options);
    if (status == EXIT_SUCCESS)
        status = play(app, options, idle_seconds);
    app_take_set(app, &(LevelSet){0});
    free(app);
    return status;
}
