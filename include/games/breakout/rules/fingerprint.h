/* A hash of the state, as Game.fingerprint. */
#ifndef GAMES_BREAKOUT_RULES_FINGERPRINT_H
#define GAMES_BREAKOUT_RULES_FINGERPRINT_H

#include "games/breakout/rules/state.h"

uint64_t breakout_fingerprint(const BreakoutState *state);

#endif
