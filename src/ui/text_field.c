#include "ui/text_field.h"

#include <stdio.h>
#include <string.h>

TextField text_field_of(Span text, int columns)
{
    TextField field = {.columns = columns};

    span_to_text(text, field.text, (size_t)TEXT_SIZE(columns));
    field.caret = strlen(field.text);
    return field;
}

static size_t letter_before(const TextField *field)
{
    Span last = {field->text, 0};

    for (Span rest = {field->text, field->caret}; rest.length > 0;)
        last = span_next_letter(&rest);
    return last.length;
}

static size_t letter_after(const TextField *field)
{
    Span rest = span_of(field->text + field->caret);
    return rest.length > 0 ? span_next_letter(&rest).length : 0;
}

/* Replaces `removed` bytes from `at` on, if the result fits. */
static void replace(TextField *field, size_t at, size_t removed, Span added)
{
    char wanted[sizeof field->text + UTF8_MAX_BYTES];

    snprintf(wanted, sizeof wanted, "%.*s%.*s%s", (int)at, field->text, (int)added.length,
             added.start, field->text + at + removed);

    const TextField changed = text_field_of(span_of(wanted), field->columns);
    if (added.length > 0 && strcmp(changed.text, wanted) != 0)
        return;
    *field = changed;
    if (at + added.length < field->caret)
        field->caret = at + added.length;
}

void text_field_press(TextField *field, const Event *event)
{
    const int key = event->key;
    const bool is_character =
        !event->control && key < KEYCODE_LEFT && unicode_is_allowed((uint32_t)event->character);

    /* Space chooses on every other page, so out of habit it must not wipe the text. */
    if (field->is_selected && event->character == ' ')
        return;
    if (field->is_selected && is_character)
        *field = text_field_of(span_of(""), field->columns);
    field->is_selected = false;
    if (key == KEYCODE_LEFT)
        field->caret -= letter_before(field);
    else if (key == KEYCODE_RIGHT)
        field->caret += letter_after(field);
    else if (key == KEYCODE_HOME || key == KEYCODE_END)
        field->caret = key == KEYCODE_HOME ? 0 : strlen(field->text);
    else if (key == KEYCODE_BACKSPACE)
        replace(field, field->caret - letter_before(field), letter_before(field), span_of(""));
    else if (key == KEYCODE_DELETE)
        replace(field, field->caret, letter_after(field), span_of(""));
    else if (event->control && key == 'u')
        replace(field, 0, field->caret, span_of(""));
    else if (is_character)
        replace(field, field->caret, 0, span_of(unicode_encode((uint32_t)event->character).text));
}

bool text_field_repeats(const Event *event, Command command)
{
    (void)command;
    return event->key != KEYCODE_ENTER && event->key != KEYCODE_ESCAPE;
}

void text_field_draw(const TextField *field, Canvas row)
{
    const int after = text_columns(field->text + field->caret);
    const int before = text_columns(field->text) - after;
    const int left = min_int(0, row.width - 1 - before - min_int(after, row.width / 4));
    const size_t under = letter_after(field);

    canvas_fill(&row, 0, 0, row.width, 1, '_', STYLE_TEXT);
    canvas_text(&row, left, 0, field->text, field->is_selected ? STYLE_CURSOR : STYLE_STRONG);
    if (!field->is_selected)
        canvas_span(&row, left + before, 0,
                    under > 0 ? (Span){field->text + field->caret, under} : span_of(" "),
                    STYLE_CURSOR);
}
