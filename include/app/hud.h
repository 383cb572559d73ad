/* A level in play, on the whole screen: its field, the frame round it, and the figures. */
#ifndef APP_HUD_H
#define APP_HUD_H

#include "store/sets.h"
#include "world/play.h"

/* The game's part of the screen. */
Canvas hud_field(const Canvas *screen, const Game *game);

/* `foot` is a line of keys, shown where there is room. */
void hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number, const char *foot);

#endif
