/* Deleting old runs that nothing needs. */
#include "os/thread.h"
#include "store/progress.h"
#include "store/runs.h"
#include "store/scores.h"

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

void runs_prune(const Home *home, GameList games)
{
    const Path folder = runs_folder(home);
    RunList list = runs_list(home, games);

    /* If a record or a row cannot be read, it might name any run. */
    if (count_unprotected(&list) > RUNS_KEPT && progress_find_runs(home, protect, &list) &&
        scores_find_runs(home, games, protect, &list)) {
        int newer = 0;
        for (const RunSummary *run = list.runs; run < list.runs + list.count; run++)
            if (!is_protected(run) && ++newer > RUNS_KEPT)
                runs_delete(path_join(&folder, "%s", run->file_name).text, &(Error){0});
    }
    runs_list_free(&list);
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

void runs_prune_in_background(const Home *home, GameList games)
{
    thread_run_in_background(prune_job, &(PruneJob){*home, games}, sizeof(PruneJob));
}
