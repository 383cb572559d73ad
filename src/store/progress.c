#include "store/progress.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "engine/medals.h"
#include "store/line_file.h"

static const char HEADING[] =
    "# reached = NAME CONTENT WAVE BOSS\n"
    "# marks = NAME CONTENT WAVE MARKS, the sum of cleared 1, gem 2 and no death 4\n"
    "# record = CONTENT WAVE RULES DIFFICULTY SCORE TICKS RUN; the last line for a level counts\n";

/* What a record is for. `wave` counts the repeats of an endless last level, and is otherwise 0. */
typedef struct {
    uint64_t content;
    int wave, rules_version, difficulty;
} RecordKey;

typedef struct {
    RecordKey key;
    LevelRecord record;
} RecordLine;

/* Format 1 knew a level by its number. A "was" line says which level had that number. */
typedef struct {
    int number, boss_reached;
    LevelRecord best;
    bool has_key;
    LevelKey key;
    int wave;
} Format1Level;

typedef struct {
    const ProgressQuery *query;
    SetProgress *progress;
    Format1Level *format_1;
    int format_1_count, format_1_capacity;
} Loading;

static int wave_of(const SetIndex *index, int number)
{
    return max_int(0, number - index->count);
}

/* NULL if the set no longer has that level. */
static LevelProgress *find_level(const Loading *loading, LevelKey key, int wave)
{
    const SetIndex *index = loading->query->index;
    const int number = set_index_find(index, key);

    if (number == 0 || (wave > 0 && number != index->count) || number + wave > LEVEL_NUMBER_MAX)
        return NULL;
    return &loading->progress->levels[number + wave];
}

static bool read_place(LineFile *lines, LevelKey *key, int *wave)
{
    return line_file_hash(lines, &key->name) && line_file_hash(lines, &key->content) &&
           line_file_int(lines, 0, LEVEL_NUMBER_MAX, wave);
}

static void write_place(Buffer *out, const SetIndex *index, int number)
{
    const LevelKey key = set_index_key(index, number);
    buffer_printf(out, " %016" PRIx64 " %016" PRIx64 " %d", key.name, key.content,
                  wave_of(index, number));
}

static void reach(LevelProgress *level, bool boss)
{
    if (level) {
        level->reached = true;
        level->boss_reached |= boss;
    }
}

static void read_reached(Loading *loading, LineFile *lines)
{
    LevelKey key;
    int wave;
    int boss;

    if (read_place(lines, &key, &wave) && line_file_int(lines, 0, 1, &boss))
        reach(find_level(loading, key, wave), boss);
}

static void read_marks(Loading *loading, LineFile *lines)
{
    LevelKey key;
    int wave;
    int marks;

    if (!read_place(lines, &key, &wave) || !line_file_int(lines, 0, MARKS_ALL, &marks))
        return;

    LevelProgress *level = find_level(loading, key, wave);
    if (level)
        level->marks |= (uint8_t)marks;
}

static bool read_record_line(LineFile *lines, RecordLine *line)
{
    RecordKey *key = &line->key;

    *line = (RecordLine){0};
    return span_is(lines->line.key, "record") && line_file_hash(lines, &key->content) &&
           line_file_int(lines, 0, LEVEL_NUMBER_MAX, &key->wave) &&
           line_file_int(lines, 1, INT16_MAX, &key->rules_version) &&
           reader_name(&lines->reader, span_next_word(&lines->line.value), "difficulty",
                       names_of_list(DIFFICULTY_NAMES), &key->difficulty) &&
           line_file_int(lines, 0, SCORE_MAX, &line->record.score) &&
           line_file_int(lines, 1, INT32_MAX, &line->record.ticks) &&
           line_file_hash(lines, &line->record.run);
}

static void apply_record(Loading *loading, RecordLine line)
{
    const SetIndex *index = loading->query->index;

    line.record.is_old = line.key.rules_version != index->edition.rules_version;
    if (line.key.difficulty != (int)loading->query->difficulty)
        return;
    for (int number = 1; number <= index->count; number++) {
        const LevelKey key = set_index_key(index, number);
        LevelProgress *level =
            key.content == line.key.content ? find_level(loading, key, line.key.wave) : NULL;
        if (level && !(line.record.is_old && record_is_current(&level->best)))
            level->best = line.record;
    }
}

static void read_format_1_level(Loading *loading, LineFile *lines)
{
    Format1Level level = {.best.is_old = true};

    if (line_file_int(lines, 1, LEVEL_NUMBER_MAX, &level.number) &&
        line_file_int(lines, 0, 1, &level.boss_reached) &&
        line_file_int(lines, 0, SCORE_MAX, &level.best.score) &&
        line_file_int(lines, 0, INT32_MAX, &level.best.ticks) &&
        loading->format_1_count < LEVEL_NUMBER_MAX &&
        GROW(loading->format_1, loading->format_1_count, loading->format_1_capacity))
        loading->format_1[loading->format_1_count++] = level;
}

static void read_was(Loading *loading, LineFile *lines)
{
    LevelKey key;
    int wave;
    int number;

    if (!line_file_int(lines, 1, LEVEL_NUMBER_MAX, &number) || !read_place(lines, &key, &wave) ||
        !span_is(span_next_word(&lines->line.value), ";"))
        return;
    for (int i = 0; i < loading->format_1_count; i++) {
        Format1Level *level = &loading->format_1[i];
        if (level->number == number && !level->has_key) {
            level->has_key = true;
            level->key = key;
            level->wave = wave;
        }
    }
}

