/* An arcade's `who`, and its `watch` without a terminal. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "cli/visitor.h"
#include "ui/company.h"

static void print_visitor(const Presence *presence)
{
    Caption doing = company_describe(presence);

    if (presence_has_game(presence))
        text_append(doing.text, sizeof doing.text, ", score %d", presence->score);
    if (presence->activity == ACTIVITY_PLAYING && presence->watchers > 0)
        text_append(doing.text, sizeof doing.text, ", %d watching", presence->watchers);
    if (presence_has_game(presence) && !presence->is_watchable)
        text_append(doing.text, sizeof doing.text, ", in private");
    cli_print("%s %s", text_padded(presence->name, NAME_COLUMNS).text, doing.text);
}

int command_who(const Path *arcade)
{
    Company company = seats_company(arcade);

    company_sort(&company);
    for (int i = 0; i < company.count; i++)
        print_visitor(&company.all[i]);
    if (company.count == 0)
        cli_print("Nobody is here now.");
    free(company.all);
    return EXIT_SUCCESS;
}

void visitor_print_watchable(const Path *arcade, uint64_t visitor)
{
    Company company = seats_company(arcade);
    int printed = 0;

    company_sort(&company);
    for (int i = 0; i < company.count; i++) {
        const Presence *other = &company.all[i];
        if (visitor != 0 ? other->visitor == visitor : company_is_watchable(other)) {
            print_visitor(other);
            printed++;
        }
    }
    if (printed == 0)
        cli_print("%s", visitor != 0 ? "They are not here now." : "No game is on show now.");
    free(company.all);
}
