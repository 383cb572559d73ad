#include "engine/game.h"

#include <stdlib.h>

#include "engine/medals.h"
#include "engine/themes.h"

const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", NULL};
const char *const HUE_NAMES[] = {"plain", "red",     "green", "yellow",
                                 "blue",  "magenta", "cyan",  NULL};

bool game_is_foreign_text(const Game *game, Span text)
{
    return game->foreign.split && game->foreign.split(&text).length > 0;
}

/* A check goes on after an error, to find the others. */
static bool read_level(Level *level, const Game *game, const Source *source, const Source *library,
                       Error *error)
{
    bool loads = game->load(level, source, library, error);

    if (game_is_foreign_text(game, source->text))
        return loads;
    if (loads || source->faults)
        loads &= theme_read_level_keys(level, game, source, error);
    if (loads || source->faults)
        loads &= medals_read_level_keys(level, source, error);
    /* A picture that has swallowed the lines below it causes errors far from their cause. */
    if (!loads && !source->faults)
        reader_find_missing_end(source, error);
    return loads;
}

Level *level_load(const Game *game, const Source *source, const Source *library, Error *error)
{
    Level *level = calloc(1, game->level_size);

    if (!level) {
        error_in(error, source->name, "out of memory");
    } else if (!read_level(level, game, source, library, error)) {
        free(level);
        return NULL;
    }
    return level;
}

int game_find_character(const Game *game, const char *name)
{
    return max_int(0, names_find(NAMES_UNTIL_NULL(game->characters), span_of(name)));
}

const Game *game_find(GameList games, Span name)
{
    while (*games && !span_is(name, (*games)->name))
        games++;
    return *games;
}
