#include "store/scores.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "store/line_file.h"

static const char HEADING[] =
    "# A row of a cellcade top ten: run score level statistic seconds date name\n";

/* All of a table's rows, of every edition. */
typedef struct {
    Score *all;
    int count, capacity;
} Rows;

static bool is_named_by_level(RunKind kind)
{
    return kind == RUN_TRIAL || kind == RUN_CHAPTER;
}

ScoreTableId scores_table_of(const LevelSet *set, Difficulty difficulty, RunKind kind,
                             LevelKey first)
{
    ScoreTableId id = {.game = set->game,
                       .difficulty = difficulty,
                       .kind = kind,
                       .level = is_named_by_level(kind) ? first.name : 0};

    memcpy(id.set_key, set->key, sizeof id.set_key);
    return id;
}

ScoreTableId scores_table_of_daily(const Game *game, int day)
{
    ScoreTableId id = {
        .game = game, .difficulty = DAILY_DIFFICULTY, .kind = RUN_DAILY, .level = (uint64_t)day};

    snprintf(id.set_key, sizeof id.set_key, "%s.%s", game->name, SET_GAUNTLET);
    return id;
}

Edition scores_edition_of(const ScoreTableId *id, const SetIndex *index)
{
    Edition edition = index->edition;

    for (int i = 0; i < index->count && id->kind == RUN_TRIAL; i++)
        if (index->keys[i].name == id->level)
            edition.levels = index->keys[i].content;
    return edition;
}

/* Format 1 had all rows in one file, with this name and ".txt". That file is still read. */
static Path table_folder(const Home *home, const ScoreTableId *id)
{
    char part[32] = "";

    if (id->kind != RUN_CAMPAIGN)
        snprintf(part, sizeof part, "+%s+%016" PRIx64, RUN_KIND_NAMES[id->kind], id->level);
    return path_join(&home->scores, "%s.%s%s", id->set_key, DIFFICULTY_NAMES[id->difficulty], part);
}

static Path row_file(const Path *folder, uint64_t run)
{
    return path_join(folder, "%016" PRIx64 ".txt", run);
}

/* Of two rows for one run the higher score stays, with the newer name. */
static void add_row(Rows *rows, const Score *score)
{
    for (int i = 0; i < rows->count; i++) {
        Score *known = &rows->all[i];
        if (known->run != score->run)
            continue;
        const Time time = known->score == score->score ? known->time : score->time;
        if (known->score <= score->score) {
            *known = *score;
            known->time = time;
        }
        memcpy(known->name, score->name, sizeof known->name);
        return;
    }
    if (GROW(rows->all, rows->count, rows->capacity))
        rows->all[rows->count++] = *score;
}

static bool read_row(LineFile *lines, Score *score)
{
    if (!span_to_unsigned(span_next_word(&lines->line.value), 16, &score->run) ||
        !line_file_int(lines, 0, SCORE_MAX, &score->score) ||
        !line_file_int(lines, 1, LEVEL_NUMBER_MAX, &score->level) ||
        !line_file_int(lines, 0, SCORE_MAX, &score->stat) ||
        !line_file_int(lines, 0, SCORE_MAX, &score->seconds))
        return false;

    const Span date = span_next_word(&lines->line.value);
    span_to_ascii(date, score->date, sizeof score->date);
    span_to_text(span_trimmed(lines->line.value), score->name, sizeof score->name);
    return date.length == sizeof score->date - 1 &&
           strspn(score->date, "0123456789-") == date.length;
}

static bool read_file(const Path *path, ScoreTable *table, Rows *rows, Error *error)
{
    static const Field FIELDS[] = {
        {"title", FIELD_TEXT, offsetof(ScoreTable, title), .max = sizeof table->title},
        {"part", FIELD_TEXT, offsetof(ScoreTable, part), .max = sizeof table->part},
        {"survival", FIELD_FLAG, .offset = offsetof(ScoreTable, survival)},
    };
    LineFile lines;
    const bool opened = line_file_open(&lines, path, error);
    /* These are the values for format 1, which names none of them. */
    Score score = {.edition.rules_version = 1};
    uint64_t time;

    while (line_file_next(&lines)) {
        const Span key = lines.line.key;
        if (span_is(key, "rules")) {
            line_file_int(&lines, 1, INT16_MAX, &score.edition.rules_version);
        } else if (span_is(key, "set_hash")) {
            line_file_hash(&lines, &score.edition.levels);
        } else if (span_is(key, "visitor")) {
            line_file_hash(&lines, &score.visitor);
        } else if (span_is(key, "ticks")) {
            line_file_int(&lines, 0, INPUT_LOG_MAX_TICKS, &score.ticks);
        } else if (span_is(key, "time")) {
            if (span_to_unsigned(lines.line.value, 10, &time) && time < INT64_MAX / 2)
                score.time = (Time)time;
        } else if (!span_is(key, "row")) {
            reader_field(&lines.reader, &lines.line, FIELDS, COUNT_OF(FIELDS), table);
        } else if (read_row(&lines, &score)) {
            add_row(rows, &score);
            score.time++;
        }
    }
    line_file_close(&lines);
    return opened;
}

