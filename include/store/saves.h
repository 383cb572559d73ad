/* The one saved run of a game and set: how its level began, and the inputs since. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "engine/input_log.h"
#include "store/home.h"
#include "store/sets.h"

typedef struct {
    uint64_t run;   /* names the run for good; 0 if there is none */
    uint64_t owner; /* names the process that plays it */
    bool ranked;
    uint32_t first_seed;
    int first_level;
    Start start;
    InputLog inputs;
    uint64_t hash; /* of where the inputs lead */
    int score_reached, stat_reached, seconds_reached;
} Save;

typedef enum {
    SAVE_CLAIM,  /* a new or resumed run: take the place, and the run from any other process */
    SAVE_UPDATE, /* go on with it */
    SAVE_END,    /* it is over: free the place */
} SaveAct;

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_DISPLACED,  /* another run has the place; this one still scores */
    SAVE_TAKEN_OVER, /* another process has resumed this run; this one neither saves nor scores */
} SaveResult;

/* Free `save->inputs` whatever it returns. */
bool saves_load(Save *save, const Home *home, const LevelSet *set, Error *error);

SaveResult saves_store(const Save *save, SaveAct act, const Home *home, const LevelSet *set,
                       Error *error);

#endif
