/* Ranking a table's rows, and entering one. */
#include "store/scores.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "os/clock.h"
#include "store/moderation.h"
#include "store/score_files.h"
#include "store/visitors.h"

/* A visitor's marks for their runs that have rows, so that pruning reads no board. */
static const char ON_BOARDS[] = "on-boards";

/* A table as it is stored. */
typedef struct {
    ScoreHeading heading;
    ScoreRows rows;
    BoardFile board;
    Moderation moderation;
} StoredTable;

static int compare_rows(const Score *a, const Score *b)
{
    if (a->ticks != b->ticks)
        return a->ticks < b->ticks ? -1 : 1;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return (a->run > b->run) - (a->run < b->run);
}

/* On a board only format 1's rows are stored with names. They all stay, however many are one
 * visitor's. */
static bool is_format_1(const Score *row)
{
    return row->name[0];
}

static bool share_a_row(const Score *a, const Score *b)
{
    return a->visitor == b->visitor && editions_match(a->edition, b->edition) && !is_format_1(a) &&
           !is_format_1(b);
}

/* Leaves out the hidden rows, and all but a visitor's best. `slots` is a hash table of the rows
 * that stay, each as its index plus 1. */
static void keep_one_row_each(ScoreRows *rows, const Moderation *moderation)
{
    const uint32_t size = 2 * (uint32_t)rows->count + 1;
    int *slots = calloc(size, sizeof *slots);
    int kept = 0;

    for (int i = 0; slots && i < rows->count; i++) {
        const Score *row = &rows->all[i];
        uint32_t at = (uint32_t)hash_bits(0, row->visitor) % size;

        if (moderation_hides(moderation, row->visitor, row->run))
            continue;
        while (slots[at] && !share_a_row(&rows->all[slots[at] - 1], row))
            at = (at + 1) % size;
        if (!slots[at]) {
            rows->all[kept++] = *row;
            slots[at] = kept;
        } else if (compare_rows(row, &rows->all[slots[at] - 1]) < 0) {
            rows->all[slots[at] - 1] = *row;
        }
    }
    rows->count = kept;
    free(slots);
}

/* A run of format 1 that has been resumed has a newer row. */
static void drop_resumed_runs(ScoreRows *rows, int format_1_count)
{
    for (int old = format_1_count; old-- > 0;) {
        int newer = old + 1;
        while (newer < rows->count && rows->all[newer].run != rows->all[old].run)
            newer++;
        if (newer < rows->count)
            rows->all[old] = rows->all[--rows->count];
    }
}

static bool read_stored(StoredTable *stored, const Home *home, const ScoreTableId *id, Error *error)
{
    *stored = (StoredTable){0};

    bool whole = top_ten_read(home, id, &stored->heading, &stored->rows, error);
    const int format_1_count = stored->rows.count;
    if (home_is_in_arcade(home)) {
        whole &= board_read(&stored->board, home, id, &stored->heading, &stored->rows, error);
        stored->moderation = moderation_load(&home->arcade);
        for (int i = 0; i < format_1_count; i++)
            stored->rows.all[i].visitor =
                visitors_find_in_format_1(&home->arcade, span_of(stored->rows.all[i].name));
        drop_resumed_runs(&stored->rows, format_1_count);
        keep_one_row_each(&stored->rows, &stored->moderation);
    }
    return whole;
}

static void free_stored(StoredTable *stored)
{
    free(stored->rows.all);
    free(stored->board.content.bytes);
    moderation_free(&stored->moderation);
}

/* The best few of the rows that it is offered, in order. It saves sorting a whole board. */
typedef struct {
    int max;
    bool wants_worst;
    int count;
    const Score *rows[SCORES_SHOWN + 1];
} Shortlist;

static void offer(Shortlist *list, const Score *row)
{
    int at = list->count;

    for (; at > 0 && (compare_rows(row, list->rows[at - 1]) < 0) != list->wants_worst; at--)
        list->rows[at] = list->rows[at - 1];
    list->rows[at] = row;
    list->count = min_int(list->count + 1, list->max);
}

/* Whether a row is among the best of its own edition. */
static bool is_kept(const Score *row, const Score *others, int count)
{
    int ahead = 0;

    for (int i = 0; i < count; i++)
        ahead +=
            editions_match(others[i].edition, row->edition) && compare_rows(&others[i], row) < 0;
    return ahead < SCORES_KEPT;
}

