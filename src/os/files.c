#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

Path path_folder(const char *path)
{
    Path copy = path_of(path);
    return path_of(copy.text[0] ? dirname(copy.text) : "");
}

static bool system_error(Error *error, const char *path)
{
    const int cause = errno;
    error_in(error, path, "%s", strerror(cause));
    errno = cause;
    return false;
}

static bool read_stream(FILE *stream, const char *path, Bytes *content, Error *error)
{
    struct stat status;

    if (fstat(fileno(stream), &status) != 0)
        return system_error(error, path);
    if (!S_ISREG(status.st_mode))
        return error_in(error, path, "not a regular file");
    if (status.st_size > FILE_MAX_BYTES)
        return error_in(error, path, "larger than the limit of %d MB", FILE_MAX_BYTES >> 20);

    content->bytes = malloc((size_t)status.st_size + 1);
    if (!content->bytes)
        return system_error(error, path);
    content->length = fread(content->bytes, 1, (size_t)status.st_size, stream);
    return !ferror(stream) || system_error(error, path);
}

bool file_read(const char *path, Bytes *content, Error *error)
{
    *content = (Bytes){0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (!stream)
        return system_error(error, path);

    const bool whole = read_stream(stream, path, content, error);
    fclose(stream);
    errno = 0;
    return whole;
}

static bool write_to_disk(const char *path, Span content)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return false;

    const bool written = fwrite(content.start, 1, content.length, stream) == content.length &&
                         fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    return fclose(stream) == 0 && written;
}

bool file_replace(const char *path, Span content, Error *error)
{
    /* People link their settings into a repository; replace the file, not the link. */
    char *real = realpath(path, NULL);
    const char *target = real ? real : path;
    char draft[sizeof(Path) + 8];

    /* Hidden, so that one left by a kill is not listed. The lock lets all writers share a name. */
    snprintf(draft, sizeof draft, "%s/.draft", path_folder(target).text);
    const bool replaced = write_to_disk(draft, content) && rename(draft, target) == 0;
    if (!replaced) {
        system_error(error, path);
        unlink(draft);
    }
    free(real);
    return replaced;
}

bool folder_make(const Path *folder, Error *error)
{
    Path part = *folder;

    if (!part.text[0])
        return error_in(error, "HOME", "not set to a usable folder");
    if (access(part.text, F_OK) == 0)
        return true;
    for (char *end = part.text; end;) {
        end = strchr(end + 1, '/');
        if (end)
            *end = '\0';
        if (access(part.text, F_OK) != 0 && mkdir(part.text, S_IRWXU) != 0 && errno != EEXIST)
            return system_error(error, part.text);
        if (end)
            *end = '/';
    }
    return true;
}

int folder_lock(const Path *folder, Error *error)
{
    if (!folder_make(folder, error))
        return -1;

    const Path path = path_join(folder, ".lock");
    const int descriptor = open(path.text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (descriptor < 0) {
        system_error(error, folder->text);
        return -1;
    }
    while (fcntl(descriptor, F_SETLKW, &lock) != 0) {
        if (errno != EINTR) {
            system_error(error, path.text);
            close(descriptor);
            return -1;
        }
    }
    return descriptor;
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

void listing_free(Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->entries[i]);
    free(listing->entries);
}
