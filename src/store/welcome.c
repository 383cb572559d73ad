#include "store/welcome.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "store/line_file.h"

static bool read_text(const Path *path, Bytes *content, Error *error)
{
    if (!file_read(path->text, content, error))
        return false;
    if (content->length > WELCOME_MAX_BYTES)
        return error_in(error, path->text, "longer than the limit of %d bytes", WELCOME_MAX_BYTES);
    return !memchr(content->bytes, '\0', content->length) ||
           error_in(error, path->text, "not plain text; save it as UTF-8");
}

/* A text made for a terminal, such as a message of the day, has these: ESC [ 1 ; 32 m */
static void remove_color_codes(Bytes *text)
{
    size_t kept = 0;

    for (size_t i = 0; i < text->length; i++) {
        size_t end = i + 2;
        if (end < text->length && memcmp(&text->bytes[i], "\033[", 2) == 0) {
            while (end + 1 < text->length && strchr("0123456789;:", text->bytes[end]))
                end++;
            if (text->bytes[end] == 'm') {
                i = end;
                continue;
            }
        }
        text->bytes[kept++] = text->bytes[i];
    }
    text->length = kept;
}

/* Leaves out blank lines at both ends, and blanks at the end of a line. */
static char *tidied(Span rest)
{
    Buffer text = {0};
    size_t length = 0;

    for (Span line; span_next_line(&rest, &line);) {
        char shown[TEXT_SIZE(WELCOME_MAX_BYTES)];
        span_to_text(line, shown, TEXT_SIZE(line.length));

        const Span words = span_trimmed(span_of(shown));
        if (words.length > 0) {
            buffer_printf(&text, "%.*s\n", (int)(words.start + words.length - shown), shown);
            length = text.length;
        } else if (length > 0) {
            buffer_add(&text, span_of("\n"));
        }
    }
    char *kept = length > 0 ? strndup(text.bytes, length) : NULL;
    buffer_free(&text);
    return kept;
}

char *welcome_load(const Path *arcade, const Problems *problems)
{
    const Path path = path_join(arcade, WELCOME_FILE);
    Bytes content;
    Error error;
    char *text = NULL;

    if (!problems_check_plain(problems, &path))
        return NULL;
    if (read_text(&path, &content, &error)) {
        remove_color_codes(&content);
        text = tidied(source_of(path.text, (Span){content.bytes, content.length}).text);
    } else {
        problems_report(problems, &error);
    }
    free(content.bytes);
    return text;
}

static Path seen_file(const Home *home)
{
    return path_join(&home->state, "welcomed.txt");
}

static uint64_t hash_of(const char *text)
{
    return hash_text(0, text, strlen(text));
}

bool welcome_is_new(const Home *home, const char *text)
{
    const Path path = seen_file(home);
    uint64_t seen = 0;
    LineFile lines;

    line_file_open(&lines, &path, &(Error){0});
    if (line_file_next(&lines))
        line_file_hash(&lines, &seen);
    line_file_close(&lines);
    return seen != hash_of(text);
}

void welcome_note_seen(const Home *home, const char *text)
{
    const Path path = seen_file(home);
    Buffer entry = {0};

    buffer_printf(&entry, "seen = %016" PRIx64 "\n", hash_of(text));
    /* A failure costs only seeing it again. */
    line_file_replace(&path, "", &entry, &(Error){0});
}
