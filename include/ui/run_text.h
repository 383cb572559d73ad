/* How a run is listed, on the Runs page and by --runs. */
#ifndef UI_RUN_TEXT_H
#define UI_RUN_TEXT_H

#include "store/runs.h"
#include "ui/paint.h"

/* Both fit 54 columns. */
#define RUN_TEXT_HEADING "date  game       set       level     score state"
Caption run_text_row(const RunSummary *run);

/* "trial", "boss rush" and the like; NULL for a campaign. */
const char *run_text_kind_name(RunKind kind);

/* "trial", "practice" and the like; NULL for a ranked campaign. */
const char *run_text_kind(const RunSummary *run);

/* "ranked, normal, unfinished" */
Caption run_text_details(const RunSummary *run);

#endif
