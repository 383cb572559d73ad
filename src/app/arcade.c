/* --arcade. A visitor controls only the terminal, TERM and the command given to ssh. That command
 * is compared with a few words, and never run. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/app.h"
#include "cli/commands.h"
#include "cli/host.h"
#include "cli/print.h"
#include "cli/visitor.h"
#include "os/account.h"
#include "store/arcade_command.h"
#include "store/arcade_log.h"
#include "store/join_codes.h"
#include "store/moderation.h"
#include "store/runs.h"
#include "store/seats.h"
#include "store/sessions.h"
#include "store/visitors.h"
#include "store/welcome.h"

typedef struct {
    Options options;
    Path arcade;
    ArcadeLimits limits;
    Span auth_info; /* from sshd */
    Home home;      /* a guest's, unless the key has been here before */
    Span argument;  /* what follows the request's word */
} Visit;

static int print_usage(const Visit *visit);

static bool has_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* For free(). */
static Bytes read_auth_info(void)
{
    const char *auth_file = getenv("SSH_USER_AUTH");
    Bytes auth_info = {0};

    if (!auth_file || !file_read(auth_file, &auth_info, &(Error){0}))
        auth_info.length = 0;
    return auth_info;
}

static int turn_away(const Home *home)
{
    arcade_log(&home->arcade, "refuse: %s is banned",
               visitors_name(&home->arcade, home->visitor).text);
    cli_print("The host has banned you from this arcade.");
    return EXIT_FAILURE;
}

static void log_visitor(const Player *player, const char *event)
{
    char name[NAME_SIZE];

    player_name(player, name);
    arcade_log(&player->home.arcade, "%s %016" PRIx64 " %s", event, player->home.visitor, name);
}

/* ssh asks for no terminal when it is given a command, and a server cannot make it. */
static int answer_without_terminal(const Visit *visit)
{
    const Options *options = &visit->options;
    const VisitorName other = options->other_visitor != 0
                                  ? visitors_name(&visit->arcade, options->other_visitor)
                                  : (VisitorName){""};

    if (options->daily) {
        const int status = visitor_print_daily(&visit->home, options->games);
        putchar('\n');
        visitor_print_command("To play, add -t", &visit->limits, "daily", "");
        return status;
    }
    if (options->watch) {
        visitor_print_watchable(&visit->arcade, options->other_visitor);
        visitor_print_command("To watch, add -t", &visit->limits, "watch", other.text);
        return EXIT_SUCCESS;
    }
    visitor_print_command("This is a cellcade arcade. To play, add -t", &visit->limits,
                          options->race   ? "race"
                          : options->game ? options->game->name
                                          : "",
                          other.text);
    return EXIT_USAGE;
}

static int serve(Visit *visit)
{
    Error error;
    Player player;
    Seat seat;

    if (!has_terminal())
        return answer_without_terminal(visit);

    const SeatResult result = seat_take(&seat, &visit->arcade, visit->limits.seats, &error);
    /* A fault in the host's folder must not close the door, so they play without a seat. */
    if (result == SEAT_FAILED)
        arcade_log_problem(&visit->arcade, &error);
    if (result == SEAT_NONE_FREE) {
        arcade_log(&visit->arcade, "refuse: all %d seats are taken", visit->limits.seats);
        cli_print("Sorry, the arcade is full. Please come back in a few minutes.");
        return EXIT_FAILURE;
    }
    const Home home = visitors_home(&visit->arcade, &visit->limits, visit->auth_info);
    player_load(&player, &home);
    player.seat = seat;
    player.max_fps = visit->limits.fps;
    log_visitor(&player, "arrive");
    runs_prune_in_background(&home, visit->options.games, NULL);

    const int status = app_run(&visit->options, &player, visit->limits.idle_seconds);
    seat_leave(&player.seat);
    log_visitor(&player, "leave");
    if (visitors_key_has_moved(&player.home))
        cli_print("This key has changed its name by join or unjoin. Please connect again.");
    return moderation_is_banned(&player.home) ? turn_away(&player.home) : status;
}

static int print_welcome(Visit *visit)
{
    char *text = welcome_load(&visit->arcade, NULL);

    fputs(text ? text : "Welcome!\n", stdout);
    free(text);
    return EXIT_SUCCESS;
}

static int print_scores(Visit *visit)
{
    return visitor_print_scores(&visit->home, visit->options.games, visit->argument);
}

static int serve_daily(Visit *visit)
{
    visit->options.daily = true;
    return serve(visit);
}

static int print_runs(Visit *visit)
{
    return visitor_print_runs(&visit->home, visit->options.games, &visit->limits);
}

static int print_replay(Visit *visit)
{
    return visitor_print_replay(&visit->home, visit->options.games, visit->argument);
}

/* Only a good code makes the arcade remember a new key. */
static int join(Visit *visit)
{
    Span words = visit->argument;

    if (join_code_find(&visit->arcade, span_next_word(&words)) != 0)
        visit->home = visitors_home(&visit->arcade, &visit->limits, visit->auth_info);
    return visitor_join(&visit->home, visit->argument);
}

