/* Each row of a top ten is a file of its own, so entering one needs no lock. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "store/line_file.h"
#include "store/score_files.h"

static const char HEADING[] =
    "# A row of a cellcade top ten: run score level statistic seconds date name\n";

void score_heading_read(ScoreHeading *heading, Reader *reader, const Line *line)
{
    static const Field FIELDS[] = {
        {"title", FIELD_TEXT, offsetof(ScoreHeading, title), .max = sizeof heading->title},
        {"part", FIELD_TEXT, offsetof(ScoreHeading, part), .max = sizeof heading->part},
        {"survival", FIELD_FLAG, .offset = offsetof(ScoreHeading, survival)},
    };
    reader_field(reader, line, FIELDS, COUNT_OF(FIELDS), heading);
}

void score_heading_write(const ScoreHeading *heading, Buffer *text)
{
    buffer_printf(text, "title = %s\nsurvival = %s\n", heading->title,
                  heading->survival ? "yes" : "no");
    if (heading->part[0])
        buffer_printf(text, "part = %s\n", heading->part);
}

static Path table_folder(const Home *home, const ScoreTableId *id)
{
    return path_join(&home->scores, "%s", scores_table_name(id).text);
}

static Path row_file(const Home *home, const ScoreTableId *id, uint64_t run)
{
    const Path folder = table_folder(home, id);
    return path_join(&folder, "%016" PRIx64 ".txt", run);
}

void top_ten_add(ScoreRows *rows, const Score *score)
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

static bool read_file(const Path *path, ScoreHeading *heading, ScoreRows *rows, Error *error)
{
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
        } else if (span_is(key, "ticks")) {
            line_file_int(&lines, 0, INPUT_LOG_MAX_TICKS, &score.ticks);
        } else if (span_is(key, "character")) {
            line_file_int(&lines, 1, CHARACTER_MAX + 1, &score.character);
        } else if (span_is(key, "time")) {
            if (span_to_unsigned(lines.line.value, 10, &time) && time < INT64_MAX / 2)
                score.time = (Time)time;
        } else if (!span_is(key, "row")) {
            score_heading_read(heading, &lines.reader, &lines.line);
        } else if (read_row(&lines, &score)) {
            top_ten_add(rows, &score);
            score.time++;
        }
    }
    line_file_close(&lines);
    return opened;
}

/* Format 1 had all rows in one file, with the folder's name and ".txt". */
bool top_ten_read(const Home *home, const ScoreTableId *id, ScoreHeading *heading, ScoreRows *rows,
                  Error *error)
{
    const Path folder = table_folder(home, id);
    const Path format_1 = path_join(&home->scores, "%s.txt", path_name(folder.text));
    Listing files = home_is_in_arcade(home) ? (Listing){0} : folder_list(folder.text);
    bool whole = read_file(&format_1, heading, rows, error);

    for (int i = 0; i < files.count; i++) {
        const Path path = path_join(&folder, "%s", listing_name(&files, i));
        whole &= read_file(&path, heading, rows, error);
    }
    listing_free(&files);
    return whole;
}

bool top_ten_write(const Home *home, const ScoreTable *table, const Score *row, Error *error)
{
    const Path path = row_file(home, &table->id, row->run);
    Buffer text = {0};

    score_heading_write(&table->heading, &text);
    buffer_printf(&text, "rules = %d\nset_hash = %016" PRIx64 "\nticks = %d\n",
                  row->edition.rules_version, row->edition.levels, row->ticks);
    if (row->character > 0)
        buffer_printf(&text, "character = %d\n", row->character);
    buffer_printf(&text, "time = %" PRId64 "\nrow = %016" PRIx64 " %d %d %d %d %s %s\n", row->time,
                  row->run, row->score, row->level, row->stat, row->seconds, row->date, row->name);
    return line_file_replace(&path, HEADING, &text, error);
}

void top_ten_delete(const Home *home, const ScoreTableId *id, uint64_t run)
{
    unlink(row_file(home, id, run).text);
}
