/* The bot's sense of direction: roughly how far each tile is from the keys, the gems and the exit.
 * It knows walls and how high a jump goes, and nothing of timing or foes; the search finds those.
 */
#ifndef GAMES_PLATFORMER_BOT_NAVIGATION_H
#define GAMES_PLATFORMER_BOT_NAVIGATION_H

#include "games/platformer/rules/state.h"

/* The prizes, the boss and the exit. */
enum { NAV_GOALS_MAX = KEY_ITEMS_MAX + 2 };

typedef struct {
    TilePos pos;
    uint16_t *distances; /* for each tile, column by column */
} NavGoal;

typedef struct {
    const PlatformerLevel *level;
    NavGoal goals[NAV_GOALS_MAX]; /* in the order in which to reach them */
    int goal_count;
    uint16_t *memory;
} NavMap;

/* False without memory. Close it either way. */
bool platformer_nav_init(NavMap *nav, const PlatformerLevel *level);
void platformer_nav_free(NavMap *nav);

/* In tiles: through every goal that is left, and on to the exit. */
float platformer_nav_remaining(const NavMap *nav, const PlatformerState *state, bool with_gems);

#endif
