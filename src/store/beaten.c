#include "store/beaten.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/line_file.h"
#include "store/moderation.h"
#include "store/visitors.h"

static Path file_of(const Home *home, const ScoreTableId *table)
{
    return path_join(&home->state, "beaten/%s.txt", scores_table_name(table).text);
}

void beaten_note(const Path *arcade, uint64_t visitor, const Beaten *beaten)
{
    const Home home = visitors_home_of(arcade, visitor);
    const Path path = file_of(&home, &beaten->table);
    Buffer text = {0};

    /* Writing would bring back the folder of a visitor whom the host has deleted. */
    if (!path_exists(home.state.text))
        return;
    buffer_printf(&text, "beaten = %016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %s\n", beaten->by,
                  beaten->run, (uint64_t)beaten->time, beaten->where);
    line_file_replace(&path, "", &text, &(Error){0});
}

void beaten_forget(const Home *home, const ScoreTableId *table)
{
    unlink(file_of(home, table).text);
}

static bool read_note(const Home *home, Beaten *beaten)
{
    const Path path = file_of(home, &beaten->table);
    uint64_t time = 0;
    LineFile lines;

    line_file_open(&lines, &path, &(Error){0});

    const bool is_read = line_file_next(&lines) && line_file_hash(&lines, &beaten->by) &&
                         line_file_hash(&lines, &beaten->run) && line_file_hash(&lines, &time);
    if (is_read)
        span_to_text(span_trimmed(lines.line.value), beaten->where, sizeof beaten->where);
    beaten->time = (Time)(time & INT64_MAX);
    line_file_close(&lines);
    return is_read;
}

static int compare_by_time(const void *left, const void *right)
{
    const Beaten *a = left;
    const Beaten *b = right;

    return (a->time < b->time) - (a->time > b->time);
}

int beaten_take(const Home *home, GameList games, Beaten *latest, int max)
{
    Listing files = folder_list(path_join(&home->state, "beaten").text);
    Beaten *notes = calloc((size_t)max_int(files.count, 1), sizeof *notes);
    Moderation moderation = moderation_load(&home->arcade);
    int count = 0;

    for (int i = 0; notes && i < files.count; i++) {
        Beaten *note = &notes[count];
        if (!scores_parse_table_name(games, listing_name(&files, i), ".txt", &note->table))
            continue;
        count += read_note(home, note) && !moderation_hides(&moderation, note->by, note->run);
        beaten_forget(home, &note->table);
    }
    if (count > 0) {
        qsort(notes, (size_t)count, sizeof *notes, compare_by_time);
        memcpy(latest, notes, (size_t)min_int(count, max) * sizeof *notes);
    }
    moderation_free(&moderation);
    free(notes);
    listing_free(&files);
    return count;
}
