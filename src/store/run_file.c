#include "store/run_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

RunFile run_file_new(const Path *path)
{
    return (RunFile){.path = *path, .descriptor = -1};
}

RunFile run_file_existing(const Path *path)
{
    struct stat status;
    /* It must not look new, even if it has just been deleted. */
    const off_t size = stat(path->text, &status) == 0 ? status.st_size : 1;

    return (RunFile){.path = *path, .descriptor = -1, .known_size = size};
}

/* A run appears with its header and first level, or not at all. */
static bool create(RunFile *file, Buffer *lines, Error *error)
{
    if (!file_replace(file->path.text, buffer_text(lines), error))
        return false;
    file->known_size = (off_t)lines->length;
    file->owned = true;
    lines->length = 0;
    return true;
}

static bool has_other_owner(const RunFile *file, off_t size, uint32_t owner)
{
    const size_t length = (size_t)(size - file->known_size);
    char *added = length <= REPLAY_MAX_BYTES ? malloc(length) : NULL;
    const ssize_t count = added ? pread(file->descriptor, added, length, file->known_size) : 0;
    const bool found = count > 0 && replay_has_other_owner((Span){added, (size_t)count}, owner);

    free(added);
    return found;
}

/* Drops the lines that were written whole. One that was cut off is ended, and written again. */
static void keep_unwritten(Buffer *lines, size_t written)
{
    size_t whole = written;

    /* Readers take a line that lacks only its newline, so that one must not be written twice. */
    if (written > 0 && lines->bytes[written - 1] == ';') {
        buffer_consume(lines, written);
        return;
    }
    while (whole > 0 && whole < lines->length && lines->bytes[whole - 1] != '\n')
        whole--;
    buffer_consume(lines, whole);
    if (whole < written) {
        Buffer again = {.failed = lines->failed};
        buffer_add(&again, span_of("\n"));
        buffer_add(&again, buffer_text(lines));
        buffer_free(lines);
        *lines = again;
    }
}

static bool write_lines(RunFile *file, Buffer *lines, Error *error)
{
    const size_t written = file_write(file->descriptor, buffer_text(lines));
    const bool whole = written == lines->length || file_error(error, file->path.text);
    const off_t end = lseek(file->descriptor, 0, SEEK_CUR);

    /* If another process wrote just before us, the next append looks at what it wrote. */
    if (written > 0 && (!file->owned || end == file->known_size + (off_t)written))
        file->known_size = end;
    file->owned |= whole;
    keep_unwritten(lines, written);
    return whole;
}

SaveResult run_file_append(RunFile *file, Recorder *recorder, Error *error)
{
    Buffer *lines = &recorder->lines;
    struct stat status;

    if (file->known_size == 0 && !create(file, lines, error))
        return SAVE_FAILED;
    if (file->descriptor < 0)
        file->descriptor = open(file->path.text, O_RDWR | O_APPEND | O_NONBLOCK);
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0) {
        file_error(error, file->path.text);
        return SAVE_FAILED;
    }
    if (status.st_size > file->known_size && has_other_owner(file, status.st_size, recorder->owner))
        return SAVE_TAKEN_OVER;

    const bool is_too_long = recorder->ticks > INPUT_LOG_MAX_TICKS ||
                             status.st_size + (off_t)lines->length > REPLAY_MAX_BYTES;
    if (status.st_nlink == 0 || is_too_long || lines->failed) {
        error_in(error, file->path.text, "%s",
                 status.st_nlink == 0 ? "it has been deleted"
                 : is_too_long        ? "it has reached the limit for a run"
                                      : "out of memory");
        return SAVE_FAILED;
    }
    return lines->length == 0 || write_lines(file, lines, error) ? SAVE_DONE : SAVE_FAILED;
}

void run_file_sync(const RunFile *file)
{
    if (file->owned)
        file_sync_in_background(file->path.text);
}

void run_file_close(RunFile *file)
{
    if (file->descriptor >= 0)
        close(file->descriptor);
    file->descriptor = -1;
}
