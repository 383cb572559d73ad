/* The lines after a replay's header. Each is "TAG EVENT WORDS... ;". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/replay.h"

const char *const OUTCOME_NAMES[] = {"playing", "won", "lost", NULL};

enum { TAG_LENGTH = 6 };

typedef struct {
    bool ranked;
    uint32_t owner;
    Span event, words;
} EventLine;

typedef struct {
    Replay *replay;
    Reader reader; /* for the current line alone */
    Span words;    /* what is left of it */
    ReplayProgress *so_far;
} Parser;

/* False for a line that was cut off, or is no event. */
static bool split_line(Span line, EventLine *parts)
{
    uint64_t owner;

    line = span_trimmed(line);
    if (line.length < TAG_LENGTH + 2 || line.start[line.length - 1] != ';')
        return false;
    line.length--;

    const Span tag = span_next_word(&line);
    if (tag.length != TAG_LENGTH || (tag.start[0] != 'r' && tag.start[0] != 'p') ||
        !span_to_unsigned((Span){tag.start + 1, TAG_LENGTH - 1}, 16, &owner))
        return false;
    *parts = (EventLine){tag.start[0] == 'r', (uint32_t)owner, span_next_word(&line), {0}};
    parts->words = line;
    return true;
}

/* Whether a kill, a full disk or a power cut could have left this: the start of an event, or the
 * zeros of a block that was never written. */
static bool is_torn(Span line)
{
    uint64_t owner;

    if (memchr(line.start, '\0', line.length))
        return true;

    const Span tag = span_next_word(&line);
    return tag.length <= TAG_LENGTH && (tag.start[0] == 'r' || tag.start[0] == 'p') &&
           (tag.length == TAG_LENGTH || line.length == 0) &&
           (tag.length == 1 || span_to_unsigned((Span){tag.start + 1, tag.length - 1}, 16, &owner));
}

static bool is_claim(const EventLine *line)
{
    return span_is(line->event, "owner");
}

/* The value after a label, as in "score 120". */
static Span labelled(Parser *parser, const char *label)
{
    const Span word = span_next_word(&parser->words);

    if (!span_is(word, label))
        reader_fail(&parser->reader, word, "expected '%s', found '%.*s'", label, SPAN_ARGS(word));
    return span_next_word(&parser->words);
}

/* After an error these return a value within the range, and the reader keeps the first error. */
static int to_int(Parser *parser, Span word, const char *what, int min, int max)
{
    int value = min;
    reader_int(&parser->reader, word, what, min, max, &value);
    return value;
}

static int next_int(Parser *parser, const char *what, int min, int max)
{
    return to_int(parser, span_next_word(&parser->words), what, min, max);
}

static int labelled_int(Parser *parser, const char *label, int min, int max)
{
    return to_int(parser, labelled(parser, label), label, min, max);
}

static Outcome next_outcome(Parser *parser)
{
    int index = 0;
    reader_name(&parser->reader, span_next_word(&parser->words), "outcome",
                names_of_list(OUTCOME_NAMES + OUTCOME_WON), &index);
    return (Outcome)(OUTCOME_WON + index);
}

static bool fail(Parser *parser, const char *cause)
{
    return reader_fail(&parser->reader, parser->reader.source->text, "%s", cause);
}

static bool is_whole(Parser *parser)
{
    const Span extra = span_trimmed(parser->words);

    if (extra.length > 0)
        reader_fail(&parser->reader, extra, "'%.*s' does not belong here", SPAN_ARGS(extra));
    return !parser->reader.failed;
}

/* "keys" and "end" lines both have "LEVEL TICK score SCORE". */
static ReplayClaim next_position(Parser *parser, ReplayStatus *status)
{
    ReplayClaim claim = {.line = parser->so_far->line};

    status->level = next_int(parser, "the level", 1, LEVEL_NUMBER_MAX);
    claim.tick = next_int(parser, "the tick", 0, INPUT_LOG_MAX_TICKS);
    claim.score = status->score = labelled_int(parser, "score", 0, SCORE_MAX);
    return claim;
}

