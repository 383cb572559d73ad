#include "games/breakout/level/load.h"

#include "games/breakout/rules/tuning.h"

static const char *const PICTURE_NAMES[] = {"bricks", "bonuses"};
static const char *const MOTION_NAMES[] = {"sway", "belt", "guard", "hunt"};
static const char *const SECTION_NAMES[] = {"move"};
static const char *const SPEEDUP_NAMES[] = {"gentle", "doubling", NULL};
static const char *const SCORING_NAMES[] = {"combo", "flat", NULL};

static const Field FIELDS[] = {
    LEVEL_FIELDS,
    {"speed", FIELD_FLOAT, offsetof(Layout, speed), 4, 80, NULL},
    {"speedup", FIELD_CHOICE, offsetof(Layout, speedup), .choices = SPEEDUP_NAMES},
    {"scoring", FIELD_CHOICE, offsetof(Layout, scoring), .choices = SCORING_NAMES},
    {"aim", FIELD_FLAG, .offset = offsetof(Layout, aim)},
    {"help", FIELD_FLAG, .offset = offsetof(Layout, help)},
    {"lives", FIELD_INT, offsetof(Layout, lives), 1, LIVES_MAX, NULL},
    {"paddle", FIELD_INT, offsetof(Layout, paddle), PADDLE_SHORTEST, PADDLE_LONGEST, NULL},
    {"brick_width", FIELD_INT, offsetof(Layout, brick_width), LOOK_WIDTH, FIELD_COLUMNS, NULL},
    {"brick_gap", FIELD_INT, offsetof(Layout, brick_gap), 0, FIELD_COLUMNS, NULL},
    {"drop_percent", FIELD_INT, offsetof(Layout, drop_percent), 0, 100, NULL},
    {"drops", .kind = FIELD_OWN},
    {"reload", FIELD_FLOAT, offsetof(Layout, reload_seconds), 0.5, 60, NULL},
    {"rebuild", FIELD_FLOAT, offsetof(Layout, rebuild_seconds), 0.5, 60, NULL},
};

static const Field MOTION_FIELDS[] = {
    {"first_row", FIELD_INT, offsetof(Motion, first_row), 1, GRID_ROWS, NULL},
    {"last_row", FIELD_INT, offsetof(Motion, last_row), 1, GRID_ROWS, NULL},
    {"speed", FIELD_FLOAT, offsetof(Motion, speed), -30, 30, NULL},
};

/* The spans are kept so that the checks at the end can point to a place. */
typedef struct {
    Layout *layout;
    Reader reader;
    int picture;
    Span pictures[PICTURE_COUNT];
    Span rows[PICTURE_COUNT][GRID_ROWS];
    int row_counts[PICTURE_COUNT];
    Span headings[MOTIONS_MAX];
    Span drop_percent, rebuild;
} Loader;

static Span symbol_at(const Loader *loader, Picture picture, int slot)
{
    return (Span){loader->rows[picture][slot / GRID_COLUMNS].start + slot % GRID_COLUMNS, 1};
}

static bool check_is_fair(Reader *reader, Span where, int bonus)
{
    return BREAKOUT_BONUSES[bonus].worth != WORTH_CRUEL ||
           reader_fail(reader, where, "the bonus '%s' is for LBreakout sets only",
                       BREAKOUT_BONUSES[bonus].name);
}

static bool read_drops(Loader *loader, Span words)
{
    Layout *layout = loader->layout;
    Reader *reader = &loader->reader;

    for (Span word = span_next_word(&words); word.length > 0; word = span_next_word(&words)) {
        int bonus = BONUS_NONE;
        if (!reader_name(reader, word, "bonus", NAMES_OF(BREAKOUT_BONUSES), &bonus) ||
            !check_is_fair(reader, word, bonus))
            return false;
        if (layout->scatter_count == SCATTER_MAX)
            return reader_fail(reader, word, "more than %d drops", SCATTER_MAX);
        layout->scatter[layout->scatter_count++] = (uint8_t)bonus;
    }
    return true;
}

