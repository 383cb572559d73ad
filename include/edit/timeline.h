/* A level rehearsed once from start to end, so that any moment of it can be shown at once. */
#ifndef EDIT_TIMELINE_H
#define EDIT_TIMELINE_H

#include "engine/play.h"

enum { TIMELINE_MAX_TICKS = 30 * 60 * TICKS_PER_SECOND };

typedef struct {
    Play *play;
} Snapshot;

/* All zeros is an empty one. */
typedef struct {
    Play *play; /* at the moment that was sought last */
    int length; /* in ticks */
    Snapshot *snapshots;
    int snapshot_count, snapshot_capacity;
    int *cues; /* the ticks at which something new begins */
    int cue_count, cue_capacity;
} Timeline;

/* For a game with Editing.previewing. `level` must outlive it. False without memory. */
bool timeline_open(Timeline *timeline, const Game *game, const Level *level, const Start *start);

/* Stops at the ends. */
void timeline_seek(Timeline *timeline, int tick);

/* The nearest cue before (-1) or after (1) this tick, or else that end. */
int timeline_next_cue(const Timeline *timeline, int tick, int direction);

void timeline_close(Timeline *timeline);

#endif
