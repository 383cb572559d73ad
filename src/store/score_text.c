/* A table's rows as text. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "store/scores.h"

enum { PLACE_COLUMNS = 3, DETAIL_COLUMNS = 12 };

TimeText scores_format_result(const Score *score)
{
    TimeText result = time_text(score->ticks, true);

    if (score->ticks == 0)
        snprintf(result.text, sizeof result.text, "%d", score->score);
    return result;
}

typedef struct {
    char text[32];
} Detail;

static bool is_timed(const ScoreTable *table)
{
    return table->count > 0 && table->rows[0].ticks > 0;
}

static Detail detail_heading(const ScoreTable *table)
{
    const char *stat = table->id.game->stats[0].label;
    Detail detail;

    if (table->heading.survival)
        snprintf(detail.text, sizeof detail.text, "%s   time", stat ? stat : "");
    else
        snprintf(detail.text, sizeof detail.text, "%s",
                 table->id.is_month            ? "days"
                 : is_timed(table)             ? "score"
                 : table->id.kind == RUN_TRIAL ? "time"
                                               : "level");
    for (char *letter = detail.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return detail;
}

static Detail detail_of(const ScoreTable *table, const Score *score)
{
    const int minutes = score->seconds / 60;
    const int seconds = score->seconds % 60;
    Detail detail;

    if (table->heading.survival)
        snprintf(detail.text, sizeof detail.text, "%d %3d:%02d", score->stat, minutes, seconds);
    else if (table->id.kind == RUN_TRIAL && !is_timed(table))
        snprintf(detail.text, sizeof detail.text, "%d:%02d", minutes, seconds);
    else
        snprintf(detail.text, sizeof detail.text, "%d",
                 is_timed(table) ? score->score : score->level);
    return detail;
}

const char *scores_character_of(const ScoreTable *table, const Score *score)
{
    const Character *character = table->id.game->characters;

    for (int number = 1; character && character->name; character++, number++)
        if (number == score->character)
            return character->name;
    return NULL;
}

/* A table with characters has them in the room that its details leave. */
static Detail with_character(const ScoreTable *table, const char *name, Detail detail)
{
    const int room = DETAIL_COLUMNS - 1 - (int)strlen(detail.text);
    Detail both = {""};

    for (int row = 0; row < table->count; row++) {
        if (scores_character_of(table, &table->rows[row]) && room > 0) {
            text_append(both.text, sizeof both.text, "%-*.*s %s", room, room, name ? name : "",
                        detail.text);
            return both;
        }
    }
    return detail;
}

/* A place of more than two digits takes its room from the detail. */
static ScoreLine format_line(const ScoreTable *table, const char *place, const char *name,
                             const char *result, Detail detail, const char *date)
{
    const int last = table->current_count > 0 ? table->rows[table->current_count - 1].place : 0;
    const int extra = max_int(snprintf(NULL, 0, "%d.", last) - PLACE_COLUMNS, 0);
    ScoreLine line = {""};

    text_append(line.text, sizeof line.text, "%*s %s %9.9s %*.14s  %s", PLACE_COLUMNS + extra,
                place, text_padded(name, NAME_COLUMNS).text, result,
                DETAIL_COLUMNS - (table->heading.survival ? 0 : extra), detail.text, date);
    return line;
}

ScoreLine scores_format_row(const ScoreTable *table, int row)
{
    char place[16];

    if (row < 0)
        return format_line(
            table, "", "name",
            table->id.is_month ? "points"
            : is_timed(table)  ? "time"
                               : "score",
            with_character(table, table->id.game->character_noun, detail_heading(table)), "date");

    const Score *score = &table->rows[row];
    snprintf(place, sizeof place, "%d.", score->place);
    return format_line(
        table, score->place > 0 ? place : "old", score->name, scores_format_result(score).text,
        with_character(table, scores_character_of(table, score), detail_of(table, score)),
        score->date);
}

PlaceText scores_format_place(int place)
{
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    PlaceText text;

    snprintf(text.text, sizeof text.text, "%d%s", place,
             ENDINGS[place % 10 > 3 || place % 100 / 10 == 1 ? 0 : place % 10]);
    return text;
}

ScoreLine scores_format_standing(const ScoreTable *table, const Home *home)
{
    const int row = scores_own_row(table);
    ScoreLine line = {""};

    if (row >= 0)
        snprintf(line.text, sizeof line.text, "You are %s of %d.",
                 scores_format_place(table->rows[row].place).text, table->total);
    else if (home_is_in_arcade(home) && table->total > 0)
        snprintf(line.text, sizeof line.text, "%d on this board.", table->total);
    return line;
}
