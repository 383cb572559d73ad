/* Writes each game's results file again, unless a result has changed and the rules' version has
 * not. With --compare it writes nothing, and fails on any difference. */
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "cli/print.h"
#include "solutions/results.h"

static int update(const Game *game, const char *before, const char *now, bool compare_only)
{
    const Span change = results_unversioned_change(before, now);
    Error error;

    if (change.length > 0)
        return cli_error(EXIT_FAILURE,
                         "the %s's rules have changed, so raise its rules_version: %.*s",
                         game->name, (int)change.length, change.start);
    if (strcmp(before, now) == 0)
        return EXIT_SUCCESS;
    if (compare_only)
        return cli_error(EXIT_FAILURE, "%s is out of date", results_path(game).text);
    return file_replace(results_path(game).text, span_of(now), &error) ? EXIT_SUCCESS
                                                                       : cli_file_error(&error);
}

int main(int argc, char *argv[])
{
    const bool compare_only = argc > 1 && strcmp(argv[1], "--compare") == 0;
    int status = EXIT_SUCCESS;

    for (GameList game = GAMES; *game; game++) {
        char *before = results_stored(*game);
        char *now = results_compute(*game);
        status |= update(*game, before, now, compare_only);
        free(now);
        free(before);
    }
    return status;
}
