#include "store/open_run.h"

#include <inttypes.h>
#include <unistd.h>

#include "store/line_file.h"

static Path note_path(const Home *home)
{
    return path_join(&home->state, "open.txt");
}

static uint64_t noted_id(const Home *home)
{
    const Path path = note_path(home);
    uint64_t id = 0;
    LineFile lines;

    line_file_open(&lines, &path, &(Error){0});
    while (line_file_next(&lines))
        if (span_is(lines.line.key, "run"))
            line_file_hash(&lines, &id);
    line_file_close(&lines);
    return id;
}

void open_run_note(const Home *home, uint64_t id)
{
    const Path path = note_path(home);
    Buffer text = {0};

    if (noted_id(home) == id)
        return;
    buffer_printf(&text, "run = %016" PRIx64 "\n", id);
    line_file_replace(&path, "# The run that is in play, or was cut off.\n", &text, &(Error){0});
}

void open_run_forget(const Home *home, uint64_t id)
{
    if (id != 0 && noted_id(home) == id)
        unlink(note_path(home).text);
}

bool open_run_load(RunSummary *run, const Home *home, GameList games)
{
    const uint64_t id = noted_id(home);

    return id != 0 && runs_summarise(run, games, runs_path(&home->state, id).text, &(Error){0}) &&
           !run->is_copy && run->status.outcome == OUTCOME_PLAYING;
}
