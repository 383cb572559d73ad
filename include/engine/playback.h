/* Plays one level from logged inputs: for resuming, the viewer, demos, --verify and --cast. */
#ifndef ENGINE_PLAYBACK_H
#define ENGINE_PLAYBACK_H

#include "engine/input_log.h"
#include "engine/play.h"

/* All zeros is a closed one. */
typedef struct {
    Level *level;
    Play *play;
    const InputLog *inputs;
    int run, run_began; /* the input run that holds the next tick, and its first tick */

    void **snapshots; /* each a Play, made as ticks are first played */
    int snapshot_count, snapshot_capacity;
    int snapshot_interval; /* in ticks; 0 if none are kept */
} Playback;

/* Closes what was open, and takes over `level`. The inputs stay the caller's. */
bool playback_open(Playback *playback, const Game *game, Level *level, const Start *start,
                   const InputLog *inputs);
void playback_close(Playback *playback);

/* Plays one tick. False at the end of the inputs, and after an outcome. */
bool playback_step(Playback *playback);

/* Call this at tick 0 to allow seeking backward. */
void playback_keep_snapshots(Playback *playback);

/* Goes as near to the tick as the inputs reach. */
void playback_seek(Playback *playback, int tick);

#endif
