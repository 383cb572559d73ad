/* What a run in play is measured against: a ghost, the result to beat, and the splits. */
#ifndef UI_RACE_H
#define UI_RACE_H

#include "engine/rival.h"
#include "store/saved_run.h"

typedef struct {
    GhostKind kind;
    Path file;
    bool has_seed; /* it is a gauntlet, and the race needs its levels */
    uint32_t seed;
} GhostChoice;

typedef struct {
    int ticks; /* on the level's timer */
    int gain;  /* ticks ahead of the rival, if `has_gain` */
    bool has_gain;
} Split;

/* All zeros is an empty one. It must stay where it is while it is open. */
typedef struct {
    Rival rival;
    bool shows_ghost;
    const char *target_label;
    int target; /* a trial's result or a run's score; 0 if there is none to beat */
    Medals medals;
    Medal next_medal;

    /* Of the current level. */
    Split splits[CHECKPOINT_MAX];
    int split_count;
    uint32_t checkpoints_passed; /* a bit for each */
    int split_shown_until;       /* a tick */
} Race;

/* Replaces what `race` held. A trial is raced against the chosen ghost. Any other run keeps pace
 * with the best in its table, unless a file is chosen. */
void race_open(Race *race, SavedRun *saved, const GhostChoice *ghost);

/* The run has gone on to another level, or begun one again. */
void race_next_level(Race *race, const Run *run);

void race_tick(Race *race, const Play *play);

/* The rows for the HUD, the most important first. */
Report race_report(const Race *race, const Run *run);

/* NULL if no ghost is to be drawn. */
const Play *race_ghost(const Race *race);

void race_free(Race *race);

/* "your best", and the like. */
const char *ghost_choice_name(const GhostChoice *ghost);

/* Steps through the choices but a file, and wraps round. */
void ghost_choice_turn(GhostChoice *ghost, int step);

#endif
