/* A short line that the player types. It takes plain keys, so that the terminal itself applies dead
 * keys and input methods. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "engine/replay.h"
#include "input/event.h"
#include "render/canvas.h"

typedef struct {
    char text[NAME_SIZE];
    bool is_selected; /* typing replaces all of it */
} TextField;

/* Backspace, or a character. What does not fit, or may not be in a name, is left out. */
void text_field_type(TextField *field, const Event *event);

/* In the middle of row `y`. */
void text_field_draw(const TextField *field, Canvas *area, int y);

#endif
