/* One frame: the top scene with any notice over it, or a message that the window is too small. */
#ifndef UI_FRAME_H
#define UI_FRAME_H

#include "ui/scene.h"

bool frame_fits(const Canvas *screen);

/* Draws on `ui->screen`, which must be blank. */
void frame_draw(Ui *ui);

/* Draws over the last frame, which must still be on `ui->screen`. Returns false, and draws nothing,
 * if a whole frame is needed. */
bool frame_update(Ui *ui);

#endif
