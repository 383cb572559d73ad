#include "cli/host.h"

#include <limits.h>
#include <stdlib.h>

#include "cli/print.h"
#include "store/arcade_log.h"
#include "store/visitors.h"

static const struct {
    const char *word;
    const char *operands; /* for the usage */
    int min_operands, max_operands;
    int (*run)(const Options *options, const Path *arcade, char *const operands[]);
} COMMANDS[] = {
    {"check", "", 0, 0, host_check},
    {"names", "", 0, 0, host_names},
    {"scores", "[json] [WORD]...", 0, INT_MAX, host_scores},
    {"rows", "NAME [WORD]...", 1, INT_MAX, host_rows},
    {"remove", "NAME [ID | WORD... | all]", 1, INT_MAX, host_remove},
    {"rename", "OLD NEW", 2, 2, host_rename},
    {"ban", "NAME", 1, 1, host_ban},
    {"unban", "NAME", 1, 1, host_unban},
};

static int print_usage(void)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        cli_error(EXIT_USAGE, "usage: cellcade --arcade DIR %s%s%s", COMMANDS[i].word,
                  COMMANDS[i].operands[0] ? " " : "", COMMANDS[i].operands);
    return EXIT_USAGE;
}

int host_run_command(const Options *options, const Path *arcade)
{
    const int found = names_find(NAMES_OF(COMMANDS), span_of(options->paths[0]));
    const int count = options->path_count - 1;
    Error error;

    if (found < 0)
        cli_error(EXIT_USAGE, "unknown command '%s'", options->paths[0]);
    if (found < 0 || count < COMMANDS[found].min_operands || count > COMMANDS[found].max_operands)
        return print_usage();
    if (!path_exists(path_join(arcade, ".").text)) {
        file_error(&error, arcade->text);
        return cli_file_error(&error);
    }
    return COMMANDS[found].run(options, arcade, options->paths + 1);
}

uint64_t host_find_visitor(const Path *arcade, const char *name)
{
    visitors_index_names(arcade);
    return visitors_find(arcade, span_of(name));
}

int host_report(const Path *arcade, const char *name, const char *event, const char *detail)
{
    arcade_log(arcade, "host: %s %s%s", name, event, detail);
    cli_print("%s %s%s.", name, event, detail);
    return EXIT_SUCCESS;
}
