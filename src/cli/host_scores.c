/* The host's commands for boards and their rows. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cli/host.h"
#include "cli/print.h"
#include "cli/visitor.h"
#include "store/known_sets.h"
#include "store/moderation.h"
#include "store/month.h"
#include "store/score_search.h"
#include "store/visitors.h"

typedef struct {
    char text[512];
} Words;

static Words words_of(char *const operands[])
{
    Words words = {""};

    for (; *operands; operands++)
        text_append(words.text, sizeof words.text, "%s ", *operands);
    return words;
}

int host_scores(const Options *options, const Path *arcade, char *const operands[])
{
    const Home home = visitors_guest_home(arcade);

    visitors_index_names(arcade);
    return visitor_print_scores(&home, options->games, span_of(words_of(operands).text));
}

/* A row of somebody's, and its board. */
typedef struct {
    ScoreTableId id;
    Score score;
    char text[sizeof(HeadingText) + 64];
} NamedRow;

typedef struct {
    NamedRow *all;
    int count, capacity;
} NamedRows;

/* Guests' rows, and some of format 1, have only a name. */
static void add_rows(NamedRows *rows, const Home *home, const ScoreTableId *id, const char *name)
{
    ScoreTable table;

    scores_load(&table, home, id, known_sets_edition(home, id), &(Error){0});
    for (const Score *score = table.rows; score < table.rows + table.count; score++) {
        if (!visitors_names_match(span_of(score->name), span_of(name)) ||
            !GROW(rows->all, rows->count, rows->capacity))
            continue;
        NamedRow *row = &rows->all[rows->count++];
        *row = (NamedRow){.id = *id, .score = *score};
        text_append(row->text, sizeof row->text, "%s: %s on %s%s",
                    score_heading_text(&table.heading).text, scores_format_result(score).text,
                    score->date, score->place == 0 ? " (old)" : "");
    }
}

/* The operands are a name and words for score_search(). A month's row follows its dailies. */
static NamedRows find_rows(const Options *options, const Path *arcade, char *const operands[])
{
    const Home home = visitors_home_of(arcade, host_find_visitor(arcade, operands[0]));
    Words words = words_of(operands + 1);
    NamedRows rows = {0};

    text_append(words.text, sizeof words.text, "all");

    const FoundTables found = score_search(&home, options->games, span_of(words.text));
    for (int i = 0; i < found.count; i++)
        if (!found.all[i].id.is_month)
            add_rows(&rows, &home, &found.all[i].id, operands[0]);
    free(found.all);
    return rows;
}

static int print_rows(const NamedRows *rows)
{
    for (int i = 0; i < rows->count; i++)
        cli_print("%016" PRIx64 " %s", rows->all[i].score.run, rows->all[i].text);
    return EXIT_SUCCESS;
}

static int refuse_rows(char *const operands[])
{
    return cli_error(EXIT_FAILURE, "no board%s has a row of '%s'",
                     operands[1] ? " with those words" : "", operands[0]);
}

int host_rows(const Options *options, const Path *arcade, char *const operands[])
{
    const NamedRows rows = find_rows(options, arcade, operands);
    const int status = rows.count > 0 ? print_rows(&rows) : refuse_rows(operands);

    free(rows.all);
    return status;
}

static int remove_row(const Path *arcade, const NamedRow *row)
{
    const Home owner = visitors_home_of(arcade, row->score.visitor);
    Error error;

    if (!moderation_remove_run(arcade, row->score.run, &error) ||
        (row->id.kind == RUN_DAILY &&
         !month_enter(&owner, row->id.game, (int)row->id.level, &error)))
        return cli_file_error(&error);
    return host_report(arcade, row->score.name, "is removed from ", row->text);
}

static void keep_run(NamedRows *rows, uint64_t run)
{
    int kept = 0;

    for (int i = 0; i < rows->count; i++)
        if (rows->all[i].score.run == run)
            rows->all[kept++] = rows->all[i];
    rows->count = kept;
}

static bool asks_for_all(char *const operands[])
{
    while (*++operands)
        if (span_is(span_of(*operands), "all"))
            return true;
    return false;
}

int host_remove(const Options *options, const Path *arcade, char *const operands[])
{
    uint64_t run;
    const bool names_a_run = operands[1] && strlen(operands[1]) == 16 &&
                             span_to_unsigned(span_of(operands[1]), 16, &run);
    NamedRows rows =
        find_rows(options, arcade, names_a_run ? (char *[]){operands[0], NULL} : operands);
    int status = EXIT_SUCCESS;

    if (names_a_run)
        keep_run(&rows, run);
    if (rows.count == 0) {
        status = refuse_rows(operands);
    } else if (rows.count > 1 && !asks_for_all(operands)) {
        print_rows(&rows);
        status = cli_error(EXIT_FAILURE,
                           "%d rows match; give one's id, more words, or the word all", rows.count);
    }
    for (int i = 0; i < rows.count && status == EXIT_SUCCESS; i++)
        status = remove_row(arcade, &rows.all[i]);
    free(rows.all);
    return status;
}
