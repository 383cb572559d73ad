/* A pilot that looks ahead through the real rules. */
#ifndef GAMES_SHOOTER_BOT_BOT_H
#define GAMES_SHOOTER_BOT_BOT_H

#include "engine/play.h"

/* Plays on from a play at its start until there is an outcome, or the budget is spent. */
void shooter_bot_play(Play *play, ProgressHook progress, Plan *plan);

void shooter_prove(const Level *level, const Start *start, ProgressHook progress, Proof *proof);

#endif
