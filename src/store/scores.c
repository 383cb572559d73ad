#include "store/scores.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "store/line_file.h"

static const char HEADING[] =
    "# A cellcade top ten. A row is: run score level statistic seconds date name\n";

Path scores_path(const Home *home, const LevelSet *set, Difficulty difficulty)
{
    return path_join(&home->scores, "%s.%s.txt", set->key, DIFFICULTY_NAMES[difficulty]);
}

int scores_rank(const ScoreTable *table, uint64_t run)
{
    for (int row = 0; row < table->count; row++)
        if (table->rows[row].run == run)
            return row;
    return -1;
}

/* Of equal scores the earlier stays ahead. */
static void insert(ScoreTable *table, const Score *score)
{
    const int own = scores_rank(table, score->run);
    if (own >= 0 && table->rows[own].score > score->score) {
        memcpy(table->rows[own].name, score->name, sizeof score->name);
        return;
    }

    int row = own >= 0 ? own : table->count;
    if (own < 0 && table->count < SCORES_KEPT)
        table->count++;
    for (; row > 0 && table->rows[row - 1].score < score->score; row--)
        if (row < SCORES_KEPT)
            table->rows[row] = table->rows[row - 1];
    if (row < SCORES_KEPT)
        table->rows[row] = *score;
}

static bool read_row(LineFile *lines, ScoreTable *table)
{
    Score score = {0};

    if (!line_file_hex(lines, &score.run) || !line_file_int(lines, 0, SCORE_MAX, &score.score) ||
        !line_file_int(lines, 1, LEVEL_NUMBER_MAX, &score.level) ||
        !line_file_int(lines, 0, SCORE_MAX, &score.stat) ||
        !line_file_int(lines, 0, SCORE_MAX, &score.seconds))
        return false;

    const Span date = span_next_word(&lines->line.value);
    span_to_ascii(date, score.date, sizeof score.date);
    if (date.length != sizeof score.date - 1 || strspn(score.date, "0123456789-") != date.length)
        return false;
    span_to_ascii(span_trimmed(lines->line.value), score.name, sizeof score.name);
    insert(table, &score);
    return true;
}

static void read_table(LineFile *lines, ScoreTable *table)
{
    static const Field FIELDS[] = {
        {.key = "row", .kind = FIELD_OWN},
        {"title", FIELD_TEXT, offsetof(ScoreTable, title), .max = sizeof table->title},
        {"survival", FIELD_FLAG, .offset = offsetof(ScoreTable, survival)},
    };

    table->count = 0;
    while (line_file_next(lines)) {
        const Field *field =
            reader_field(&lines->reader, &lines->line, FIELDS, COUNT_OF(FIELDS), table);
        if (!field || (field->kind == FIELD_OWN && !read_row(lines, table)))
            line_file_keep(lines);
    }
}

bool scores_load(ScoreTable *table, const Path *path, Error *error)
{
    LineFile lines;
    const bool opened = line_file_open(&lines, path, error);

    *table = (ScoreTable){0};
    read_table(&lines, table);
    line_file_close(&lines);
    return opened;
}

static void write_table(const ScoreTable *table, FILE *out)
{
    fprintf(out, "title = %s\nsurvival = %s\n", table->title, table->survival ? "yes" : "no");
    for (const Score *row = table->rows; row < table->rows + table->count; row++)
        fprintf(out, "row = %016" PRIx64 " %d %d %d %d %s %s\n", row->run, row->score, row->level,
                row->stat, row->seconds, row->date, row->name);
}

bool scores_enter(ScoreTable *table, const Path *path, const Score *score, Error *error)
{
    LineFile lines;
    ScoreTable stored = {0};
    bool saved = line_file_open_to_change(&lines, path, HEADING, error);

    if (saved)
        read_table(&lines, &stored);
    else
        scores_load(&stored, path, &(Error){0});
    memcpy(table->rows, stored.rows, sizeof table->rows);
    table->count = stored.count;
    insert(table, score);
    if (saved) {
        write_table(table, lines.out);
        saved = line_file_commit(&lines, error);
    }
    line_file_close(&lines);
    return saved;
}

const Game *scores_game_of(GameList games, const char *file_name)
{
    return game_find(games, (Span){file_name, strcspn(file_name, ".")});
}

void scores_format_row(const ScoreTable *table, const Game *game, int row, char *out, size_t size)
{
    char detail[32];

    if (row < 0) {
        snprintf(detail, sizeof detail, "%s   time",
                 game->stats[0].label ? game->stats[0].label : "");
        for (char *letter = detail; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        snprintf(out, size, "    %-12s %9s %12s  %-10s", "name", "score",
                 table->survival ? detail : "level", "date");
        return;
    }
    const Score *score = &table->rows[row];
    if (table->survival)
        snprintf(detail, sizeof detail, "%d %3d:%02d", score->stat, score->seconds / 60,
                 score->seconds % 60);
    else
        snprintf(detail, sizeof detail, "%d", score->level);
    snprintf(out, size, "%2d. %-12s %9d %12s  %s", row + 1, score->name, score->score, detail,
             score->date);
}
