/* Reads the [enemy], [boss] and [phase] sections. */
#include "games/shooter/level/loader.h"

#include <string.h>

enum { KEY_PATH, KEY_FIRES, KEY_PARTING, KEY_PART, KEY_DROPS, KEY_LIKE };

static const Field FIELDS[] = {
    [KEY_PATH] = {.key = "path", .kind = FIELD_OWN},
    [KEY_FIRES] = {.key = "fires", .kind = FIELD_OWN},
    [KEY_PARTING] = {.key = "parting", .kind = FIELD_OWN},
    [KEY_PART] = {.key = "part", .kind = FIELD_OWN},
    [KEY_DROPS] = {.key = "drops", .kind = FIELD_OWN},
    [KEY_LIKE] = {.key = "like", .kind = FIELD_OWN},
    {"title", FIELD_TEXT, offsetof(EnemyDef, title), 0, BANNER_TEXT_SIZE, NULL},
    {"icon", FIELD_ASCII, offsetof(EnemyDef, icon), 0, sizeof(((EnemyDef *)0)->icon), NULL},
    {"note", FIELD_TEXT, offsetof(EnemyDef, note), 0, sizeof(((EnemyDef *)0)->note), NULL},
    {"hp", FIELD_INT, offsetof(EnemyDef, hp), 1, 100000, NULL},
    {"score", FIELD_INT, offsetof(EnemyDef, score), 0, 1000000, NULL},
    {"ink", FIELD_CHOICE, offsetof(EnemyDef, hue), 0, 0, HUE_NAMES},
    {"accent", FIELD_CHOICE, offsetof(EnemyDef, accent_hue), 0, 0, HUE_NAMES},
    {"accented", FIELD_ASCII, offsetof(EnemyDef, accented), 0, DEF_NAME_SIZE, NULL},
    {"armored", FIELD_FLAG, offsetof(EnemyDef, armored), 0, 0, NULL},
    {"guarded", FIELD_FLAG, offsetof(EnemyDef, guarded), 0, 0, NULL},
    {"cancels", FIELD_FLAG, offsetof(EnemyDef, cancels), 0, 0, NULL},
    {"closed", FIELD_FLOAT, offsetof(EnemyDef, closed), 0, STAGE_SECONDS_MAX, NULL},
    {"open", FIELD_FLOAT, offsetof(EnemyDef, open), 0.1, STAGE_SECONDS_MAX, NULL},
    {"fuse", FIELD_FLOAT, offsetof(EnemyDef, fuse), 0.1, STAGE_SECONDS_MAX, NULL},
};

static const char *const MIRRORED[] = {"mirrored"};

static EnemyDef *current_def(const StageLoader *loader)
{
    return &loader->stage->enemy_defs[loader->stage->enemy_def_count];
}

static bool has_room_for_def(StageLoader *loader)
{
    return shooter_require_room(loader, loader->heading, loader->stage->enemy_def_count,
                                ENEMY_DEFS_MAX, "enemies and phases");
}

static bool begin_enemy(StageLoader *loader)
{
    if (!has_room_for_def(loader))
        return false;

    EnemyDef *def = current_def(loader);
    *def = (EnemyDef){.hp = 2,
                      .score = 100,
                      .hue = shooter_hue_named("magenta"),
                      .path = NO_INDEX,
                      .death_pattern = NO_INDEX,
                      .next_phase = NO_INDEX,
                      .boss = loader->in_boss,
                      .open = 1,
                      .closed_sprite = NO_INDEX};
    span_to_text(loader->name, def->title, sizeof def->title);
    return shooter_define(loader, STAGE_DEF_ENEMY, def->name);
}

/* A phase inherits the looks and the path of the one before, but not its guns, parts, drop or
 * defences. */
static EnemyDef phase_after(const EnemyDef *before)
{
    EnemyDef phase = *before;
    phase.gun_count = phase.part_count = 0;
    phase.drops = POWERUP_NONE;
    phase.guarded = false;
    phase.closed = 0;
    return phase;
}

