/* A player's one ranked attempt at each day's daily. The file is only ever appended to. */
#ifndef STORE_DAILY_H
#define STORE_DAILY_H

#include "engine/game.h"
#include "engine/gauntlet.h"
#include "store/home.h"

typedef struct {
    int day;
    uint64_t run;
    bool finished, won;
    int score, levels_won; /* until it is finished, as last noted */
} DailyAttempt;

/* All zeros is an empty one. */
typedef struct {
    DailyAttempt *attempts;
    int count, capacity;
} DailyLog;

/* Adds a game's attempts to `log`. Free it whatever this returns. */
bool daily_load(DailyLog *log, const Home *home, const Game *game, Error *error);
void daily_free(DailyLog *log);

/* NULL if that day has none. */
const DailyAttempt *daily_find(const DailyLog *log, int day);

/* One day's attempt, whose `run` is 0 if there is none. */
DailyAttempt daily_attempt(const Home *home, const Game *game, int day);

/* Whether a run begun now would be that day's ranked one. A guest has none. */
bool daily_is_open(const DailyAttempt *attempt, bool is_guest);

bool daily_can_be_resumed(const DailyAttempt *attempt, const Home *home);

const Twist *daily_twist_of(const Game *game, int day);

/* Of two runs that are noted for one day, the first counts. */
bool daily_note(const Home *home, const Game *game, const DailyAttempt *attempt, Error *error);

/* The days in a row with an attempt, up to `today`, or up to yesterday while today is still open.
 */
int daily_streak(const DailyLog *logs, int log_count, int today);

#endif
