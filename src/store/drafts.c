#include "store/drafts.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "store/line_file.h"

Path drafts_folder(const Home *home)
{
    return path_join(&home->state, "drafts");
}

static uint64_t hash_of(const Path *file)
{
    return hash_text(0, file->text, strlen(file->text));
}

Path draft_path(const Home *home, const Path *file, int slot)
{
    const Path folder = drafts_folder(home);
    return path_join(&folder, "%016" PRIx64 "-%d.txt", hash_of(file), slot);
}

bool draft_exists(const Home *home, const Path *file)
{
    for (int slot = 0; slot < DRAFT_SLOTS; slot++)
        if (path_exists(draft_path(home, file, slot).text))
            return true;
    return false;
}

FILE *draft_locks_open(const Home *home)
{
    return folder_make(&home->state, &(Error){0})
               ? fopen(path_join(&home->state, ".draft-locks").text, "a")
               : NULL;
}

static struct flock lock_of(short type, const Path *file, int first_slot, int slots)
{
    const off_t start = (off_t)(hash_of(file) % (INT32_MAX / DRAFT_SLOTS)) * DRAFT_SLOTS;

    return (struct flock){
        .l_type = type, .l_whence = SEEK_SET, .l_start = start + first_slot, .l_len = slots};
}

bool draft_lock(FILE *locks, const Path *file, int slot)
{
    const struct flock lock = lock_of(F_WRLCK, file, slot, 1);

    return !locks || fcntl(fileno(locks), F_SETLK, &lock) == 0 ||
           (errno != EAGAIN && errno != EACCES);
}

void draft_unlock(FILE *locks, const Path *file, int slot)
{
    const struct flock lock = lock_of(F_UNLCK, file, slot, 1);

    if (locks)
        fcntl(fileno(locks), F_SETLK, &lock);
}

bool draft_is_locked_elsewhere(FILE *locks, const Path *file)
{
    struct flock lock = lock_of(F_WRLCK, file, 0, DRAFT_SLOTS);

    return locks && fcntl(fileno(locks), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* A value begins with a bar, which keeps the blanks after it. */
static bool read_value(LineFile *lines, const char *key, Buffer *value)
{
    if (!line_file_next(lines) || !span_is(lines->line.key, key) || lines->line.value.length == 0)
        return false;
    span_take(&lines->line.value, 1);
    return buffer_add_unescaped(value, lines->line.value) && !value->failed;
}

static void write_value(Buffer *out, const char *key, Span value)
{
    buffer_printf(out, "%s = |", key);
    buffer_add_escaped(out, value);
    buffer_printf(out, "\n");
}

bool draft_read(const Path *path, Draft *draft, Error *error)
{
    LineFile lines;
    Buffer file = {0};

    *draft = (Draft){0};
    const bool whole =
        line_file_open(&lines, path, error) &&
        ((read_value(&lines, "file", &file) && read_value(&lines, "base", &draft->base) &&
          read_value(&lines, "text", &draft->text)) ||
         error_in(error, path->text, "this draft is damaged"));

    snprintf(draft->file.text, sizeof draft->file.text, "%.*s", (int)file.length,
             buffer_text(&file).start);
    buffer_free(&file);
    line_file_close(&lines);
    if (!whole)
        draft_free(draft);
    return whole;
}

bool draft_write(const Path *path, const Draft *draft, Error *error)
{
    Buffer out = {0};

    write_value(&out, "file", span_of(draft->file.text));
    write_value(&out, "base", buffer_text(&draft->base));
    write_value(&out, "text", buffer_text(&draft->text));
    return line_file_replace(path, "# Unsaved edits, which cellcade --edit takes up again.\n", &out,
                             error);
}

void draft_free(Draft *draft)
{
    buffer_free(&draft->base);
    buffer_free(&draft->text);
    *draft = (Draft){0};
}
