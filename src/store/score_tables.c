/* Which score tables there are, and what they are called. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "store/score_files.h"
#include "store/sets.h"

static const char MONTH[] = "month";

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

ScoreTableId scores_table_of_month(const Game *game, int day)
{
    const long day_of_month = strtol(clock_date_of_day(day).text + sizeof "YYYY-MM", NULL, 10);
    ScoreTableId id = scores_table_of_daily(game, day + 1 - (int)day_of_month);

    id.is_month = true;
    return id;
}

bool scores_table_is_past(const ScoreTableId *id)
{
    const int today = clock_utc_day();

    return id->kind == RUN_DAILY &&
           id->level <
               (id->is_month ? scores_table_of_month(id->game, today).level : (uint64_t)today);
}

const char *scores_table_kind(const ScoreTableId *id)
{
    return id->is_month ? MONTH : RUN_KIND_NAMES[id->kind];
}

ScoreHeading scores_heading_of_daily(const ScoreTableId *id)
{
    ScoreHeading heading = {0};

    snprintf(heading.title, sizeof heading.title, "%s", id->game->name);
    snprintf(heading.part, sizeof heading.part, "%s %.*s", scores_table_kind(id),
             (int)strlen(id->is_month ? "YYYY-MM" : "YYYY-MM-DD"),
             clock_date_of_day((int)id->level).text);
    return heading;
}

Edition scores_edition_of(const ScoreTableId *id, const SetIndex *index)
{
    Edition edition = index->edition;

    for (int i = 0; i < index->count && id->kind == RUN_TRIAL; i++)
        if (index->keys[i].name == id->level)
            edition.levels = index->keys[i].content;
    return edition;
}

ScoreTableName scores_table_name(const ScoreTableId *id)
{
    ScoreTableName name = {""};

    text_append(name.text, sizeof name.text, "%s.%s", id->set_key,
                DIFFICULTY_NAMES[id->difficulty]);
    if (id->kind != RUN_CAMPAIGN)
        text_append(name.text, sizeof name.text, "+%s+%016" PRIx64, scores_table_kind(id),
                    id->level);
    return name;
}

/* From "KIND+LEVEL". */
static bool parse_part(const char *part, ScoreTableId *id)
{
    const Span word = {part, strcspn(part, "+")};

    id->is_month = span_is(word, MONTH);
    id->kind = id->is_month ? RUN_DAILY
                            : (RunKind)max_int(names_find(names_of_list(RUN_KIND_NAMES), word), 0);
    return part[word.length] && span_to_unsigned(span_of(part + word.length + 1), 16, &id->level) &&
           (id->kind != RUN_DAILY || id->level <= DAY_MAX);
}

bool scores_parse_table_name(GameList games, const char *name, const char *suffix, ScoreTableId *id)
{
    ScoreTableName stem;
    const size_t length = strlen(name) - strlen(suffix);

    if (length >= sizeof stem.text || strcmp(name + length, suffix) != 0)
        return false;
    snprintf(stem.text, sizeof stem.text, "%.*s", (int)length, name);

    const char *part = strchr(stem.text, '+');
    *id = (ScoreTableId){.game = game_find(games, (Span){name, strcspn(name, ".")})};
    snprintf(id->set_key, sizeof id->set_key, "%.*s", (int)strcspn(stem.text, "+"), stem.text);

    char *last = strrchr(id->set_key, '.');
    if (!id->game || !last || (part && !parse_part(part + 1, id)))
        return false;
    *last = '\0';
    id->difficulty =
        (Difficulty)max_int(names_find(names_of_list(DIFFICULTY_NAMES), span_of(last + 1)), 0);
    return strcmp(scores_table_name(id).text, stem.text) == 0;
}

/* An arcade of format 1 had tables only for the built-in sets. */
static bool is_format_1_table(const Home *home, const ScoreTableId *id)
{
    const char *dot = strchr(id->set_key, '.');
    LevelSet set = {0};
    const bool is_table =
        id->kind == RUN_CAMPAIGN &&
        (!home_is_in_arcade(home) || (dot && set_open_built_in(&set, id->game, dot + 1)));

    set_close(&set);
    return is_table;
}

ScoreTableId *scores_list(const Home *home, GameList games, int *count)
{
    const bool in_arcade = home_is_in_arcade(home);
    const char *suffix = in_arcade ? ".txt" : "";
    Listing tables = folder_list(in_arcade ? board_folder(home).text : home->scores.text);
    Listing old = folder_list(home->scores.text);
    ScoreTableId *ids =
        calloc((size_t)max_int(tables.count, 0) + (size_t)max_int(old.count, 1), sizeof *ids);

    *count = 0;
    for (int i = 0; ids && i < tables.count; i++)
        *count += scores_parse_table_name(games, listing_name(&tables, i), suffix, &ids[*count]);
    for (int i = 0; ids && i < old.count; i++) {
        ScoreTableId *id = &ids[*count];
        if (!scores_parse_table_name(games, listing_name(&old, i), ".txt", id))
            continue;
        ScoreTableName newer = scores_table_name(id);
        text_append(newer.text, sizeof newer.text, "%s", suffix);
        *count += is_format_1_table(home, id) && !listing_has(&tables, newer.text);
    }
    listing_free(&tables);
    listing_free(&old);
    return ids;
}

ScoreHeading scores_load_heading(const Home *home, const ScoreTableId *id)
{
    ScoreHeading heading = {0};
    ScoreRows rows = {0};

    if (id->kind == RUN_DAILY)
        return scores_heading_of_daily(id);
    if (!board_read_heading(home, id, &heading)) {
        heading = (ScoreHeading){0};
        top_ten_read(home, id, &heading, &rows, &(Error){0});
    }
    free(rows.all);
    return heading;
}
