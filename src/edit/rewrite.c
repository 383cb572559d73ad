#include "edit/rewrite.h"

#include <string.h>

static bool ends_a_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

bool spans_match(Span a, Span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

Span line_around(Span text, const char *at)
{
    const char *end = at;

    while (at > text.start && !ends_a_line(at[-1]))
        at--;
    while (end < span_end(text) && !ends_a_line(*end))
        end++;
    return (Span){at, (size_t)(end - at)};
}

int line_number_of(Span text, const char *at)
{
    int number = 1;

    for (Span line; span_next_line(&text, &line) && span_end(line) < at;)
        number++;
    return number;
}

const char *line_place(Span text, int line, int column)
{
    Span found;

    while (span_next_line(&text, &found))
        if (--line <= 0)
            return found.start + clamp_int(column - 1, 0, (int)found.length);
    return text.start;
}

/* Empty for a last line that has none. */
static Span ending_of(Span text, const char *at)
{
    const char *end = span_end(line_around(text, at));
    Span rest = {end, (size_t)(span_end(text) - end)};

    span_next_line(&rest, &(Span){0});
    return (Span){end, (size_t)(rest.start - end)};
}

Rewrite rewrite_begin(const Buffer *text)
{
    return (Rewrite){.whole = buffer_text(text), .rest = buffer_text(text)};
}

void rewrite_replace(Rewrite *rewrite, Span old, Span new)
{
    buffer_add(&rewrite->out, span_take(&rewrite->rest, (size_t)(old.start - rewrite->rest.start)));
    span_take(&rewrite->rest, old.length);
    buffer_add(&rewrite->out, new);
}

void rewrite_add_line(Rewrite *rewrite, const char *at, Span line)
{
    const Span above = line_around(rewrite->whole, at);
    const Span own = ending_of(rewrite->whole, at);
    const Span ending = own.length > 0 ? own : ending_of(rewrite->whole, rewrite->whole.start);

    rewrite_replace(rewrite, (Span){own.start, 0}, ending.length > 0 ? ending : span_of("\n"));
    if (line.length > 0)
        buffer_add(&rewrite->out,
                   (Span){above.start, (size_t)(span_trimmed(above).start - above.start)});
    buffer_add(&rewrite->out, line);
}

void rewrite_remove_line(Rewrite *rewrite, const char *at)
{
    const Span line = line_around(rewrite->whole, at);

    rewrite_replace(rewrite, (Span){line.start, line.length + ending_of(rewrite->whole, at).length},
                    span_of(""));
}

bool rewrite_finish(Rewrite *rewrite, Buffer *text)
{
    buffer_add(&rewrite->out, rewrite->rest);
    if (rewrite->out.failed) {
        buffer_free(&rewrite->out);
        return false;
    }
    buffer_free(text);
    *text = rewrite->out;
    return true;
}
