#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/thread.h"

enum { MAX_LINKS = 16, ALL_PERMISSIONS = 07777, NEW_FILE_MODE = 0666 };

static atomic_bool syncs_sparingly;

Path path_of(const char *text)
{
    Path path;
    if ((size_t)snprintf(path.text, sizeof path.text, "%s", text) >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

Path path_join(const Path *folder, const char *format, ...)
{
    Path path = *folder;
    const size_t used = strlen(path.text) + 1;
    if (used == 1 || used == sizeof path.text)
        return path_of("");

    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(path.text + used, sizeof path.text - used, format, arguments);
    va_end(arguments);
    path.text[used - 1] = '/';
    return used + (size_t)added < sizeof path.text ? path : path_of("");
}

/* Not dirname(), which need not be safe on two threads. */
Path path_folder(const char *path)
{
    Path folder = path_of(path);
    char *slash = strrchr(folder.text, '/');

    if (!slash)
        return path_of(folder.text[0] ? "." : "");
    slash[slash == folder.text] = '\0';
    return folder;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_error(Error *error, const char *path)
{
    const int cause = errno;
    error_in(error, path, "%s", strerror(cause));
    errno = cause;
    return false;
}

static bool read_stream(FILE *stream, const char *path, size_t max_bytes, Bytes *content,
                        Error *error)
{
    struct stat status;

    if (fstat(fileno(stream), &status) != 0)
        return file_error(error, path);
    if (!S_ISREG(status.st_mode))
        return error_in(error, path, "not a regular file");
    if (status.st_size > (off_t)max_bytes)
        return error_in(error, path, "larger than the limit of %zu MB", max_bytes >> 20);

    content->bytes = malloc((size_t)status.st_size + 1);
    if (!content->bytes)
        return file_error(error, path);
    content->length = fread(content->bytes, 1, (size_t)status.st_size, stream);
    return !ferror(stream) || file_error(error, path);
}

bool file_read_up_to(const char *path, size_t max_bytes, Bytes *content, Error *error)
{
    *content = (Bytes){0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (!stream)
        return file_error(error, path);

    const bool whole = read_stream(stream, path, max_bytes, content, error);
    fclose(stream);
    errno = 0;
    return whole;
}

bool file_read(const char *path, Bytes *content, Error *error)
{
    return file_read_up_to(path, FILE_MAX_BYTES, content, error);
}

size_t file_write(int descriptor, Span content)
{
    size_t written = 0;

    while (written < content.length) {
        const ssize_t count = write(descriptor, content.start + written, content.length - written);
        if (count < 0 && errno != EINTR)
            break;
        written += count > 0 ? (size_t)count : 0;
    }
    return written;
}

static bool sync_path(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    const bool synced = descriptor >= 0 && fsync(descriptor) == 0;

    if (descriptor >= 0)
        close(descriptor);
    return synced;
}

bool file_sync(const char *path)
{
    return sync_path(path) && sync_path(path_folder(path).text);
}

static void sync_job(const void *path)
{
    file_sync(path);
}

void file_sync_in_background(const char *path)
{
    thread_run_in_background(sync_job, path, strlen(path) + 1);
}

void file_sync_sparingly(void)
{
    syncs_sparingly = true;
}

static bool write_and_close(int descriptor, Span content)
{
    if (descriptor < 0)
        return false;

    const bool written = file_write(descriptor, content) == content.length;
    return close(descriptor) == 0 && written;
}

/* People link their settings into a repository. realpath() fails if the file is not there yet. */
static Path follow_links(const char *path)
{
    Path target = path_of(path);

    for (int i = 0; i < MAX_LINKS; i++) {
        Path link = {""};
        if (readlink(target.text, link.text, sizeof link.text - 1) <= 0)
            break;
        const Path folder = path_folder(target.text);
        target = link.text[0] == '/' ? link : path_join(&folder, "%s", link.text);
    }
    return target;
}

bool file_replace(const char *path, Span content, Error *error)
{
    static atomic_uint calls;
    const Path target = follow_links(path);
    const Path folder = path_folder(target.text);
    /* Hidden, in case a kill leaves it behind, and numbered, so that no two threads share one. */
    const Path draft = path_join(&folder, ".draft-%ld-%u", (long)getpid(), calls++);
    struct stat old;

    if (!folder_make(&folder, error))
        return false;

    const int descriptor = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC, NEW_FILE_MODE);
    const bool had_old = descriptor >= 0 && stat(target.text, &old) == 0;
    if (had_old)
        fchmod(descriptor, old.st_mode & ALL_PERMISSIONS);
    if (!write_and_close(descriptor, content) || rename(draft.text, target.text) != 0) {
        file_error(error, path);
        unlink(draft.text);
        return false;
    }
    if (had_old || !syncs_sparingly)
        file_sync_in_background(target.text);
    return true;
}

bool file_append(const char *path, Span content, Error *error)
{
    const Path folder = path_folder(path);

    if (!folder_make(&folder, error))
        return false;
    if (!write_and_close(open(path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK, NEW_FILE_MODE),
                         content))
        return file_error(error, path);
    if (!syncs_sparingly)
        file_sync_in_background(path);
    return true;
}

bool folder_make(const Path *folder, Error *error)
{
    Path part = *folder;

    if (!part.text[0])
        return error_in(error, "HOME", "not set to a usable folder");
    if (path_exists(part.text) || mkdir(part.text, S_IRWXU) == 0)
        return true;
    for (char *end = part.text; end;) {
        end = strchr(end + 1, '/');
        if (end)
            *end = '\0';
        if (!path_exists(part.text) && mkdir(part.text, S_IRWXU) != 0 && errno != EEXIST)
            return file_error(error, part.text);
        if (end)
            *end = '/';
    }
    return true;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

Listing folder_list(const char *folder)
{
    Listing listing = {0};
    listing.count = scandir(folder, &listing.entries, is_visible, alphasort);
    return listing;
}

const char *listing_name(const Listing *listing, int index)
{
    return listing->entries[index]->d_name;
}

static int compare_name(const void *name, const void *entry)
{
    return strcmp(name, (*(const struct dirent *const *)entry)->d_name);
}

bool listing_has(const Listing *listing, const char *name)
{
    return listing->count > 0 && bsearch(name, listing->entries, (size_t)listing->count,
                                         sizeof(struct dirent *), compare_name);
}

void listing_free(Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->entries[i]);
    free(listing->entries);
}
