/* A line of text that is being typed, with a caret that moves. */
#ifndef UI_EDITOR_LINE_INPUT_H
#define UI_EDITOR_LINE_INPUT_H

#include "input/event.h"
#include "render/canvas.h"

/* All zeros is an empty one. */
typedef struct {
    char text[TEXT_SIZE(400)];
    size_t caret; /* in bytes */
} LineInput;

/* The caret is at the end. */
LineInput line_input_of(Span text);

void line_input_press(LineInput *input, const Event *event);

/* Fills `row`, and scrolls to keep the caret in view. */
void line_input_draw(const LineInput *input, Canvas row);

#endif
