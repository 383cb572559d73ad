#include "store/runs.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Nearly always enough for the header, and for a line that gives the status. */
enum { HEAD_BYTES = 640, TAIL_BYTES = 384 };

/* An empty file with this after a run's name marks the run to keep. */
#define KEEP_SUFFIX ".keep"

Path runs_folder(const Home *home)
{
    return path_join(&home->state, "runs");
}

Path runs_path(const Path *state, uint64_t id)
{
    return path_join(state, "runs/%016" PRIx64 ".txt", id);
}

Path runs_path_of_row(const Home *home, const Score *row)
{
    const Path state = home_state_of(home, row->visitor);
    return runs_path(&state, row->run);
}

static Path keep_mark_of(const char *path)
{
    Path mark = path_of(path);
    text_append(mark.text, sizeof mark.text, KEEP_SUFFIX);
    return mark;
}

bool runs_read(Replay *replay, GameList games, const char *path, Error *error)
{
    Bytes content;
    bool read = file_read_up_to(path, REPLAY_MAX_BYTES, &content, error);

    *replay = (Replay){0};
    if (read) {
        const Source source = source_of(path, (Span){content.bytes, content.length});
        read = replay_read(replay, games, &source, error);
    }
    free(content.bytes);
    return read;
}

bool runs_read_strictly(Replay *replay, GameList games, const char *path, Error *error)
{
    if (!runs_read(replay, games, path, error))
        return false;
    *error = replay->damage;
    return replay->damage.line == 0;
}

static bool summarise_from_ends(RunSummary *summary, GameList games, int descriptor, off_t size)
{
    char head[HEAD_BYTES];
    char tail[TAIL_BYTES];
    const ssize_t head_length = pread(descriptor, head, sizeof head, 0);
    const ssize_t tail_length =
        pread(descriptor, tail, sizeof tail, size > TAIL_BYTES ? size - TAIL_BYTES : 0);
    Error error;
    Span rest;

    if (head_length <= 0 || tail_length <= 0)
        return false;

    const Source source = source_of("", (Span){head, (size_t)head_length});
    return replay_read_header(&summary->header, games, &source, &rest, &error) && rest.length > 0 &&
           replay_read_status(&summary->status, (Span){tail, (size_t)tail_length});
}

static bool summarise_from_whole(RunSummary *summary, GameList games, const char *path,
                                 Error *error)
{
    Replay replay;
    const bool read = runs_read(&replay, games, path, error);

    summary->header = replay.header;
    summary->status = replay.status;
    replay_free(&replay);
    return read;
}

bool runs_summarise(RunSummary *summary, GameList games, const char *path, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    struct stat status = {0};
    char own_name[32];

    *summary = (RunSummary){0};
    if (descriptor < 0)
        return file_error(error, path);

    const bool is_quick = fstat(descriptor, &status) == 0 &&
                          summarise_from_ends(summary, games, descriptor, status.st_size);
    close(descriptor);
    if (!is_quick && !summarise_from_whole(summary, games, path, error))
        return false;

    snprintf(own_name, sizeof own_name, "%016" PRIx64 ".txt", summary->header.id);
    summary->is_copy = strcmp(path_name(path), own_name) != 0;
    summary->status.ranked &= summary->header.ranked && !summary->is_copy;
    summary->played = status.st_mtim.tv_sec * SECOND + status.st_mtim.tv_nsec / 1000;
    return true;
}

static int compare_by_time(const void *left, const void *right)
{
    const RunSummary *a = left;
    const RunSummary *b = right;

    if (a->played != b->played)
        return a->played > b->played ? -1 : 1;
    return strcmp(a->file_name, b->file_name);
}

static bool is_keep_mark(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, KEEP_SUFFIX) == 0;
}

RunList runs_list(const Home *home, GameList games)
{
    const Path folder = runs_folder(home);
    RunList list = {.files = folder_list(folder.text)};
    Error error;

    list.runs = calloc((size_t)max_int(list.files.count, 1), sizeof *list.runs);
    for (int i = 0; list.runs && i < list.files.count; i++) {
        const char *name = listing_name(&list.files, i);
        RunSummary *run = &list.runs[list.count];
        if (is_keep_mark(name))
            continue;
        if (runs_summarise(run, games, path_join(&folder, "%s", name).text, &error)) {
            run->file_name = name;
            run->is_kept = listing_has(&list.files, keep_mark_of(name).text);
            list.count++;
        } else if (list.unreadable++ == 0) {
            list.error = error;
        }
    }
    if (list.count > 0)
        qsort(list.runs, (size_t)list.count, sizeof *list.runs, compare_by_time);
    return list;
}

void runs_list_free(RunList *list)
{
    free(list->runs);
    listing_free(&list->files);
    *list = (RunList){0};
}

bool runs_set_kept(const char *path, bool kept, Error *error)
{
    const Path mark = keep_mark_of(path);

    if (kept)
        return file_replace(mark.text, span_of(""), error);
    return !path_exists(mark.text) || unlink(mark.text) == 0 || file_error(error, mark.text);
}

bool runs_delete(const char *path, Error *error)
{
    return (unlink(path) == 0 || file_error(error, path)) && runs_set_kept(path, false, error);
}
