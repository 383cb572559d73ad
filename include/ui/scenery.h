/* The pictures round pages and cards. None of them moves by itself. */
#ifndef UI_SCENERY_H
#define UI_SCENERY_H

#include "engine/play.h"

/* A city at dusk, over the whole canvas. */
void scenery_dusk(Canvas *canvas);

/* Confetti that has fallen for this long. */
void scenery_confetti(Canvas *canvas, int ticks);

/* Turns what is drawn to dark greys, in the look that has them. */
void scenery_fade(Canvas *canvas);

/* Draws a game on `field`, a window of `area`, and its margins on the rest. */
void scenery_game(Canvas *area, Canvas field, const Play *play);

/* A game without its HUD, in its own theme, as large as `area` and its scale allow. */
void scenery_demo(Canvas area, const Play *play);

/* The first moments of a level, without the player. */
void scenery_preview(Canvas area, const Game *game, const Level *level, int number);

#endif
