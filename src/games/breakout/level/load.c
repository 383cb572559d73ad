/* Reads and checks cellcade's own level format. */
#include "games/breakout/level/load.h"

static const char *const PICTURE_NAMES[] = {"bricks", "bonuses"};
static const char *const MOTION_NAMES[] = {"sway", "belt", "guard", "hunt"};
static const char *const SECTION_NAMES[] = {"move"};
static const char *const SPEEDUP_NAMES[] = {"gentle", "doubling", NULL};
static const char *const SCORING_NAMES[] = {"combo", "flat", NULL};

static const Field FIELDS[] = {
    LEVEL_FIELDS,
    {"speed", FIELD_FLOAT, offsetof(BreakoutLevel, speed), BALL_MIN_SPEED, BALL_MAX_SPEED, NULL},
    {"speedup", FIELD_CHOICE, offsetof(BreakoutLevel, speedup), .choices = SPEEDUP_NAMES},
    {"scoring", FIELD_CHOICE, offsetof(BreakoutLevel, scoring), .choices = SCORING_NAMES},
    {"aim", FIELD_FLAG, .offset = offsetof(BreakoutLevel, aim)},
    {"help", FIELD_FLAG, .offset = offsetof(BreakoutLevel, assists)},
    {"lives", FIELD_INT, offsetof(BreakoutLevel, lives), 1, LIVES_MAX, NULL},
    {"paddle", FIELD_INT, offsetof(BreakoutLevel, paddle), PADDLE_MIN_LENGTH, PADDLE_MAX_LENGTH,
     NULL},
    {"brick_width", FIELD_INT, offsetof(BreakoutLevel, brick_width), BRICK_MIN_WIDTH, FIELD_COLUMNS,
     NULL},
    {"brick_gap", FIELD_INT, offsetof(BreakoutLevel, brick_gap), 0, FIELD_COLUMNS, NULL},
    {"drop_percent", FIELD_INT, offsetof(BreakoutLevel, drop_percent), 0, 100, NULL},
    {"drops", .kind = FIELD_OWN},
    {"reload", FIELD_FLOAT, offsetof(BreakoutLevel, reload_seconds), 0.5, 60, NULL},
    {"rebuild", FIELD_FLOAT, offsetof(BreakoutLevel, rebuild_seconds), 0.5, 60, NULL},
    {"crumble", FIELD_INT, offsetof(BreakoutLevel, crumble_bricks), 0, WALL_SLOT_COUNT, NULL},
    {"finale", FIELD_INT, offsetof(BreakoutLevel, finale_bricks), 0, WALL_SLOT_COUNT, NULL},
    {"arcs", FIELD_FLAG, .offset = offsetof(BreakoutLevel, arcs)},
    {"par", FIELD_INT, offsetof(BreakoutLevel, par_seconds), 1, WALL_MAX_PAR_SECONDS, NULL},
    {"core_hits", FIELD_INT, offsetof(BreakoutLevel, core_hits), 1, CORE_MAX_HITS, NULL},
    {"armour", FIELD_INT, offsetof(BreakoutLevel, armour), 0, BRICK_MAX_ARMOUR, NULL},
    {"life_back", FIELD_FLAG, .offset = offsetof(BreakoutLevel, life_back)},
};

static const Field MOTION_FIELDS[] = {
    {"first_row", FIELD_INT, offsetof(RowMotion, first_row), 1, WALL_ROWS, NULL},
    {"last_row", FIELD_INT, offsetof(RowMotion, last_row), 1, WALL_ROWS, NULL},
    {"speed", FIELD_FLOAT, offsetof(RowMotion, speed), -30, 30, NULL},
};

/* The spans are kept so that the final checks can report a line and column. */
typedef struct {
    BreakoutLevel *level;
    Reader reader;
    int picture;
    Span pictures[WALL_PICTURE_COUNT];
    Span rows[WALL_PICTURE_COUNT][WALL_ROWS];
    int row_counts[WALL_PICTURE_COUNT];
    Span headings[ROW_MOTIONS_MAX];
    Span keys[COUNT_OF(FIELDS)];

    /* A check goes on after an error. These keep it from reporting that error's consequences. */
    size_t last_row_length;
    bool has_unknown_brick, in_lost_section;
} Loader;

