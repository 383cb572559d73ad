#include "games/shooter/level/load_enemy.h"

#include "games/shooter/rules/powerup.h"

enum { KEY_PATH, KEY_FIRES, KEY_PARTING, KEY_PART, KEY_DROPS };

static const Field FIELDS[] = {
    [KEY_PATH] = {.key = "path", .kind = FIELD_OWN},
    [KEY_FIRES] = {.key = "fires", .kind = FIELD_OWN},
    [KEY_PARTING] = {.key = "parting", .kind = FIELD_OWN},
    [KEY_PART] = {.key = "part", .kind = FIELD_OWN},
    [KEY_DROPS] = {.key = "drops", .kind = FIELD_OWN},
    {"title", FIELD_TEXT, offsetof(Kind, title), 0, TITLE_SIZE, NULL},
    {"icon", FIELD_TEXT, offsetof(Kind, icon), 0, sizeof(((Kind *)0)->icon), NULL},
    {"note", FIELD_TEXT, offsetof(Kind, note), 0, sizeof(((Kind *)0)->note), NULL},
    {"hp", FIELD_INT, offsetof(Kind, hp), 1, 100000, NULL},
    {"score", FIELD_INT, offsetof(Kind, score), 0, 1000000, NULL},
    {"ink", FIELD_CHOICE, offsetof(Kind, hue), 0, 0, HUE_NAMES},
    {"accent", FIELD_CHOICE, offsetof(Kind, accent_hue), 0, 0, HUE_NAMES},
    {"accented", FIELD_TEXT, offsetof(Kind, accented), 0, NAME_SIZE, NULL},
    {"armored", FIELD_FLAG, offsetof(Kind, armored), 0, 0, NULL},
    {"guarded", FIELD_FLAG, offsetof(Kind, guarded), 0, 0, NULL},
    {"closed", FIELD_FLOAT, offsetof(Kind, closed), 0, SECONDS_MAX, NULL},
    {"open", FIELD_FLOAT, offsetof(Kind, open), 0.1, SECONDS_MAX, NULL},
    {"fuse", FIELD_FLOAT, offsetof(Kind, fuse), 0.1, SECONDS_MAX, NULL},
};

static const char *const MIRRORED[] = {"mirrored"};

static Kind *open_kind(const Loader *loader)
{
    return &loader->stage->kinds[loader->stage->kind_count];
}

static bool has_room_for_kind(Loader *loader)
{
    return shooter_has_room(loader, loader->heading, loader->stage->kind_count, KINDS_MAX,
                            "enemies and phases");
}

static bool begin_enemy(Loader *loader)
{
    if (!has_room_for_kind(loader))
        return false;

    Kind *kind = open_kind(loader);
    *kind = (Kind){.hp = 2,
                   .score = 100,
                   .hue = INK_MAGENTA,
                   .path = NONE,
                   .parting = NONE,
                   .next_phase = NONE,
                   .boss = loader->in_boss,
                   .open = 1,
                   .closed_sprite = NONE};
    span_to_ascii(loader->name, kind->title, sizeof kind->title);
    return shooter_define(loader, NAMED_ENEMY, kind->name);
}

/* A phase looks and flies like the one before, and has its own guns, new parts and defences. */
static Kind phase_after(const Kind *before)
{
    Kind phase = *before;
    phase.gun_count = phase.part_count = 0;
    phase.drops = SUPPLY_NONE;
    phase.guarded = false;
    phase.closed = 0;
    return phase;
}

/* The first phase goes on with the boss's own section. */
static bool begin_phase(Loader *loader)
{
    Stage *stage = loader->stage;
    if (!loader->in_boss)
        return reader_fail(&loader->reader, loader->heading,
                           "a phase must follow a [boss] or another phase");
    if (loader->name.length == 0)
        return reader_fail(&loader->reader, loader->heading,
                           "this phase needs a name, which announces it to the player");

    Kind *before = &stage->kinds[stage->kind_count - 1];
    if (before->phase[0] == '\0') {
        stage->kind_count--;
    } else if (has_room_for_kind(loader)) {
        *open_kind(loader) = phase_after(before);
        before->next_phase = stage->kind_count;
    } else {
        return false;
    }
    span_to_ascii(loader->name, open_kind(loader)->phase, TITLE_SIZE);
    return true;
}

static bool read_offset(Loader *loader, Span *words, const char *what, int reach, int *offset)
{
    return reader_int(&loader->reader, span_next_word(words), what, -reach, reach, offset);
}

static bool read_gun(Loader *loader, Span *words, Kind *kind)
{
    if (!shooter_has_room(loader, *words, kind->gun_count, GUNS_MAX, "guns on this enemy"))
        return false;

    Gun *gun = &kind->guns[kind->gun_count++];
    gun->column = 0;
    return shooter_refer(loader, words, NAMED_PATTERN, &gun->pattern) &&
           (span_trimmed(*words).length == 0 ||
            read_offset(loader, words, "the column", FIELD_COLUMNS / 2, &gun->column));
}