/* The first [phase] continues the boss's own definition. Each later one adds a definition. */
static bool begin_phase(StageLoader *loader)
{
    ShooterStage *stage = loader->stage;
    if (!loader->in_boss)
        return reader_fail(&loader->reader, loader->heading,
                           "a phase must follow a [boss] or another phase");
    if (loader->name.length == 0)
        return reader_fail(&loader->reader, loader->heading,
                           "this phase needs a name, which announces it to the player");

    EnemyDef *before = &stage->enemy_defs[stage->enemy_def_count - 1];
    loader->reader.error_count += loader->is_damaged[stage->enemy_def_count - 1];
    if (before->phase[0] == '\0') {
        stage->enemy_def_count--;
    } else if (has_room_for_def(loader)) {
        *current_def(loader) = phase_after(before);
        before->next_phase = stage->enemy_def_count;
    } else {
        return false;
    }
    span_to_text(loader->name, current_def(loader)->phase, BANNER_TEXT_SIZE);
    return true;
}

static bool read_offset(StageLoader *loader, Span *words, const char *what, int reach, int *offset)
{
    return reader_int(&loader->reader, span_next_word(words), what, -reach, reach, offset);
}

static bool read_gun(StageLoader *loader, Span *words, EnemyDef *def)
{
    if (!shooter_require_room(loader, *words, def->gun_count, ENEMY_GUNS_MAX, "guns on this enemy"))
        return false;

    GunMount *gun = &def->guns[def->gun_count++];
    gun->column = 0;
    return shooter_read_reference(loader, words, STAGE_DEF_PATTERN, &gun->pattern) &&
           (span_trimmed(*words).length == 0 ||
            read_offset(loader, words, "the column", FIELD_COLUMNS / 2, &gun->column));
}

static bool read_part(StageLoader *loader, Span *words, EnemyDef *def)
{
    const Span all = *words;
    if (!shooter_require_room(loader, all, def->part_count, ENEMY_PARTS_MAX, "parts on this enemy"))
        return false;

    PartMount *part = &def->parts[def->part_count++];
    if (!shooter_read_reference(loader, words, STAGE_DEF_ENEMY, &part->kind) ||
        !read_offset(loader, words, "the column", FIELD_COLUMNS, &part->column) ||
        !read_offset(loader, words, "the row", STAGE_SPRITE_ROWS_MAX, &part->row))
        return false;

    const EnemyDef *piece = &loader->stage->enemy_defs[part->kind];
    if (piece->part_count > 0 || piece->boss)
        return reader_fail(&loader->reader, all, "a part cannot be a boss or have parts itself");

    const Span last = span_next_word(words);
    int unused = 0;
    part->mirrored = last.length > 0;
    return !part->mirrored ||
           reader_name(&loader->reader, last, "word", NAMES_OF(MIRRORED), &unused);
}

/* Copies another enemy, all but its name and its guns. */
static bool read_like(StageLoader *loader, Span *words, EnemyDef *def)
{
    const Span all = *words;
    int kind = 0;

    if (loader->reader.fields_seen != 1u << KEY_LIKE || def->frame_count > 0 ||
        def->closed_sprite != NO_INDEX)
        return reader_fail(&loader->reader, all, "'like' must be the first line of an enemy");
    if (!shooter_read_reference(loader, words, STAGE_DEF_ENEMY, &kind))
        return false;

    EnemyDef copy = loader->stage->enemy_defs[kind];
    if (copy.boss || def->boss)
        return reader_fail(&loader->reader, all, "'like' is not for bosses");
    loader->reader.error_count += loader->is_damaged[kind];
    memcpy(copy.name, def->name, sizeof copy.name);
    copy.gun_count = 0;
    *def = copy;
    return true;
}

