/* Hands keys and the mouse to the top scene, and works its menu. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/scene.h"

void ui_input(Ui *ui, const Event *event);

#endif
