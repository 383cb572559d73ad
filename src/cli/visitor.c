#include "cli/visitor.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/print.h"
#include "cli/shell_word.h"
#include "store/format_1.h"
#include "store/join_codes.h"
#include "store/visitors.h"
#include "ui/run_text.h"

int visitor_print_runs(const Home *home, GameList games)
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
    cli_print("%s",
              printed > 0 ? "To take one home: ssh play@HOST replay ID > run.txt" : "No runs yet.");
    runs_list_free(&list);
    return EXIT_SUCCESS;
}

int visitor_print_replay(const Home *home, GameList games, Span id)
{
    uint64_t number;
    const bool is_id = span_to_unsigned(id, 16, &number);
    const Path path = runs_path(&home->state, number);
    RunSummary run;
    Bytes content = {0};
    Error error;
    const bool is_found = is_id && runs_summarise(&run, games, path.text, &error) && !run.is_copy &&
                          file_read_up_to(path.text, REPLAY_MAX_BYTES, &content, &error);

    if (is_found)
        fwrite(content.bytes, 1, content.length, stdout);
    free(content.bytes);
    if (!is_found)
        return cli_error(EXIT_FAILURE, "you have no run '%.*s'; runs lists yours", SPAN_ARGS(id));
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

/* Without the host's word for it, sshd tells us the user and port, but not the machine's name. */
static void add_address(Buffer *command, const ArcadeLimits *limits)
{
    const char *connection = getenv("SSH_CONNECTION");
    const char *port = connection ? strrchr(connection, ' ') : NULL;
    const char *user = port ? getenv("USER") : NULL;

    if (limits->address[0]) {
        buffer_add(command, span_of(limits->address));
        return;
    }
    if (port && strcmp(port, " 22") != 0)
        buffer_printf(command, "-p%s ", port);
    buffer_printf(command, "%s@HOST", user ? user : "play");
}

void visitor_print_command(const char *lead, const ArcadeLimits *limits, const char *word,
                           const char *name)
{
    Buffer command = {0};

    add_address(&command, limits);
    if (word[0])
        buffer_printf(&command, " %s", word);
    if (name[0]) {
        buffer_add(&command, span_of(" "));
        shell_add_word(&command, name);
    }
    cli_print("%s: ssh -t %.*s", lead, (int)command.length, buffer_text(&command).start);
    buffer_free(&command);
}
