/* The bot's distance maps: roughly how far each tile is from the keys, the gems and the exit. They
 * account for walls and jump height. Timing and enemies are left to the search. */
#ifndef GAMES_PLATFORMER_BOT_NAVIGATION_H
#define GAMES_PLATFORMER_BOT_NAVIGATION_H

#include "games/platformer/rules/boss_weakness.h"

/* The goals are the keys and gems, the boss and the exit. */
enum { NAV_GOALS_MAX = KEY_ITEMS_MAX + 2 };

/* In a room with marks, a cue points at a mark, or at a boss that rests by a wall. */
enum { NAV_SPOTS = BOSS_PHASE_COUNT + 2 };

typedef struct {
    TilePos item;        /* the tile to take or bump */
    TilePos pos;         /* where the hero's legs are then */
    uint16_t *distances; /* for each tile, column by column */
} NavGoal;

typedef struct {
    const PlatformerLevel *level;
    NavGoal goals[NAV_GOALS_MAX]; /* in the order in which to reach them */
    int goal_count;
    NavGoal spots[NAV_SPOTS];
    bool skips_keys; /* and spring blocks */
    uint16_t *memory;
} NavMap;

/* Returns false if memory runs out. Call platformer_nav_free() in either case. */
bool platformer_nav_init(NavMap *nav, const PlatformerLevel *level);
void platformer_nav_free(NavMap *nav);

/* The distance in tiles from the hero, through every remaining goal, to the exit. */
float platformer_nav_remaining(const NavMap *nav, const PlatformerState *state, bool with_gems);

/* The distance in tiles from the hero to what a boss's cue points at. */
float platformer_nav_to_cue(const NavMap *nav, const PlatformerState *state, BossCue cue);

#endif
