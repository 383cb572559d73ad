/* Reads a level file: its keys, and its map from one or more pictures joined left to right. */
#include <stdlib.h>
#include <string.h>

#include "games/platformer/level/boss_types.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/level/level.h"
#include "games/platformer/level/validate.h"

enum { PICTURES_MAX = 128, LONGEST_PAR_SECONDS = 3600, LONGEST_INTERVAL_SECONDS = 600 };

typedef struct {
    const char *heading;
    const char *rows[COURSE_MAX_ROWS];
    int width, height;
} Picture;

/* The pictures stay in the file until all are known, for they are joined along their bottoms. */
typedef struct {
    Reader reader;
    Course *course;
    Picture pictures[PICTURES_MAX];
    int picture_count;
    Span signs[SIGNS_MAX];
    int sign_count;
    Span boss;
} Draft;

#define COURSE_FIELD(name, field_kind, member, least, most)                                        \
    {                                                                                              \
        .key = (name), .kind = (field_kind), .offset = offsetof(Course, member), .min = (least),   \
        .max = (most)                                                                              \
    }

static const Field FIELDS[] = {
    LEVEL_FIELDS,
    {.key = "theme", .kind = FIELD_OWN},
    {.key = "boss", .kind = FIELD_OWN},
    {.key = "sign", .kind = FIELD_OWN},
    COURSE_FIELD("survival", FIELD_FLAG, base.survival, 0, 0),
    COURSE_FIELD("par", FIELD_INT, par_seconds, 1, LONGEST_PAR_SECONDS),
    COURSE_FIELD("coin_every", FIELD_FLOAT, coin_seconds, 1, LONGEST_INTERVAL_SECONDS),
    COURSE_FIELD("bomb_every", FIELD_FLOAT, bomb_seconds, 1, LONGEST_INTERVAL_SECONDS),
    COURSE_FIELD("rocket_every", FIELD_FLOAT, rocket_seconds, 1, LONGEST_INTERVAL_SECONDS),
    COURSE_FIELD("blaze", FIELD_FLOAT, blaze_speed, 1, 15),
};

static const char *const THEME_NAMES[WORLD_COUNT] = {
    [WORLD_MEADOW] = "meadow",
    [WORLD_CAVERN] = "cavern",
    [WORLD_SKY] = "sky",
    [WORLD_FOUNDRY] = "foundry",
};

static bool read_sign(Draft *draft, Span text)
{
    if (draft->sign_count == SIGNS_MAX)
        return reader_fail(&draft->reader, text, "more than %d signs", SIGNS_MAX);
    span_to_ascii(text, draft->course->signs[draft->sign_count].text, SIGN_LENGTH + 1);
    draft->signs[draft->sign_count++] = text;
    return true;
}

static bool read_entry(Draft *draft, const Line *line)
{
    Reader *reader = &draft->reader;
    Course *course = draft->course;

    if (!reader_field(reader, line, FIELDS, COUNT_OF(FIELDS), course))
        return false;
    if (span_is(line->key, "sign"))
        return read_sign(draft, line->value);
    if (span_is(line->key, "theme"))
        return reader_name(reader, line->value, "theme", NAMES_OF(THEME_NAMES), &course->theme);
    if (span_is(line->key, "boss")) {
        draft->boss = line->value;
        return reader_name(reader, line->value, "boss", NAMES_OF(PLATFORMER_BOSSES),
                           &course->boss_type);
    }
    return true;
}

static bool open_picture(Draft *draft, const Line *line)
{
    static const char *const NAMES[] = {"map"};
    int index = 0;

    if (draft->picture_count == PICTURES_MAX)
        return reader_fail(&draft->reader, line->key, "more than %d pictures", PICTURES_MAX);
    draft->pictures[draft->picture_count++].heading = line->key.start;
    return reader_name(&draft->reader, line->key, "picture", NAMES_OF(NAMES), &index);
}

static bool is_mark(char mark)
{
    return platformer_tile(mark)->is_defined || platformer_foe_kind(mark) >= 0 ||
           platformer_is_warp_digit(mark);
}

