#include "store/recent_runs.h"

#include <inttypes.h>

#include "store/line_file.h"

static Path index_path(const Home *home, const LevelSet *set)
{
    return path_join(&home->state, "recent/%s.txt", set->key);
}

static void add_if_unfinished(RecentRuns *recent, const Home *home, const Game *game, uint64_t id)
{
    const Game *const games[] = {game, NULL};
    RunSummary run;
    int of_its_kind = 0;

    if (!runs_summarise(&run, games, runs_path(&home->state, id).text, &(Error){0}) ||
        run.is_copy || run.status.outcome != OUTCOME_PLAYING)
        return;
    for (int i = 0; i < recent->count; i++) {
        if (recent->runs[i].header.id == id)
            return;
        of_its_kind += run_is_ranked_campaign(&recent->runs[i]) == run_is_ranked_campaign(&run);
    }
    if (of_its_kind < RECENT_RUNS_OF_A_KIND)
        recent->runs[recent->count++] = run;
}

static void add_stored(RecentRuns *recent, const Home *home, const LevelSet *set)
{
    const Path path = index_path(home, set);
    LineFile lines;

    line_file_open(&lines, &path, &(Error){0});
    for (uint64_t id; line_file_next(&lines);)
        if (span_is(lines.line.key, "run") && line_file_hash(&lines, &id))
            add_if_unfinished(recent, home, set->game, id);
    line_file_close(&lines);
}

RecentRuns recent_runs_load(const Home *home, const LevelSet *set)
{
    RecentRuns recent = {.count = 0};

    add_stored(&recent, home, set);
    return recent;
}

void recent_runs_note(const Home *home, const LevelSet *set, uint64_t id)
{
    const Path path = index_path(home, set);
    RecentRuns recent = {.count = 0};
    Buffer text = {0};

    add_if_unfinished(&recent, home, set->game, id);
    add_stored(&recent, home, set);
    if (recent.count == 0)
        return;
    for (int i = 0; i < recent.count; i++)
        buffer_printf(&text, "run = %016" PRIx64 "\n", recent.runs[i].header.id);
    line_file_replace(&path, "# The latest unfinished runs of a set.\n", &text, &(Error){0});
}
