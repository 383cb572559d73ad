/* The gauntlet's upgrades. powers.c has those that go off now and then. The others change a rule
 * where it stands. */
#ifndef GAMES_BREAKOUT_RULES_UPGRADES_H
#define GAMES_BREAKOUT_RULES_UPGRADES_H

#include "engine/rules.h"

/* Indices in BREAKOUT_UPGRADES and in a Build. */
typedef enum {
    BREAKOUT_UP_TWIN,
    BREAKOUT_UP_SPLITTER,
    BREAKOUT_UP_JUGGLER,
    BREAKOUT_UP_DRILL,
    BREAKOUT_UP_SWEET_SPOT,
    BREAKOUT_UP_WRECKER,
    BREAKOUT_UP_GLASS_CANNON,
    BREAKOUT_UP_SEEKER,
    BREAKOUT_UP_TRAMPOLINE,
    BREAKOUT_UP_TESLA,
    BREAKOUT_UP_WILDFIRE,
    BREAKOUT_UP_SHRAPNEL,
    BREAKOUT_UP_CROSSCUT,
    BREAKOUT_UP_FRENZY,
    BREAKOUT_UP_HAIL,
    BREAKOUT_UP_RICOCHET,
    BREAKOUT_UP_FAREWELL,
    BREAKOUT_UP_TURRET,
    BREAKOUT_UP_LANCE,
    BREAKOUT_UP_ROCKETS,
    BREAKOUT_UP_SAPPER,
    BREAKOUT_UP_LONG_PADDLE,
    BREAKOUT_UP_MIRROR,
    BREAKOUT_UP_BUMPERS,
    BREAKOUT_UP_NET,
    BREAKOUT_UP_TRACTOR,
    BREAKOUT_UP_DEFLECTOR,
    BREAKOUT_UP_MAGNET,
    BREAKOUT_UP_PINATA,
    BREAKOUT_UP_GOLD_RUSH,
    BREAKOUT_UP_SECOND_WIND,
    BREAKOUT_UP_COUNT,
} BreakoutUpgrade;

extern const Upgrade BREAKOUT_UPGRADES[BREAKOUT_UP_COUNT + 1];

/* What a build does to the balls' speed, and to the paddle's length in PADDLE_LENGTH_STEP. */
float breakout_build_speed_factor(const Build *build);
int breakout_build_paddle_steps(const Build *build);

#endif
