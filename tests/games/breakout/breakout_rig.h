/* A wall of breakout under test. There is one at a time: opening the next frees the last. */
#ifndef TESTS_BREAKOUT_RIG_H
#define TESTS_BREAKOUT_RIG_H

#include "games/breakout/breakout.h"
#include "games/breakout/rules/state.h"
#include "support/check.h"
#include "support/games.h"

#define CLASSIC_WALL "levels/breakout/classic/01-the-wall.txt"

/* A brick out of the way, for tests in which the wall only has to stay unbeaten. */
#define FAR_BRICK "bricks:\nd.............\nend\n"

typedef struct {
    Play *play;
    Breakout *game;
    const Layout *layout;
} Court;

Court court_open(const char *text);
Court court_open_file(const char *path);

/* Takes over a loaded level. */
Court court_start(Level *level, Start start);

/* Puts the only ball in flight, `degrees` clockwise from straight up. */
Ball *court_throw(Court court, float x, float y, float degrees);

void court_run(Court court, int ticks);

/* With the mouse keeping the paddle under the first ball. */
void court_rally(Court court, int ticks);

/* Runs until the first ball changes its course, and fails if that takes ten seconds. */
void court_run_to_bounce(Court court);

void court_press(Court court, Button button);
void court_point(Court court, int x);

/* Drops a bonus on the paddle and lets it be caught. */
void court_catch(Court court, Bonus bonus);

Brick *court_brick(Court court, int column, int row);
float court_speed(Court court);
const char *court_picture(Court court);

/* What must hold after every tick of every wall. */
void court_check(const Play *play);

#endif
