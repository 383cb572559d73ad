/* --scores. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/print.h"
#include "store/known_sets.h"
#include "store/runs.h"

static void print_table(const ScoreTable *table)
{
    cli_print("%s%s%s", table->title, table->part[0] ? ", " : "", table->part);
    for (int row = -1; row < table->count; row++)
        cli_print("%s", scores_format_row(table, row).text);
    if (table->count > table->current_count)
        cli_print("%s", SCORES_OLD_NOTE);
}

/* A title is "GAME, SET, DIFFICULTY". */
static void set_name_of(const ScoreTable *table, char name[sizeof table->title])
{
    const char *first = strstr(table->title, ", ");
    const char *last = strrchr(table->title, ',');

    if (first && last > first)
        snprintf(name, sizeof table->title, "%.*s", (int)(last - first - 2), first + 2);
    else
        snprintf(name, sizeof table->title, "%s", table->id.set_key);
}

static void print_json_row(const Home *home, const ScoreTable *table, int row)
{
    const Score *score = &table->rows[row];
    const Path file = runs_path_of_row(home, score);
    const bool is_old = row >= table->current_count;
    char set[sizeof table->title];

    set_name_of(table, set);
    json_string("game", table->id.game->name);
    json_string("set", set);
    json_string("difficulty", DIFFICULTY_NAMES[table->id.difficulty]);
    json_int("rank", 1 + row - (is_old ? table->current_count : 0));
    json_bool("old", is_old);
    json_string("kind", RUN_KIND_NAMES[table->id.kind]);
    json_string("name", score->name);
    json_int("score", score->score);
    json_int("level", score->level);
    json_int("seconds", score->seconds);
    if (score->ticks > 0)
        json_string("time", time_text(score->ticks, true).text);
    json_string("date", score->date);
    json_string("file", path_exists(file.text) ? file.text : NULL);
}

int command_scores(const Options *options, const Home *home)
{
    int count;
    ScoreTableId *ids = scores_list(home, options->games, &count);
    int printed = 0;
    int status = EXIT_SUCCESS;

    for (const ScoreTableId *id = ids; id < ids + count; id++) {
        ScoreTable table;
        Error error;

        if (options->game && options->game != id->game)
            continue;
        if (!scores_load(&table, home, id, known_sets_edition(home, id), &error))
            status = options->arcade ? EXIT_FAILURE : cli_file_error(&error);
        for (int row = 0; options->json && row < table.count; row++) {
            json_begin_object(printed++);
            print_json_row(home, &table, row);
        }
        if (options->json || table.count == 0)
            continue;
        if (printed++ > 0)
            putchar('\n');
        print_table(&table);
    }
    free(ids);
    if (options->json)
        json_end_array(printed);
    else if (printed == 0)
        cli_print("No scores yet.");
    return status;
}
