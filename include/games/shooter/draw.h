/* The picture of the field. */
#ifndef GAMES_SHOOTER_DRAW_H
#define GAMES_SHOOTER_DRAW_H

#include "games/shooter/battle.h"

void shooter_draw(const void *state, const Level *level, Canvas *canvas);

#endif
