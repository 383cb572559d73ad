/* A run through a level set: level order, seeds and what carries over. It knows no file and no
 * screen. */
#ifndef ENGINE_RUN_H
#define ENGINE_RUN_H

#include "engine/level_set.h"
#include "engine/play.h"

/* The figures of one level, or of several together. */
typedef struct {
    int levels_won;
    int ticks; /* on the levels' timers */
    int stats[STAT_COUNT];
} RunTotals;

/* Which of a set's levels a run plays. */
typedef enum {
    RUN_CAMPAIGN, /* all, up to a bonus chapter */
    RUN_CHAPTER,
    RUN_TRIAL,  /* one */
    RUN_BOSSES, /* each boss, without the level before it */
    RUN_DAILY,  /* the gauntlet of one day */
} RunKind;

/* Every ranked trial has this seed, so that its tries can be compared. */
enum { TRIAL_SEED = 1 };

/* Ended by NULL. */
extern const char *const RUN_KIND_NAMES[];

/* All zeros but `set` is a run that has not begun. */
typedef struct {
    const LevelSet *set;
    RunKind kind;
    Start start;  /* of the current level */
    int position; /* of that level in the set: start.number, unless the set has changed since */
    Level *level;
    Play *play;
    RunTotals before; /* of the earlier levels */
} Run;

typedef enum { RUN_PLAYING, RUN_LEVEL_WON, RUN_LOST, RUN_WON } RunState;

/* Begins a level of the set. After an error the run is unchanged. */
bool run_open_level(Run *run, int position, const Start *start, Error *error);

/* Makes this the current level, which the run then owns. The keyboard carries over, but with
 * the new level's controls. */
void run_take_level(Run *run, int position, const Start *start, Level *level, Play *play);

RunState run_state(const Run *run);

/* Begins the next level, after RUN_LEVEL_WON, with the upgrades that the player now has. */
bool run_advance(Run *run, const Build *build, Error *error);

/* Whether a gauntlet's boss has been beaten, although the run may go on. */
bool run_has_won_gauntlet(const Run *run);

/* How the level after `last` begins. */
Start run_start_after(RunKind kind, const Start *last, Carry carry);

RunTotals run_level_totals(const Play *play);
RunTotals run_add_totals(const Game *game, RunTotals a, RunTotals b);

/* Of the whole run so far. */
RunTotals run_totals(const Run *run);

void run_free(Run *run);

#endif
