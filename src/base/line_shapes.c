#include "base/line_shapes.h"

/* Bounds the look ahead from each row of a picture. */
enum { LONGEST_COMMENT_LINES = 20 };

bool line_is_ignored(Span line)
{
    line = span_trimmed(line);
    return line.length == 0 || line.start[0] == '#';
}

static bool is_lower_case(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_letter(char c)
{
    return is_lower_case((char)(c | ('a' ^ 'A')));
}

static bool is_letter_first(Span word)
{
    return word.length > 0 && is_letter(word.start[0]);
}

bool word_is_key(Span word)
{
    bool is_varied = false;

    for (size_t i = 0; i < word.length; i++) {
        const char c = word.start[i];
        if (!is_letter(c) && (c != '_' || i == 0))
            return false;
        is_varied |= c != word.start[0];
    }
    return is_varied;
}

static bool is_lower_case_key(Span word)
{
    return word_is_key(word) && is_lower_case(word.start[0]);
}

bool line_is_heading(Span line)
{
    if (line.length < 2)
        return false;

    const char *last = line.start + line.length - 1;
    if (line.start[0] != '[')
        return *last == ':' && is_lower_case_key(span_between(line.start, last));

    Span inside = span_between(line.start + 1, last);
    return *last == ']' && is_lower_case_key(span_next_word(&inside));
}

/* Takes the next line that is neither blank nor a comment, trimmed. Empty at the end. */
static Span next_statement(Span *rest)
{
    for (Span line; span_next_line(rest, &line);)
        if (!line_is_ignored(line))
            return span_trimmed(line);
    return (Span){rest->start, 0};
}

/* Art such as "[ox]" or "oo=oo" must not count, so a section needs a line below it, and '=' needs
 * its spaces. */
bool text_begins_with_statement(Span rest)
{
    Span line = next_statement(&rest);

    if (line_is_heading(line) && line.start[0] == '[')
        line = next_statement(&rest);
    if (line_is_heading(line))
        return line.start[0] != '[';
    return is_lower_case_key(span_next_word(&line)) && span_is(span_next_word(&line), "=");
}

/* A row of ground also begins with '#', so only "# " and a letter count as a comment here. */
bool text_follows_picture(Span rest)
{
    Span ahead = rest;

    for (int i = 0; i < LONGEST_COMMENT_LINES; i++) {
        Span line;
        if (!span_next_line(&ahead, &line))
            return false;
        if (!line_is_ignored(line))
            return text_begins_with_statement(rest);

        const Span first = span_next_word(&line);
        if (first.length > 0 && (!span_is(first, "#") || !is_letter_first(span_next_word(&line))))
            return false;
    }
    return false;
}
