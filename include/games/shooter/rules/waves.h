/* Plays the cues of the waves in order. */
#ifndef GAMES_SHOOTER_RULES_WAVES_H
#define GAMES_SHOOTER_RULES_WAVES_H

#include "games/shooter/rules/state.h"

/* An endless level plays one wave, and any other all of them. */
void shooter_script_start(Battle *battle, const Stage *stage, const Start *start);

void shooter_script_tick(Battle *battle, const Stage *stage);

/* Whether all has been sent, and is destroyed or gone. */
bool shooter_script_is_over(const Battle *battle, const Stage *stage);

#endif
