/* Reads the [pattern] sections. */
#include "games/shooter/level/loader.h"

static const char *const SHAPE_NAMES[] = {"aimed", "fan",     "ring",  "spiral", "stream",
                                          "rain",  "curtain", "laser", "launch", NULL};

static const Field FIELDS[] = {
    {"shape", FIELD_CHOICE, offsetof(PatternParams, shape), 0, 0, SHAPE_NAMES},
    {"count", FIELD_INT, offsetof(PatternParams, count), 0, 64, NULL},
    {"volleys", FIELD_INT, offsetof(PatternParams, volleys), 1, 200, NULL},
    {"speed", FIELD_FLOAT, offsetof(PatternParams, speed), 2, BULLET_SPEED_MAX, NULL},
    {"spread", FIELD_FLOAT, offsetof(PatternParams, spread), 0, 360, NULL},
    {"angle", FIELD_FLOAT, offsetof(PatternParams, angle), -360, 360, NULL},
    {"turn", FIELD_FLOAT, offsetof(PatternParams, turn), -360, 360, NULL},
    {"delay", FIELD_FLOAT, offsetof(PatternParams, delay), 0, STAGE_SECONDS_MAX, NULL},
    {"warn", FIELD_FLOAT, offsetof(PatternParams, warn), 0, 10, NULL},
    {"gap", FIELD_FLOAT, offsetof(PatternParams, gap), 0.05, 10, NULL},
    {"cooldown", FIELD_FLOAT, offsetof(PatternParams, cooldown), 0.05, STAGE_SECONDS_MAX, NULL},
    {.key = "enemy", .kind = FIELD_OWN},
};

static const PatternParams DEFAULT_PARAMS = {
    .count = 1, .volleys = 1, .speed = 16, .delay = 0.5f, .gap = 0.2f, .cooldown = 2};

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
        const Line single = {line->kind, line->key, words[is_one ? 0 : i]};
        reader->fields_seen = seen_above;
        if (!reader_field(reader, &single, FIELDS, COUNT_OF(FIELDS),
                          &current_pattern(loader)->params[i]))
            return false;
    }
    return true;
}

static bool read_line(StageLoader *loader, const Line *line)
{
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

static bool finish(StageLoader *loader)
{
    const BulletPattern *pattern = current_pattern(loader);

    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const PatternParams *params = &pattern->params[i];
        if (params->shape == PATTERN_LAUNCH && pattern->launches == NO_INDEX)
            return reader_fail(&loader->reader, loader->heading, "a launch needs 'enemy = NAME'");
        if (params->shape == PATTERN_SPIRAL && params->turn == 0)
            return reader_fail(&loader->reader, loader->heading, "a spiral needs 'turn = DEGREES'");
        if (params->shape == PATTERN_CURTAIN && params->spread < 3)
            return reader_fail(&loader->reader, loader->heading,
                               "a curtain needs a way through: a 'spread' of 3 or more");
    }
    loader->stage->pattern_count++;
    return true;
}

const StageSection SHOOTER_PATTERN_SECTION = {begin, read_line, finish};
