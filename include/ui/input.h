/* Hands keys and the mouse to the scene, and works its list of choices. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/scene.h"

void dispatch_input(App *app, const Event *event);

/* A key going down, as opposed to coming up or repeating where that is known. */
bool is_fresh_press(const Event *event);

#endif