static bool add_claim(Parser *parser, ReplayLevel *level, ReplayClaim claim)
{
    if (!GROW(level->claims, level->claim_count, level->claim_capacity))
        return fail(parser, "out of memory");
    level->claims[level->claim_count++] = claim;
    return true;
}

static bool take_text(Parser *parser, Span *text)
{
    Replay *replay = parser->replay;

    if (parser->so_far->text.failed ||
        !GROW(replay->texts, replay->text_count, replay->text_capacity))
        return fail(parser, "out of memory");
    *text = buffer_text(&parser->so_far->text);
    replay->texts[replay->text_count++] = parser->so_far->text;
    parser->so_far->text = (Buffer){0};
    return true;
}

/* One space stands on either side of the text. */
static bool read_text(Parser *parser, ReplayLevel *level)
{
    Span text = parser->words;

    (void)level;
    text.length -= text.length > 0 && text.start[text.length - 1] == ' ';
    span_take(&text, text.length > 0);
    if (!buffer_add_unescaped(&parser->so_far->text, text))
        return fail(parser, "a backslash needs two hexadecimal digits after it");
    buffer_add(&parser->so_far->text, span_of("\n"));
    return true;
}

static bool read_library(Parser *parser, ReplayLevel *level)
{
    (void)level;
    if (parser->so_far->text.length > REPLAY_MAX_LIBRARY_BYTES)
        return reader_fail(&parser->reader, parser->words, "a library may have %d KB at most",
                           REPLAY_MAX_LIBRARY_BYTES >> 10);
    return is_whole(parser) && take_text(parser, &parser->so_far->library);
}

static bool read_upgrade(Parser *parser, ReplayLevel *level)
{
    const Gauntlet *gauntlet = parser->replay->header.game->gauntlet;
    const Span name = span_trimmed(parser->words);
    const int upgrade = gauntlet ? gauntlet_find_upgrade(gauntlet, name) : -1;

    if (upgrade < 0)
        return reader_fail(&parser->reader, name, "unknown upgrade '%.*s'", SPAN_ARGS(name));
    if ((level ? level->start.build.counts[upgrade] : 0) + parser->so_far->taken.counts[upgrade] >=
        gauntlet->upgrades[upgrade].max_count)
        return reader_fail(&parser->reader, name, "%.*s cannot be taken so often", SPAN_ARGS(name));
    parser->so_far->taken.counts[upgrade]++;
    return true;
}

static Build take_upgrades(Parser *parser, const ReplayLevel *last)
{
    Build build = parser->so_far->taken;

    for (int i = 0; last && i < UPGRADE_MAX; i++)
        build.counts[i] += last->start.build.counts[i];
    parser->so_far->taken = (Build){{0}};
    return build;
}

static void read_start(Parser *parser, Start *start)
{
    reader_seed(&parser->reader, labelled(parser, "seed"), "seed", &start->seed);
    start->at_boss = labelled_int(parser, "boss", 0, 1);
    start->carry.score = labelled_int(parser, "score", 0, SCORE_MAX);
    start->carry.lives = labelled_int(parser, "lives", 0, LIVES_MAX);
    start->carry.gear[0] = labelled_int(parser, "gear", 0, GEAR_MAX);
    for (int i = 1; i < GEAR_COUNT; i++)
        start->carry.gear[i] = next_int(parser, "gear", 0, GEAR_MAX);
}

static bool read_level(Parser *parser, ReplayLevel *last)
{
    Replay *replay = parser->replay;
    ReplayLevel level = {.line = parser->so_far->line,
                         .start = replay->header.start,
                         .library = parser->so_far->library};

    level.start.number = next_int(parser, "the level", 1, LEVEL_NUMBER_MAX);
    level.rules_version = labelled_int(parser, "rules", 1, INT16_MAX);
    reader_hash(&parser->reader, labelled(parser, "key"), "the key", &level.key.name);
    reader_hash(&parser->reader, span_next_word(&parser->words), "the key", &level.key.content);
    read_start(parser, &level.start);
    level.start.build = take_upgrades(parser, last);
    if (!is_whole(parser))
        return false;
    if (replay->level_count == REPLAY_MAX_LEVELS)
        return reader_fail(&parser->reader, parser->words, "a replay may have %d levels at most",
                           REPLAY_MAX_LEVELS);
    if (parser->so_far->text.length == 0 && !last)
        return fail(parser, "no text stands before this level");

    /* Without text of its own it is the last level again. */
    if (parser->so_far->text.length == 0)
        level.text = last->text;
    else if (!take_text(parser, &level.text))
        return false;
    if (!GROW(replay->levels, replay->level_count, replay->level_capacity))
        return fail(parser, "out of memory");
    replay->levels[replay->level_count++] = level;
    replay->status.level = level.start.number;
    replay->status.score = level.start.carry.score;
    return true;
}

