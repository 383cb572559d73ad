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
};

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

int64_t disk_use_recount(const Path *arcade)
{
    const Count count = count_folder(arcade, INT_MAX);

    if (count.files > QUICK_COUNT_FILES)
        store_total(arcade, count.bytes);
    else
        unlink(total_file(arcade).text);
    return count.bytes;
}

static void recount_job(const void *arcade)
{
    disk_use_recount(arcade);
}

static int64_t total_of(const Path *arcade)
{
    const Path path = total_file(arcade);
    const int64_t last = load_total(&path);

    if (is_fresh(&path))
        return last;

    const Count count = count_folder(arcade, QUICK_COUNT_FILES);
    if (count.files <= QUICK_COUNT_FILES)
        return count.bytes;

    /* Storing the old total anew keeps the other visitors from counting too. */
    const int64_t known = last > count.bytes ? last : count.bytes;
    if (store_total(arcade, known))
        thread_run_in_background(recount_job, arcade, sizeof *arcade);
    return known;
}

DiskUse disk_use_of(const Home *home)
{
    const ArcadeLimits limits = arcade_limits_load(&home->arcade, NULL);

    return (DiskUse){
        .visitor = {count_folder(&home->state, INT_MAX).bytes, limits.visitor_megabytes * MEGABYTE},
        .total = {total_of(&home->arcade), limits.total_megabytes * MEGABYTE}};
}
