#include "store/disk_use.h"

#include <inttypes.h>
#include <limits.h>
#include <time.h>
#include <unistd.h>

#include "os/folder_walk.h"
#include "os/thread.h"
#include "store/line_file.h"

enum {
    QUICK_COUNT_FILES = 500, /* an arcade of this many is counted while the visitor waits */
    RECOUNT_AFTER_SECONDS = 300,
    STAT_BLOCK_BYTES = 512,
    TALLY_BLOCK_BYTES = 4096,
};

/* A tally has a byte for each block since the last count. Any process can add to it without a lock,
 * and its length is the sum. */
static const char ADDED[] = ".disk-added";
static const char FREED[] = ".disk-freed";

typedef struct {
    int64_t bytes;
    int files, max_files;
} Count;

/* Some file systems give a file its blocks late, or compress it, so its length counts too. */
static WalkStep add_file(void *context, const Path *path, const struct stat *status)
{
    Count *count = context;
    const int64_t allotted = (int64_t)status->st_blocks * STAT_BLOCK_BYTES;

    (void)path;
    count->bytes += allotted > status->st_size ? allotted : status->st_size;
    return ++count->files > count->max_files ? WALK_STOP : WALK_ON;
}

static Count count_folder(const Path *folder, int max_files)
{
    Count count = {.max_files = max_files};

    folder_walk(folder, add_file, &count);
    return count;
}

static Path total_file(const Path *arcade)
{
    return path_join(arcade, ".disk.txt");
}

static int64_t tallied_bytes(const Path *arcade, const char *tally)
{
    struct stat status;

    return stat(path_join(arcade, "%s", tally).text, &status) == 0
               ? (int64_t)status.st_size * TALLY_BLOCK_BYTES
               : 0;
}

static void clear_tallies(const Path *arcade)
{
    unlink(path_join(arcade, "%s", ADDED).text);
    unlink(path_join(arcade, "%s", FREED).text);
}

static int64_t blocks_of(int64_t bytes)
{
    return (bytes + TALLY_BLOCK_BYTES - 1) / TALLY_BLOCK_BYTES;
}

typedef struct {
    Path arcade;
    int64_t blocks; /* negative if they were freed */
} Change;

static void tally_change(const void *argument)
{
    const Change *change = argument;
    Buffer marks = {0};

    for (int64_t left = imaxabs(change->blocks); left > 0; left--)
        buffer_add(&marks, span_of("\n"));
    file_append(path_join(&change->arcade, "%s", change->blocks > 0 ? ADDED : FREED).text,
                buffer_text(&marks), &(Error){0});
    buffer_free(&marks);
}

/* An arcade without a stored count is small, and is counted each time. Runs grow during play, which
 * must not wait while other visitors write to the tally. */
void disk_use_note_change(const Home *home, int64_t old_bytes, int64_t new_bytes)
{
    const int64_t blocks = blocks_of(new_bytes) - blocks_of(old_bytes);

    if (blocks == 0 || !home_is_in_arcade(home) || !path_exists(total_file(&home->arcade).text))
        return;

    const Change change = {home->arcade, blocks};
    if (blocks > 0)
        thread_run_in_background(tally_change, &change, sizeof change);
    else
        tally_change(&change);
}

static bool store_total(const Path *arcade, int64_t bytes)
{
    const Path path = total_file(arcade);
    Buffer text = {0};

    buffer_printf(&text, "bytes = %" PRId64 "\n", bytes);
    return line_file_replace(&path, "", &text, &(Error){0});
}

static int64_t load_total(const Path *path)
{
    uint64_t bytes = 0;
    LineFile lines;

    line_file_open(&lines, path, &(Error){0});
    if (line_file_next(&lines))
        span_to_unsigned(lines.line.value, 10, &bytes);
    line_file_close(&lines);
    return (int64_t)bytes;
}

static bool is_fresh(const Path *path)
{
    const time_t now = time(NULL);
    struct stat status;

    return stat(path->text, &status) == 0 && status.st_mtime > now - RECOUNT_AFTER_SECONDS &&
           status.st_mtime < now + RECOUNT_AFTER_SECONDS;
}

/* What is written during the count may be in both it and a tally, until the next count. */
static int64_t count_and_store(const Path *arcade)
{
    const Count count = count_folder(arcade, INT_MAX);

    if (count.files > QUICK_COUNT_FILES) {
        store_total(arcade, count.bytes);
    } else {
        unlink(total_file(arcade).text);
        clear_tallies(arcade);
    }
    return count.bytes;
}

static void recount_job(const void *arcade)
{
    count_and_store(arcade);
}

static int64_t last_total(const Path *arcade)
{
    const Path path = total_file(arcade);
    return load_total(&path) + tallied_bytes(arcade, ADDED) - tallied_bytes(arcade, FREED);
}

/* The total takes in the tallies before a count, since that ends early if its visitor leaves. */
static bool settle_total(const Path *arcade, int64_t bytes)
{
    if (!store_total(arcade, bytes))
        return false;
    clear_tallies(arcade);
    return true;
}

int64_t disk_use_recount(const Path *arcade)
{
    if (path_exists(total_file(arcade).text))
        settle_total(arcade, last_total(arcade));
    return count_and_store(arcade);
}

static int64_t total_of(const Path *arcade)
{
    const Path path = total_file(arcade);

    if (is_fresh(&path))
        return last_total(arcade);

    const Count count = count_folder(arcade, QUICK_COUNT_FILES);
    if (count.files <= QUICK_COUNT_FILES)
        return count.bytes;

    /* Storing the old total anew keeps the other visitors from counting too. */
    const int64_t last = last_total(arcade);
    const int64_t known = last > count.bytes ? last : count.bytes;
    if (settle_total(arcade, known))
        thread_run_in_background(recount_job, arcade, sizeof *arcade);
    return known;
}

DiskUse disk_use_of(const Home *home)
{
    const ArcadeLimits limits = arcade_limits_load(&home->arcade, NULL);
    const Count own = count_folder(&home->state, INT_MAX);

    return (DiskUse){.visitor = {own.bytes, limits.visitor_megabytes * MEGABYTE},
                     .total = {total_of(&home->arcade), limits.total_megabytes * MEGABYTE},
                     .visitor_files = own.files};
}