static bool read_rows(const Home *home, ScoreTable *table, Rows *rows, Error *error)
{
    const Path folder = table_folder(home, &table->id);
    const Path format_1 = path_join(&home->scores, "%s.txt", path_name(folder.text));
    Listing files = folder_list(folder.text);
    bool whole = read_file(&format_1, table, rows, error);

    for (int i = 0; i < files.count; i++) {
        const Path path = path_join(&folder, "%s", listing_name(&files, i));
        whole &= read_file(&path, table, rows, error);
    }
    listing_free(&files);
    return whole;
}

static int compare_rows(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;

    if (a->ticks != b->ticks)
        return a->ticks < b->ticks ? -1 : 1;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return (a->run > b->run) - (a->run < b->run);
}

/* Whether a row of the sorted rows is among the best of its own edition. */
static bool is_kept(const Rows *rows, int row)
{
    int ahead = 0;

    for (int i = 0; i < row && ahead < SCORES_KEPT; i++)
        ahead += editions_match(rows->all[i].edition, rows->all[row].edition);
    return ahead < SCORES_KEPT;
}

static void fill_table(ScoreTable *table, Rows *rows, Edition current)
{
    if (rows->count > 0)
        qsort(rows->all, (size_t)rows->count, sizeof *rows->all, compare_rows);
    table->count = 0;
    for (int i = 0; i < rows->count && table->count < SCORES_KEPT; i++)
        if (editions_match(rows->all[i].edition, current))
            table->rows[table->count++] = rows->all[i];
    table->current_count = table->count;
    for (int i = 0; i < rows->count && table->count < SCORES_SHOWN; i++)
        if (!editions_match(rows->all[i].edition, current) && is_kept(rows, i))
            table->rows[table->count++] = rows->all[i];
}

bool scores_load(ScoreTable *table, const Home *home, const ScoreTableId *id, Edition current,
                 Error *error)
{
    Rows rows = {0};

    *table = (ScoreTable){.id = *id};
    const bool whole = read_rows(home, table, &rows, error);
    fill_table(table, &rows, current);
    free(rows.all);
    return whole;
}

static bool write_row(const Path *folder, const ScoreTable *table, const Score *row, Error *error)
{
    const Path path = row_file(folder, row->run);
    LineFile old;
    Buffer text = {0};

    buffer_printf(&text, "%sformat = %d\ntitle = %s\nsurvival = %s\n", HEADING, FILE_FORMAT,
                  table->title, table->survival ? "yes" : "no");
    buffer_printf(&text, "rules = %d\nset_hash = %016" PRIx64 "\nvisitor = %016" PRIx64 "\n",
                  row->edition.rules_version, row->edition.levels, row->visitor);
    if (table->part[0])
        buffer_printf(&text, "part = %s\nticks = %d\n", table->part, row->ticks);
    buffer_printf(&text, "time = %" PRId64 "\nrow = %016" PRIx64 " %d %d %d %d %s %s\n", row->time,
                  row->run, row->score, row->level, row->stat, row->seconds, row->date, row->name);

    /* Opening it first leaves alone a file of a newer format. */
    const bool written =
        line_file_open(&old, &path, error) && file_replace(path.text, buffer_text(&text), error);
    line_file_close(&old);
    buffer_free(&text);
    return written;
}

/* A process removes a row only when it has seen ten better ones, so no race can lose a score. */
bool scores_enter(ScoreTable *table, const Home *home, const Score *score, Edition current,
                  Error *error)
{
    const Path folder = table_folder(home, &table->id);
    ScoreTable stored = {.id = table->id};
    Rows rows = {0};
    bool entered = true;

    read_rows(home, &stored, &rows, &(Error){0});
    add_row(&rows, score);
    fill_table(table, &rows, current);
    for (int i = 0; i < rows.count && entered; i++) {
        if (!is_kept(&rows, i))
            unlink(row_file(&folder, rows.all[i].run).text);
        else if (rows.all[i].run == score->run)
            entered = write_row(&folder, table, &rows.all[i], error);
    }
    free(rows.all);
    return entered;
}

