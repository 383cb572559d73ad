#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "app/games.h"
#include "cli/commands.h"
#include "cli/print.h"
#include "os/locale.h"

static int play(const Options *options, const Home *home)
{
    Player player;
    player_load(&player, home);
    return app_run(options, &player, 0);
}

static int perform(const Options *options)
{
    const Home home = home_from_environment();

    switch (options->task) {
    case TASK_PLAY:
    case TASK_REPLAY:
    case TASK_EDIT:
        return play(options, &home);
    case TASK_CHECK:
    case TASK_PROVE:
        return command_check(options, &home);
    case TASK_PACK:
        return command_pack(options, &home);
    case TASK_SCORES:
        return command_scores(options, &home);
    case TASK_RUNS:
        return command_runs(options, &home);
    case TASK_VERIFY:
        return command_verify(options);
    case TASK_CAST:
        return command_cast(options);
    case TASK_LIST:
        return command_list(options, &home);
    case TASK_DOCTOR:
        return command_doctor(&home);
    case TASK_NEW:
        return command_new(options, &home);
    case TASK_ARCADE:
        return app_serve_visitor(options);
    case TASK_CONNECT:
        return command_connect(options);
    case TASK_HELP:
        options_print_help(options);
        break;
    case TASK_VERSION:
        cli_print("cellcade %s", CELLCADE_VERSION);
        break;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char *argv[])
{
    Options options;

    locale_use_utf8();
    if (!options_parse(&options, GAMES, argc, argv))
        return EXIT_USAGE;

    const int status = perform(&options);
    /* A line that dropped during play is no error. */
    const bool has_played = options.task == TASK_PLAY || options.task == TASK_REPLAY ||
                            options.task == TASK_EDIT || options.task == TASK_ARCADE;
    if ((fflush(stdout) != 0 || ferror(stdout)) && !has_played)
        return cli_error(EXIT_FAILURE, "standard output: %s", strerror(errno));
    return status;
}
