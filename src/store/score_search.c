#include "store/score_search.h"

#include <stdlib.h>
#include <string.h>

HeadingText score_heading_text(const ScoreHeading *heading)
{
    HeadingText line = {""};

    text_append(line.text, sizeof line.text, "%s%s%s", heading->title, heading->part[0] ? ", " : "",
                heading->part);
    return line;
}

static bool has_word(Span text, Span word)
{
    char wanted[sizeof(HeadingText)];

    word.length -= word.length > 0 && word.start[word.length - 1] == ',';
    span_to_text(word, wanted, sizeof wanted);
    while (text.length > 0) {
        Span next = span_next_word(&text);
        next.length -= next.length > 0 && next.start[next.length - 1] == ',';
        if (span_is(next, wanted))
            return true;
    }
    return false;
}

static bool matches(const FoundTable *table, Span words)
{
    const HeadingText text = score_heading_text(&table->heading);

    for (Span word; (word = span_next_word(&words)).length > 0;)
        if (!span_is(word, "all") && !has_word(span_of(text.text), word) &&
            !(table->id.kind == RUN_CHAPTER && span_is(word, RUN_KIND_NAMES[RUN_CHAPTER])))
            return false;
    return table->heading.title[0];
}

static bool names_its_date(const FoundTable *table, Span words)
{
    return has_word(words, span_of(strchr(table->heading.part, ' ') + 1));
}

static long level_number(const FoundTable *table)
{
    const char *space = strchr(table->heading.part, ' ');
    return table->id.kind == RUN_TRIAL && space ? strtol(space, NULL, 10) : 0;
}

static int compare_tables(const void *left, const void *right)
{
    const FoundTable *a = left;
    const FoundTable *b = right;
    const int by_game = strcmp(a->id.game->name, b->id.game->name);
    const int by_title = strcmp(a->heading.title, b->heading.title);

    if (by_game != 0)
        return by_game;
    if (a->id.kind != b->id.kind)
        return a->id.kind < b->id.kind ? -1 : 1;
    if (by_title != 0)
        return by_title;
    if (a->id.is_month != b->id.is_month)
        return a->id.is_month ? 1 : -1;
    if (level_number(a) != level_number(b))
        return level_number(a) < level_number(b) ? -1 : 1;
    return a->id.kind == RUN_DAILY ? strcmp(b->heading.part, a->heading.part)
                                   : strcmp(a->heading.part, b->heading.part);
}

FoundTables score_search(const Home *home, GameList games, Span words)
{
    const bool wants_all = has_word(words, span_of("all"));
    const bool may_want_past = wants_all || memchr(words.start, '-', words.length);
    int count;
    ScoreTableId *ids = scores_list(home, games, &count);
    FoundTables found = {.all = malloc((size_t)max_int(count, 1) * sizeof *found.all)};

    for (int i = 0; found.all && i < count; i++) {
        FoundTable *table = &found.all[found.count];
        if (!may_want_past && scores_table_is_past(&ids[i]))
            continue;
        *table = (FoundTable){ids[i], scores_load_heading(home, &ids[i])};
        found.count +=
            (wants_all || !scores_table_is_past(&table->id) || names_its_date(table, words)) &&
            matches(table, words);
    }
    if (found.count > 0)
        qsort(found.all, (size_t)found.count, sizeof *found.all, compare_tables);
    free(ids);
    return found;
}

void score_search_keep_main(FoundTables *found)
{
    int kept = 0;

    for (int i = 0; i < found->count; i++)
        if (found->all[i].id.kind == RUN_CAMPAIGN || found->all[i].id.kind == RUN_DAILY)
            found->all[kept++] = found->all[i];
    if (kept > 0)
        found->count = kept;
}
