/* A recorded try that plays beside the player's own: the ghost, and the pace to beat. */
#ifndef ENGINE_RIVAL_H
#define ENGINE_RIVAL_H

#include "engine/replay.h"

/* All zeros is no rival. It must stay where it is while it is open. */
typedef struct {
    Replay replay;
    InputLog inputs;                /* of a rival that has no replay */
    Playback playback;              /* closed if the rival never played this level */
    int first_score;                /* at the level's start */
    int result;                     /* of the level, or 0 if the rival did not win it */
    int splits[CHECKPOINT_MAX + 1]; /* in a timed level: its timer at each checkpoint, or 0 */
} Rival;

/* The index of a replay's try at this level, a won one if there is any, or -1. Only a try under
 * today's rules and from the same place counts. */
int rival_find_try(const Replay *replay, uint64_t content, const Start *start, bool is_endless);

/* Each opens the rival's try at the level that the run has open, and brings it to the same tick. */
void rival_open_recorded(Rival *rival, const Run *run);
void rival_open_inputs(Rival *rival, const Run *run, const Start *start);

/* Call after each of the player's ticks. */
void rival_keep_up(Rival *rival, const Play *play);

void rival_free(Rival *rival);

#endif
