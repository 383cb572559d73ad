/* The rules as the engine calls them; see Game in engine/game.h. `data` is a ShooterState. */
#ifndef GAMES_SHOOTER_RULES_TICK_H
#define GAMES_SHOOTER_RULES_TICK_H

#include "games/shooter/rules/state.h"

/* Indices into Status.stats and Game.stats. */
enum { SHOOTER_STAT_DESTROYED, SHOOTER_STAT_HITS_TAKEN, SHOOTER_STAT_BEST_CHAIN };

void shooter_start(void *data, const Level *level, const Start *start);
void shooter_tick(void *data, const Level *level, Input input);
Status shooter_status(const void *data);
uint64_t shooter_fingerprint(const void *data);

#endif
