#include "ui/editor/line_input.h"

#include <string.h>

LineInput line_input_of(Span text)
{
    LineInput input;

    span_to_text(text, input.text, sizeof input.text);
    input.caret = strlen(input.text);
    return input;
}

static size_t letter_before(const LineInput *input)
{
    Span last = {input->text, 0};

    for (Span rest = {input->text, input->caret}; rest.length > 0;)
        last = span_next_letter(&rest);
    return last.length;
}

static size_t letter_after(const LineInput *input)
{
    Span rest = span_of(input->text + input->caret);
    return rest.length > 0 ? span_next_letter(&rest).length : 0;
}

/* Replaces `removed` bytes from `at` on, if the result fits. */
static void replace(LineInput *input, size_t at, size_t removed, Span added)
{
    const size_t length = strlen(input->text);

    if (length - removed + added.length >= sizeof input->text)
        return;
    memmove(input->text + at + added.length, input->text + at + removed, length - at - removed + 1);
    memcpy(input->text + at, added.start, added.length);
    input->caret = at + added.length;
}

void line_input_press(LineInput *input, const Event *event)
{
    const int key = event->key;

    if (key == KEYCODE_LEFT)
        input->caret -= letter_before(input);
    else if (key == KEYCODE_RIGHT)
        input->caret += letter_after(input);
    else if (key == KEYCODE_HOME || key == KEYCODE_END)
        input->caret = key == KEYCODE_HOME ? 0 : strlen(input->text);
    else if (key == KEYCODE_BACKSPACE)
        replace(input, input->caret - letter_before(input), letter_before(input), span_of(""));
    else if (key == KEYCODE_DELETE)
        replace(input, input->caret, letter_after(input), span_of(""));
    else if (event->control && key == 'u')
        replace(input, 0, input->caret, span_of(""));
    else if (!event->control && key < KEYCODE_LEFT &&
             unicode_is_allowed((uint32_t)event->character))
        replace(input, input->caret, 0, span_of(unicode_encode((uint32_t)event->character).text));
}

void line_input_draw(const LineInput *input, Canvas row)
{
    const int after = text_columns(input->text + input->caret);
    const int before = text_columns(input->text) - after;
    const int left = min_int(0, row.width - 1 - before - min_int(after, row.width / 4));
    const size_t under = letter_after(input);

    canvas_fill(&row, 0, 0, row.width, 1, ' ', STYLE_TRAY);
    canvas_text(&row, left, 0, input->text, STYLE_STRONG);
    canvas_span(&row, left + before, 0,
                under > 0 ? (Span){input->text + input->caret, under} : span_of(" "), STYLE_CURSOR);
}
