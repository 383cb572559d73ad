#include "solutions/results.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "engine/playback.h"
#include "engine/set_index.h"
#include "store/catalog.h"
#include "store/solutions.h"

enum { HASH_DIGITS = 16 };

Path results_path(const Game *game)
{
    const Path folder = path_of("tests/solutions/results");
    return path_join(&folder, "%s.txt", game->name);
}

static void write_result(const LevelSet *set, const Start *start, FILE *out)
{
    Level *level = set_load(set, start->number, &(Error){0});
    uint64_t name = level_content_hash(set->game, set_source(set, start->number)->text);
    InputLog inputs = {0};
    Playback playback = {0};

    solutions_find(set, start, &inputs);
    if (!level || !playback_open(&playback, set->game, level, start, &inputs))
        abort();
    playback_seek(&playback, inputs.ticks);
    for (int i = 0; i < inputs.count; i++)
        name = hash_int(hash_bits(name, inputs.runs[i].input), inputs.runs[i].ticks);

    const Play *play = playback.play;
    fprintf(out, "%s %d %s = %016" PRIx64 " %016" PRIx64 " %d %d\n", set->name, start->number,
            DIFFICULTY_NAMES[start->difficulty], name, set->game->fingerprint(play->state),
            play->status.carry.score, play->ticks);
    playback_close(&playback);
    input_log_free(&inputs);
}

static void write_set(const LevelSet *set, FILE *out)
{
    for (int number = 1; number <= set->count; number++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const Start start = solutions_start(number, (Difficulty)difficulty);
            write_result(set, &start, out);
        }
    }
}

char *results_compute(const Game *game)
{
    Catalog catalog;
    Bytes text;
    FILE *out = open_memstream(&text.bytes, &text.length);

    if (!out)
        abort();
    fprintf(out, "# Written by `make results`; see tests/solutions/results.h.\nrules = %d\n",
            game->rules_version);
    catalog_fill(&catalog, game, NULL, NULL);
    for (int i = 0; i < catalog.count && catalog.entries[i].origin == ORIGIN_BUILT_IN; i++) {
        LevelSet set;
        if (set_open_built_in(&set, game, catalog.entries[i].name))
            write_set(&set, out);
        set_close(&set);
    }
    catalog_free(&catalog);
    fclose(out);
    return text.bytes;
}

char *results_stored(const Game *game)
{
    Bytes content;
    char *text = file_read(results_path(game).text, &content, &(Error){0})
                     ? strndup(content.bytes, content.length)
                     : strdup("");
    free(content.bytes);
    return text;
}

static bool has_line_starting(const char *text, const char *start, size_t length)
{
    char wanted[160];
    snprintf(wanted, sizeof wanted, "\n%.*s", (int)length, start);
    return strstr(text, wanted) != NULL;
}

Span results_unversioned_change(const char *before, const char *now)
{
    Span rest = span_of(now);
    Span line;

    while (span_next_line(&rest, &line)) {
        const char *equals = memchr(line.start, '=', line.length);
        /* With its newline, so that 12 does not match 120. */
        if (!equals || has_line_starting(before, line.start, line.length + 1))
            continue;
        if (strncmp(line.start, "rules ", strlen("rules ")) == 0)
            break;
        if (has_line_starting(before, line.start, (size_t)(equals + 2 - line.start) + HASH_DIGITS))
            return line;
    }
    return span_of("");
}
