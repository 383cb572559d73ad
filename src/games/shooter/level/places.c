#include "games/shooter/level/places.h"

const char *shooter_place_of_step(const Source *source, int step)
{
    const Source plain = source_unchecked(source);
    Error error;
    Reader reader = reader_open(&plain, &error);
    bool in_wave = false;

    for (Line line; reader_next(&reader, &line);) {
        if (line.kind == LINE_SECTION)
            in_wave = span_is(line.key, "wave");
        else if (in_wave && step-- == 0)
            return line.key.start;
    }
    return NULL;
}

const char *shooter_place_of_enemy(const ShooterStage *stage, const Source *source, int kind,
                                   const char *key, int skip)
{
    const Source plain = source_unchecked(source);
    Error error;
    Reader reader = reader_open(&plain, &error);
    int current = stage->library_enemy_count - 1;
    bool in_enemy = false;
    bool in_boss = false;

    for (Line line; current <= kind && reader_next(&reader, &line);) {
        if (line.kind == LINE_SECTION) {
            /* The first phase continues the boss's own definition. */
            const bool continues = in_boss && span_is(line.key, "phase");
            in_boss = span_is(line.key, "boss");
            in_enemy = in_boss || span_is(line.key, "enemy") || span_is(line.key, "phase");
            current += in_enemy && !continues;
        }
        if (in_enemy && current == kind &&
            (!key || (line.kind == LINE_ENTRY && span_is(line.key, key) && skip-- == 0)))
            return line.key.start;
    }
    return NULL;
}
