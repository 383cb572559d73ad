/* One frame: the top scene with any notice over it, or a message that the window is too small. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include "ui/scene.h"

bool frame_fits(const Canvas *screen);

/* Draws on `ui->screen`, which must be blank. */
void frame_draw(Ui *ui);

#endif
