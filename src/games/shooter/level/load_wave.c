/* Reads the [wave] sections, which say what is sent and when. */
#include "games/shooter/level/loader.h"

static const Field FIELDS[] = {
    [WAVE_SEND] = {.key = "send", .kind = FIELD_OWN},
    [WAVE_WAIT] = {.key = "wait", .kind = FIELD_OWN},
    [WAVE_CLEAR] = {.key = "clear", .kind = FIELD_OWN},
    [WAVE_SAY] = {.key = "say", .kind = FIELD_OWN},
    [WAVE_BOSS] = {.key = "boss", .kind = FIELD_OWN},
};

typedef enum { WORD_AT, WORD_IN, WORD_ON, WORD_WITH, WORD_FROM, WORD_MIRRORED } SendWord;
static const char *const SEND_WORDS[] = {"at", "in", "on", "with", "from", "mirrored"};

static bool begin(StageLoader *loader)
{
    return shooter_require_room(loader, loader->heading, loader->stage->wave_count, WAVES_MAX,
                                "waves");
}

static bool read_at(Reader *reader, Span word, int *at)
{
    *at = span_is(word, "ship") ? SEND_AT_SHIP : SEND_AT_RANDOM;
    return span_is(word, "ship") || span_is(word, "random") ||
           reader_int(reader, word, "a place other than ship or random", 0, FIELD_COLUMNS - 1, at);
}

static bool read_send_option(StageLoader *loader, Span *words, WaveStep *step)
{
    Reader *reader = &loader->reader;
    int word = 0;

    if (!reader_name(reader, span_next_word(words), "word", NAMES_OF(SEND_WORDS), &word))
        return false;
    switch ((SendWord)word) {
    case WORD_AT:
        return read_at(reader, span_next_word(words), &step->at);
    case WORD_IN:
        return shooter_read_reference(loader, words, STAGE_DEF_FORMATION, &step->formation);
    case WORD_ON:
        return shooter_read_reference(loader, words, STAGE_DEF_PATH, &step->path);
    case WORD_WITH:
        return reader_name(reader, span_next_word(words), "pack", NAMES_OF(SHOOTER_POWERUPS),
                           &step->drops);
    case WORD_FROM:
        return reader_name(reader, span_next_word(words), "difficulty",
                           names_of_list(DIFFICULTY_NAMES), &step->min_difficulty);
    case WORD_MIRRORED:
        step->mirrored = true;
    }
    return true;
}

static bool check_send(StageLoader *loader, Span where, const WaveStep *step)
{
    const ShooterStage *stage = loader->stage;
    const EnemyDef *def = &stage->enemy_defs[step->subject];
    const int slots =
        step->formation == NO_INDEX ? 1 : stage->formations[step->formation].slot_count;

    if (def->boss != (step->kind == WAVE_BOSS))
        return reader_fail(&loader->reader, where,
                           def->boss ? "'%s' is a boss: call it with 'boss ='"
                                     : "'%s' is no boss: call it with 'send ='",
                           def->name);
    if (slots * (1 + def->part_count) > SHOOTER_ENEMIES_MAX)
        return reader_fail(&loader->reader, where,
                           "too many enemies at once, with their parts: the limit is %d",
                           SHOOTER_ENEMIES_MAX);
    if (stage->paths[step->path].from_side && step->at >= FIELD_ROWS)
        return reader_fail(&loader->reader, where,
                           "this path enters from the side, so it needs 'at' a row from 0 to %d",
                           FIELD_ROWS - 1);
    return true;
}

static bool read_send(StageLoader *loader, Span all, WaveStep *step)
{
    Span words = all;

    if (!shooter_read_reference(loader, &words, STAGE_DEF_ENEMY, &step->subject))
        return false;
    const EnemyDef *def = &loader->stage->enemy_defs[step->subject];
    step->path = def->path;
    step->drops = def->drops;
    while (step->kind == WAVE_SEND && span_trimmed(words).length > 0)
        if (!read_send_option(loader, &words, step))
            return false;
    return shooter_require_line_end(loader, words) &&
           shooter_require_path(loader, all, step->subject, step->path) &&
           check_send(loader, all, step);
}

static bool read_message(StageLoader *loader, Span text, WaveStep *step)
{
    ShooterStage *stage = loader->stage;
    if (!shooter_require_room(loader, text, stage->message_count, STAGE_MESSAGES_MAX,
                              "'say' lines"))
        return false;
    step->subject = stage->message_count++;
    span_to_text(text, stage->messages[step->subject], BANNER_TEXT_SIZE);
    return true;
}

static bool read_pause(StageLoader *loader, const Line *line, WaveStep *step)
{
    float seconds = 0;
    if (!reader_float(&loader->reader, line->value, "the seconds", 0, STAGE_SECONDS_MAX, &seconds))
        return false;
    step->ticks = seconds_to_ticks(seconds);
    return true;
}

static bool read_line(StageLoader *loader, const Line *line)
{
    ShooterStage *stage = loader->stage;
    const Field *field = reader_field(&loader->reader, line, FIELDS, COUNT_OF(FIELDS), stage);
    if (!field || !shooter_require_room(loader, line->key, stage->step_count, WAVE_STEPS_MAX,
                                        "lines in the waves"))
        return false;

    WaveStep *step = &stage->steps[stage->step_count];
    *step = (WaveStep){
        .kind = (WaveStepKind)(field - FIELDS), .at = FIELD_COLUMNS / 2, .formation = NO_INDEX};
    if (step->kind == WAVE_BOSS)
        stage->boss_step = stage->step_count;
    stage->step_count++;
    if (step->kind == WAVE_SEND || step->kind == WAVE_BOSS)
        return read_send(loader, line->value, step);
    return step->kind == WAVE_SAY ? read_message(loader, line->value, step)
                                  : read_pause(loader, line, step);
}

static bool validate(StageLoader *loader)
{
    const ShooterStage *stage = loader->stage;

    return stage->step_count > stage->wave_starts[stage->wave_count] ||
           reader_fail(&loader->reader, loader->heading,
                       "this wave is empty: it needs a line such as 'send = dart'");
}

static void finish(StageLoader *loader)
{
    ShooterStage *stage = loader->stage;
    stage->wave_starts[++stage->wave_count] = stage->step_count;
}

const StageSection SHOOTER_WAVE_SECTION = {begin, read_line, validate, finish};
