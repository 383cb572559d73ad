/* A run through a level set: level order, seeds and what carries over. It knows no file and no
 * screen. */
#ifndef ENGINE_RUN_H
#define ENGINE_RUN_H

#include "engine/input_log.h"
#include "engine/level_set.h"
#include "engine/play.h"

/* All zeros but `set` is a run that has not begun. */
typedef struct {
    const LevelSet *set;
    Start start; /* of the current level */
    Level *level;
    Play *play;
    InputLog inputs; /* since that start */
} Run;

typedef enum { RUN_PLAYING, RUN_LEVEL_WON, RUN_LOST, RUN_WON } RunState;

/* Begins a level, and keeps the keyboard of the one before. After an error the run is unchanged. */
bool run_open_level(Run *run, const Start *start, Error *error);

/* One tick on the keyboard's input, which it logs and returns. */
Input run_tick(Run *run);

/* Plays logged inputs again. */
void run_replay(Run *run, const InputLog *inputs);

RunState run_state(const Run *run);

/* How the next level begins, after RUN_LEVEL_WON. */
Start run_next_start(const Run *run);

void run_free(Run *run);

#endif
