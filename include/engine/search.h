/* A best-first search over the real rules, a beat at a time, for the bots that look ahead. */
#ifndef ENGINE_SEARCH_H
#define ENGINE_SEARCH_H

#include "engine/play.h"

typedef enum { VERDICT_OPEN, VERDICT_DEAD_END, VERDICT_GOAL } Verdict;

typedef struct {
    Verdict verdict;
    float cost;     /* the lowest is tried first; of equals, the oldest */
    uint64_t place; /* of all positions with one place, only the first is kept */
} Rating;

typedef struct {
    const char *moves; /* the Move letters to try at each beat */
    Rating (*rate)(void *context, const Play *play);
    bool (*allows)(void *context, const Play *play, Move move); /* optional */
    void *context;
    int budget; /* beats to try in all */
    ProgressHook progress;
    float press_cost; /* added for each move on the way but MOVE_KEEP, so that a bot looks calm */
} Search;

/* Appends to `plan` the way to a goal and returns true, or else the way to the position of lowest
 * cost. Either way `play` is left at that way's end. */
bool search_run(const Search *search, Play *play, Plan *plan);

#endif
