/* The host's commands for visitors: their names, and bans. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/host.h"
#include "cli/print.h"
#include "store/moderation.h"
#include "store/visitors.h"

static int refuse_name(const char *name)
{
    return cli_error(EXIT_FAILURE, "nobody has the name '%s'; the command names lists them", name);
}

int host_names(const Options *options, const Path *arcade, char *const operands[])
{
    const Marks visitors = visitors_list(arcade);

    (void)options;
    (void)operands;
    visitors_index_names(arcade);
    for (int i = 0; i < visitors.count; i++) {
        const Home home = visitors_home_of(arcade, visitors.all[i]);
        if (visitors_has_name(arcade, home.visitor))
            cli_print("%s visitors/%016" PRIx64 "%s",
                      text_padded(visitors_name(arcade, home.visitor).text, NAME_COLUMNS).text,
                      home.visitor, moderation_is_banned(&home) ? " banned" : "");
    }
    free(visitors.all);
    return EXIT_SUCCESS;
}

int host_rename(const Options *options, const Path *arcade, char *const operands[])
{
    const uint64_t visitor = host_find_visitor(arcade, operands[0]);
    Error error;

    (void)options;
    if (visitor == 0)
        return refuse_name(operands[0]);
    if (text_columns(operands[1]) > NAME_COLUMNS)
        return cli_error(EXIT_FAILURE, "a name has at most %d columns", NAME_COLUMNS);
    if (!visitors_rename(arcade, visitor, span_of(operands[1]), &error))
        return error.file[0] ? cli_file_error(&error) : cli_error(EXIT_FAILURE, "%s", error.cause);
    return host_report(arcade, operands[0], "is renamed to ", visitors_name(arcade, visitor).text);
}

static int set_banned(const Path *arcade, const char *name, bool banned)
{
    const uint64_t visitor = host_find_visitor(arcade, name);
    Error error;

    if (visitor == 0)
        return refuse_name(name);
    if (!moderation_set_banned(arcade, visitor, banned, &error))
        return cli_file_error(&error);
    return host_report(arcade, visitors_name(arcade, visitor).text,
                       banned ? "is banned" : "is no longer banned", "");
}

int host_ban(const Options *options, const Path *arcade, char *const operands[])
{
    (void)options;
    return set_banned(arcade, operands[0], true);
}

int host_unban(const Options *options, const Path *arcade, char *const operands[])
{
    (void)options;
    return set_banned(arcade, operands[0], false);
}
