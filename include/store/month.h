/* An arcade's board of the month: points for a game's dailies. They reward coming back more than
 * one great day, and depend on nobody else's runs. */
#ifndef STORE_MONTH_H
#define STORE_MONTH_H

#include "store/daily.h"

#define MONTH_RULE "Each daily earns 10 points, and 5 for each level won."

/* Levels past the boss earn none. */
int month_points(const Game *game, const DailyAttempt *attempt);

/* Counts a visitor's points again, for the month that has this day. The row's run is their best
 * daily. */
bool month_enter(const Home *home, const Game *game, int day, Error *error);

#endif
