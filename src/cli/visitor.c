#include "cli/visitor.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "cli/print.h"
#include "cli/shell_word.h"
#include "store/arcade_command.h"
#include "store/format_1.h"
#include "store/join_codes.h"
#include "store/visitors.h"
#include "ui/run_text.h"

int visitor_print_runs(const Home *home, GameList games, const ArcadeLimits *limits)
{
    Player player;
    int printed = 0;

    player_load(&player, home);
    format_1_convert_all(&player, games);

    RunList list = runs_list(home, games);
    for (const RunSummary *run = list.runs; run < list.runs + list.count; run++) {
        if (run->is_copy)
            continue;
        if (printed++ == 0)
            cli_print("%-16s %s", "id", RUN_TEXT_HEADING);
        cli_print("%016" PRIx64 " %s", run->header.id, run_text_row(run).text);
    }
    if (printed > 0)
        cli_print("To take one home: %s",
                  arcade_command(limits, false, span_of("replay ID > run.txt")).text);
    else
        cli_print("No runs yet.");
    runs_list_free(&list);
    return EXIT_SUCCESS;
}

/* Returns how many runs have an id that begins so. `path` is that of one of them. */
static int find_runs(const Home *home, GameList games, Span prefix, Path *path)
{
    RunList list = runs_list(home, games);
    int found = 0;

    for (const RunSummary *run = list.runs; run < list.runs + list.count; run++) {
        if (run->is_copy || prefix.length == 0 ||
            strncasecmp(run->file_name, prefix.start, prefix.length) != 0)
            continue;
        *path = runs_path(&home->state, run->header.id);
        found++;
    }
    runs_list_free(&list);
    return found;
}

int visitor_print_replay(const Home *home, GameList games, Span id)
{
    Path path;
    const int found = find_runs(home, games, id, &path);
    Bytes content;

    if (found > 1)
        return cli_error(EXIT_FAILURE, "%d of your runs begin with '%.*s'; give more of the id",
                         found, SPAN_ARGS(id));
    if (found == 0 || !file_read_up_to(path.text, REPLAY_MAX_BYTES, &content, &(Error){0}))
        return cli_error(EXIT_FAILURE, "you have no run '%.*s'; runs lists yours", SPAN_ARGS(id));
    fwrite(content.bytes, 1, content.length, stdout);
    free(content.bytes);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int print_name(const Path *arcade, uint64_t visitor)
{
    if (visitors_has_name(arcade, visitor))
        cli_print("This key now plays as %s.", visitors_name(arcade, visitor).text);
    else
        cli_print("This key will be asked for a name.");
    return EXIT_SUCCESS;
}

int visitor_join(const Home *home, Span words)
{
    const Span code = span_next_word(&words);
    const int runs = join_runs_left_behind(home);
    Home joined = *home;
    Error error;

    if (code.length == 0)
        return cli_error(EXIT_USAGE, "join needs the code from Settings on your other key");

    const uint64_t visitor = join_code_find(&home->arcade, code);
    if (runs > 0 && visitor != 0 && visitor != home->visitor &&
        !span_is(span_trimmed(words), "anyway"))
        return cli_error(EXIT_FAILURE,
                         "the runs (%d) and scores of %s would stay with that name, and unjoin "
                         "leads back to them; to go on: join %.*s anyway",
                         runs, visitors_name(&home->arcade, home->visitor).text, SPAN_ARGS(code));
    if (!join_with_code(&joined, code, &error))
        return cli_error(EXIT_FAILURE, "%s", error.cause);
    return print_name(&home->arcade, joined.visitor);
}

int visitor_unjoin(const Home *home)
{
    Error error;

    if (home->key == home->visitor)
        return cli_error(EXIT_FAILURE, "this key is not joined to another");
    if (!visitors_join(&home->arcade, home->key, 0, &error))
        return cli_error(EXIT_FAILURE, "%s", error.cause);
    return print_name(&home->arcade, home->key);
}

void visitor_print_command(const char *lead, const ArcadeLimits *limits, const char *word,
                           const char *name)
{
    Buffer request = {0};

    buffer_add(&request, span_of(word));
    if (name[0]) {
        buffer_add(&request, span_of(" "));
        shell_add_word(&request, name);
    }
    cli_print("%s: %s", lead, arcade_command(limits, true, buffer_text(&request)).text);
    buffer_free(&request);
}
