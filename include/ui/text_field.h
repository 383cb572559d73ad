/* A line that the player types. It takes plain keys, so that the terminal itself applies dead keys
 * and input methods. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "ui/scene.h"

enum { TEXT_FIELD_MAX_COLUMNS = 400 };

typedef struct {
    char text[TEXT_SIZE(TEXT_FIELD_MAX_COLUMNS)];
    int columns;      /* at most */
    size_t caret;     /* in bytes */
    bool is_selected; /* typing replaces all of it */
} TextField;

/* The caret is at the end. */
TextField text_field_of(Span text, int columns);

/* A character that does not fit, or cannot be shown, is left out. */
void text_field_press(TextField *field, const Event *event);

/* SceneType.repeats for a scene with a field. */
bool text_field_repeats(const Event *event, Command command);

/* Fills `row`, and scrolls to keep the caret in view. */
void text_field_draw(const TextField *field, Canvas row);

#endif
