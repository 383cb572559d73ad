/* The upgrades that go off now and then. Each has a meter that some event fills, and faster the
 * more often it was taken. Bricks that one power breaks fill the meters of others. */
#ifndef GAMES_BREAKOUT_RULES_POWERS_H
#define GAMES_BREAKOUT_RULES_POWERS_H

#include "games/breakout/rules/state.h"

typedef enum {
    POWER_ON_TICK,
    POWER_ON_SERVE,
    POWER_ON_CATCH,
    POWER_ON_HIT,   /* a ball harms a brick */
    POWER_ON_BREAK, /* anything breaks one */
    POWER_ON_TOP,
    POWER_ON_SIDE,
    POWER_ON_LOSS, /* of any ball */
} PowerTrigger;

typedef struct {
    PowerTrigger trigger;
    Vec2 position;
    int slot; /* for POWER_ON_HIT only */
} PowerEvent;

/* Call after the wall is built. */
void breakout_powers_start(BreakoutState *state, const Build *build);

void breakout_powers_trigger(BreakoutState *state, const BreakoutLevel *level, PowerEvent event);

/* Call once in each tick of play. */
void breakout_powers_tick(BreakoutState *state, const BreakoutLevel *level);

#endif
