/* One search for a way on from a position: what it is worth, and which keys are worth trying. */
#ifndef GAMES_PLATFORMER_BOT_PLANNER_H
#define GAMES_PLATFORMER_BOT_PLANNER_H

#include "engine/play.h"
#include "games/platformer/bot/navigation.h"

enum { VISIT_SLOTS = 1 << 17, BANS_MAX = 512 };

typedef struct {
    Guide guide;
    ProgressHook progress;
    int percent_done; /* to report; while 0, the search's own is */
    int beats_left;   /* for all searches together */
    bool with_gems;
    uint64_t bans[BANS_MAX]; /* the jumps that it may not make */
    int ban_count;
    uint16_t visits[VISIT_SLOTS];
    float least_remaining; /* of any position yet */
    Spot furthest;
} Scout;

static inline const Scene *scene_of(const Play *play)
{
    return (const Scene *)(const void *)play->state;
}

/* Appends a way to the exit without a death, or through a minute in an arena, and leaves `play` at
 * its end. It tries at most `beats`. */
bool platformer_scout_on(Scout *scout, Play *play, Plan *plan, bool with_gems, int beats);

/* Forbids a jump from this position. False if no more can be forbidden. */
bool platformer_scout_ban_jump(Scout *scout, const Play *play);

#endif
