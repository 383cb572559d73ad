/* Reads the [pattern] sections. */
#include "games/shooter/level/loader.h"

#include <string.h>

static const char *const SHAPE_NAMES[] = {"aimed",   "fan",   "ring",   "spiral", "stream", "rain",
                                          "curtain", "laser", "launch", "figure", NULL};

static const Field FIELDS[] = {
    {"shape", FIELD_CHOICE, offsetof(PatternParams, shape), 0, 0, SHAPE_NAMES},
    {"count", FIELD_INT, offsetof(PatternParams, count), 0, 64, NULL},
    {"volleys", FIELD_INT, offsetof(PatternParams, volleys), 1, 200, NULL},
    {"speed", FIELD_FLOAT, offsetof(PatternParams, speed), 2, BULLET_SPEED_MAX, NULL},
    {"spread", FIELD_FLOAT, offsetof(PatternParams, spread), 0, 360, NULL},
    {"angle", FIELD_FLOAT, offsetof(PatternParams, angle), -360, 360, NULL},
    {"turn", FIELD_FLOAT, offsetof(PatternParams, turn), -360, 360, NULL},
    {"sway", FIELD_FLOAT, offsetof(PatternParams, sway), -180, 180, NULL},
    {"arc", FIELD_INT, offsetof(PatternParams, arc), 1, 32, NULL},
    {"aims", FIELD_FLAG, offsetof(PatternParams, aims), 0, 0, NULL},
    {"delay", FIELD_FLOAT, offsetof(PatternParams, delay), 0, STAGE_SECONDS_MAX, NULL},
    {"warn", FIELD_FLOAT, offsetof(PatternParams, warn), 0, 10, NULL},
    {"gap", FIELD_FLOAT, offsetof(PatternParams, gap), 0.05, 10, NULL},
    {"cooldown", FIELD_FLOAT, offsetof(PatternParams, cooldown), 0.05, STAGE_SECONDS_MAX, NULL},
    {.key = "enemy", .kind = FIELD_OWN},
};

static const PatternParams DEFAULT_PARAMS = {
    .count = 1, .arc = 1, .volleys = 1, .speed = 16, .delay = 0.5f, .gap = 0.2f, .cooldown = 2};

static BulletPattern *current_pattern(const StageLoader *loader)
{
    return &loader->stage->patterns[loader->stage->pattern_count];
}

static bool begin(StageLoader *loader)
{
    if (!shooter_require_room(loader, loader->heading, loader->stage->pattern_count, PATTERNS_MAX,
                              "patterns"))
        return false;

    BulletPattern *pattern = current_pattern(loader);
    pattern->launches = NO_INDEX;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        pattern->params[i] = DEFAULT_PARAMS;
    return shooter_define(loader, STAGE_DEF_PATTERN, pattern->name);
}

/* A key takes one value for all difficulties, or one for each. */
static bool read_values(StageLoader *loader, const Line *line)
{
    Reader *reader = &loader->reader;
    const uint64_t seen_above = reader->fields_seen;
    Span rest = line->value;
    Span words[DIFFICULTY_COUNT];

    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        words[i] = span_next_word(&rest);
    const bool is_one = words[DIFFICULTY_NORMAL].length == 0;
    if (!is_one && (words[DIFFICULTY_HARD].length == 0 || span_trimmed(rest).length > 0))
        return reader_fail(reader, line->value, "give one value, or three: easy, normal and hard");

    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const Line single = {.kind = line->kind, .key = line->key, .value = words[is_one ? 0 : i]};
        reader->fields_seen = seen_above;
        if (!reader_field(reader, &single, FIELDS, COUNT_OF(FIELDS),
                          &current_pattern(loader)->params[i]))
            return false;
    }
    return true;
}

static bool read_figure_row(StageLoader *loader, Figure *figure, const Line *line)
{
    static const char GLYPHS[] = SHOOTER_BULLET_GLYPHS;
    const Span row = line->value;

    if (!shooter_require_room(loader, row, figure->height, FIGURE_ROWS_MAX, "rows in this figure"))
        return false;
    for (int i = 0; (size_t)i < row.length; i++) {
        const Span mark = {row.start + i, 1};
        const int column = line->indent + i;
        const char *glyph = memchr(GLYPHS, *mark.start, sizeof GLYPHS - 1);
        if (!shooter_require_room(loader, mark, column, FIGURE_COLUMNS_MAX,
                                  "columns in this figure"))
            return false;
        if (span_is(mark, "."))
            continue;
        if (!glyph)
            return reader_fail(&loader->reader, mark,
                               "unknown bullet '%c'; choose one of %s or '.'", *mark.start, GLYPHS);
        if (!shooter_require_room(loader, mark, figure->count, FIGURE_BULLETS_MAX,
                                  "bullets in this figure"))
            return false;
        figure->bullets[figure->count++] =
            (FigureBullet){(uint8_t)column, (uint8_t)figure->height, (uint8_t)(glyph - GLYPHS)};
    }
    figure->height++;
    figure->width = max_int(figure->width, line->indent + (int)row.length);
    return true;
}

static bool read_line(StageLoader *loader, const Line *line)
{
    if (line->kind == LINE_PICTURE && span_is(line->key, "bullets"))
        return true;
    if (line->kind == LINE_ROW)
        return read_figure_row(loader, &current_pattern(loader)->figure, line);
    if (line->kind != LINE_ENTRY || !span_is(line->key, "enemy"))
        return read_values(loader, line);

    Span words = line->value;
    int *kind = &current_pattern(loader)->launches;
    if (!shooter_read_reference(loader, &words, STAGE_DEF_ENEMY, kind))
        return false;
    if (loader->stage->enemy_defs[*kind].boss)
        return reader_fail(&loader->reader, line->value, "a boss cannot be launched");
    return shooter_require_path(loader, line->value, *kind, NO_INDEX) &&
           shooter_require_line_end(loader, words);
}

static bool validate(StageLoader *loader)
{
    const BulletPattern *pattern = current_pattern(loader);

    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const PatternParams *params = &pattern->params[i];
        if (params->shape == PATTERN_LAUNCH && pattern->launches == NO_INDEX)
            return reader_fail(&loader->reader, loader->heading, "a launch needs 'enemy = NAME'");
        if (params->shape == PATTERN_FIGURE && pattern->figure.count == 0)
            return reader_fail(&loader->reader, loader->heading,
                               "a figure needs a picture, 'bullets:'");
        if (params->shape == PATTERN_SPIRAL && params->turn == 0)
            return reader_fail(&loader->reader, loader->heading, "a spiral needs 'turn = DEGREES'");
        if (params->shape == PATTERN_CURTAIN && params->spread < 3)
            return reader_fail(&loader->reader, loader->heading,
                               "a curtain needs a way through: a 'spread' of 3 or more");
    }
    return true;
}

static void finish(StageLoader *loader)
{
    loader->stage->pattern_count++;
}

const StageSection SHOOTER_PATTERN_SECTION = {begin, read_line, validate, finish};
