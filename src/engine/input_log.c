#include "engine/input_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

void input_log_add(InputLog *log, uint32_t input, int ticks)
{
    if (ticks > INPUT_LOG_MAX_TICKS - log->ticks)
        return;
    if (log->count == 0 || log->runs[log->count - 1].input != input) {
        if (!GROW(log->runs, log->count, log->capacity))
            return;
        log->runs[log->count++] = (InputRun){input, 0};
    }
    log->runs[log->count - 1].ticks += ticks;
    log->ticks += ticks;
}

void input_log_free(InputLog *log)
{
    free(log->runs);
    *log = (InputLog){0};
}

static bool read_run(Span word, InputRun *run)
{
    const char *star = memchr(word.start, '*', word.length);
    const size_t digits = star ? (size_t)(star - word.start) : word.length;
    uint64_t input;
    uint64_t ticks = 1;

    if (!span_to_unsigned((Span){word.start, digits}, 16, &input) ||
        (star && !span_to_unsigned((Span){star + 1, word.length - digits - 1}, 16, &ticks)))
        return false;
    *run = (InputRun){(uint32_t)input, (int)(ticks & INT32_MAX)};
    return input <= UINT32_MAX && ticks > 0 && ticks <= INPUT_LOG_MAX_TICKS;
}

bool input_log_read(InputLog *log, Span words)
{
    InputRun run;

    for (Span rest = span_trimmed(words); rest.length > 0;)
        if (!read_run(span_next_word(&rest), &run))
            return false;
    while (words.length > 0 && read_run(span_next_word(&words), &run))
        input_log_add(log, run.input, run.ticks);
    return true;
}
