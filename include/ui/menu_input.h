/* Works a scene's menu by keys and the mouse. */
#ifndef UI_MENU_INPUT_H
#define UI_MENU_INPUT_H

#include "ui/scene.h"

/* Whether a key has a meaning in every list, whatever it is bound to. */
bool menu_input_reserves(int key);

/* What a key means outside play. Reserved keys and the menu's hotkeys beat the bindings. */
Command menu_input_command(const Menu *menu, const Event *event, Command bound);

/* Whether the key moves the cursor or turns a dial. */
bool menu_input_repeats(const Event *event, Command command);

void menu_input(Scene *scene, const Event *event, Command command);

#endif