static bool read_part(Loader *loader, Span *words, Kind *kind)
{
    const Span all = *words;
    if (!shooter_has_room(loader, all, kind->part_count, PARTS_MAX, "parts on this enemy"))
        return false;

    Part *part = &kind->parts[kind->part_count++];
    if (!shooter_refer(loader, words, NAMED_ENEMY, &part->kind) ||
        !read_offset(loader, words, "the column", FIELD_COLUMNS, &part->column) ||
        !read_offset(loader, words, "the row", SPRITE_ROWS_MAX, &part->row))
        return false;

    const Kind *piece = &loader->stage->kinds[part->kind];
    if (piece->part_count > 0 || piece->boss)
        return reader_fail(&loader->reader, all, "a part cannot be a boss or have parts itself");

    const Span last = span_next_word(words);
    int unused = 0;
    part->mirrored = last.length > 0;
    return !part->mirrored ||
           reader_name(&loader->reader, last, "word", NAMES_OF(MIRRORED), &unused);
}

static bool read_reference(Loader *loader, Span *words, int key, Kind *kind)
{
    switch (key) {
    case KEY_PATH:
        return shooter_refer(loader, words, NAMED_PATH, &kind->path);
    case KEY_FIRES:
        return read_gun(loader, words, kind);
    case KEY_PARTING:
        return shooter_refer(loader, words, NAMED_PATTERN, &kind->parting);
    case KEY_PART:
        return read_part(loader, words, kind);
    default:
        return reader_name(&loader->reader, span_next_word(words), "pack",
                           NAMES_OF(SHOOTER_SUPPLIES), &kind->drops);
    }
}

static bool begin_frame(Loader *loader, const Line *line, Kind *kind)
{
    if (!loader->own_frames)
        kind->frame_count = 0;
    loader->own_frames = true;
    return shooter_has_room(loader, line->key, kind->frame_count, FRAMES_MAX,
                            "sprites for this enemy") &&
           shooter_begin_sprite(loader, line, SPRITE_ROWS_MAX, &kind->frames[kind->frame_count++]);
}

static bool read_line(Loader *loader, const Line *line)
{
    Kind *kind = open_kind(loader);

    if (line->kind == LINE_ROW)
        return shooter_add_sprite_row(loader, line->value);
    if (line->kind == LINE_PICTURE && span_is(line->key, "sprite"))
        return begin_frame(loader, line, kind);
    if (line->kind == LINE_PICTURE && span_is(line->key, "shield"))
        return shooter_begin_sprite(loader, line, SPRITE_ROWS_MAX, &kind->closed_sprite);

    const Field *field = reader_field(&loader->reader, line, FIELDS, COUNT_OF(FIELDS), kind);
    if (!field || field->kind != FIELD_OWN)
        return field;
    Span words = line->value;
    return read_reference(loader, &words, (int)(field - FIELDS), kind) &&
           shooter_no_more_words(loader, words);
}

static bool shows_something(const Stage *stage, int index)
{
    const Sprite *sprite = &stage->sprites[index];
    for (int row = 0; row < sprite->height; row++)
        for (int column = 0; column < sprite->width; column++)
            if (stage->art[sprite->first_row + row][column] > ' ')
                return true;
    return false;
}

static const char *flaw_of(const Stage *stage, const Kind *kind)
{
    if (kind->frame_count == 0)
        return "it needs a 'sprite:'";
    for (int i = 0; i < kind->frame_count; i++)
        if (!shows_something(stage, kind->frames[i]))
            return "a sprite of it is empty";
    if (kind->closed > 0 &&
        (kind->closed_sprite == NONE || !shows_something(stage, kind->closed_sprite)))
        return "it closes, so it needs a 'shield:' picture to show that";
    if (kind->boss && kind->armored)
        return "a boss that is armored can never be beaten";
    return NULL;
}

static bool finish(Loader *loader)
{
    const Kind *kind = open_kind(loader);
    const char *flaw = flaw_of(loader->stage, kind);

    if (flaw)
        return reader_fail(&loader->reader, loader->heading, "the enemy '%s': %s", kind->name,
                           flaw);
    loader->stage->kind_count++;
    return true;
}

static bool finish_phase(Loader *loader)
{
    return shooter_can_fly(loader, loader->heading, loader->stage->kind_count, NONE) &&
           finish(loader);
}

const Section SHOOTER_ENEMY_SECTION = {begin_enemy, read_line, finish};
const Section SHOOTER_BOSS_SECTION = {begin_enemy, read_line, finish};
const Section SHOOTER_PHASE_SECTION = {begin_phase, read_line, finish_phase};