static bool read_entry(Loader *loader, const Line *line)
{
    Layout *layout = loader->layout;
    Reader *reader = &loader->reader;

    if (layout->motion_count > 0)
        return reader_field(reader, line, MOTION_FIELDS, COUNT_OF(MOTION_FIELDS),
                            &layout->motions[layout->motion_count - 1]);
    if (!reader_field(reader, line, FIELDS, COUNT_OF(FIELDS), layout))
        return false;
    if (span_is(line->key, "paddle") && layout->paddle % 2 == 0)
        return reader_fail(reader, line->value, "paddle must be an odd number");
    if (span_is(line->key, "drop_percent"))
        loader->drop_percent = line->key;
    if (span_is(line->key, "rebuild"))
        loader->rebuild = line->key;
    return !span_is(line->key, "drops") || read_drops(loader, line->value);
}

static bool begin_motion(Loader *loader, const Line *line)
{
    Layout *layout = loader->layout;
    Reader *reader = &loader->reader;
    int section = 0;
    int kind = 0;

    if (!reader_name(reader, line->key, "section", NAMES_OF(SECTION_NAMES), &section) ||
        !reader_name(reader, line->value, "motion", NAMES_OF(MOTION_NAMES), &kind))
        return false;
    if (layout->motion_count == MOTIONS_MAX)
        return reader_fail(reader, line->key, "more than %d motions", MOTIONS_MAX);
    loader->headings[layout->motion_count] = line->key;
    layout->motions[layout->motion_count++] = (Motion){.kind = kind};
    return true;
}

static bool begin_picture(Loader *loader, Span key)
{
    if (!reader_name(&loader->reader, key, "picture", NAMES_OF(PICTURE_NAMES), &loader->picture))
        return false;
    if (loader->pictures[loader->picture].start)
        return reader_fail(&loader->reader, key, "'%.*s' is given twice", SPAN_ARGS(key));
    loader->pictures[loader->picture] = key;
    return true;
}

static bool read_row(Loader *loader, Span text)
{
    Layout *layout = loader->layout;
    Reader *reader = &loader->reader;
    const int row = loader->row_counts[loader->picture]++;

    if (row == GRID_ROWS)
        return reader_fail(reader, text, "more than %d rows", GRID_ROWS);
    if (text.length > GRID_COLUMNS)
        return reader_fail(reader, (Span){text.start + GRID_COLUMNS, 1},
                           "more than %d bricks in a row; is an 'end' missing?", GRID_COLUMNS);
    if (layout->columns == 0)
        layout->columns = (int)text.length;
    if (layout->columns != (int)text.length)
        return reader_fail(reader, text, "this row is %d long, and the first is %d",
                           (int)text.length, layout->columns);
    loader->rows[loader->picture][row] = text;
    return breakout_layout_read_row(layout, (Picture)loader->picture, row, text, reader);
}

static bool read_line(Loader *loader, const Line *line)
{
    switch (line->kind) {
    case LINE_SECTION:
        return begin_motion(loader, line);
    case LINE_PICTURE:
        return begin_picture(loader, line->key);
    case LINE_ROW:
        return read_row(loader, line->value);
    case LINE_ENTRY:
        break;
    }
    return read_entry(loader, line);
}

/* The first slot with one of these traits, or NO_SLOT. */
static int find_trait(const Layout *layout, unsigned traits)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (BREAKOUT_BRICKS[layout->bricks[slot]].traits & traits)
            return slot;
    return NO_SLOT;
}

static bool check_bricks(Loader *loader)
{
    const Layout *layout = loader->layout;
    Reader *reader = &loader->reader;
    const Span heading = loader->pictures[PICTURE_BRICKS];
    const int gate = find_trait(layout, TRAIT_GATE);
    bool breakable = false;

    for (int slot = 0; slot < SLOT_COUNT; slot++)
        breakable |= breakout_must_break(layout->bricks[slot]);
    if (!heading.start)
        return reader_fail(reader, heading, "the picture 'bricks:' is missing");
    if (!breakable)
        return reader_fail(reader, heading, "there is no brick to break");
    if (breakout_layout_width(layout) > FIELD_COLUMNS)
        return reader_fail(reader, heading, "these bricks are %d columns wide, and the field is %d",
                           breakout_layout_width(layout), FIELD_COLUMNS);
    if (gate != NO_SLOT && find_trait(layout, TRAIT_KEY) == NO_SLOT)
        return reader_fail(reader, symbol_at(loader, PICTURE_BRICKS, gate), "a gate, but no key");
    if (layout->rebuild_seconds > 0 && find_trait(layout, TRAIT_CORE) == NO_SLOT)
        return reader_fail(reader, loader->rebuild, "rebuild needs a core, 'O', to do it");
    return true;
}

