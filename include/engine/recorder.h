/* Turns a run into the lines of its replay. The caller takes them from `lines` to a file. */
#ifndef ENGINE_RECORDER_H
#define ENGINE_RECORDER_H

#include "engine/replay.h"

/* An owner's number has this many bits. */
enum { RECORDER_OWNER_BITS = 20 };

typedef struct {
    Buffer lines;
    uint32_t owner;
    bool ranked;
    InputLog inputs;  /* those that no line has yet */
    int ticks;        /* of the whole run */
    int checked_tick; /* of the last fingerprint */

    /* What the file has already. */
    LevelKey level;
    uint64_t library;
    Build build;
} Recorder;

/* The first lines of a new run. */
void recorder_begin(Recorder *recorder, const ReplayHeader *header);

/* The line that takes a run over. Once the run has been read, go on with recorder_continue(). */
void recorder_claim(Recorder *recorder);
void recorder_continue(Recorder *recorder, const Replay *replay);

/* The resumed run is at the tick where it stopped. */
void recorder_resume(Recorder *recorder, const Run *run);

/* The run has just opened this level. */
void recorder_level(Recorder *recorder, const Run *run, Span text, Span library, LevelKey key);

/* Call after each tick. True if it has added lines: under a second apart, and at once after a hit.
 */
bool recorder_tick(Recorder *recorder, const Run *run, Input input, bool was_hit);

/* Writes the inputs so far, for those who follow the file. False if there are none. */
bool recorder_catch_up(Recorder *recorder, const Run *run);

/* Each first writes the inputs so far. */
void recorder_pause(Recorder *recorder, const Run *run, bool for_silence);
void recorder_flush(Recorder *recorder, const Run *run);
void recorder_result(Recorder *recorder, const Run *run);

/* After the last level's result. */
void recorder_end(Recorder *recorder, const Run *run);

void recorder_free(Recorder *recorder);

#endif
