/* Finds the things in a course's marks, and whatever about them would spoil play. */
#ifndef GAMES_PLATFORMER_LEVEL_VALIDATE_H
#define GAMES_PLATFORMER_LEVEL_VALIDATE_H

#include "games/platformer/level/level.h"

typedef struct {
    Spot spot; /* its column is -1 if the flaw is in the map as a whole */
    char cause[120];
} Flaw;

static inline bool platformer_is_warp_digit(char mark)
{
    return mark >= MARK_WARP && mark < MARK_WARP + WARP_COUNT;
}

/* Fills in all of a course but its keys, size and marks. */
bool platformer_survey(Course *course, Flaw *flaw);

#endif
