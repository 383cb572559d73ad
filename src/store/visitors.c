/* Keys and their homes. visitor_names.c has the names. */
#include "store/visitors.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "store/line_file.h"
#include "store/marks.h"

Home visitors_guest_home(const Path *arcade)
{
    return (Home){.arcade = *arcade, .scores = path_join(arcade, "scores")};
}

Home visitors_home_of(const Path *arcade, uint64_t visitor)
{
    Home home = visitors_guest_home(arcade);

    home.config = home.state = home_state_of(&home, visitor);
    home.visitor = home.key = visitor;
    return home;
}

Marks visitors_list(const Path *arcade)
{
    return marks_load(arcade, "visitors");
}

static Path file_of(const Path *arcade, uint64_t visitor, const char *name)
{
    const Home home = visitors_home_of(arcade, visitor);
    return path_join(&home.state, "%s", name);
}

static Span public_key_in(Span auth_info)
{
    Span line;
    while (span_next_line(&auth_info, &line))
        if (span_is(span_next_word(&line), "publickey"))
            return span_trimmed(line);
    return span_of("");
}

static bool is_older(const struct stat *a, const struct stat *b)
{
    return a->st_mtim.tv_sec != b->st_mtim.tv_sec ? a->st_mtim.tv_sec < b->st_mtim.tv_sec
                                                  : a->st_mtim.tv_nsec < b->st_mtim.tv_nsec;
}

/* The tally has a newline for each visitor. They are counted again only if their folder has changed
 * without it, as when the host has deleted one. */
static off_t count_visitors(const Path *arcade, const Path *tally)
{
    const Path folder = path_join(arcade, "visitors");
    struct stat of_tally;
    struct stat of_folder;

    if (stat(tally->text, &of_tally) == 0 && stat(folder.text, &of_folder) == 0 &&
        !is_older(&of_tally, &of_folder))
        return of_tally.st_size;

    const Marks visitors = visitors_list(arcade);
    Buffer text = {0};
    for (int i = 0; i < visitors.count; i++)
        buffer_add(&text, span_of("\n"));
    file_replace(tally->text, buffer_text(&text), &(Error){0});
    buffer_free(&text);
    free(visitors.all);
    return visitors.count;
}

/* The hash only names the folder. Anyone could make a key with the same one. */
static bool holds_key(const Path *key_file, Span key)
{
    Bytes stored;
    const bool same = file_read(key_file->text, &stored, &(Error){0}) &&
                      stored.length == key.length &&
                      memcmp(stored.bytes, key.start, key.length) == 0;
    free(stored.bytes);
    return same;
}

/* A key whose visitor has been deleted is its own again. */
static uint64_t visitor_of_key(const Path *arcade, uint64_t key)
{
    const Path path = file_of(arcade, key, "joined.txt");
    uint64_t visitor = 0;
    LineFile lines;

    line_file_open(&lines, &path, &(Error){0});
    while (line_file_next(&lines))
        if (span_is(lines.line.key, "visitor"))
            line_file_hash(&lines, &visitor);
    line_file_close(&lines);
    return visitor != 0 && path_exists(file_of(arcade, visitor, "key").text) ? visitor : key;
}

bool visitors_key_has_moved(const Home *home)
{
    return home->visitor != 0 && visitor_of_key(&home->arcade, home->key) != home->visitor;
}

Home visitors_known_home(const Path *arcade, Span auth_info)
{
    const Span key = public_key_in(auth_info);
    const uint64_t number = hash_text(0, key.start, key.length);
    const Path key_file = file_of(arcade, number, "key");

    if (key.length == 0 || !holds_key(&key_file, key))
        return visitors_guest_home(arcade);

    Home home = visitors_home_of(arcade, visitor_of_key(arcade, number));
    home.key = number;
    return home;
}

/* Newcomers who arrive together may pass the limit by a few, which is better than making them wait.
 */
Home visitors_home(const Path *arcade, const ArcadeLimits *limits, Span auth_info)
{
    const Span key = public_key_in(auth_info);
    const Path key_file = file_of(arcade, hash_text(0, key.start, key.length), "key");
    const Path tally = path_join(arcade, ".visitors");

    if (key.length > 0 && !path_exists(key_file.text) &&
        count_visitors(arcade, &tally) < limits->remembered &&
        file_replace(key_file.text, key, &(Error){0})) {
        /* A key file that a power cut left empty would keep its owner a guest. */
        file_sync_in_background(key_file.text);
        file_append(tally.text, span_of("\n"), &(Error){0});
    }
    return visitors_known_home(arcade, auth_info);
}

bool visitors_join(const Path *arcade, uint64_t from, uint64_t to, Error *error)
{
    const Path path = file_of(arcade, from, "joined.txt");
    Buffer text = {0};

    if (to == 0)
        return unlink(path.text) == 0 || errno == ENOENT || file_error(error, path.text);
    buffer_printf(&text, "visitor = %016" PRIx64 "\n", to);
    return line_file_replace(&path, "", &text, error);
}