static bool check_bonuses(Loader *loader)
{
    const Layout *layout = loader->layout;
    Reader *reader = &loader->reader;

    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (layout->bonuses[slot] == BONUS_NONE)
            continue;
        const Span where = symbol_at(loader, PICTURE_BONUSES, slot);
        if (layout->bricks[slot] == BRICK_NONE)
            return reader_fail(reader, where, "there is no brick here to hold this bonus");
        if (!check_is_fair(reader, where, layout->bonuses[slot]))
            return false;
    }
    if (layout->drop_percent > 0 && layout->scatter_count == 0)
        return reader_fail(reader, loader->drop_percent, "drop_percent needs a list of 'drops'");
    return true;
}

/* Finds how far the rows can slide before a brick meets a side. */
static void measure_motion(const Layout *layout, Motion *motion)
{
    motion->least_shift = -FIELD_COLUMNS;
    motion->most_shift = FIELD_COLUMNS;
    for (int slot = (motion->first_row - 1) * GRID_COLUMNS; slot < motion->last_row * GRID_COLUMNS;
         slot++) {
        if (layout->bricks[slot] == BRICK_NONE)
            continue;
        const int x =
            breakout_layout_left(layout) + slot % GRID_COLUMNS * breakout_layout_pitch(layout);
        motion->least_shift = max_int(motion->least_shift, -x);
        motion->most_shift = min_int(motion->most_shift, FIELD_COLUMNS - layout->brick_width - x);
    }
}

static bool finish_motion(Loader *loader, int index)
{
    Layout *layout = loader->layout;
    Motion *motion = &layout->motions[index];
    Reader *reader = &loader->reader;
    const Span heading = loader->headings[index];

    if (motion->first_row == 0)
        motion->first_row = 1;
    if (motion->last_row == 0)
        motion->last_row = layout->rows;
    if (motion->first_row > motion->last_row || motion->last_row > layout->rows)
        return reader_fail(reader, heading, "there are no rows %d to %d in a picture of %d",
                           motion->first_row, motion->last_row, layout->rows);
    if (motion->speed == 0)
        return reader_fail(reader, heading, "a motion needs a speed other than 0");
    for (int row = motion->first_row - 1; row < motion->last_row; row++) {
        if (layout->motion_of_row[row] > 0)
            return reader_fail(reader, heading, "row %d has a motion already", row + 1);
        layout->motion_of_row[row] = (uint8_t)(index + 1);
    }
    measure_motion(layout, motion);
    return true;
}

static bool check_reach(Loader *loader, bool gates_open, const char *cause)
{
    const int slot = breakout_layout_sealed_slot(loader->layout, gates_open);
    return slot == NO_SLOT ||
           reader_fail(&loader->reader, symbol_at(loader, PICTURE_BRICKS, slot), "%s", cause);
}

bool breakout_load(Layout *layout, const Source *source, Error *error)
{
    Loader loader = {.layout = layout, .reader = reader_open(source, error)};
    Line line;

    breakout_layout_init(layout);
    while (reader_next(&loader.reader, &line) && read_line(&loader, &line)) {
    }
    layout->rows = loader.row_counts[PICTURE_BRICKS];
    if (loader.reader.failed || !check_bricks(&loader) || !check_bonuses(&loader))
        return false;
    for (int i = 0; i < layout->motion_count; i++)
        if (!finish_motion(&loader, i))
            return false;
    return check_reach(&loader, true, "steel shuts this brick in on all sides") &&
           check_reach(&loader, false, "this key is behind the gate that it opens");
}
