/* The bot's sense of direction: roughly how far each tile is from the keys, the gems and the exit.
 * It knows walls and how high a jump goes, and nothing of timing or foes; the search finds those.
 */
#ifndef GAMES_PLATFORMER_BOT_NAVIGATION_H
#define GAMES_PLATFORMER_BOT_NAVIGATION_H

#include "games/platformer/rules/state.h"

/* The prizes, the boss and the exit. */
enum { GOALS_MAX = PRIZES_MAX + 2 };

typedef struct {
    Spot spot;
    uint16_t *distances; /* for each tile, column by column */
} Goal;

typedef struct {
    const Course *course;
    Goal goals[GOALS_MAX]; /* in the order in which to reach them */
    int goal_count;
    uint16_t *memory;
} Guide;

/* False without memory. Close it either way. */
bool platformer_guide_open(Guide *guide, const Course *course);
void platformer_guide_close(Guide *guide);

/* In tiles: through every goal that is left, and on to the exit. */
float platformer_guide_remaining(const Guide *guide, const Scene *scene, bool with_gems);

#endif
