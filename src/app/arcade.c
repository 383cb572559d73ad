/* --arcade. A visitor controls only the terminal, TERM and the command given to ssh. That command
 * is compared with a few words, and never run. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/app.h"
#include "cli/commands.h"
#include "cli/print.h"
#include "store/sessions.h"
#include "store/visitors.h"

static int print_usage(const Options *options)
{
    cli_print("This is a cellcade arcade. Usage:");
    cli_print("  ssh -t play@HOST          the menu");
    cli_print("  ssh -t play@HOST GAME     %s", options_game_names(options));
    cli_print("  ssh play@HOST scores      the top tens");
    return EXIT_USAGE;
}

static Home home_of_visitor(const Path *arcade, const ArcadeLimits *limits)
{
    const char *auth_file = getenv("SSH_USER_AUTH");
    Bytes auth_info = {0};

    if (!auth_file || !file_read(auth_file, &auth_info, &(Error){0}))
        auth_info.length = 0;
    const Home home = visitors_home(arcade, limits, (Span){auth_info.bytes, auth_info.length});
    free(auth_info.bytes);
    return home;
}

static int serve(const Options *options, const Path *arcade)
{
    ArcadeLimits limits;
    Error error;
    Player player;

    if (!visitors_load_limits(&limits, arcade, &error))
        return cli_file_error(&error);

    const Seat seat = visitors_take_seat(arcade, &limits, &error);
    if (seat == SEAT_FAILED)
        return cli_file_error(&error);
    if (seat == SEAT_NONE_FREE) {
        cli_print("Sorry, the arcade is full. Please come back in a few minutes.");
        return EXIT_FAILURE;
    }
    const Home home = home_of_visitor(arcade, &limits);
    player_load(&player, &home, true);
    player.max_fps = limits.fps;
    return app_run(options, &player, limits.idle_seconds);
}

/* "[cellcade session-ID] [GAME]". --connect cannot know that it has reached an arcade, and so
 * sends a command for a shell. */
static bool read_request(const char *command, Options *visit)
{
    static const char PROGRAM[] = "cellcade ";

    if (strncmp(command, PROGRAM, strlen(PROGRAM)) == 0) {
        const char *word = command + strlen(PROGRAM);
        const size_t length = strcspn(word, " ");
        if (!session_read_word((Span){word, length}, &visit->session))
            return false;
        command = word + length + (word[length] == ' ');
    }
    if (*command)
        visit->game = game_find(visit->games, span_of(command));
    return !*command || visit->game;
}

int app_serve_visitor(const Options *options)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    const Path arcade = path_of(options->arcade);
    Options visit = *options;

    if (!arcade.text[0])
        return cli_error(EXIT_USAGE, "--arcade needs a folder");
    if (command && strcmp(command, "scores") == 0) {
        const Home home = visitors_guest_home(&arcade);
        return command_scores(options, &home);
    }
    if (!read_request(command ? command : "", &visit) || !isatty(STDIN_FILENO) ||
        !isatty(STDOUT_FILENO))
        return print_usage(options);
    return serve(&visit, &arcade);
}
