/* Deleting old runs that nothing needs. */
#include <stdlib.h>
#include <sys/stat.h>

#include "os/clock.h"
#include "os/thread.h"
#include "store/progress.h"
#include "store/run_results.h"
#include "store/runs.h"
#include "store/scores.h"
#include "store/visitors.h"

/* Room is made before a limit is reached, so that no run has to wait for it. */
enum { VISITOR_ROOMY_PERCENT = 75, TOTAL_ROOMY_PERCENT = 90, VISITORS_SWEPT_AT_ONCE = 50 };

static void protect(void *context, uint64_t id)
{
    const RunList *list = context;

    for (RunSummary *run = list->runs; run < list->runs + list->count; run++)
        run->is_kept |= run->header.id == id && !run->is_copy;
}

static bool is_protected(const RunSummary *run)
{
    return run->is_kept || (run->status.ranked && run->header.kind != RUN_TRIAL &&
                            run->status.outcome == OUTCOME_PLAYING);
}

static int count_unprotected(const RunList *list)
{
    int count = 0;

    for (int i = 0; i < list->count; i++)
        count += !is_protected(&list->runs[i]);
    return count;
}

/* If a record or a row cannot be read, it might name any run, and this returns false. */
static bool protect_records(const Home *home, GameList games, RunList *list)
{
    return progress_find_runs(home, protect, list) && scores_find_runs(home, games, protect, list);
}

/* Returns the bytes that this has freed. */
static int64_t delete_run(const Home *home, const RunSummary *run)
{
    const Path folder = runs_folder(home);
    const Path path = path_join(&folder, "%s", run->file_name);
    struct stat status;

    if (stat(path.text, &status) != 0 || !runs_delete(path.text, &(Error){0}))
        return 0;
    disk_use_note_change(home, status.st_size, 0);
    return status.st_size;
}

static void delete_past_the_count(const Home *home, GameList games)
{
    RunList list = runs_list(home, games);

    if (count_unprotected(&list) > RUNS_KEPT && protect_records(home, games, &list)) {
        int newer = 0;
        for (const RunSummary *run = list.runs; run < list.runs + list.count; run++)
            if (!is_protected(run) && ++newer > RUNS_KEPT)
                delete_run(home, run);
    }
    runs_list_free(&list);
    saved_runs_forget_deleted(home);
}

/* The oldest go first. The latest stays, since its player may be about to watch it. Returns how
 * many bytes are still wanted. */
static int64_t delete_finished(const Home *home, GameList games, int64_t wanted)
{
    RunList list = runs_list(home, games);

    if (list.count > 1 && protect_records(home, games, &list))
        for (const RunSummary *run = list.runs + list.count - 1; run > list.runs && wanted > 0;
             run--)
            if (!run->is_kept && run->status.outcome != OUTCOME_PLAYING)
                wanted -= delete_run(home, run);
    runs_list_free(&list);
    return wanted;
}

/* Each sweep takes a few visitors from a place of its own, so that the work is shared. */
static void sweep_visitors(const Path *arcade, GameList games, int64_t wanted)
{
    const Marks visitors = visitors_list(arcade);
    const Time start = clock_now();

    for (int i = 0; i < min_int(visitors.count, VISITORS_SWEPT_AT_ONCE) && wanted > 0; i++) {
        const Home home = visitors_home_of(arcade, visitors.all[(start + i) % visitors.count]);
        wanted = delete_finished(&home, games, wanted);
    }
    free(visitors.all);
}

static int64_t excess(Quota quota, int percent)
{
    return quota.used - quota.limit / 100 * percent;
}

void runs_prune(const Home *home, GameList games)
{
    delete_past_the_count(home, games);
    if (home->visitor == 0)
        return;

    const DiskUse use = disk_use_of(home);
    if (excess(use.visitor, VISITOR_ROOMY_PERCENT) > 0)
        delete_finished(home, games, excess(use.visitor, VISITOR_ROOMY_PERCENT));
    if (excess(use.total, TOTAL_ROOMY_PERCENT) > 0)
        sweep_visitors(&home->arcade, games, excess(use.total, TOTAL_ROOMY_PERCENT));
}

typedef struct {
    Home home;
    GameList games;
} PruneJob;

static void prune_job(const void *context)
{
    const PruneJob *job = context;
    runs_prune(&job->home, job->games);
}

static void prune_by_count_job(const void *context)
{
    const PruneJob *job = context;
    delete_past_the_count(&job->home, job->games);
}

void runs_prune_in_background(const Home *home, GameList games, const DiskUse *known)
{
    const PruneJob job = {*home, games};

    if (!known || home->visitor == 0 || excess(known->visitor, VISITOR_ROOMY_PERCENT) > 0 ||
        excess(known->total, TOTAL_ROOMY_PERCENT) > 0)
        thread_run_in_background(prune_job, &job, sizeof job);
    else if (known->visitor_files >= RUNS_KEPT)
        thread_run_in_background(prune_by_count_job, &job, sizeof job);
}
