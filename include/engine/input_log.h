/* A sequence of inputs, run-length coded, and its text form in replays and solutions.
 *
 * In the text, a letter from `a` to `p` is one tick whose x axis has that packed value (0 to 15),
 * and a decimal number after it repeats that tick. A capital sets the y axis in the same way, and
 * `(HEX)` sets all higher bits of the packed input; both hold until they are set again. Every text
 * begins from an input of 0. So "bf7(3)c" is a step right, seven ticks of waiting, and a jump. */
#ifndef ENGINE_INPUT_LOG_H
#define ENGINE_INPUT_LOG_H

#include "base/buffer.h"
#include "input/input.h"

enum {
    INPUT_LOG_MAX_HOURS = 48,
    INPUT_LOG_MAX_TICKS = INPUT_LOG_MAX_HOURS * 3600 * TICKS_PER_SECOND
};

typedef struct {
    uint32_t input; /* packed */
    int ticks;
} RepeatedInput;

/* All zeros is an empty log. */
typedef struct {
    RepeatedInput *runs;
    int count, capacity;
    int ticks;
} InputLog;

/* False, with nothing added, past the limit or without memory. */
bool input_log_add(InputLog *log, uint32_t input, int ticks);
void input_log_free(InputLog *log);

void input_log_write(const RepeatedInput *runs, int count, Buffer *out);

/* Returns the ticks in a text, or -1 if it is damaged or past the limit. Unless `log` is NULL it
 * also adds them, up to any damage. */
int input_log_read(InputLog *log, Span text);

#endif
