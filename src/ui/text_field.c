#include "ui/text_field.h"

#include <stdio.h>

static void erase_letter(TextField *field)
{
    Span last = span_of(field->text);

    for (Span rest = last; rest.length > 0;)
        last = span_next_letter(&rest);
    field->text[last.start - field->text] = '\0';
}

void text_field_type(TextField *field, const Event *event)
{
    const uint32_t character = (uint32_t)event->character;
    char longer[NAME_SIZE + UTF8_MAX_BYTES];

    /* Space chooses on every other page, so out of habit it must not wipe the text. */
    if (field->is_selected && character == ' ')
        return;
    if (event->key == KEYCODE_BACKSPACE) {
        erase_letter(field);
    } else if (unicode_is_allowed(character)) {
        snprintf(longer, sizeof longer, "%s%s", field->is_selected ? "" : field->text,
                 unicode_encode(character).text);
        span_to_text(span_of(longer), field->text, sizeof field->text);
    }
    field->is_selected = false;
}

void text_field_draw(const TextField *field, Canvas *area, int y)
{
    const int x = (area->width - NAME_COLUMNS) / 2;

    canvas_fill(area, x, y, NAME_COLUMNS, 1, '_', STYLE_TEXT);

    const int end =
        canvas_text(area, x, y, field->text, field->is_selected ? STYLE_CURSOR : STYLE_STRONG);
    if (!field->is_selected)
        canvas_put(area, end, y, ' ', STYLE_CURSOR);
}
