#include "store/visitors.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "store/line_file.h"

static const ArcadeLimits DEFAULT_LIMITS = {
    .seats = 128, .remembered = 20000, .idle_seconds = 300, .fps = 30};

bool visitors_load_limits(ArcadeLimits *limits, const Path *arcade, Error *error)
{
    static const Field FIELDS[] = {
        {"seats", FIELD_INT, offsetof(ArcadeLimits, seats), 1, 10000, NULL},
        {"remembered", FIELD_INT, offsetof(ArcadeLimits, remembered), 0, 1000000, NULL},
        {"idle_seconds", FIELD_INT, offsetof(ArcadeLimits, idle_seconds), 1, 86400, NULL},
        {"fps", FIELD_INT, offsetof(ArcadeLimits, fps), 1, TICKS_PER_SECOND, NULL},
    };
    const Path path = path_join(arcade, "limits.txt");
    LineFile lines;
    const bool opened = line_file_open(&lines, &path, error);

    *limits = DEFAULT_LIMITS;
    while (line_file_next(&lines))
        if (!reader_field(&lines.reader, &lines.line, FIELDS, COUNT_OF(FIELDS), limits))
            line_file_keep(&lines);
    if (opened)
        *error = lines.first_damage;
    line_file_close(&lines);
    return opened && error->line == 0;
}

Seat visitors_take_seat(const Path *arcade, const ArcadeLimits *limits, Error *error)
{
    if (!folder_make(arcade, error))
        return SEAT_FAILED;

    /* A seat is a lock on one byte of this file, which stays open for good. */
    const Path path = path_join(arcade, ".seats");
    const int descriptor = open(path.text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        error_in(error, path.text, "%s", strerror(errno));
        return SEAT_FAILED;
    }
    for (int seat = 0; seat < limits->seats; seat++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = seat, .l_len = 1};
        if (fcntl(descriptor, F_SETLK, &lock) == 0)
            return SEAT_TAKEN;
    }
    close(descriptor);
    return SEAT_NONE_FREE;
}

Home visitors_guest_home(const Path *arcade)
{
    return (Home){.scores = path_join(arcade, "scores")};
}

static Span public_key_in(Span auth_info)
{
    Span line;
    while (span_next_line(&auth_info, &line))
        if (span_is(span_next_word(&line), "publickey"))
            return span_trimmed(line);
    return span_of("");
}

/* Newcomers who arrive together may pass the limit by a few, which is better than making them wait.
 */
static void admit(const Path *visitors, const Path *key_file, Span key, int limit)
{
    if (path_exists(key_file->text))
        return;

    Listing known = folder_list(visitors->text);
    if (max_int(known.count, 0) < limit)
        file_replace(key_file->text, key, &(Error){0});
    listing_free(&known);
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

Home visitors_home(const Path *arcade, const ArcadeLimits *limits, Span auth_info)
{
    const Span key = public_key_in(auth_info);
    const Path visitors = path_join(arcade, "visitors");
    const uint64_t visitor = hash_text(0, key.start, key.length);
    const Path folder = path_join(&visitors, "%016" PRIx64, visitor);
    const Path key_file = path_join(&folder, "key");
    Home home = visitors_guest_home(arcade);

    if (key.length == 0)
        return home;
    admit(&visitors, &key_file, key, limits->remembered);
    if (holds_key(&key_file, key)) {
        home.config = home.state = folder;
        home.visitor = visitor;
    }
    return home;
}
