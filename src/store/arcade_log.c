#include "store/arcade_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/unicode.h"

enum { MAX_COLUMNS = 800, LATELY_BYTES = 16 << 10 };

static Path log_path(const Path *arcade)
{
    return path_join(arcade, "log.txt");
}

static int open_to_append(const Path *path)
{
    return open(path->text, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK | O_NOFOLLOW,
                S_IRUSR | S_IWUSR);
}

/* Only one of the processes that find the log full may move it, or the next would move the new one
 * over it. The lock lasts until the file is closed. */
static bool must_move(int descriptor, const Path *path)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    struct stat opened;
    struct stat named;

    return fstat(descriptor, &opened) == 0 && opened.st_size >= ARCADE_LOG_MAX_BYTES &&
           fcntl(descriptor, F_SETLK, &lock) == 0 && stat(path->text, &named) == 0 &&
           named.st_ino == opened.st_ino;
}

static void append(const Path *arcade, Span line)
{
    const Path path = log_path(arcade);
    const Path old = path_join(arcade, "log.old.txt");
    int descriptor = open_to_append(&path);

    /* A log that belongs to another user cannot be written, but it can be moved aside. */
    if (descriptor < 0 && errno == EACCES && rename(path.text, old.text) == 0)
        descriptor = open_to_append(&path);
    if (descriptor < 0)
        return;
    file_write(descriptor, line);
    if (must_move(descriptor, &path))
        rename(path.text, old.text);
    close(descriptor);
}

void arcade_log(const Path *arcade, const char *format, ...)
{
    const time_t now = time(NULL);
    char raw[TEXT_SIZE(MAX_COLUMNS)];
    char text[TEXT_SIZE(MAX_COLUMNS)];
    char line[sizeof "1970-01-01T00:00:00Z \n" + sizeof text] = "";
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    span_to_text(span_of(raw), text, sizeof text);
    strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    text_append(line, sizeof line, " %s\n", text);
    append(arcade, span_of(line));
}

static bool was_logged_lately(const Path *arcade, const char *text)
{
    const int descriptor = open(log_path(arcade).text, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    char tail[LATELY_BYTES + 1] = "";

    if (descriptor < 0)
        return false;

    const off_t size = lseek(descriptor, 0, SEEK_END);
    const bool is_read =
        pread(descriptor, tail, LATELY_BYTES, size > LATELY_BYTES ? size - LATELY_BYTES : 0) > 0;
    close(descriptor);
    return is_read && strstr(tail, text);
}

/* Every visitor meets the same fault, which would crowd out the rest of the log. */
void arcade_log_problem(const Path *arcade, const Error *error)
{
    char text[sizeof(Error)];

    error_describe(error, text, sizeof text);
    if (!was_logged_lately(arcade, text))
        arcade_log(arcade, "problem: %s", text);
}

static void report(void *arcade, const Error *error)
{
    arcade_log_problem(arcade, error);
}

Problems arcade_log_problems(Path *arcade)
{
    return (Problems){report, arcade};
}
