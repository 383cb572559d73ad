#include "edit/entries.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "edit/outline.h"
#include "edit/rewrite.h"

typedef struct {
    Span value;        /* of the line that was asked for */
    int count;         /* of the key's lines */
    const char *above; /* in the line that a new one would follow */
} Lookup;

static Lookup look_up(Span text, const char *key, int index)
{
    const Outline outline = outline_of(text);
    Lookup lookup = {.above = text.start};
    bool above_pictures = true;

    for (int i = 0; i < outline.header_count; i++) {
        const Line *line = &outline.lines[i];
        const bool matches = line_is(line, LINE_ENTRY, key);

        above_pictures &= line->kind == LINE_ENTRY;
        if (matches || (above_pictures && lookup.count == 0))
            lookup.above = line->key.start;
        if (matches && lookup.count++ == index)
            lookup.value = line->value;
    }
    free(outline.lines);
    return lookup;
}

Span entries_get(Span text, const char *key, int index)
{
    return look_up(text, key, index).value;
}

int entries_count(Span text, const char *key)
{
    return look_up(text, key, 0).count;
}

void entries_set(Buffer *text, const char *key, int index, Span value)
{
    Rewrite rewrite = rewrite_begin(text);
    const Lookup lookup = look_up(rewrite.whole, key, index);
    Buffer line = {0};

    buffer_printf(&line, "%s = ", key);
    buffer_add(&line, value);
    if (lookup.value.start)
        rewrite_replace(&rewrite, lookup.value, value);
    else
        rewrite_add_line(&rewrite, lookup.above, buffer_text(&line));
    rewrite_finish(&rewrite, text);
    buffer_free(&line);
}

void entries_remove(Buffer *text, const char *key, int index)
{
    Rewrite rewrite = rewrite_begin(text);
    const Span value = entries_get(rewrite.whole, key, index);

    if (value.start)
        rewrite_remove_line(&rewrite, value.start);
    rewrite_finish(&rewrite, text);
}

void entries_renumber(Buffer *text, const char *key, int from, int step)
{
    Rewrite rewrite = rewrite_begin(text);
    const Outline outline = outline_of(rewrite.whole);

    for (int i = 0; i < outline.count; i++) {
        const Line *line = &outline.lines[i];
        uint64_t number;
        char digits[16];

        if (!line_is(line, LINE_ENTRY, key) || !span_to_unsigned(line->value, 10, &number) ||
            number >= INT_MAX || (int)number < from)
            continue;
        snprintf(digits, sizeof digits, "%d", max_int(1, (int)number + step));
        rewrite_replace(&rewrite, line->value, span_of(digits));
    }
    free(outline.lines);
    rewrite_finish(&rewrite, text);
}