static bool is_own(const Score *row, const Home *home)
{
    return home->visitor != 0 && row->visitor == home->visitor;
}

static void show_row(ScoreTable *table, const Home *home, const Score *row, int place)
{
    Score *shown = &table->rows[table->count++];

    *shown = *row;
    shown->place = place;
    shown->is_own = is_own(row, home);
    if (row->visitor != 0 || (home_is_in_arcade(home) && !is_format_1(row)))
        memcpy(shown->name, visitors_name(&home->arcade, row->visitor).text, sizeof shown->name);
    if (!row->date[0])
        memcpy(shown->date, clock_date(row->time).text, sizeof shown->date);
}

static void show_neighbours(ScoreTable *table, const Home *home, const ScoreRows *rows,
                            const Score *own, Edition current)
{
    Shortlist above = {.max = SCORES_NEAR, .wants_worst = true};
    Shortlist rest = {.max = 1 + SCORES_NEAR};
    int ahead = 0;

    for (const Score *row = rows->all; row < rows->all + rows->count; row++)
        if (editions_match(row->edition, current)) {
            const bool is_ahead = compare_rows(row, own) < 0;
            offer(is_ahead ? &above : &rest, row);
            ahead += is_ahead;
        }
    for (int i = -above.count; i < rest.count; i++)
        if (ahead + i >= SCORES_KEPT)
            show_row(table, home, i < 0 ? above.rows[-1 - i] : rest.rows[i], ahead + i + 1);
}

static void fill_table(ScoreTable *table, const Home *home, const ScoreRows *rows, Edition current)
{
    Shortlist top = {.max = SCORES_KEPT};
    Shortlist old = {.max = SCORES_SHOWN};
    const Score *own = NULL;

    table->count = table->total = 0;
    for (int i = 0; i < rows->count; i++) {
        const bool is_current = editions_match(rows->all[i].edition, current);
        offer(is_current ? &top : &old, &rows->all[i]);
        table->total += is_current;
        if (is_current && is_own(&rows->all[i], home))
            own = &rows->all[i];
    }
    for (int i = 0; i < top.count; i++)
        show_row(table, home, top.rows[i], i + 1);
    if (own)
        show_neighbours(table, home, rows, own, current);
    table->current_count = table->count;
    for (int i = 0; i < old.count && table->count < SCORES_SHOWN; i++)
        if (is_own(old.rows[i], home) || is_kept(old.rows[i], table->rows, table->count))
            show_row(table, home, old.rows[i], 0);
}

bool scores_load(ScoreTable *table, const Home *home, const ScoreTableId *id, Edition current,
                 Error *error)
{
    StoredTable stored;
    const bool whole = read_stored(&stored, home, id, error);

    *table = (ScoreTable){
        .id = *id, .heading = id->kind == RUN_DAILY ? scores_heading_of_daily(id) : stored.heading};
    fill_table(table, home, &stored.rows, current);
    free_stored(&stored);
    return whole;
}

/* A process removes a row only when it has seen ten better ones, so no race can lose a score. */
static bool enter_in_top_ten(ScoreTable *table, const Home *home, ScoreRows *rows,
                             const Score *score, Edition current, Error *error)
{
    bool entered = true;

    top_ten_add(rows, score);
    fill_table(table, home, rows, current);
    for (int i = 0; i < rows->count && entered; i++) {
        if (!is_kept(&rows->all[i], rows->all, rows->count))
            top_ten_delete(home, &table->id, rows->all[i].run);
        else if (rows->all[i].run == score->run)
            entered = top_ten_write(home, table, &rows->all[i], error);
    }
    return entered;
}

/* Those whom `row` is ahead of, and `old` was not. */
static void find_passed(ScoreTable *table, const ScoreRows *rows, const Score *row,
                        const Score *old)
{
    const int own = scores_own_row(table);
    Shortlist passed = {.max = own < 0 ? 0 : max_int(1, SCORES_KEPT + 1 - table->rows[own].place)};

    for (const Score *other = rows->all; other < rows->all + rows->count; other++)
        if (other->visitor != 0 && editions_match(other->edition, row->edition) &&
            compare_rows(row, other) < 0 && (old->run == 0 || compare_rows(other, old) < 0))
            offer(&passed, other);
    for (int i = 0; i < passed.count; i++)
        table->change.passed[i] = passed.rows[i]->visitor;
    table->change.passed_count = passed.count;
}

