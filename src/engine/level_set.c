#include "engine/level_set.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"

struct Generator {
    Pieces pieces; /* read when the first level is made */
    LevelOrder order;
    Buffer text; /* of `order`, unless its number is 0 */
    Source source;
    char name[48];
};

bool set_make_gauntlet(LevelSet *set)
{
    set->generator = set->game->gauntlet ? calloc(1, sizeof *set->generator) : NULL;
    if (set->generator)
        set->count = set->game->gauntlet->length;
    set_generate_from(set, 1, 0);
    return set->generator != NULL;
}

void set_free_gauntlet(LevelSet *set)
{
    if (set->generator)
        buffer_free(&set->generator->text);
    free(set->generator);
}

void set_generate_from(const LevelSet *set, uint32_t seed, int twist)
{
    if (set->generator)
        set->generator->order = (LevelOrder){.seed = seed, .twist = twist};
}

static const Source *generate(struct Generator *generator, const Game *game, int number)
{
    if (generator->order.number == number)
        return &generator->source;
    if (generator->pieces.count == 0)
        pieces_load(&generator->pieces, game->name);
    generator->order.number = number;
    generator->text.length = 0;
    game->gauntlet->generate(&generator->pieces, generator->order, &generator->text);
    snprintf(generator->name, sizeof generator->name, "gauntlet %" PRIu32 ", level %d",
             generator->order.seed, number);
    generator->source = source_of(generator->name, buffer_text(&generator->text));
    return &generator->source;
}

const Source *set_source(const LevelSet *set, int number)
{
    if (set->generator)
        return generate(set->generator, set->game, max_int(number, 1));
    return &set->levels[clamp_int(number, 1, set->count) - 1];
}

Level *set_load(const LevelSet *set, int number, Error *error)
{
    return level_load(set->game, set_source(set, number), &set->library, error);
}

int set_clamp_number(const LevelSet *set, const Level *level, int number)
{
    return level->endless || set->generator ? number : min_int(number, set->count);
}

bool set_check(const LevelSet *set, Error *error)
{
    for (int number = 1; number <= set->count && !set->generator; number++) {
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