/* From "KIND+LEVEL". */
static bool parse_part(const char *part, ScoreTableId *id)
{
    const size_t length = strcspn(part, "+");
    const int kind = names_find(names_of_list(RUN_KIND_NAMES), (Span){part, length});

    id->kind = (RunKind)max_int(kind, 0);
    return kind > RUN_CAMPAIGN && part[length] &&
           span_to_unsigned(span_of(part + length + 1), 16, &id->level);
}

/* From "GAME.SET.DIFFICULTY", which may go on with ".txt" or "+KIND+LEVEL". */
static bool parse_table_name(GameList games, const char *name, ScoreTableId *id)
{
    const char *part = strchr(name, '+');

    *id = (ScoreTableId){0};
    if (part && !parse_part(part + 1, id))
        return false;
    snprintf(id->set_key, sizeof id->set_key, "%.*s", min_int((int)strcspn(name, "+"), 63), name);
    char *last = strrchr(id->set_key, '.');
    if (last && strcmp(last, ".txt") == 0) {
        *last = '\0';
        last = strrchr(id->set_key, '.');
    }
    const int difficulty =
        last ? names_find(names_of_list(DIFFICULTY_NAMES), span_of(last + 1)) : -1;
    if (difficulty < 0)
        return false;
    *last = '\0';
    id->difficulty = (Difficulty)difficulty;
    id->game = game_find(games, (Span){name, strcspn(name, ".")});
    return id->game != NULL;
}

ScoreTableId *scores_list(const Home *home, GameList games, int *count)
{
    Listing files = folder_list(home->scores.text);
    ScoreTableId *ids = calloc((size_t)max_int(files.count, 1), sizeof *ids);

    *count = 0;
    for (int i = 0; ids && i < files.count; i++) {
        const char *name = listing_name(&files, i);
        ScoreTableId *id = &ids[*count];
        if (!parse_table_name(games, name, id))
            continue;
        /* A table may have both a folder and a format-1 file. */
        const Path folder = table_folder(home, id);
        *count += strcmp(name, path_name(folder.text)) == 0 ||
                  !listing_has(&files, path_name(folder.text));
    }
    listing_free(&files);
    return ids;
}

int scores_rank(const ScoreTable *table, uint64_t run)
{
    for (int row = 0; row < table->count; row++)
        if (table->rows[row].run == run)
            return row;
    return -1;
}

ScoreLine scores_format_row(const ScoreTable *table, int row)
{
    const char *stat = table->id.game->stats[0].label;
    const bool is_trial = table->id.kind == RUN_TRIAL;
    const bool is_timed = table->count > 0 && table->rows[0].ticks > 0;
    ScoreLine line;
    char figure[16];
    char detail[32];
    char place[16];

    if (row < 0) {
        snprintf(detail, sizeof detail, "%s   time", stat ? stat : "");
        for (char *letter = detail; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        snprintf(line.text, sizeof line.text, "    %-12s %9s %12.14s  date", "name",
                 is_timed ? "time" : "score",
                 table->survival ? detail
                 : is_timed      ? "score"
                 : is_trial      ? "time"
                                 : "level");
        return line;
    }
    const Score *score = &table->rows[row];
    if (table->survival)
        snprintf(detail, sizeof detail, "%d %3d:%02d", score->stat, score->seconds / 60,
                 score->seconds % 60);
    else if (is_trial && !is_timed)
        snprintf(detail, sizeof detail, "%d:%02d", score->seconds / 60, score->seconds % 60);
    else
        snprintf(detail, sizeof detail, "%d", is_timed ? score->score : score->level);
    if (is_timed)
        snprintf(figure, sizeof figure, "%s", time_text(score->ticks, true).text);
    else
        snprintf(figure, sizeof figure, "%d", score->score);
    snprintf(place, sizeof place, "%2d.", row + 1);
    snprintf(line.text, sizeof line.text, "%.3s %.*s %9.9s %12.14s  %s",
             row < table->current_count ? place : "old", NAME_SIZE + NAME_COLUMNS,
             text_padded(score->name, NAME_COLUMNS).text, figure, detail, score->date);
    return line;
}

bool scores_find_runs(const Home *home, GameList games, void (*found)(void *context, uint64_t run),
                      void *context)
{
    int count;
    ScoreTableId *ids = scores_list(home, games, &count);
    bool whole = ids != NULL;

    for (int i = 0; ids && i < count; i++) {
        ScoreTable table = {.id = ids[i]};
        Rows rows = {0};
        whole &= read_rows(home, &table, &rows, &(Error){0});
        for (int row = 0; row < rows.count; row++)
            found(context, rows.all[row].run);
        free(rows.all);
    }
    free(ids);
    return whole;
}