/* A level that has no "was" line yet gets one for the level that has its number now. */
static void apply_format_1(Loading *loading, Buffer *added)
{
    const SetIndex *index = loading->query->index;

    for (int i = 0; i < loading->format_1_count; i++) {
        Format1Level old = loading->format_1[i];
        if (!old.has_key) {
            old.key = set_index_key(index, old.number);
            old.wave = wave_of(index, old.number);
            buffer_printf(added, "was = %d", old.number);
            write_place(added, index, old.number);
            buffer_printf(added, " ;\n");
        }
        LevelProgress *level = find_level(loading, old.key, old.wave);
        reach(level, old.boss_reached);
        if (level && level->best.ticks == 0)
            level->best = old.best;
    }
}

/* Leaves the file open, and in `added` the lines that bring a format-1 file up to date. */
static bool load(LineFile *lines, const ProgressQuery *query, SetProgress *progress, Buffer *added,
                 Error *error)
{
    const Path path = path_join(&query->home->state, "progress/%s.txt", query->set->key);
    const bool opened = line_file_open(lines, &path, error);
    Loading loading = {.query = query, .progress = progress};
    RecordLine record;

    while (line_file_next(lines)) {
        if (span_is(lines->line.key, "reached"))
            read_reached(&loading, lines);
        else if (span_is(lines->line.key, "marks"))
            read_marks(&loading, lines);
        else if (span_is(lines->line.key, "level"))
            read_format_1_level(&loading, lines);
        else if (span_is(lines->line.key, "was"))
            read_was(&loading, lines);
        else if (read_record_line(lines, &record))
            apply_record(&loading, record);
    }
    apply_format_1(&loading, added);
    free(loading.format_1);
    return opened;
}

static bool append_and_close(LineFile *lines, Buffer *added, Error *error)
{
    const bool stored =
        added->length == 0 || line_file_append(lines, HEADING, buffer_text(added), error);

    buffer_free(added);
    line_file_close(lines);
    return stored;
}

bool progress_load(SetProgress *progress, const ProgressQuery *query, Error *error)
{
    LineFile lines;
    Buffer added = {0};
    const bool opened = load(&lines, query, progress, &added, error);

    /* If this fails, the next load adds the same lines. */
    append_and_close(&lines, &added, &(Error){0});
    return opened;
}

static bool beats(const Level *level, const LevelRecord *attempt, const LevelRecord *best)
{
    if (attempt->ticks == 0 || !record_is_current(best))
        return attempt->ticks > 0;
    if (level->survival)
        return attempt->ticks > best->ticks;
    return result_beats(level->timed, record_result(attempt, level->timed),
                        record_result(best, level->timed));
}

static void write_record(Buffer *out, const ProgressQuery *query, int number,
                         const LevelRecord *record)
{
    buffer_printf(out, "record = %016" PRIx64 " %d %d %s %d %d %016" PRIx64 "\n",
                  set_index_key(query->index, number).content, wave_of(query->index, number),
                  query->index->edition.rules_version, DIFFICULTY_NAMES[query->difficulty],
                  record->score, record->ticks, record->run);
}

bool progress_note(const ProgressQuery *query, int number, const Level *level,
                   LevelProgress *attempt, Error *error)
{
    SetProgress *progress = calloc(1, sizeof *progress);
    LineFile lines;
    Buffer added = {0};

    if (!progress)
        return error_in(error, query->set->name, "out of memory");

    const bool opened = load(&lines, query, progress, &added, error);
    const LevelProgress *known = &progress->levels[number];
    attempt->reached = true;
    attempt->boss_reached |= known->boss_reached;
    if (opened && (!known->reached || attempt->boss_reached != known->boss_reached)) {
        buffer_printf(&added, "reached =");
        write_place(&added, query->index, number);
        buffer_printf(&added, " %d\n", attempt->boss_reached);
    }
    attempt->marks |= known->marks;
    if (opened && attempt->marks != known->marks) {
        buffer_printf(&added, "marks =");
        write_place(&added, query->index, number);
        buffer_printf(&added, " %d\n", attempt->marks);
    }
    if (opened && beats(level, &attempt->best, &known->best))
        write_record(&added, query, number, &attempt->best);
    else
        attempt->best = known->best;
    free(progress);
    return append_and_close(&lines, &added, error) && opened;
}

static bool is_same_record(const RecordKey *a, const RecordKey *b)
{
    return a->content == b->content && a->wave == b->wave && a->rules_version == b->rules_version &&
           a->difficulty == b->difficulty;
}

static bool find_runs_in(const Path *path, void (*found)(void *, uint64_t), void *context)
{
    LineFile lines;
    bool whole = line_file_open(&lines, path, &(Error){0});
    RecordLine *records = NULL;
    int count = 0;
    int capacity = 0;

    while (whole && line_file_next(&lines)) {
        whole = GROW(records, count, capacity);
        count += whole && read_record_line(&lines, &records[count]);
    }
    for (int i = 0; i < count; i++) {
        int later_line = i + 1;
        while (later_line < count && !is_same_record(&records[i].key, &records[later_line].key))
            later_line++;
        if (later_line == count)
            found(context, records[i].record.run);
    }
    free(records);
    line_file_close(&lines);
    return whole;
}

bool progress_find_runs(const Home *home, void (*found)(void *context, uint64_t run), void *context)
{
    const Path folder = path_join(&home->state, "progress");
    Listing files = folder_list(folder.text);
    bool whole = files.count >= 0 || !path_exists(folder.text);

    for (int i = 0; i < files.count; i++) {
        const Path path = path_join(&folder, "%s", listing_name(&files, i));
        whole &= find_runs_in(&path, found, context);
    }
    listing_free(&files);
    return whole;
}
