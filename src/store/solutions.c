#include "store/solutions.h"

#include <stdio.h>

#include "engine/embedded.h"
#include "engine/run.h"

enum { PROOF_SEED = 1, RUNS_PER_LINE = 40 };

Start solutions_start(int number, Difficulty difficulty)
{
    return (Start){.seed = PROOF_SEED, .number = number, .difficulty = difficulty};
}

Start solutions_trial_start(int number, Difficulty difficulty)
{
    return (Start){.seed = TRIAL_SEED, .number = number, .difficulty = difficulty, .trial = true};
}

bool solutions_find(const LevelSet *set, const Start *start, InputLog *inputs)
{
    const Source source = embedded_file("%s/%s.%s", set->game->name, set->name,
                                        start->trial ? "ghosts" : "solutions");
    Error error;
    Reader reader = reader_open(&source, &error);
    Line line;
    char key[32];

    input_log_free(inputs);
    if (set->files || start->seed != (start->trial ? TRIAL_SEED : PROOF_SEED))
        return false;
    snprintf(key, sizeof key, "%d %s", start->number, DIFFICULTY_NAMES[start->difficulty]);
    while (reader_next(&reader, &line))
        if (span_is(line.key, key))
            input_log_read(inputs, line.value);
    return inputs->ticks > 0;
}

void solutions_write(const Start *start, const InputLog *inputs, Buffer *out)
{
    for (int at = 0; at < inputs->count; at += RUNS_PER_LINE) {
        buffer_printf(out, "%d %s = ", start->number, DIFFICULTY_NAMES[start->difficulty]);
        input_log_write(inputs->runs + at, min_int(RUNS_PER_LINE, inputs->count - at), out);
        buffer_add(out, span_of("\n"));
    }
}
