/* Hands keys and the mouse to the top scene, and works its menu. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/scene.h"

void ui_input(Ui *ui, const Event *event);

/* What a key means outside play: the arrows, Enter and Space work however the keys are bound. */
Command ui_menu_command(int key, Command bound);

#endif
