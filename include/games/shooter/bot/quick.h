/* The bot's cheap first try in a gauntlet. */
#ifndef GAMES_SHOOTER_BOT_QUICK_H
#define GAMES_SHOOTER_BOT_QUICK_H

#include "engine/play.h"
#include "games/shooter/rules/state.h"

static inline const ShooterState *shooter_state_of(const Play *play)
{
    return (const void *)play->state;
}

/* Under a pack that is about to pass, or else under the nearest enemy that can be damaged. */
float shooter_prey_column(const Play *play);

/* Plays on for about a second, and adds the moves to `plan`. Returns false, and plays nothing,
 * if it sees no safe way. `lookahead` is scratch space. */
bool shooter_play_quickly(Play *play, int home_row, Play *lookahead, Plan *plan);

#endif
