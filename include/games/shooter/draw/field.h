/* The picture of the field. */
#ifndef GAMES_SHOOTER_DRAW_FIELD_H
#define GAMES_SHOOTER_DRAW_FIELD_H

#include "games/shooter/rules/state.h"

void shooter_draw(const void *data, const Level *level, Canvas *canvas);

#endif