static Span symbol_at(const Loader *loader, WallPicture picture, int slot)
{
    return (Span){loader->rows[picture][slot / WALL_COLUMNS].start + slot % WALL_COLUMNS, 1};
}

/* Where the key is given; without a `start` if it is not. */
static Span key_at(const Loader *loader, const char *key)
{
    return loader->keys[names_find(NAMES_OF(FIELDS), span_of(key))];
}

static bool check_is_fair(Reader *reader, Span where, int bonus)
{
    return BREAKOUT_BONUSES[bonus].category != BONUS_CATEGORY_UNFAIR ||
           reader_fail(reader, where, "the bonus '%s' is for LBreakout sets only",
                       BREAKOUT_BONUSES[bonus].name);
}

static bool read_drops(Loader *loader, Span words)
{
    BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;

    for (Span word = span_next_word(&words); word.length > 0; word = span_next_word(&words)) {
        int bonus = BONUS_NONE;
        if (!reader_name(reader, word, "bonus", NAMES_OF(BREAKOUT_BONUSES), &bonus) ||
            !check_is_fair(reader, word, bonus))
            return false;
        if (level->random_drop_count == WALL_RANDOM_DROPS_MAX)
            return reader_fail(reader, word, "more than %d drops", WALL_RANDOM_DROPS_MAX);
        level->random_drops[level->random_drop_count++] = (uint8_t)bonus;
    }
    return true;
}

static bool read_entry(Loader *loader, const Line *line)
{
    BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;

    if (loader->in_lost_section)
        return false;
    if (level->motion_count > 0)
        return reader_field(reader, line, MOTION_FIELDS, COUNT_OF(MOTION_FIELDS),
                            &level->motions[level->motion_count - 1]);

    const Field *field = reader_field(reader, line, FIELDS, COUNT_OF(FIELDS), level);
    if (!field)
        return false;
    loader->keys[field - FIELDS] = line->key;
    if (span_is(line->key, "paddle") && level->paddle % 2 == 0)
        return reader_fail(reader, line->value, "paddle must be an odd number");
    return !span_is(line->key, "drops") || read_drops(loader, line->value);
}

