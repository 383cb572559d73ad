/* Pages, which take the screen, and cards, which lie over a page or a field. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/paint.h"

/* A page with keys along its foot. It grows with the screen. Returns the inside. */
Canvas page_draw(const Canvas *screen, const char *title, const char *footer);

/* The same with a second column of a field's width in `side`, which is empty without the room. */
Canvas page_draw_wide(const Canvas *screen, const char *title, const char *footer, Canvas *side);
bool page_can_be_wide(const Canvas *screen);

/* A card over the middle of `under`, with its title band in the colour of `tone`. The size is that
 * of the inside, which it returns. */
Canvas card_draw(const Canvas *under, const char *title, Style tone, int width, int height);

/* The rows that a banner takes at scale 1. */
enum { BANNER_ROWS = 7 };

/* Large letters above a card of this height, if both fit; their margin goes first. STYLE_LOGO
 * shades them. Returns the part of `under` to put the card on. */
Canvas card_banner(const Canvas *under, const char *text, Style style, int card_height);

#endif
