#include "bench/commands.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/inputs.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"
#include "support/terminal.h"

enum { RUNS = 21, BUDGET_MS = 1500 };

#define DEBIAN_SETS "/usr/share/games/lbreakouthd/levels"

static bool run_once(const char *option, const char *argument, const char *variable)
{
    const char *program = getenv("CELLCADE");
    const char *const environment[] = {variable, NULL};
    const pid_t child = fork();
    int status;

    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        if (program && argument)
            execle(program, program, option, argument, (char *)NULL, environment);
        else if (program)
            execle(program, program, option, (char *)NULL, environment);
        _exit(EXIT_FAILURE);
    }
    return waitpid(child, &status, 0) == child && status == 0;
}

double command_ms(const char *option, const char *argument, const char *variable)
{
    Samples samples = {.count = 0};
    Error error;

    error_in(&error, option, "failed on %s", argument ? argument : "its own");
    for (double spent = 0; samples.count < RUNS && spent < BUDGET_MS;) {
        const double began = terminal_now_ms();
        expect_no_error(run_once(option, argument, variable), &error);
        samples_add(&samples, terminal_now_ms() - began);
        spent += terminal_now_ms() - began;
    }
    return samples_median(&samples);
}

static void print_command(const Bench *bench, const char *option, const char *argument,
                          const char *description, double most)
{
    char home[sizeof(Path) + 8], name[160];
    snprintf(home, sizeof home, "HOME=%s", bench->scratch.text);
    snprintf(name, sizeof name, "`%.20s` %.130s", option, description);
    table_row(name, command_ms(option, argument, home), most);
}

static void print_game(const Bench *bench, const Game *game)
{
    const char *const options[] = {"--check", "--prove"};
    const Path levels = path_of("levels");
    const Path starter = path_join(&levels, "%s/starter.txt", game->name);
    const Path campaign = path_join(&levels, "%s/campaign", game->name);

    for (size_t i = 0; i < COUNT_OF(options); i++) {
        print_command(bench, options[i], starter.text, starter.text, NO_TARGET);
        print_command(bench, options[i], campaign.text, campaign.text, NO_TARGET);
    }
    if (game == &PLATFORMER)
        print_command(bench, "--prove", write_runway(&bench->scratch, 2000).text,
                      "2,000 flat columns", NO_TARGET);
    if (game == &BREAKOUT)
        print_command(bench, "--check", write_lbreakout_set(&bench->scratch, SET_MAX_LEVELS).text,
                      "an LBreakout set of 2,000 walls", 1000);
    if (game == &BREAKOUT && access(DEBIAN_SETS, R_OK) == 0)
        print_command(bench, "--check", DEBIAN_SETS, "all of lbreakouthd-data", 1000);
}

void bench_commands(const Bench *bench)
{
    const char *const plain[] = {"--version", "--help", "--list", "--scores"};

    table_begin("Commands", "command | ms | target");
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        print_command(bench, plain[i], NULL, "", NO_TARGET);
    print_command(bench, "--new", bench->games[0]->name, bench->games[0]->name, NO_TARGET);
    for (GameList game = bench->games; *game; game++)
        print_game(bench, *game);
}