static bool begin_motion(Loader *loader, const Line *line)
{
    BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;
    int section = 0;
    int kind = 0;

    if (!reader_name(reader, line->key, "section", NAMES_OF(SECTION_NAMES), &section) ||
        !reader_name(reader, line->value, "motion", NAMES_OF(MOTION_NAMES), &kind))
        return false;
    if (level->motion_count == ROW_MOTIONS_MAX)
        return reader_fail(reader, line->key, "more than %d motions", ROW_MOTIONS_MAX);
    loader->headings[level->motion_count] = line->key;
    level->motions[level->motion_count++] = (RowMotion){.kind = kind};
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

/* If the first row is the odd one, one error says so, and not one for each other row. */
static bool check_row_length(Loader *loader, Span text)
{
    Reader *reader = &loader->reader;
    const int columns = loader->level->columns;
    const bool repeats = text.length == loader->last_row_length;

    loader->last_row_length = text.length;
    if (text.length <= WALL_COLUMNS && (columns == 0 || columns == (int)text.length))
        return true;
    reader->lost_rows = true;
    if (repeats)
        return false;
    if (text.length > WALL_COLUMNS)
        return reader_fail(reader, (Span){text.start + WALL_COLUMNS, 1},
                           "more than %d bricks in a row", WALL_COLUMNS);
    return reader_fail(reader, text, "this row is %d long, and the first is %d", (int)text.length,
                       columns);
}

static void read_row(Loader *loader, Span text)
{
    BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;
    const int row = loader->row_counts[loader->picture];

    if (row == WALL_ROWS) {
        reader_fail(reader, text, "more than %d rows", WALL_ROWS);
        reader_skip_picture(reader);
        return;
    }
    loader->row_counts[loader->picture]++;
    if (!check_row_length(loader, text))
        return;
    level->columns = (int)text.length;
    loader->rows[loader->picture][row] = text;
    if (!breakout_level_read_row(level, (WallPicture)loader->picture, row, text, reader))
        loader->has_unknown_brick |= loader->picture == WALL_PICTURE_BRICKS;
}

static void read_line(Loader *loader, const Line *line)
{
    switch (line->kind) {
    case LINE_SECTION:
        loader->in_lost_section = !begin_motion(loader, line);
        break;
    case LINE_PICTURE:
        if (!begin_picture(loader, line->key))
            reader_skip_picture(&loader->reader);
        break;
    case LINE_ROW:
        read_row(loader, line->value);
        break;
    case LINE_ENTRY:
        read_entry(loader, line);
    }
}

/* The first slot whose brick has one of these flags, or WALL_NO_SLOT. */
static int find_flag(const BreakoutLevel *level, unsigned flags)
{
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        if (BREAKOUT_BRICKS[level->bricks[slot]].flags & flags)
            return slot;
    return WALL_NO_SLOT;
}

static void check_bricks(Loader *loader)
{
    const BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;
    const int gate = find_flag(level, BRICK_FLAG_GATE);
    bool breakable = false;

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        breakable |= breakout_brick_must_break(level->bricks[slot]);
    if (!breakable)
        reader_fail(reader, loader->pictures[WALL_PICTURE_BRICKS], "there is no brick to break");
    if (gate != WALL_NO_SLOT && find_flag(level, BRICK_FLAG_KEY) == WALL_NO_SLOT)
        reader_fail(reader, symbol_at(loader, WALL_PICTURE_BRICKS, gate), "a gate, but no key");
    if (level->rebuild_seconds > 0 && find_flag(level, BRICK_FLAG_CORE) == WALL_NO_SLOT)
        reader_fail(reader, key_at(loader, "rebuild"), "rebuild needs a core, 'O', to do it");
}

static void check_bonuses(Loader *loader)
{
    const BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        if (level->bonuses[slot] == BONUS_NONE)
            continue;
        const Span where = symbol_at(loader, WALL_PICTURE_BONUSES, slot);
        if (level->bricks[slot] == BRICK_NONE && !loader->has_unknown_brick)
            reader_fail(reader, where, "there is no brick here to hold this bonus");
        else if (BREAKOUT_BRICKS[level->bricks[slot]].flags & BRICK_FLAG_UNBREAKABLE)
            source_warn(reader->source, where.start, "this bonus is in a brick that never breaks");
        check_is_fair(reader, where, level->bonuses[slot]);
    }
}

/* Finds how far the rows can slide before a brick meets a side. */
static void measure_motion(const BreakoutLevel *level, RowMotion *motion)
{
    motion->min_shift = -FIELD_COLUMNS;
    motion->max_shift = FIELD_COLUMNS;
    for (int slot = (motion->first_row - 1) * WALL_COLUMNS; slot < motion->last_row * WALL_COLUMNS;
         slot++) {
        if (level->bricks[slot] == BRICK_NONE)
            continue;
        const int x =
            breakout_level_left(level) + slot % WALL_COLUMNS * breakout_level_pitch(level);
        motion->min_shift = max_int(motion->min_shift, -x);
        motion->max_shift = min_int(motion->max_shift, FIELD_COLUMNS - level->brick_width - x);
    }
}