static int unjoin(Visit *visit)
{
    return visitor_unjoin(&visit->home);
}

static int print_help(Visit *visit)
{
    print_usage(visit);
    return EXIT_SUCCESS;
}

static int print_who(Visit *visit)
{
    return command_who(&visit->arcade);
}

static int serve_with_other(Visit *visit)
{
    char name[NAME_SIZE];

    span_to_text(visit->argument, name, sizeof name);
    visit->options.other_visitor = name[0] ? visitors_find(&visit->arcade, visit->argument) : 0;
    if (name[0] && visit->options.other_visitor == 0)
        return cli_error(EXIT_FAILURE, "nobody has the name '%s'; who lists those who are here",
                         name);
    return serve(visit);
}

static int serve_watcher(Visit *visit)
{
    visit->options.watch = true;
    return serve_with_other(visit);
}

static int serve_racer(Visit *visit)
{
    visit->options.race = true;
    return serve_with_other(visit);
}

/* What a visitor may ask for, besides the menu and a game. */
static const struct {
    const char *word;
    const char *argument; /* for the usage; empty if it takes none */
    const char *help;
    bool needs_terminal;
    int (*answer)(Visit *visit);
} REQUESTS[] = {
    {"daily", "", "today's daily; without -t, its boards", true, serve_daily},
    {"watch", "[NAME]", "watch a game, live; without -t, the list", true, serve_watcher},
    {"race", "[NAME]", "race a friend, or whoever is here", true, serve_racer},
    {"who", "", "who is here", false, print_who},
    {"scores", "[json] [WORDS]", "the boards, or those with these words", false, print_scores},
    {"runs", "", "your runs", false, print_runs},
    {"replay", "ID", "one of them; the id's first digits will do", false, print_replay},
    {"join", "CODE", "play under your other key's name", false, join},
    {"unjoin", "", "undo that", false, unjoin},
    {"welcome", "", "the host's notice", false, print_welcome},
    {"help", "", "this", false, print_help},
};

static void print_request(const char *word, const char *argument, const char *help)
{
    char request[32];

    snprintf(request, sizeof request, "%s %s", word, argument);
    cli_print("    %-24s%s", request, help);
}

static void print_requests(bool needs_terminal)
{
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++)
        if (REQUESTS[i].needs_terminal == needs_terminal)
            print_request(REQUESTS[i].word, REQUESTS[i].argument, REQUESTS[i].help);
}

static int print_usage(const Visit *visit)
{
    cli_print("This is a cellcade arcade. Usage:");
    cli_print("  %s", arcade_command(&visit->limits, true, span_of("[REQUEST]")).text);
    print_request("(none)", "", "the menu");
    print_request("GAME", "", options_game_names(&visit->options));
    print_requests(true);
    cli_print("  %s", arcade_command(&visit->limits, false, span_of("REQUEST")).text);
    print_requests(false);
    return EXIT_USAGE;
}

/* --connect cannot know that it has reached an arcade, and so sends a command for a shell:
 * "cellcade session-ID [GAME]". */
static int answer(Visit *visit, Span command)
{
    Span word = span_next_word(&command);

    if (span_is(word, "cellcade")) {
        if (!session_read_word(span_next_word(&command), &visit->options.session))
            return print_usage(visit);
        word = span_next_word(&command);
    }
    visit->argument = span_trimmed(command);
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++)
        if (span_is(word, REQUESTS[i].word) &&
            (visit->argument.length == 0 || REQUESTS[i].argument[0]))
            return REQUESTS[i].answer(visit);
    visit->options.game = game_find(visit->options.games, word);
    if (visit->argument.length == 0 && (word.length == 0 || visit->options.game))
        return serve(visit);
    cli_print("The arcade does not know that request.");
    return print_usage(visit);
}

int app_serve_visitor(const Options *options)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    Visit visit = {.options = *options, .arcade = path_of(options->arcade)};
    Error error;

    if (!visit.arcade.text[0])
        return cli_error(EXIT_USAGE, "--arcade needs a folder");
    if (!account_become_owner_of(options->arcade, &error))
        return cli_file_error(&error);
    if (options->path_count > 0)
        return host_run_command(options, &visit.arcade);

    file_sync_sparingly();

    const Problems log = arcade_log_problems(&visit.arcade);
    visit.limits = arcade_limits_load(&visit.arcade, &log);

    const Bytes auth_info = read_auth_info();
    visit.auth_info = auth_info.bytes ? (Span){auth_info.bytes, auth_info.length} : span_of("");
    visitors_index_names(&visit.arcade);
    visit.home = visitors_known_home(&visit.arcade, visit.auth_info);

    const int status = moderation_is_banned(&visit.home)
                           ? turn_away(&visit.home)
                           : answer(&visit, span_of(command ? command : ""));
    free(auth_info.bytes);
    if (status == EXIT_USAGE)
        arcade_log(&visit.arcade, "refuse: the request '%.80s'", command ? command : "");
    return status;
}
