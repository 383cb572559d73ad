/* A brush for each character of a map. */
#ifndef GAMES_PLATFORMER_EDIT_PALETTE_H
#define GAMES_PLATFORMER_EDIT_PALETTE_H

#include "edit/editing.h"

void platformer_fill_palette(Palette *palette);

#endif
