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

static const char *state_of(const RunSummary *run)
{
    if (!run->status.ranked)
        return "practice";
    if (run->status.outcome == OUTCOME_LOST && replay_is_gauntlet(&run->header) &&
        run->status.level > run->header.set_length)
        return OUTCOME_NAMES[OUTCOME_WON];
    if (run->status.outcome != OUTCOME_PLAYING)
        return OUTCOME_NAMES[run->status.outcome];
    return "unfinished";
}

Caption run_text_row(const RunSummary *run)
{
    Caption row;

    snprintf(row.text, sizeof row.text, "%.5s %-10.10s %.60s %4d %9d %s%s",
             clock_date(run->played).text + strlen("YYYY-"), run->header.game->name,
             text_padded(
                 run->header.kind == RUN_CAMPAIGN ? run->header.set_name : run_text_kind(run), 10)
                 .text,
             run->status.level, run->status.score, state_of(run), run->is_kept ? "*" : "");
    return row;
}

Caption run_text_details(const RunSummary *run)
{
    Caption details;

    snprintf(details.text, sizeof details.text, "%s, %s, %s",
             run->is_copy         ? "a copy: practice"
             : run->status.ranked ? "ranked"
                                  : "practice",
             DIFFICULTY_NAMES[run->header.start.difficulty],
             run->status.outcome == OUTCOME_PLAYING ? "unfinished"
                                                    : OUTCOME_NAMES[run->status.outcome]);
    if (run->header.kind != RUN_CAMPAIGN)
        text_append(details.text, sizeof details.text, ", %s", run_text_kind(run));
    return details;
}
