/* One frame: the scene with any notice over it, or else the size that the terminal needs. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include "ui/scene.h"

/* A second, on a link that keeps up. */
int frame_rate(const App *app);

bool frame_fits(const Canvas *screen);

/* Draws it and sends it. The loop decides when. */
void frame_show(App *app);

#endif
