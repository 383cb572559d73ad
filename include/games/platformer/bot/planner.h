/* The bot's search: what a position costs, and which keys are worth trying from it. */
#ifndef GAMES_PLATFORMER_BOT_PLANNER_H
#define GAMES_PLATFORMER_BOT_PLANNER_H

#include "engine/play.h"
#include "games/platformer/bot/navigation.h"

enum { PLANNER_VISIT_SLOTS = 1 << 17, BANNED_JUMPS_MAX = 512 };

typedef struct {
    NavMap nav;
    ProgressHook progress;
    int percent_done; /* the progress to report; while 0, the search reports its own */
    int beats_left;   /* the budget that all searches share */
    float tick_cost;  /* in tiles of remaining distance */
    int time_to_beat; /* on the level's clock */
    bool with_gems;
    uint64_t bans[BANNED_JUMPS_MAX]; /* the jumps that a plan may not make */
    int ban_count;
    uint16_t visits[PLANNER_VISIT_SLOTS];
    float least_remaining; /* the shortest remaining distance seen so far */
    TilePos furthest;
} PlatformerPlanner;

static inline const PlatformerState *platformer_state_of(const Play *play)
{
    return (const PlatformerState *)(const void *)play->state;
}

/* Appends to `plan` moves that reach the exit, or survive a minute in an arena, without a death.
 * Leaves `play` at their end. It tries at most `beats` beats. */
bool platformer_plan_route(PlatformerPlanner *planner, Play *play, Plan *plan, bool with_gems,
                           int beats);

/* Bans jumping from this position. Returns false if the list of bans is full. */
bool platformer_ban_jump(PlatformerPlanner *planner, const Play *play);

#endif
