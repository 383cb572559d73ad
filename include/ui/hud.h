/* A level in play, on the whole screen: its field, the frame round it, and the figures. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "engine/play.h"
#include "store/sets.h"

/* The game's part of the screen. */
Canvas hud_field(const Canvas *screen, const Game *game);

/* `footer` is a line of keys, shown where there is room. */
void hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number,
              const char *footer);

#endif
