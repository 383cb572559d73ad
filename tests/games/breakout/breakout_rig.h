/* A breakout level under test. Only one is open at a time: opening the next frees the last. */
#ifndef TESTS_BREAKOUT_RIG_H
#define TESTS_BREAKOUT_RIG_H

#include "games/breakout/breakout.h"
#include "games/breakout/rules/state.h"
#include "support/check.h"
#include "support/games.h"

#define CLASSIC_WALL "levels/breakout/classic/01-the-wall.txt"

/* One brick in a corner, for tests that only need the wall to stay uncleared. */
#define FAR_BRICK "bricks:\nd.............\nend\n"

typedef struct {
    Play *play;
    BreakoutState *state;
    const BreakoutLevel *level;
} BreakoutRig;

BreakoutRig breakout_rig_open(const char *text);
BreakoutRig breakout_rig_open_file(const char *path);

/* Takes ownership of a loaded level. */
BreakoutRig breakout_rig_start(Level *base, Start start);

/* Puts the only ball in flight, `degrees` clockwise from straight up. */
Ball *breakout_rig_place_ball(BreakoutRig rig, float x, float y, float degrees);

void breakout_rig_run(BreakoutRig rig, int ticks);

/* Runs while the mouse keeps the paddle under the first ball. */
void breakout_rig_rally(BreakoutRig rig, int ticks);

/* Runs until the first ball changes its course, and fails if that takes ten seconds. */
void breakout_rig_run_to_bounce(BreakoutRig rig);

void breakout_rig_press(BreakoutRig rig, Button button);
void breakout_rig_point(BreakoutRig rig, int x);

/* Drops a bonus on the paddle and lets it be caught. */
void breakout_rig_catch(BreakoutRig rig, Bonus bonus);

Brick *breakout_rig_brick(BreakoutRig rig, int column, int row);
float breakout_rig_speed(BreakoutRig rig);
const char *breakout_rig_picture(BreakoutRig rig);

/* Asserts the invariants that hold after every tick of every wall. */
void breakout_rig_check(const Play *play);

#endif
