#include "engine/level_check.h"

#include <stdlib.h>

Level *level_check_reading(const Game *game, const Source *source, const Source *library,
                           Faults *faults)
{
    Source checked = *source;
    Error error;
    Level *level = level_load(game, source, library, &error);

    checked.faults = faults;
    faults->count = 0;
    faults->is_full = false;

    /* A checking reader would close the picture, and so report faults of a level other than the one
     * that plays. The warning takes the place of that reading. */
    if (level && !game_is_foreign_text(game, source->text) &&
        reader_find_missing_end(source, &error))
        faults_add(faults, FAULT_WARNING, &error);
    else
        free(level_load(game, &checked, library, &(Error){0}));

    if (!level && faults->count == 0)
        faults_add(faults, FAULT_ERROR, &error);
    return level;
}

void level_review(const Game *game, const Level *level, const Source *source, Faults *faults)
{
    Source checked = *source;

    checked.faults = faults;
    if (game->review)
        game->review(level, &checked);
}

Level *level_check(const Game *game, const Source *source, const Source *library, Faults *faults)
{
    Level *level = level_check_reading(game, source, library, faults);

    if (level)
        level_review(game, level, source, faults);
    return level;
}
