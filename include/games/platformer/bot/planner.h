/* One search for a way on from a position: what it is worth, and which keys are worth trying. */
#ifndef GAMES_PLATFORMER_BOT_PLANNER_H
#define GAMES_PLATFORMER_BOT_PLANNER_H

#include "engine/play.h"
#include "games/platformer/bot/navigation.h"

enum { PLANNER_VISIT_SLOTS = 1 << 17, BANNED_JUMPS_MAX = 512 };

typedef struct {
    NavMap nav;
    ProgressHook progress;
    int percent_done; /* to report; while 0, the search's own is */
    int beats_left;   /* for all searches together */
    bool with_gems;
    uint64_t bans[BANNED_JUMPS_MAX]; /* the jumps that it may not make */
    int ban_count;
    uint16_t visits[PLANNER_VISIT_SLOTS];
    float least_remaining; /* of any position yet */
    TilePos furthest;
} PlatformerPlanner;

static inline const PlatformerState *platformer_state_of(const Play *play)
{
    return (const PlatformerState *)(const void *)play->state;
}

/* Appends a way to the exit without a death, or through a minute in an arena, and leaves `play` at
 * its end. It tries at most `beats`. */
bool platformer_plan_route(PlatformerPlanner *planner, Play *play, Plan *plan, bool with_gems,
                           int beats);

/* Forbids a jump from this position. False if no more can be forbidden. */
bool platformer_ban_jump(PlatformerPlanner *planner, const Play *play);

#endif
