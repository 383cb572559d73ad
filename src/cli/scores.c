/* --scores, and an arcade's scores and daily. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/print.h"
#include "cli/visitor.h"
#include "os/clock.h"
#include "store/arcade_log.h"
#include "store/daily.h"
#include "store/known_sets.h"
#include "store/month.h"
#include "store/runs.h"
#include "store/score_search.h"

/* More of an arcade's boards than this are printed as a line each. */
enum { BOARDS_IN_FULL = 9, HEADING_COLUMNS = 46 };

typedef enum { LAYOUT_TABLES, LAYOUT_LEADERS, LAYOUT_JSON } Layout;

typedef struct {
    const Home *home;
    Layout layout;
    int printed; /* tables, or rows of JSON */
    int status;
} Printer;

static void print_table(const Home *home, const ScoreTable *table)
{
    const ScoreLine standing = scores_format_standing(table, home);

    cli_print("%s", score_heading_text(&table->heading).text);
    for (int row = -1; row < table->count; row++)
        cli_print("%s", scores_format_row(table, row).text);
    if (table->count > table->current_count)
        cli_print("%s", SCORES_OLD_NOTE);
    if (standing.text[0])
        cli_print("%s", standing.text);
    if (table->id.is_month)
        cli_print("%s", MONTH_RULE);
}

static void print_leader(const ScoreTable *table)
{
    const int own = scores_own_row(table);
    char places[32] = "old";

    if (table->total > 0)
        snprintf(places, sizeof places, "-/%d", table->total);
    if (own >= 0)
        snprintf(places, sizeof places, "%d/%d", table->rows[own].place, table->total);
    cli_print("%s %s %9s %9s",
              text_padded(score_heading_text(&table->heading).text, HEADING_COLUMNS).text,
              text_padded(table->rows[0].name, NAME_COLUMNS).text,
              scores_format_result(&table->rows[0]).text, places);
}

/* A title is "GAME, SET, DIFFICULTY". */
static void set_name_of(const ScoreTable *table, char name[sizeof table->heading.title])
{
    const char *first = strstr(table->heading.title, ", ");
    const char *last = strrchr(table->heading.title, ',');

    if (first && last > first)
        snprintf(name, sizeof table->heading.title, "%.*s", (int)(last - first - 2), first + 2);
    else
        snprintf(name, sizeof table->heading.title, "%s",
                 table->id.kind == RUN_DAILY ? SET_GAUNTLET : table->id.set_key);
}

static void print_json_row(const Home *home, const ScoreTable *table, int row)
{
    const Score *score = &table->rows[row];
    const Path file = runs_path_of_row(home, score);
    const bool is_old = row >= table->current_count;
    char set[sizeof table->heading.title];

    set_name_of(table, set);
    json_string("game", table->id.game->name);
    json_string("set", set);
    json_string("difficulty", DIFFICULTY_NAMES[table->id.difficulty]);
    json_int("rank", is_old ? 1 + row - table->current_count : score->place);
    json_bool("old", is_old);
    json_string("kind", scores_table_kind(&table->id));
    json_string("part", table->heading.part[0] ? table->heading.part : NULL);
    json_string("name", score->name);
    json_string("character", scores_character_of(table, score));
    json_int("score", score->score);
    json_int("level", score->level);
    json_int("seconds", score->seconds);
    if (score->ticks > 0)
        json_string("time", time_text(score->ticks, true).text);
    json_string("date", score->date);
    if (home_is_in_arcade(home))
        json_int("players", table->total);
    else
        json_string("file", path_exists(file.text) ? file.text : NULL);
}

static void print(Printer *printer, const ScoreTableId *id)
{
    const Home *home = printer->home;
    ScoreTable table;
    Error error;

    if (!scores_load(&table, home, id, known_sets_edition(home, id), &error)) {
        if (home_is_in_arcade(home))
            arcade_log_problem(&home->arcade, &error);
        printer->status = home_is_in_arcade(home) ? EXIT_FAILURE : cli_file_error(&error);
    }
    for (int row = 0; printer->layout == LAYOUT_JSON && row < table.count; row++) {
        json_begin_object(printer->printed++);
        print_json_row(home, &table, row);
    }
    if (printer->layout == LAYOUT_JSON || table.count == 0)
        return;
    if (printer->layout == LAYOUT_LEADERS) {
        if (printer->printed == 0)
            cli_print("%-*s %-*s %9s %9s", HEADING_COLUMNS, "board", NAME_COLUMNS, "leader", "best",
                      "you/all");
        print_leader(&table);
    } else {
        if (printer->printed > 0)
            putchar('\n');
        print_table(home, &table);
    }
    printer->printed++;
}

static int finish(const Printer *printer, const char *if_none)
{
    if (printer->layout == LAYOUT_JSON)
        json_end_array(printer->printed);
    else if (printer->printed == 0)
        cli_print("%s", if_none);
    return printer->status;
}

int command_scores(const Options *options, const Home *home)
{
    Printer printer = {.home = home, .layout = options->json ? LAYOUT_JSON : LAYOUT_TABLES};
    int count;
    ScoreTableId *ids = scores_list(home, options->games, &count);

    for (int i = 0; i < count; i++)
        if (!options->game || options->game == ids[i].game)
            print(&printer, &ids[i]);
    free(ids);
    return finish(&printer, "No scores yet.");
}

int visitor_print_scores(const Home *home, GameList games, Span words)
{
    Printer printer = {.home = home};
    char filter[512] = "";
    bool wants_all = false;

    for (Span word; (word = span_next_word(&words)).length > 0;) {
        wants_all |= span_is(word, "all");
        if (span_is(word, "json"))
            printer.layout = LAYOUT_JSON;
        else
            text_append(filter, sizeof filter, "%.*s ", (int)word.length, word.start);
    }
    FoundTables found = score_search(home, games, span_of(filter));
    if (!wants_all && (filter[0] || printer.layout != LAYOUT_JSON))
        score_search_keep_main(&found);
    if (printer.layout != LAYOUT_JSON && found.count > BOARDS_IN_FULL)
        printer.layout = LAYOUT_LEADERS;
    for (int i = 0; i < found.count; i++)
        print(&printer, &found.all[i].id);
    free(found.all);
    if (printer.layout != LAYOUT_JSON && printer.printed > 0 &&
        (!filter[0] || printer.layout == LAYOUT_LEADERS)) {
        putchar('\n');
        cli_print("Words choose boards: scores breakout hard, scores trial 3, scores all");
    }
    return finish(&printer, filter[0] ? "No board has those words; scores all lists them."
                                      : "No scores yet.");
}

int visitor_print_daily(const Home *home, GameList games)
{
    const int today = clock_utc_day();
    int status = EXIT_SUCCESS;

    cli_print("The daily of %s (UTC): the same levels for all, and one ranked try a game.",
              clock_date_of_day(today).text);
    for (GameList game = games; *game; game++) {
        if (!(*game)->gauntlet)
            continue;
        const Twist *twist = daily_twist_of(*game, today);
        const ScoreTableId id = scores_table_of_daily(*game, today);
        Printer printer = {.home = home};

        putchar('\n');
        cli_print("%s: %s. %s", (*game)->name, twist->name, twist->blurb);
        print(&printer, &id);
        status |= finish(&printer, "Nobody is on the board yet.");
    }
    return status;
}