static bool finish_motion(Loader *loader, int index)
{
    BreakoutLevel *level = loader->level;
    RowMotion *motion = &level->motions[index];
    Reader *reader = &loader->reader;
    const Span heading = loader->headings[index];

    if (motion->first_row == 0)
        motion->first_row = 1;
    if (motion->last_row == 0)
        motion->last_row = level->rows;
    if (motion->first_row > motion->last_row || motion->last_row > level->rows)
        return reader_fail(reader, heading, "there are no rows %d to %d in a picture of %d",
                           motion->first_row, motion->last_row, level->rows);
    if (motion->speed == 0)
        return reader_fail(reader, heading, "a motion needs a speed other than 0");
    for (int row = motion->first_row - 1; row < motion->last_row; row++) {
        if (level->motion_of_row[row] > 0)
            return reader_fail(reader, heading, "row %d has a motion already", row + 1);
        level->motion_of_row[row] = (uint8_t)(index + 1);
    }
    measure_motion(level, motion);
    return true;
}

static bool check_reach(Loader *loader, bool gates_open, const char *cause)
{
    const int slot = breakout_find_unreachable_brick(loader->level, gates_open);
    return slot == WALL_NO_SLOT ||
           reader_fail(&loader->reader, symbol_at(loader, WALL_PICTURE_BRICKS, slot), "%s", cause);
}

static void warn_of_slips(const Loader *loader)
{
    const BreakoutLevel *level = loader->level;
    const int key = find_flag(level, BRICK_FLAG_KEY);

    if (key != WALL_NO_SLOT && find_flag(level, BRICK_FLAG_GATE) == WALL_NO_SLOT)
        source_warn(loader->reader.source, symbol_at(loader, WALL_PICTURE_BRICKS, key).start,
                    "a key, but no gate, 'G'; a plain brick is 'k'");
    if (key_at(loader, "drops").start && !key_at(loader, "drop_percent").start)
        source_warn(loader->reader.source, key_at(loader, "drops").start,
                    "'drops' does nothing without 'drop_percent'");
    for (int i = 0; i < level->motion_count; i++)
        if (level->motions[i].min_shift == -FIELD_COLUMNS)
            source_warn(loader->reader.source, loader->headings[i].start,
                        "these rows have no brick to move");
}

/* Each check needs the keys or the rows that it reads to have been free of errors. */
static void check_wall(Loader *loader)
{
    BreakoutLevel *level = loader->level;
    Reader *reader = &loader->reader;
    const Span heading = loader->pictures[WALL_PICTURE_BRICKS];
    const bool has_all_keys = !reader->lost_keys;

    if (!heading.start) {
        reader_fail(reader, heading, "the picture 'bricks:' is missing");
        return;
    }
    if (breakout_level_width(level) > FIELD_COLUMNS)
        reader_fail(reader, heading, "these bricks are %d columns wide, and the field is %d",
                    breakout_level_width(level), FIELD_COLUMNS);
    if (!loader->has_unknown_brick)
        check_bricks(loader);
    check_bonuses(loader);
    if (!has_all_keys)
        return;
    if (level->drop_percent > 0 && level->random_drop_count == 0)
        reader_fail(reader, key_at(loader, "drop_percent"), "drop_percent needs a list of 'drops'");

    bool has_all_motions = true;
    for (int i = 0; i < level->motion_count; i++)
        has_all_motions &= finish_motion(loader, i);
    if (has_all_motions && check_reach(loader, true, "steel shuts this brick in on all sides"))
        check_reach(loader, false, "this key is behind the gate that it opens");
}

static bool load_own_format(BreakoutLevel *level, const Source *source, Error *error)
{
    Loader loader = {.level = level, .reader = reader_open(source, error)};
    Line line;

    breakout_level_init(level);
    while (reader_next(&loader.reader, &line))
        read_line(&loader, &line);
    level->rows = loader.row_counts[WALL_PICTURE_BRICKS];
    if (!loader.reader.stopped && !loader.reader.lost_rows)
        check_wall(&loader);
    if (source->faults && !loader.reader.failed)
        warn_of_slips(&loader);
    return !loader.reader.failed;
}

bool breakout_load(BreakoutLevel *level, const Source *source, Error *error)
{
    if (breakout_lbreakout_is_set(source->text))
        return breakout_lbreakout_load(level, source, error);
    return load_own_format(level, source, error);
}

FieldTable breakout_level_fields(void)
{
    return (FieldTable){FIELDS, COUNT_OF(FIELDS)};
}
