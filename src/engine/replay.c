#include "engine/replay.h"

#include <stdlib.h>
#include <string.h>

void replay_free(Replay *replay)
{
    for (int i = 0; i < replay->level_count; i++) {
        input_log_free(&replay->levels[i].inputs);
        free(replay->levels[i].claims);
    }
    for (int i = 0; i < replay->text_count; i++)
        buffer_free(&replay->texts[i]);
    buffer_free(&replay->reading.text);
    free(replay->levels);
    free(replay->texts);
    *replay = (Replay){0};
}

Level *replay_load_level(const Replay *replay, int index, Error *error)
{
    const ReplayLevel *recorded = &replay->levels[index];
    const Source text = source_of("its text", recorded->text);
    const Source library = source_of("its library", recorded->library);
    Error inner;
    Level *level = level_load(replay->header.game, &text, &library, &inner);

    if (!level)
        error_on_line(error, replay->file, recorded->line,
                      "this level does not load: in line %d of %s, %s", inner.line, inner.file,
                      inner.cause);
    return level;
}

bool replay_open_level(const Replay *replay, int index, Playback *playback, Error *error)
{
    const Game *game = replay->header.game;
    const ReplayLevel *recorded = &replay->levels[index];

    if (recorded->rules_version != game->rules_version)
        return error_on_line(
            error, replay->file, recorded->line,
            "this level was played by the %s's rules %d, and this cellcade has rules %d",
            game->name, recorded->rules_version, game->rules_version);

    Level *level = replay_load_level(replay, index, error);
    return level && (playback_open(playback, game, level, &recorded->start, &recorded->inputs) ||
                     error_in(error, replay->file, "out of memory"));
}

int replay_open_next_level(const Replay *replay, int index, int step, Playback *playback,
                           Error *error)
{
    Error later_error;

    for (; index >= 0 && index < replay->level_count; index += step, error = &later_error)
        if (replay_open_level(replay, index, playback, error))
            return index;
    return -1;
}

RunTotals replay_totals_before(const Replay *replay, int index)
{
    RunTotals totals = {0};

    for (int i = 0; i < index; i++)
        totals = run_add_totals(replay->header.game, totals, replay->levels[i].totals);
    return totals;
}

bool replay_is_gauntlet(const ReplayHeader *header)
{
    const char *dot = strchr(header->set_key, '.');
    return header->game->gauntlet && dot && strcmp(dot + 1, SET_GAUNTLET) == 0;
}

void replay_choose_levels(const ReplayHeader *header, const LevelSet *set)
{
    set_generate_from(set, header->start.seed, daily_twist(header->day));
}

LevelSet replay_set_outline(const ReplayHeader *header)
{
    LevelSet set = {.game = header->game, .count = header->set_length};

    memcpy(set.name, header->set_name, sizeof set.name);
    return set;
}
