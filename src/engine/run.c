#include "engine/run.h"

#include <stdlib.h>

#include "base/random.h"

bool run_open_level(Run *run, const Start *start, Error *error)
{
    const LevelSet *set = run->set;
    Level *level = set_load(set, start->number, error);
    Play *play = level ? play_new(set->game, level, start) : NULL;

    if (!play) {
        if (level)
            error_in(error, set->name, "out of memory");
        free(level);
        return false;
    }
    if (run->play)
        play->keyboard = run->play->keyboard;

    const Run opened = {.set = set, .start = *start, .level = level, .play = play};
    run_free(run);
    *run = opened;
    return true;
}

Input run_tick(Run *run)
{
    const int ticks = run->play->ticks;
    const Input input = play_tick(run->play);

    if (run->play->ticks > ticks)
        input_log_add(&run->inputs, input_pack(input), 1);
    return input;
}

void run_replay(Run *run, const InputLog *inputs)
{
    for (int i = 0; i < inputs->count; i++) {
        const InputRun part = inputs->runs[i];
        const Input input = input_unpack(part.input);
        for (int tick = 0; tick < part.ticks; tick++)
            play_replay(run->play, input);
        input_log_add(&run->inputs, part.input, part.ticks);
    }
}

RunState run_state(const Run *run)
{
    const Outcome outcome = run->play->status.outcome;
    const int last = set_clamp_number(run->set, run->level, LEVEL_NUMBER_MAX);

    if (outcome != OUTCOME_WON)
        return outcome == OUTCOME_LOST ? RUN_LOST : RUN_PLAYING;
    return run->start.number < last ? RUN_LEVEL_WON : RUN_WON;
}

Start run_next_start(const Run *run)
{
    const Start *last = &run->start;
    Random seeds = random_seeded(last->seed, (uint32_t)last->number);

    return (Start){.seed = random_next(&seeds),
                   .number = last->number + 1,
                   .difficulty = last->difficulty,
                   .carry = run->play->status.carry};
}

void run_free(Run *run)
{
    input_log_free(&run->inputs);
    free(run->play);
    free(run->level);
    *run = (Run){0};
}
