#include "engine/input_log.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { AXIS_BITS = 4, AXIS_MASK = 15, AXES_BITS = 8, AXES_MASK = 255 };

bool input_log_add(InputLog *log, uint32_t input, int ticks)
{
    if (ticks > INPUT_LOG_MAX_TICKS - log->ticks)
        return false;
    if (log->count == 0 || log->runs[log->count - 1].input != input) {
        if (!GROW(log->runs, log->count, log->capacity))
            return false;
        log->runs[log->count++] = (RepeatedInput){input, 0};
    }
    log->runs[log->count - 1].ticks += ticks;
    log->ticks += ticks;
    return true;
}

void input_log_free(InputLog *log)
{
    free(log->runs);
    *log = (InputLog){0};
}

static void add_letter(Buffer *out, char first, uint32_t axis)
{
    buffer_add(out, (Span){&(char){(char)(first + (int)(axis & AXIS_MASK))}, 1});
}

void input_log_write(const RepeatedInput *runs, int count, Buffer *out)
{
    for (int i = 0; i < count; i++) {
        const uint32_t input = runs[i].input;
        const uint32_t changed = input ^ (i > 0 ? runs[i - 1].input : 0);

        if (changed >> AXES_BITS)
            buffer_printf(out, "(%" PRIx32 ")", input >> AXES_BITS);
        if (changed >> AXIS_BITS & AXIS_MASK)
            add_letter(out, 'A', input >> AXIS_BITS);
        add_letter(out, 'a', input);
        if (runs[i].ticks > 1)
            buffer_printf(out, "%d", runs[i].ticks);
    }
}

/* Each takes one piece off the front of the text, and returns false if it is damaged. */
static bool read_high_bits(Span *text, uint32_t *input)
{
    const char *end = memchr(text->start, ')', text->length);
    uint64_t bits;

    if (!end || !span_to_unsigned(span_take(text, (size_t)(end - text->start)), 16, &bits))
        return false;
    span_take(text, 1);
    *input = (uint32_t)bits << AXES_BITS | (*input & AXES_MASK);
    return bits <= UINT32_MAX >> AXES_BITS;
}

static bool read_count(Span *text, int *ticks)
{
    size_t digits = 0;
    uint64_t count = 1;

    while (digits < text->length && text->start[digits] >= '0' && text->start[digits] <= '9')
        digits++;
    if (digits > 0 && !span_to_unsigned(span_take(text, digits), 10, &count))
        return false;
    *ticks = (int)(count & INT32_MAX);
    return count > 0 && count <= INPUT_LOG_MAX_TICKS;
}

int input_log_read(InputLog *log, Span text)
{
    uint32_t input = 0;
    int total = 0;

    while (text.length > 0) {
        const char letter = *span_take(&text, 1).start;
        int ticks = 0;

        if (letter >= 'A' && letter <= 'A' + AXIS_MASK)
            input = (input & ~(uint32_t)(AXIS_MASK << AXIS_BITS)) | (uint32_t)(letter - 'A')
                                                                        << AXIS_BITS;
        else if (letter >= 'a' && letter <= 'a' + AXIS_MASK && read_count(&text, &ticks))
            input = (input & ~(uint32_t)AXIS_MASK) | (uint32_t)(letter - 'a');
        else if (letter != '(' || !read_high_bits(&text, &input))
            return -1;
        total += ticks;
        if (total > INPUT_LOG_MAX_TICKS || (log && ticks > 0 && !input_log_add(log, input, ticks)))
            return -1;
    }
    return total;
}
