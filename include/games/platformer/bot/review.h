/* Finds what is legal in a level but surely a slip. */
#ifndef GAMES_PLATFORMER_BOT_REVIEW_H
#define GAMES_PLATFORMER_BOT_REVIEW_H

#include "engine/level.h"

/* Implements Game.review. */
void platformer_review(const Level *base, const Source *source);

#endif
