/* One frame: the scene with any notice over it, or else the size that the terminal needs. */
#ifndef APP_FRAME_H
#define APP_FRAME_H

#include "app/app.h"

/* A second, on a link that keeps up. */
int frame_rate(const App *app);

bool frame_fits(const Canvas *screen);

/* Draws it and sends it. The loop decides when. */
void frame_show(App *app);

#endif
