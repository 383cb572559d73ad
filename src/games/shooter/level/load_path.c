/* Reads the [path] and [formation] sections. */
#include "games/shooter/level/loader.h"

enum { FORMATION_ROWS_MAX = 64 };

typedef struct {
    const char *name;
    float min, max;
} Number;

static const Number COLUMNS = {"the columns", -200, 200};
static const Number ROWS = {"the rows", -100, 100};
static const Number DEGREES = {"the degrees", -1440, 1440};
static const Number SPEED = {"the speed", 1, FLIGHT_SPEED_MAX};
static const Number SECONDS = {"the seconds", 0.05f, STAGE_SECONDS_MAX};

/* The numbers that each kind of leg takes before its duration. */
static const Number *const LEG_NUMBERS[][2] = {
    [LEG_MOVE] = {&COLUMNS, &ROWS}, [LEG_TO] = {&COLUMNS, &ROWS},   [LEG_WAIT] = {NULL, NULL},
    [LEG_TURN] = {&DEGREES, NULL},  [LEG_SWAY] = {&COLUMNS, &ROWS}, [LEG_DIVE] = {&SPEED, NULL},
    [LEG_TRACK] = {&SPEED, NULL},   [LEG_HUNT] = {&SPEED, NULL},
};

static const Field PATH_FIELDS[] = {
    [LEG_MOVE] = {.key = "move", .kind = FIELD_OWN},
    [LEG_TO] = {.key = "to", .kind = FIELD_OWN},
    [LEG_WAIT] = {.key = "wait", .kind = FIELD_OWN},
    [LEG_TURN] = {.key = "turn", .kind = FIELD_OWN},
    [LEG_SWAY] = {.key = "sway", .kind = FIELD_OWN},
    [LEG_DIVE] = {.key = "dive", .kind = FIELD_OWN},
    [LEG_TRACK] = {.key = "track", .kind = FIELD_OWN},
    [LEG_HUNT] = {.key = "hunt", .kind = FIELD_OWN},
    {"side", FIELD_FLAG, offsetof(FlightPath, from_side), 0, 0, NULL},
    {"repeat", FIELD_INT, offsetof(FlightPath, repeat), 1, FLIGHT_LEGS_MAX, NULL},
};

static const Field FORMATION_FIELDS[] = {
    {"gap", FIELD_FLOAT, offsetof(Formation, gap), 0, 10, NULL},
};

static FlightPath *current_path(const StageLoader *loader)
{
    return &loader->stage->paths[loader->stage->path_count];
}

static bool begin_path(StageLoader *loader)
{
    return shooter_require_room(loader, loader->heading, loader->stage->path_count,
                                FLIGHT_PATHS_MAX, "paths") &&
           shooter_define(loader, STAGE_DEF_PATH, current_path(loader)->name);
}

static bool read_number(StageLoader *loader, Span *words, const Number *number, float *value)
{
    return !number || reader_float(&loader->reader, span_next_word(words), number->name,
                                   number->min, number->max, value);
}

static bool read_leg(StageLoader *loader, Span words, FlightLegKind kind, FlightLeg *leg)
{
    float seconds = 0;
    if (!read_number(loader, &words, LEG_NUMBERS[kind][0], &leg->amount.x) ||
        !read_number(loader, &words, LEG_NUMBERS[kind][1], &leg->amount.y) ||
        !read_number(loader, &words, &SECONDS, &seconds))
        return false;
    leg->kind = kind;
    leg->ticks = seconds_to_ticks(seconds);
    return shooter_require_line_end(loader, words);
}

static bool read_path(StageLoader *loader, const Line *line)
{
    FlightPath *path = current_path(loader);
    const Field *field =
        reader_field(&loader->reader, line, PATH_FIELDS, COUNT_OF(PATH_FIELDS), path);

    if (!field || field->kind != FIELD_OWN)
        return field;
    return shooter_require_room(loader, line->key, path->leg_count, FLIGHT_LEGS_MAX,
                                "legs in this path") &&
           read_leg(loader, line->value, (FlightLegKind)(field - PATH_FIELDS),
                    &path->legs[path->leg_count++]);
}

static bool validate_path(StageLoader *loader)
{
    const FlightPath *path = current_path(loader);

    if (path->leg_count == 0)
        return reader_fail(&loader->reader, loader->heading,
                           "this path goes nowhere: it needs a leg, such as 'move = 0 22 5'");
    if (path->repeat > path->leg_count)
        return reader_fail(&loader->reader, loader->heading,
                           "this path repeats from leg %d, but has only %d", path->repeat,
                           path->leg_count);
    return true;
}

static void finish_path(StageLoader *loader)
{
    loader->stage->path_count++;
}

static Formation *current_formation(const StageLoader *loader)
{
    return &loader->stage->formations[loader->stage->formation_count];
}

static bool begin_formation(StageLoader *loader)
{
    if (!shooter_require_room(loader, loader->heading, loader->stage->formation_count,
                              FORMATIONS_MAX, "formations"))
        return false;
    current_formation(loader)->gap = 0.4f;
    return shooter_define(loader, STAGE_DEF_FORMATION, current_formation(loader)->name);
}

static bool read_slots(StageLoader *loader, Formation *formation, const Line *line)
{
    const Span row = line->value;

    if (!shooter_require_room(loader, row, formation->height, FORMATION_ROWS_MAX,
                              "rows in this formation"))
        return false;

    for (int i = 0; (size_t)i < row.length; i++) {
        const Span mark = {row.start + i, 1};
        const int column = line->indent + i;
        if (!shooter_require_room(loader, mark, column, FIELD_COLUMNS, "columns in this formation"))
            return false;
        if (span_is(mark, "."))
            continue;
        if (!span_is(mark, "x") && !span_is(mark, "m"))
            return reader_fail(&loader->reader, mark,
                               "unknown mark '%c'; choose x, m (mirrored) or '.'", *mark.start);
        if (!shooter_require_room(loader, mark, formation->slot_count, FORMATION_SLOTS_MAX,
                                  "places in this formation"))
            return false;
        formation->slots[formation->slot_count++] =
            (FormationSlot){(uint8_t)column, (uint8_t)formation->height, span_is(mark, "m")};
    }
    formation->height++;
    formation->width = max_int(formation->width, line->indent + (int)row.length);
    return true;
}

static bool read_formation(StageLoader *loader, const Line *line)
{
    if (line->kind == LINE_ROW)
        return read_slots(loader, current_formation(loader), line);
    return (line->kind == LINE_PICTURE && span_is(line->key, "places")) ||
           reader_field(&loader->reader, line, FORMATION_FIELDS, COUNT_OF(FORMATION_FIELDS),
                        current_formation(loader));
}

static bool validate_formation(StageLoader *loader)
{
    if (current_formation(loader)->slot_count == 0)
        return reader_fail(&loader->reader, loader->heading,
                           "this formation is empty: it needs 'places:' with an x for each enemy");
    return true;
}

static void finish_formation(StageLoader *loader)
{
    loader->stage->formation_count++;
}

const StageSection SHOOTER_PATH_SECTION = {begin_path, read_path, validate_path, finish_path};
const StageSection SHOOTER_FORMATION_SECTION = {begin_formation, read_formation, validate_formation,
                                                finish_formation};
