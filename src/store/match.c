#include "store/match.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "store/index_cache.h"
#include "store/line_file.h"
#include "store/runs.h"

static const char *const RACER_KIND_NAMES[] = {"live", "recorded", "bronze", "silver", "bot", NULL};

bool match_beats(const Match *match, const Match *other)
{
    if (match->starts_at == other->starts_at)
        return match->revised_at > other->revised_at;
    return other->starts_at == 0 || (match->starts_at != 0 && match->starts_at < other->starts_at);
}

uint64_t match_rematch_id(uint64_t id)
{
    return hash_bits(0, id) | 1;
}

int match_find_run(const Match *match, uint64_t run)
{
    for (int i = 0; i < match->count; i++)
        if (match->racers[i].kind == RACER_LIVE && match->racers[i].run == run)
            return i;
    return -1;
}

int match_count_live(const Match *match)
{
    int count = 0;

    for (int i = 0; i < match->count; i++)
        count += match->racers[i].kind == RACER_LIVE;
    return count;
}

bool match_has_live(const Match *match, uint64_t visitor)
{
    for (int i = 0; i < match->count; i++)
        if (match->racers[i].kind == RACER_LIVE && match->racers[i].visitor == visitor)
            return true;
    return false;
}

static void add_racer(Match *match, Racer racer)
{
    if (match->count < MATCH_PLACES)
        match->racers[match->count++] = racer;
}

static void add_recorded(Match *match, const Home *home, const Score *row)
{
    /* Only somebody who races alone meets their own best. */
    if (match_count_live(match) > 1 && match_has_live(match, row->visitor))
        return;
    if (path_exists(runs_path_of_row(home, row).text))
        add_racer(match, (Racer){RACER_RECORDED, row->visitor, row->run});
}

static void add_from_board(Match *match, const Home *home, const ScoreTable *board)
{
    const int own_row = scores_own_row(board);
    const int own = own_row >= 0 ? own_row : board->current_count;

    for (int row = own - 1; row >= 0 && match->count < MATCH_PLACES; row--)
        add_recorded(match, home, &board->rows[row]);
    for (int row = own; row < board->current_count && match->count < MATCH_PLACES; row++)
        add_recorded(match, home, &board->rows[row]);
}

void match_fill_places(Match *match, const Home *home, const LevelSet *campaign)
{
    SetIndex index;

    if (set_index_load(&index, campaign, home, &(Error){0})) {
        const ScoreTableId id = scores_table_of(campaign, MATCH_DIFFICULTY, RUN_TRIAL,
                                                set_index_key(&index, match->level));
        ScoreTable board;

        scores_load(&board, home, &id, scores_edition_of(&id, &index), &(Error){0});
        add_from_board(match, home, &board);
    }
    set_index_free(&index);
    for (int kind = RACER_BRONZE; kind <= RACER_BOT; kind++)
        add_racer(match, (Racer){.kind = kind});
}

static Path match_path(const Home *home)
{
    return path_join(&home->state, "race.txt");
}

bool match_save(const Match *match, const Home *home, Error *error)
{
    const Path path = match_path(home);
    Buffer text = {0};

    buffer_printf(&text, "id = %016" PRIx64 "\ngame = %s\nlevel = %d\n", match->id, match->game,
                  match->level);
    for (const Racer *racer = match->racers; racer < match->racers + match->count; racer++)
        buffer_printf(&text, "racer = %s %016" PRIx64 " %016" PRIx64 "\n",
                      RACER_KIND_NAMES[racer->kind], racer->visitor, racer->run);
    return line_file_replace(&path, "# The latest race.\n", &text, error);
}

static void read_racer(LineFile *lines, Match *match)
{
    Racer racer = {
        .kind = names_find(names_of_list(RACER_KIND_NAMES), span_next_word(&lines->line.value))};

    if (racer.kind >= 0 && line_file_hash(lines, &racer.visitor) &&
        line_file_hash(lines, &racer.run))
        add_racer(match, racer);
}

bool match_load(Match *match, const Home *home)
{
    static const Field FIELDS[] = {
        {"game", FIELD_ASCII, offsetof(Match, game), .max = GAME_NAME_SIZE},
        {"level", FIELD_INT, offsetof(Match, level), 1, LEVEL_NUMBER_MAX, NULL},
    };
    const Path path = match_path(home);
    LineFile lines;

    *match = (Match){0};
    line_file_open(&lines, &path, &(Error){0});
    while (line_file_next(&lines)) {
        if (span_is(lines.line.key, "id"))
            line_file_hash(&lines, &match->id);
        else if (span_is(lines.line.key, "racer"))
            read_racer(&lines, match);
        else
            reader_field(&lines.reader, &lines.line, FIELDS, COUNT_OF(FIELDS), match);
    }
    line_file_close(&lines);
    return match->id != 0 && match->level > 0;
}
