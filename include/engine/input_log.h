/* The inputs since a level began, run-length coded. */
#ifndef ENGINE_INPUT_LOG_H
#define ENGINE_INPUT_LOG_H

#include "base/text.h"
#include "input/input.h"

/* Two hours in one level. After that a save holds the level's start only. */
enum { INPUT_LOG_MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    uint32_t input; /* packed */
    int ticks;
} InputRun;

/* All zeros is an empty log. */
typedef struct {
    InputRun *runs;
    int count, capacity;
    int ticks;
} InputLog;

/* Past the limit or without memory nothing is added, which `ticks` shows. */
void input_log_add(InputLog *log, uint32_t input, int ticks);
void input_log_free(InputLog *log);

/* Adds one line's value, or nothing of it if it is damaged. */
bool input_log_read(InputLog *log, Span words);

#endif