static bool read_row(Draft *draft, Span row)
{
    Reader *reader = &draft->reader;
    Course *course = draft->course;
    Picture *picture = &draft->pictures[draft->picture_count - 1];

    if (picture->height == 0) {
        if (row.length > (size_t)(COURSE_MAX_COLUMNS - course->columns))
            return reader_fail(reader, row, "the map is wider than %d tiles", COURSE_MAX_COLUMNS);
        picture->width = (int)row.length;
        course->columns += picture->width;
    }
    if (picture->height == COURSE_MAX_ROWS)
        return reader_fail(reader, row, "the map is taller than %d rows", COURSE_MAX_ROWS);
    if (row.length != (size_t)picture->width)
        return reader_fail(reader, row,
                           "this row has %zu tiles, but the first of its picture has %d",
                           row.length, picture->width);
    for (const char *c = row.start; c < row.start + row.length; c++)
        if (!is_mark(*c))
            return reader_fail(reader, (Span){c, 1}, "unknown tile '%c'; an empty one is '.'", *c);
    picture->rows[picture->height++] = row.start;
    course->rows = max_int(course->rows, picture->height);
    return true;
}

/* The tile's character in the file, or NULL in the air above a picture that is not the tallest. */
static const char *written_at(const Picture *picture, int rows, Spot spot)
{
    const int row = spot.row - (rows - picture->height);
    return row < 0 ? NULL : picture->rows[row] + spot.column;
}

static void join_pictures(const Draft *draft)
{
    Course *course = draft->course;
    int left = 0;

    for (const Picture *picture = draft->pictures; picture < draft->pictures + draft->picture_count;
         picture++) {
        for (int column = 0; column < picture->width; column++) {
            for (int row = 0; row < course->rows; row++) {
                const char *written = written_at(picture, course->rows, (Spot){column, row});
                course->marks[left + column][row] = (char)(written ? *written : MARK_EMPTY);
            }
        }
        left += picture->width;
    }
}

static Span place_in_file(const Draft *draft, Spot spot)
{
    const Picture *picture = draft->pictures;

    if (spot.column < 0)
        return (Span){picture->heading, 1};
    for (; spot.column >= picture->width; picture++)
        spot.column -= picture->width;
    return (Span){written_at(picture, draft->course->rows, spot), 1};
}

static bool finish(Draft *draft)
{
    Reader *reader = &draft->reader;
    Course *course = draft->course;
    Flaw flaw;

    if (course->columns == 0)
        return reader_fail(reader, (Span){0}, "no map; a line 'map:' and its rows are needed");
    course->rows = max_int(course->rows, FIELD_ROWS); /* with air above, to jump in */
    join_pictures(draft);
    if (!platformer_survey(course, &flaw))
        return reader_fail(reader, place_in_file(draft, flaw.spot), "%s", flaw.cause);
    if (course->sign_count > draft->sign_count)
        return reader_fail(reader, place_in_file(draft, course->signs[draft->sign_count].spot),
                           "this sign has no text; give a line 'sign = ...' for each '!'");
    if (course->sign_count < draft->sign_count)
        return reader_fail(reader, draft->signs[course->sign_count],
                           "the map has no '!' for this sign");
    if (draft->boss.start && !course->base.has_boss)
        return reader_fail(reader, draft->boss, "the map has no '%c' for this boss", MARK_BOSS);
    course->base.timed = !course->base.survival;
    return true;
}

bool platformer_load(Course *course, const Source *source, Error *error)
{
    Draft *draft = calloc(1, sizeof *draft);
    Line line;

    if (!draft)
        return error_in(error, source->name, "out of memory");
    draft->reader = reader_open(source, error);
    draft->course = course;
    while (reader_next(&draft->reader, &line)) {
        if (line.kind == LINE_PICTURE)
            open_picture(draft, &line);
        else if (line.kind == LINE_ROW)
            read_row(draft, line.value);
        else
            read_entry(draft, &line);
    }
    const bool loaded = !draft->reader.failed && finish(draft);
    free(draft);
    return loaded;
}
