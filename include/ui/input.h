/* Hands keys and the mouse to the top scene. A held key acts only once, unless the scene wants its
 * repeats, so it never dismisses the card that it has opened. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/scene.h"

void ui_input(Ui *ui, const Event *event, Time now);

/* Hands over a press that was kept back, once held_key_due_at() has come. */
void ui_input_catch_up(Ui *ui, Time now);

#endif