/* The new run is marked first and the old one unmarked last, so a row's run is never pruned. */
static bool store_on_board(const ScoreTable *table, const Home *home, const BoardFile *board,
                           const Score *row, uint64_t old_run, Error *error)
{
    const bool moves_mark = home->visitor != 0 && !table->id.is_month;

    if ((moves_mark && !mark_set(&home->state, ON_BOARDS, row->run, true, error)) ||
        !board_write(board, table, row, error))
        return false;
    if (moves_mark && old_run != row->run)
        mark_set(&home->state, ON_BOARDS, old_run, false, &(Error){0});
    return true;
}

/* The visitor's row, which is added with a `run` of 0 if there is none. NULL if memory runs out. */
static Score *own_row(ScoreRows *rows, const Score *row)
{
    for (int i = 0; i < rows->count; i++)
        if (share_a_row(&rows->all[i], row) || rows->all[i].run == row->run)
            return &rows->all[i];
    if (!GROW(rows->all, rows->count, rows->capacity))
        return NULL;
    rows->all[rows->count] = (Score){0};
    return &rows->all[rows->count++];
}

/* Puts the row among the others if it is its visitor's best, and gives the one that it replaces. */
static bool replace_own_row(StoredTable *stored, const ScoreTableId *id, Score *row, Score *old)
{
    Score *own = moderation_hides(&stored->moderation, row->visitor, row->run)
                     ? NULL
                     : own_row(&stored->rows, row);

    if (!own)
        return false;
    *old = *own;
    if (old->run == row->run && old->score == row->score)
        row->time = old->time;
    if (old->run != 0 && !id->is_month && compare_rows(row, old) > 0)
        return false;
    *own = *row;
    return true;
}

static bool enter_on_board(ScoreTable *table, const Home *home, StoredTable *stored, Score row,
                           Edition current, Error *error)
{
    Score old;

    row.name[0] = '\0';

    const bool is_best = replace_own_row(stored, &table->id, &row, &old);
    fill_table(table, home, &stored->rows, current);
    if (!is_best)
        return true;
    if (!store_on_board(table, home, &stored->board, &row, old.run, error))
        return false;
    table->change.is_new = old.run != row.run;
    find_passed(table, &stored->rows, &row, &old);
    return true;
}

bool scores_enter(ScoreTable *table, const Home *home, const Score *score, Edition current,
                  Error *error)
{
    StoredTable stored;
    bool entered = read_stored(&stored, home, &table->id, error);

    table->change = (ScoreChange){0};
    if (!home_is_in_arcade(home))
        entered = enter_in_top_ten(table, home, &stored.rows, score, current, error);
    else if (entered)
        entered = enter_on_board(table, home, &stored, *score, current, error);
    free_stored(&stored);
    return entered;
}

int scores_rank(const ScoreTable *table, uint64_t run)
{
    for (int row = 0; row < table->count; row++)
        if (table->rows[row].run == run)
            return row;
    return -1;
}

int scores_own_row(const ScoreTable *table)
{
    for (int row = 0; row < table->current_count; row++)
        if (table->rows[row].is_own)
            return row;
    return -1;
}

static bool find_runs_on_boards(const Home *home, void (*found)(void *context, uint64_t run),
                                void *context)
{
    const Marks marks = marks_load(&home->state, ON_BOARDS);
    Moderation moderation = moderation_load(&home->arcade);

    for (int i = 0; i < marks.count; i++)
        if (!marks_have(&moderation.removed, marks.all[i]))
            found(context, marks.all[i]);
    moderation_free(&moderation);
    free(marks.all);
    return marks.is_whole;
}

bool scores_find_runs(const Home *home, GameList games, void (*found)(void *context, uint64_t run),
                      void *context)
{
    if (home_is_in_arcade(home))
        return find_runs_on_boards(home, found, context);

    int count;
    ScoreTableId *ids = scores_list(home, games, &count);
    bool whole = ids != NULL;

    for (int i = 0; ids && i < count; i++) {
        StoredTable stored;
        whole &= read_stored(&stored, home, &ids[i], &(Error){0});
        for (int row = 0; row < stored.rows.count; row++)
            found(context, stored.rows.all[row].run);
        free_stored(&stored);
    }
    free(ids);
    return whole;
}
