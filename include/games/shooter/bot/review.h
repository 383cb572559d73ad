/* Finds what is legal in a stage but surely a slip. */
#ifndef GAMES_SHOOTER_BOT_REVIEW_H
#define GAMES_SHOOTER_BOT_REVIEW_H

#include "engine/level.h"

/* Implements Game.review. */
void shooter_review(const Level *base, const Source *source);

#endif
