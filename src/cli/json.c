#include "cli/json.h"

#include <stdio.h>

#include "base/unicode.h"

static bool is_first_member;

static void print_escape(uint32_t code)
{
    enum { PLANE = 0x10000, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, HALF_BITS = 10 };

    if (code >= PLANE) {
        printf("\\u%04x", HIGH_SURROGATE + ((code - PLANE) >> HALF_BITS & 0x3ffu));
        code = LOW_SURROGATE + (code & 0x3ffu);
    }
    printf("\\u%04x", code);
}

/* Only ASCII is printed, so the text is harmless on a terminal too. */
void json_print_string(Span text)
{
    putchar('"');
    while (text.length > 0) {
        size_t plain = 0;
        while (plain < text.length && text.start[plain] >= ' ' && text.start[plain] <= '~' &&
               text.start[plain] != '"' && text.start[plain] != '\\')
            plain++;
        fwrite(span_take(&text, plain).start, 1, plain, stdout);
        if (text.length > 0)
            print_escape(span_next_character(&text));
    }
    putchar('"');
}

void json_begin_object(int index)
{
    fputs(index == 0 ? "[\n{" : "},\n{", stdout);
    is_first_member = true;
}

static void print_name(const char *name)
{
    printf("%s\"%s\": ", is_first_member ? "" : ", ", name);
    is_first_member = false;
}

void json_string(const char *name, const char *value)
{
    print_name(name);
    if (value)
        json_print_string(span_of(value));
    else
        fputs("null", stdout);
}

void json_int(const char *name, int value)
{
    print_name(name);
    printf("%d", value);
}

void json_bool(const char *name, bool value)
{
    print_name(name);
    fputs(value ? "true" : "false", stdout);
}

void json_end_array(int count)
{
    fputs(count == 0 ? "[]\n" : "}\n]\n", stdout);
}
