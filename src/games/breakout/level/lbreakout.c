/* Reads LBreakout's level sets. A set is an optional "Version:" line, then for each level "Level:",
 * the author, the name, "Bricks:", 18 rows, "Bonus:" and 18 rows. A line's meaning depends only on
 * its position. */
#include "games/breakout/level/load.h"

#include <string.h>

#include "base/hash.h"

enum { LINES_PER_LEVEL = 5 + WALL_PICTURE_COUNT * WALL_ROWS };

static const char *const HEADINGS[WALL_PICTURE_COUNT] = {"Bricks:", "Bonus:"};
static const char HINT[] = "An LBreakout level. Once 80% of it is gone, {skip} leaves it.";

static void skip_blank_lines(Span *rest)
{
    Span after = *rest;
    Span line;
    while (span_next_line(&after, &line) && span_trimmed(line).length == 0)
        *rest = after;
}

static bool begins_with(Span text, const char *word)
{
    const size_t length = strlen(word);
    return text.length >= length && span_is((Span){text.start, length}, word);
}

static void skip_preamble(Span *rest)
{
    Span line;
    skip_blank_lines(rest);
    if (begins_with(*rest, "Version:"))
        span_next_line(rest, &line);
    skip_blank_lines(rest);
}

bool breakout_lbreakout_is_set(Span file)
{
    skip_blank_lines(&file);
    return begins_with(file, "Version:") || begins_with(file, "Level:");
}

Span breakout_lbreakout_split(Span *rest)
{
    const char *start = rest->start;
    Span line;

    if (!breakout_lbreakout_is_set(*rest))
        return (Span){start, 0};
    skip_preamble(rest);
    for (int i = 0; i < LINES_PER_LEVEL; i++)
        span_next_line(rest, &line);
    skip_blank_lines(rest);

    /* Trailing text that is not a level stays with this level, so that loading reports it. */
    if (!breakout_lbreakout_is_set(*rest))
        *rest = (Span){rest->start + rest->length, 0};
    return (Span){start, (size_t)(rest->start - start)};
}

static bool take_line(Reader *reader, const char *wanted, Span *line)
{
    return span_next_line(&reader->rest, line) ||
           reader_fail(reader, reader->rest, "the set ends where %s should be", wanted);
}

static bool take_heading(Reader *reader, const char *heading)
{
    Span line;
    if (!take_line(reader, heading, &line))
        return false;
    return span_is(span_trimmed(line), heading) ||
           reader_fail(reader, line, "expected '%s', found '%.*s'", heading, SPAN_ARGS(line));
}

static bool take_text(Reader *reader, const char *wanted, char *out, size_t size)
{
    Span line;
    if (!take_line(reader, wanted, &line))
        return false;
    span_to_text(span_trimmed(line), out, size);
    return true;
}

static bool take_picture(Reader *reader, BreakoutLevel *level, WallPicture picture)
{
    if (!take_heading(reader, HEADINGS[picture]))
        return false;
    for (int row = 0; row < WALL_ROWS; row++) {
        Span line;
        if (!take_line(reader, "a row", &line))
            return false;
        if (begins_with(line, "Level:") || begins_with(line, HEADINGS[WALL_PICTURE_BONUSES]))
            return reader_fail(reader, line, "'%s' has %d rows and needs %d", HEADINGS[picture],
                               row, WALL_ROWS);
        if (line.length > WALL_COLUMNS)
            line.length = WALL_COLUMNS;
        breakout_level_read_row(level, picture, row, line, reader);
    }
    return true;
}

/* The format has no themes, so a level's bricks pick one of the chapters'. */
static void pick_theme(BreakoutLevel *level)
{
    static const char THEMES[][THEME_NAME_SIZE] = {"meadow", "harbour", "castle", "works", "orbit"};
    const uint64_t hash = hash_text(0, (const char *)level->bricks, sizeof level->bricks);

    memcpy(level->base.theme, THEMES[hash % COUNT_OF(THEMES)], THEME_NAME_SIZE);
}

bool breakout_lbreakout_load(BreakoutLevel *level, const Source *source, Error *error)
{
    Reader reader = reader_open(source, error);
    Level *base = &level->base;

    breakout_level_init(level);
    level->imported = true;
    level->columns = WALL_COLUMNS;
    level->rows = WALL_ROWS;

    skip_preamble(&reader.rest);
    if (reader.failed || !take_heading(&reader, "Level:") ||
        !take_text(&reader, "the author", base->author, sizeof base->author) ||
        !take_text(&reader, "the name", base->title, sizeof base->title) ||
        !take_picture(&reader, level, WALL_PICTURE_BRICKS) ||
        !take_picture(&reader, level, WALL_PICTURE_BONUSES))
        return false;
    if (base->title[0] == '\0')
        span_to_text(span_of("Untitled"), base->title, sizeof base->title);
    span_to_text(span_of(HINT), base->hint, sizeof base->hint);
    pick_theme(level);

    skip_blank_lines(&reader.rest);
    return reader.rest.length == 0 || take_heading(&reader, "Level:");
}
