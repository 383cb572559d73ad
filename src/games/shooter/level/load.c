/* Reads the library and then the stage, and hands each section to its reader. */
#include "games/shooter/level/loader.h"

#include "base/hash.h"

static const char *const HITBOX_NAMES[] = {"core", "plane", NULL};

static const Field FIELDS[] = {
    LEVEL_FIELDS,
    {"hitbox", FIELD_CHOICE, offsetof(ShooterStage, hitbox), 0, 0, HITBOX_NAMES},
    {"power", FIELD_INT, offsetof(ShooterStage, power_limit), 1, WEAPON_POWER_MAX, NULL},
    {"chain", FIELD_FLAG, offsetof(ShooterStage, chains), 0, 0, NULL},
    {"risk", FIELD_FLAG, offsetof(ShooterStage, rewards_risk), 0, 0, NULL},
    {"endless", FIELD_FLAG, offsetof(Level, endless), 0, 0, NULL},
    {"growth", FIELD_INT, offsetof(ShooterStage, growth), 0, 100, NULL},
    {"intensity", FIELD_INT, offsetof(ShooterStage, intensity), 100, INTENSITY_MAX_PERCENT, NULL},
    {"toughness", FIELD_INT, offsetof(ShooterStage, toughness), 100, TOUGHNESS_MAX_PERCENT, NULL},
    {"handicap", FIELD_INT, offsetof(ShooterStage, handicap), 0, 2, NULL},
    {"daring", FIELD_INT, offsetof(ShooterStage, daring_goal), 0, DARING_MAX, NULL},
    {"ink", FIELD_CHOICE, offsetof(ShooterStage, backdrop_hue), 0, 0, HUE_NAMES},
    {"scroll", FIELD_FLOAT, offsetof(ShooterStage, scroll), 0, 30, NULL},
};

static const struct {
    const char *name;
    const StageSection *section;
} SECTIONS[] = {
    {"enemy", &SHOOTER_ENEMY_SECTION}, {"boss", &SHOOTER_BOSS_SECTION},
    {"phase", &SHOOTER_PHASE_SECTION}, {"pattern", &SHOOTER_PATTERN_SECTION},
    {"path", &SHOOTER_PATH_SECTION},   {"formation", &SHOOTER_FORMATION_SECTION},
    {"wave", &SHOOTER_WAVE_SECTION},
};

static bool read_top(StageLoader *loader, const Line *line)
{
    if (line->kind == LINE_ROW)
        return shooter_add_sprite_row(loader, line);
    if (line->kind == LINE_PICTURE && span_is(line->key, "backdrop"))
        return shooter_begin_sprite(loader, line, BACKDROP_ROWS_MAX, &loader->stage->backdrop);
    if (line->kind == LINE_PICTURE && span_is(line->key, "finale"))
        return shooter_begin_sprite(loader, line, STAGE_SPRITE_ROWS_MAX, &loader->stage->finale);
    return reader_field(&loader->reader, line, FIELDS, COUNT_OF(FIELDS), loader->stage);
}

static const StageSection TOP = {.read = read_top};

/* `section` is NULL if it could not be opened. */
static void close_section(StageLoader *loader, const StageSection *section)
{
    if (!section || section == &TOP || loader->reader.stopped)
        return;
    if (!shooter_section_is_damaged(loader))
        section->validate(loader);
    section->close(loader);
}

static const StageSection *open_section(StageLoader *loader, const Line *line)
{
    const StageSection *section = NULL;
    int index = 0;

    loader->errors_above = loader->reader.error_count;
    loader->heading = line->key;
    loader->name = line->value;
    loader->has_own_frames = false;
    if (reader_name(&loader->reader, line->key, "section", NAMES_OF(SECTIONS), &index)) {
        section = SECTIONS[index].section;
        if (section != &SHOOTER_PHASE_SECTION) {
            loader->in_boss = section == &SHOOTER_BOSS_SECTION;
            loader->follows_lost = false;
        }
        if (!loader->follows_lost && section->open(loader))
            return section;
    }
    loader->follows_lost = true;
    if (loader->lost_count < FAULTS_MAX)
        loader->lost_names[loader->lost_count++] = line->value;
    return NULL;
}

static bool read_source(ShooterStage *stage, const Source *source, bool is_library, Error *error)
{
    StageLoader loader = {.reader = reader_open(source, error), .stage = stage};
    const StageSection *section = &TOP;
    Line line;

    shooter_begin_scope(&loader);
    while (reader_next(&loader.reader, &line)) {
        if (line.kind == LINE_SECTION) {
            close_section(&loader, section);
            section = open_section(&loader, &line);
        } else if (section) {
            section->read(&loader, &line);
        }
    }
    close_section(&loader, section);
    if (!is_library && stage->wave_count == 0 && loader.lost_count == 0)
        reader_fail(&loader.reader, (Span){0}, "nothing happens in this stage: it needs a [wave]");
    return !loader.reader.failed;
}

static uint64_t hash_backdrop(const ShooterStage *stage)
{
    const StageSprite picture =
        stage->backdrop == NO_INDEX ? (StageSprite){0} : stage->sprites[stage->backdrop];
    uint64_t hash = hash_int(0, stage->backdrop_hue);

    for (int row = 0; row < picture.height; row++)
        hash = hash_text(hash, stage->art[picture.first_row + row], (size_t)picture.width);
    return hash;
}

bool shooter_load(Level *level, const Source *source, const Source *library, Error *error)
{
    ShooterStage *stage = (ShooterStage *)level;

    stage->power_limit = WEAPON_POWER_MAX;
    stage->chains = true;
    stage->intensity = stage->toughness = 100;
    stage->backdrop = stage->finale = stage->boss_step = NO_INDEX;
    stage->backdrop_hue = shooter_hue_named("blue");
    stage->scroll = 2;
    if (!read_source(stage, library, true, error))
        return false;
    stage->library_enemy_count = stage->enemy_def_count;
    if (!read_source(stage, source, false, error))
        return false;
    stage->backdrop_hash = hash_backdrop(stage);
    level->has_boss = stage->boss_step != NO_INDEX && !level->endless;
    return true;
}

FieldTable shooter_level_fields(void)
{
    return (FieldTable){FIELDS, COUNT_OF(FIELDS)};
}