static bool read_own_field(StageLoader *loader, Span *words, int key, EnemyDef *def)
{
    switch (key) {
    case KEY_PATH:
        return shooter_read_reference(loader, words, STAGE_DEF_PATH, &def->path);
    case KEY_FIRES:
        return read_gun(loader, words, def);
    case KEY_PARTING:
        return shooter_read_reference(loader, words, STAGE_DEF_PATTERN, &def->death_pattern);
    case KEY_LIKE:
        return read_like(loader, words, def);
    case KEY_PART:
        return read_part(loader, words, def);
    default:
        return reader_name(&loader->reader, span_next_word(words), "pack",
                           NAMES_OF(SHOOTER_POWERUPS), &def->drops);
    }
}

static bool begin_frame(StageLoader *loader, const Line *line, EnemyDef *def)
{
    if (!loader->has_own_frames)
        def->frame_count = 0;
    loader->has_own_frames = true;
    return shooter_require_room(loader, line->key, def->frame_count, ENEMY_FRAMES_MAX,
                                "sprites for this enemy") &&
           shooter_begin_sprite(loader, line, STAGE_SPRITE_ROWS_MAX,
                                &def->frames[def->frame_count++]);
}

static bool read_line(StageLoader *loader, const Line *line)
{
    EnemyDef *def = current_def(loader);

    if (line->kind == LINE_ROW)
        return shooter_add_sprite_row(loader, line);
    if (line->kind == LINE_PICTURE && span_is(line->key, "sprite"))
        return begin_frame(loader, line, def);
    if (line->kind == LINE_PICTURE && span_is(line->key, "shield"))
        return shooter_begin_sprite(loader, line, STAGE_SPRITE_ROWS_MAX, &def->closed_sprite);

    const Field *field = reader_field(&loader->reader, line, FIELDS, COUNT_OF(FIELDS), def);
    if (!field || field->kind != FIELD_OWN)
        return field;
    Span words = line->value;
    return read_own_field(loader, &words, (int)(field - FIELDS), def) &&
           shooter_require_line_end(loader, words);
}

static bool has_visible_cell(const ShooterStage *stage, int index)
{
    const StageSprite *sprite = &stage->sprites[index];
    for (int row = 0; row < sprite->height; row++)
        for (int column = 0; column < sprite->width; column++)
            if (stage->art[sprite->first_row + row][column] > ' ')
                return true;
    return false;
}

static const char *validate_enemy(const ShooterStage *stage, const EnemyDef *def)
{
    if (def->frame_count == 0)
        return "it needs a 'sprite:'";
    for (int i = 0; i < def->frame_count; i++)
        if (!has_visible_cell(stage, def->frames[i]))
            return "a sprite of it is empty";
    if (def->closed > 0 &&
        (def->closed_sprite == NO_INDEX || !has_visible_cell(stage, def->closed_sprite)))
        return "it closes, so it needs a 'shield:' picture to show that";
    if (def->boss && def->armored)
        return "a boss that is armored can never be beaten";
    return NULL;
}

static bool validate(StageLoader *loader)
{
    const EnemyDef *def = current_def(loader);
    const char *problem = validate_enemy(loader->stage, def);

    return !problem ||
           reader_fail(&loader->reader, loader->heading, "the enemy '%s': %s", def->name, problem);
}

static bool validate_phase(StageLoader *loader)
{
    return shooter_require_path(loader, loader->heading, loader->stage->enemy_def_count,
                                NO_INDEX) &&
           validate(loader);
}

static void finish(StageLoader *loader)
{
    loader->is_damaged[loader->stage->enemy_def_count++] = shooter_section_is_damaged(loader);
}

const StageSection SHOOTER_ENEMY_SECTION = {begin_enemy, read_line, validate, finish};
const StageSection SHOOTER_BOSS_SECTION = {begin_enemy, read_line, validate, finish};
const StageSection SHOOTER_PHASE_SECTION = {begin_phase, read_line, validate_phase, finish};
