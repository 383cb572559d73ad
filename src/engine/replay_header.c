/* The "key = value" lines at the top of a replay. */
#include <string.h>

#include "engine/replay.h"

const char *const INPUT_KIND_NAMES[] = {"plain", "key-up", "mouse", NULL};
const char *const GHOST_KIND_NAMES[] = {"best", "bot", "none", "file", NULL};

enum {
    KEY_FORMAT,
    KEY_ID,
    KEY_GAME,
    KEY_SET_KEY,
    KEY_SET_HASH,
    KEY_MODE,
    KEY_DIFFICULTY,
    KEY_SEED,
};

#define HEADER_TEXT(key, kind, member)                                                             \
    {                                                                                              \
        key, kind, offsetof(ReplayHeader, member), .max = sizeof((ReplayHeader *)0)->member        \
    }

/* The last four keys are optional. The header ends once it has all the others, so in a file an
 * optional key must come before a required one. */
enum { OPTIONAL_FIELDS = 4 };
static const Field FIELDS[] = {
    [KEY_FORMAT] = {.key = "format", .kind = FIELD_OWN},
    [KEY_ID] = {.key = "id", .kind = FIELD_OWN},
    [KEY_GAME] = {.key = "game", .kind = FIELD_OWN},
    [KEY_SET_KEY] = HEADER_TEXT("set_key", FIELD_ASCII, set_key),
    [KEY_SET_HASH] = {.key = "set_hash", .kind = FIELD_OWN},
    [KEY_MODE] = {.key = "mode", .kind = FIELD_OWN},
    [KEY_DIFFICULTY] = {.key = "difficulty", .kind = FIELD_OWN},
    [KEY_SEED] = {.key = "seed", .kind = FIELD_OWN},
    HEADER_TEXT("set", FIELD_TEXT, set_name),
    HEADER_TEXT("name", FIELD_TEXT, name),
    HEADER_TEXT("date", FIELD_ASCII, date),
    {"set_length", FIELD_INT, offsetof(ReplayHeader, set_length), 1, LEVEL_NUMBER_MAX, NULL},
    {"rules", FIELD_INT, offsetof(ReplayHeader, edition.rules_version), 1, INT16_MAX, NULL},
    {"first_level", FIELD_INT, offsetof(ReplayHeader, start.number), 1, LEVEL_NUMBER_MAX, NULL},
    {"at_boss", FIELD_FLAG, .offset = offsetof(ReplayHeader, start.at_boss)},
    {"input", FIELD_CHOICE, offsetof(ReplayHeader, input_kind), .choices = INPUT_KIND_NAMES},
    {"kind", FIELD_CHOICE, offsetof(ReplayHeader, kind), .choices = RUN_KIND_NAMES},
    {"character", FIELD_INT, offsetof(ReplayHeader, start.character), 0, CHARACTER_MAX, NULL},
    {"day", FIELD_INT, offsetof(ReplayHeader, day), 1, DAY_MAX, NULL},
    {"ghost", FIELD_CHOICE, offsetof(ReplayHeader, ghost), .choices = GHOST_KIND_NAMES},
};

static bool read_format(Reader *reader, Span value)
{
    int format;

    if (!reader_int(reader, value, "format", 1, INT32_MAX, &format))
        return false;
    return format == FILE_FORMAT ||
           reader_fail(reader, value, "%s",
                       format > FILE_FORMAT ? "written by a newer cellcade"
                                            : "not a replay: replays begin with format 2");
}

static bool read_value(Reader *reader, int key, Span value, GameList games, ReplayHeader *header)
{
    static const char *const MODES[] = {"practice", "ranked"};
    int choice = 0;

    switch (key) {
    case KEY_FORMAT:
        return read_format(reader, value);
    case KEY_ID:
        return reader_hash(reader, value, "id", &header->id);
    case KEY_SET_HASH:
        return reader_hash(reader, value, "set_hash", &header->edition.levels);
    case KEY_SEED:
        return reader_seed(reader, value, "seed", &header->start.seed);
    case KEY_GAME:
        header->game = game_find(games, value);
        return header->game || reader_fail(reader, value, "unknown game '%.*s'", SPAN_ARGS(value));
    case KEY_SET_KEY:
        /* It becomes part of file names. */
        return !header
                    ->set_key[strspn(header->set_key, "abcdefghijklmnopqrstuvwxyz0123456789.-")] ||
               reader_fail(reader, value, "set_key holds small letters, digits, '.' and '-' only");
    case KEY_MODE:
        reader_name(reader, value, "mode", NAMES_OF(MODES), &choice);
        header->ranked = choice;
        return !reader->failed;
    case KEY_DIFFICULTY:
        reader_name(reader, value, "difficulty", names_of_list(DIFFICULTY_NAMES), &choice);
        header->start.difficulty = (Difficulty)choice;
        return !reader->failed;
    default:
        return true;
    }
}

bool replay_read_header(ReplayHeader *header, GameList games, const Source *source, Span *rest,
                        Error *error)
{
    const size_t required = COUNT_OF(FIELDS) - OPTIONAL_FIELDS;
    const uint64_t all = ((uint64_t)1 << required) - 1;
    /* reader_open() would refuse a NUL anywhere, and a power cut can leave some further down. */
    Reader reader = {.source = source, .error = error, .rest = source->text};
    Line line;

    *header = (ReplayHeader){0};
    if (!reader_next(&reader, &line) || !span_is(line.key, "format"))
        return error_at(error, source, source->text.start,
                        "not a replay: that is UTF-8 text, with only comments before 'format = %d'",
                        FILE_FORMAT);
    do {
        const Field *field = reader_field(&reader, &line, FIELDS, COUNT_OF(FIELDS), header);
        if (!field || !read_value(&reader, (int)(field - FIELDS), line.value, games, header))
            return false;
    } while ((reader.fields_seen & all) != all && reader_next(&reader, &line));
    *rest = reader.rest;
    header->start.trial = header->kind == RUN_TRIAL;

    for (size_t i = 0; i < required; i++)
        if (!(reader.fields_seen >> i & 1))
            return error_at(error, source, reader.rest.start,
                            "the header lacks its line '%s = ...'", FIELDS[i].key);
    return true;
}