static bool read_keys(Parser *parser, ReplayLevel *level)
{
    Replay *replay = parser->replay;
    ReplayStatus status = replay->status;
    const ReplayClaim claim = next_position(parser, &status);
    const Span code = span_next_word(&parser->words);
    const int ticks = input_log_read(NULL, code);

    if (!is_whole(parser))
        return false;
    if (ticks < 0 || ticks > INPUT_LOG_MAX_TICKS - replay->ticks)
        return reader_fail(&parser->reader, code,
                           "these inputs are damaged, or go past the limit of %d hours",
                           INPUT_LOG_MAX_HOURS);
    if (status.level != level->start.number || claim.tick != level->inputs.ticks + ticks)
        return fail(parser, "these inputs do not follow on from those before");
    if (input_log_read(&level->inputs, code) < 0)
        return fail(parser, "out of memory");
    replay->ticks += ticks;
    replay->status = status;
    return add_claim(parser, level, claim);
}

static ReplayClaim claim_here(const Parser *parser, const ReplayLevel *level, int score)
{
    return (ReplayClaim){.line = parser->so_far->line, .tick = level->inputs.ticks, .score = score};
}

static bool read_check(Parser *parser, ReplayLevel *level)
{
    ReplayClaim claim = claim_here(parser, level, parser->replay->status.score);

    claim.has_fingerprint = reader_hash(&parser->reader, span_next_word(&parser->words),
                                        "the fingerprint", &claim.fingerprint);
    return is_whole(parser) && add_claim(parser, level, claim);
}

static bool read_pause(Parser *parser, ReplayLevel *level)
{
    (void)level;
    parser->replay->silence_pauses += span_is(span_next_word(&parser->words), "silence");
    return is_whole(parser);
}

static bool read_result(Parser *parser, ReplayLevel *level)
{
    const Outcome outcome = next_outcome(parser);
    const int score = labelled_int(parser, "score", 0, SCORE_MAX);
    RunTotals totals = {.levels_won = outcome == OUTCOME_WON};

    totals.ticks = labelled_int(parser, "time", 0, INPUT_LOG_MAX_TICKS);
    totals.stats[0] = labelled_int(parser, "stats", 0, SCORE_MAX);
    for (int i = 1; i < STAT_COUNT; i++)
        totals.stats[i] = next_int(parser, "stats", 0, SCORE_MAX);
    if (!is_whole(parser))
        return false;
    level->result_line = parser->so_far->line;
    level->outcome = outcome;
    level->totals = totals;
    return add_claim(parser, level, claim_here(parser, level, score));
}

static bool read_end(Parser *parser, ReplayLevel *level)
{
    ReplayStatus status = parser->replay->status;

    status.outcome = next_outcome(parser);
    const ReplayClaim claim = next_position(parser, &status);
    if (!is_whole(parser))
        return false;
    if (status.level != level->start.number || claim.tick != level->inputs.ticks)
        return fail(parser, "the run does not end where its inputs do");
    parser->replay->status = status;
    parser->replay->end_line = parser->so_far->line;
    return add_claim(parser, level, claim);
}

/* `level` is the latest, or NULL before the first. */
static const struct {
    const char *name;
    bool (*read)(Parser *parser, ReplayLevel *level);
    bool needs_level;
} EVENTS[] = {
    {"keys", read_keys, true},        {"|", read_text, false},
    {"check", read_check, true},      {"level", read_level, false},
    {"library", read_library, false}, {"pause", read_pause, true},
    {"result", read_result, true},    {"end", read_end, true},
    {"upgrade", read_upgrade, false},
};

