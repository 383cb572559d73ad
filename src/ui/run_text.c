#include "ui/run_text.h"

#include <stdio.h>
#include <string.h>

#include "os/clock.h"

const char *run_text_kind_name(RunKind kind)
{
    if (kind == RUN_CAMPAIGN)
        return NULL;
    return kind == RUN_BOSSES ? "boss rush" : RUN_KIND_NAMES[kind];
}

const char *run_text_kind(const RunSummary *run)
{
    const char *name = run_text_kind_name((RunKind)run->header.kind);
    return name || run->status.ranked ? name : "practice";
}

static const char *outcome_of(const RunSummary *run)
{
    const Outcome outcome = run_summary_outcome(run);

    return outcome == OUTCOME_PLAYING ? "unfinished" : OUTCOME_NAMES[outcome];
}

Caption run_text_row(const RunSummary *run)
{
    Caption row;

    snprintf(row.text, sizeof row.text, "%.5s %-10.10s %.60s %4d %9d %s%s",
             clock_date(run->played).text + strlen("YYYY-"), run->header.game->name,
             text_padded(
                 run->header.kind == RUN_CAMPAIGN ? run->header.set_name : run_text_kind(run), 10)
                 .text,
             run->status.level, run->status.score,
             run->status.ranked ? outcome_of(run) : "practice", run->is_kept ? "*" : "");
    return row;
}

Caption run_text_details(const RunSummary *run)
{
    Caption details;

    snprintf(details.text, sizeof details.text, "%s, %s, %s",
             run->is_copy         ? "a copy: practice"
             : run->status.ranked ? "ranked"
                                  : "practice",
             DIFFICULTY_NAMES[run->header.start.difficulty], outcome_of(run));
    if (run->header.kind != RUN_CAMPAIGN)
        text_append(details.text, sizeof details.text, ", %s", run_text_kind(run));
    return details;
}
