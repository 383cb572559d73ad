#include "engine/level_set.h"

#include <stdlib.h>

#include "base/hash.h"

const Source *set_source(const LevelSet *set, int number)
{
    return &set->levels[clamp_int(number, 1, set->count) - 1];
}

Level *set_load(const LevelSet *set, int number, Error *error)
{
    return level_load(set->game, set_source(set, number), &set->library, error);
}

int set_clamp_number(const LevelSet *set, const Level *level, int number)
{
    return level->endless ? number : min_int(number, set->count);
}

bool set_check(const LevelSet *set, Error *error)
{
    for (int number = 1; number <= set->count; number++) {
        Level *level = set_load(set, number, error);
        if (!level)
            return false;
        free(level);
    }
    return true;
}

uint64_t set_level_hash(const LevelSet *set, int number)
{
    Span rest = set_source(set, number)->text;
    Span line;
    uint64_t hash = 0;

    while (span_next_line(&rest, &line)) {
        line = span_trimmed(line);
        if (line.length > 0)
            hash = hash_int(hash_text(hash, line.start, line.length), '\n');
    }
    return hash;
}
