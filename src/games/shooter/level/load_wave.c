#include "games/shooter/level/load_wave.h"

#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/state.h"

static const Field FIELDS[] = {
    [CUE_SEND] = {.key = "send", .kind = FIELD_OWN},
    [CUE_WAIT] = {.key = "wait", .kind = FIELD_OWN},
    [CUE_CLEAR] = {.key = "clear", .kind = FIELD_OWN},
    [CUE_SAY] = {.key = "say", .kind = FIELD_OWN},
    [CUE_BOSS] = {.key = "boss", .kind = FIELD_OWN},
};

typedef enum { WORD_AT, WORD_IN, WORD_ON, WORD_WITH, WORD_FROM, WORD_MIRRORED } SendWord;
static const char *const SEND_WORDS[] = {"at", "in", "on", "with", "from", "mirrored"};

static bool begin(Loader *loader)
{
    return shooter_has_room(loader, loader->heading, loader->stage->wave_count, WAVES_MAX, "waves");
}

static bool read_at(Reader *reader, Span word, int *at)
{
    *at = span_is(word, "ship") ? AT_SHIP : AT_RANDOM;
    return span_is(word, "ship") || span_is(word, "random") ||
           reader_int(reader, word, "a place other than ship or random", 0, FIELD_COLUMNS - 1, at);
}

static bool read_send_option(Loader *loader, Span *words, Cue *cue)
{
    Reader *reader = &loader->reader;
    int word = 0;

    if (!reader_name(reader, span_next_word(words), "word", NAMES_OF(SEND_WORDS), &word))
        return false;
    switch ((SendWord)word) {
    case WORD_AT:
        return read_at(reader, span_next_word(words), &cue->at);
    case WORD_IN:
        return shooter_refer(loader, words, NAMED_FORMATION, &cue->formation);
    case WORD_ON:
        return shooter_refer(loader, words, NAMED_PATH, &cue->path);
    case WORD_WITH:
        return reader_name(reader, span_next_word(words), "pack", NAMES_OF(SHOOTER_SUPPLIES),
                           &cue->drops);
    case WORD_FROM:
        return reader_name(reader, span_next_word(words), "difficulty",
                           names_of_list(DIFFICULTY_NAMES), &cue->least_difficulty);
    case WORD_MIRRORED:
        cue->mirrored = true;
    }
    return true;
}

static bool check_send(Loader *loader, Span where, const Cue *cue)
{
    const Stage *stage = loader->stage;
    const Kind *kind = &stage->kinds[cue->subject];
    const int places = cue->formation == NONE ? 1 : stage->formations[cue->formation].place_count;

    if (kind->boss != (cue->kind == CUE_BOSS))
        return reader_fail(&loader->reader, where,
                           kind->boss ? "'%s' is a boss: call it with 'boss ='"
                                      : "'%s' is no boss: call it with 'send ='",
                           kind->name);
    if (places * (1 + kind->part_count) > ENEMIES_MAX)
        return reader_fail(&loader->reader, where,
                           "too many enemies at once, with their parts: the limit is %d",
                           ENEMIES_MAX);
    if (stage->paths[cue->path].from_side && cue->at >= FIELD_ROWS)
        return reader_fail(&loader->reader, where,
                           "this path enters from the side, so it needs 'at' a row from 0 to %d",
                           FIELD_ROWS - 1);
    return true;
}

static bool read_send(Loader *loader, Span all, Cue *cue)
{
    Span words = all;

    if (!shooter_refer(loader, &words, NAMED_ENEMY, &cue->subject))
        return false;
    const Kind *kind = &loader->stage->kinds[cue->subject];
    cue->path = kind->path;
    cue->drops = kind->drops;
    while (cue->kind == CUE_SEND && span_trimmed(words).length > 0)
        if (!read_send_option(loader, &words, cue))
            return false;
    return shooter_no_more_words(loader, words) &&
           shooter_can_fly(loader, all, cue->subject, cue->path) && check_send(loader, all, cue);
}

static bool read_saying(Loader *loader, Span text, Cue *cue)
{
    Stage *stage = loader->stage;
    if (!shooter_has_room(loader, text, stage->saying_count, SAYINGS_MAX, "'say' lines"))
        return false;
    cue->subject = stage->saying_count++;
    span_to_ascii(text, stage->sayings[cue->subject], TITLE_SIZE);
    return true;
}

static bool read_pause(Loader *loader, const Line *line, Cue *cue)
{
    float seconds = 0;
    if (!reader_float(&loader->reader, line->value, "the seconds", 0, SECONDS_MAX, &seconds))
        return false;
    cue->ticks = ticks_in(seconds);
    return true;
}

static bool read_line(Loader *loader, const Line *line)
{
    Stage *stage = loader->stage;
    const Field *field = reader_field(&loader->reader, line, FIELDS, COUNT_OF(FIELDS), stage);
    if (!field ||
        !shooter_has_room(loader, line->key, stage->cue_count, CUES_MAX, "lines in the waves"))
        return false;

    Cue *cue = &stage->cues[stage->cue_count];
    *cue = (Cue){.kind = (CueKind)(field - FIELDS), .at = FIELD_COLUMNS / 2, .formation = NONE};
    if (cue->kind == CUE_BOSS)
        stage->boss_cue = stage->cue_count;
    stage->cue_count++;
    if (cue->kind == CUE_SEND || cue->kind == CUE_BOSS)
        return read_send(loader, line->value, cue);
    return cue->kind == CUE_SAY ? read_saying(loader, line->value, cue)
                                : read_pause(loader, line, cue);
}

static bool finish(Loader *loader)
{
    Stage *stage = loader->stage;

    if (stage->cue_count == stage->wave_starts[stage->wave_count])
        return reader_fail(&loader->reader, loader->heading,
                           "this wave is empty: it needs a line such as 'send = dart'");
    stage->wave_starts[++stage->wave_count] = stage->cue_count;
    return true;
}

const Section SHOOTER_WAVE_SECTION = {begin, read_line, finish};
