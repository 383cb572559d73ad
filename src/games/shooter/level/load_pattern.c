#include "games/shooter/level/load_pattern.h"

#include "games/shooter/rules/tuning.h"

static const char *const SHAPE_NAMES[] = {"aimed", "fan",     "ring",  "spiral", "stream",
                                          "rain",  "curtain", "laser", "launch", NULL};

static const Field FIELDS[] = {
    {"shape", FIELD_CHOICE, offsetof(Attack, shape), 0, 0, SHAPE_NAMES},
    {"count", FIELD_INT, offsetof(Attack, count), 0, 64, NULL},
    {"volleys", FIELD_INT, offsetof(Attack, volleys), 1, 200, NULL},
    {"speed", FIELD_FLOAT, offsetof(Attack, speed), 2, BULLET_SPEED_MAX, NULL},
    {"spread", FIELD_FLOAT, offsetof(Attack, spread), 0, 360, NULL},
    {"angle", FIELD_FLOAT, offsetof(Attack, angle), -360, 360, NULL},
    {"turn", FIELD_FLOAT, offsetof(Attack, turn), -360, 360, NULL},
    {"delay", FIELD_FLOAT, offsetof(Attack, delay), 0, SECONDS_MAX, NULL},
    {"warn", FIELD_FLOAT, offsetof(Attack, warn), 0, 10, NULL},
    {"gap", FIELD_FLOAT, offsetof(Attack, gap), 0.05, 10, NULL},
    {"cooldown", FIELD_FLOAT, offsetof(Attack, cooldown), 0.05, SECONDS_MAX, NULL},
    {.key = "enemy", .kind = FIELD_OWN},
};

static const Attack USUAL_ATTACK = {
    .count = 1, .volleys = 1, .speed = 16, .delay = 0.5f, .gap = 0.2f, .cooldown = 2};

static Pattern *open_pattern(const Loader *loader)
{
    return &loader->stage->patterns[loader->stage->pattern_count];
}

static bool begin(Loader *loader)
{
    if (!shooter_has_room(loader, loader->heading, loader->stage->pattern_count, PATTERNS_MAX,
                          "patterns"))
        return false;

    Pattern *pattern = open_pattern(loader);
    pattern->launches = NONE;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        pattern->attacks[i] = USUAL_ATTACK;
    return shooter_define(loader, NAMED_PATTERN, pattern->name);
}

/* One value for all difficulties, or one for each. */
static bool read_values(Loader *loader, const Line *line)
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
                          &open_pattern(loader)->attacks[i]))
            return false;
    }
    return true;
}

static bool read_line(Loader *loader, const Line *line)
{
    if (line->kind != LINE_ENTRY || !span_is(line->key, "enemy"))
        return read_values(loader, line);

    Span words = line->value;
    int *kind = &open_pattern(loader)->launches;
    if (!shooter_refer(loader, &words, NAMED_ENEMY, kind))
        return false;
    if (loader->stage->kinds[*kind].boss)
        return reader_fail(&loader->reader, line->value, "a boss cannot be launched");
    return shooter_can_fly(loader, line->value, *kind, NONE) &&
           shooter_no_more_words(loader, words);
}

static bool finish(Loader *loader)
{
    const Pattern *pattern = open_pattern(loader);

    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const Attack *attack = &pattern->attacks[i];
        if (attack->shape == SHAPE_LAUNCH && pattern->launches == NONE)
            return reader_fail(&loader->reader, loader->heading, "a launch needs 'enemy = NAME'");
        if (attack->shape == SHAPE_SPIRAL && attack->turn == 0)
            return reader_fail(&loader->reader, loader->heading, "a spiral needs 'turn = DEGREES'");
        if (attack->shape == SHAPE_CURTAIN && attack->spread < 3)
            return reader_fail(&loader->reader, loader->heading,
                               "a curtain needs a way through: a 'spread' of 3 or more");
    }
    loader->stage->pattern_count++;
    return true;
}

const Section SHOOTER_PATTERN_SECTION = {begin, read_line, finish};