static bool read_event(Parser *parser, const EventLine *line)
{
    Replay *replay = parser->replay;
    ReplayLevel *level = replay->level_count > 0 ? &replay->levels[replay->level_count - 1] : NULL;
    int event;

    parser->words = line->words;
    if (!reader_name(&parser->reader, line->event, "event", NAMES_OF(EVENTS), &event))
        return false;
    if (replay->end_line > 0)
        return fail(parser, "the run has already ended");
    if (!level && EVENTS[event].needs_level)
        return fail(parser, "no level has begun yet");
    replay->status.ranked &= line->ranked;
    return EVENTS[event].read(parser, level);
}

void replay_read_more(Replay *replay, Span lines)
{
    ReplayProgress *so_far = &replay->reading;
    Parser parser = {.replay = replay, .so_far = so_far};
    Error error;

    for (Span text; span_next_line(&lines, &text); so_far->line++) {
        const Source source = {replay->file, text, text, NULL};
        const Span trimmed = span_trimmed(text);
        EventLine line;

        parser.reader = (Reader){.source = &source, .error = &error};
        if (!split_line(text, &line)) {
            if (trimmed.length > 0 && trimmed.start[0] != '#' && !is_torn(trimmed))
                fail(&parser,
                     "this line is not part of a replay: expected a tag, an event and a final ';'");
        } else if (is_claim(&line)) {
            so_far->owner = line.owner;
            so_far->text.length = 0;
            so_far->taken = (Build){{0}};
        } else if (line.owner == so_far->owner && !read_event(&parser, &line)) {
            so_far->owner = -1;
        }
        if (parser.reader.failed && replay->damage.line == 0) {
            replay->damage = error;
            replay->damage.line = so_far->line;
        }
    }
}

static bool uses_the_mouse(const Replay *replay)
{
    for (int i = 0; i < replay->level_count; i++)
        for (int run = 0; run < replay->levels[i].inputs.count; run++)
            if (input_unpack(replay->levels[i].inputs.runs[run].input).pointing)
                return true;
    return false;
}

bool replay_read(Replay *replay, GameList games, const Source *source, Error *error)
{
    Span rest;

    *replay = (Replay){0};
    snprintf(replay->file, sizeof replay->file, "%s", source->name);
    if (!replay_read_header(&replay->header, games, source, &rest, error))
        return false;
    error_at(error, source, rest.start, "this replay has no level");
    replay->reading = (ReplayProgress){.line = error->line, .owner = -1, .library = span_of("")};
    replay->status.ranked = replay->header.ranked;
    replay_read_more(replay, rest);

    if (uses_the_mouse(replay))
        replay->header.input_kind = INPUT_KIND_MOUSE;
    if (replay->level_count == 0 && replay->damage.line > 0)
        *error = replay->damage;
    return replay->level_count > 0;
}

bool replay_read_status(ReplayStatus *status, Span tail)
{
    EventLine last = {0};
    int64_t owner = -1; /* any, until a line names one */
    bool ranked = true;

    for (Span text; span_next_line(&tail, &text);) {
        EventLine line;
        if (!split_line(text, &line))
            continue;
        if (is_claim(&line))
            owner = line.owner;
        if (owner >= 0 && line.owner != owner)
            continue;
        ranked &= line.ranked;
        if (span_is(line.event, "keys") || span_is(line.event, "end"))
            last = line;
    }
    if (last.event.length == 0)
        return false;

    const Source source = {"", last.words, last.words, NULL};
    Error error;
    Parser parser = {.reader = {.source = &source, .error = &error},
                     .words = last.words,
                     .so_far = &(ReplayProgress){0}};
    status->ranked = ranked;
    status->outcome = span_is(last.event, "end") ? next_outcome(&parser) : OUTCOME_PLAYING;
    next_position(&parser, status);
    return !parser.reader.failed;
}

bool replay_has_other_owner(Span lines, uint32_t owner)
{
    EventLine line;

    for (Span text; span_next_line(&lines, &text);)
        if (split_line(text, &line) && is_claim(&line) && line.owner != owner)
            return true;
    return false;
}
