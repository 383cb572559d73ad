/* Prints a replay of a game's campaign: the bot's first level, and ten seconds of the second. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "cli/print.h"
#include "engine/recorder.h"
#include "store/solutions.h"

static void record_level(Recorder *recorder, const Run *run, const SetIndex *index, int max_ticks)
{
    const Start solved = solutions_start(run->position, run->start.difficulty);
    InputLog inputs = {0};
    Play *play = run->play;

    recorder_level(recorder, run, set_source(run->set, run->position)->text, run->set->library.text,
                   set_index_key(index, run->position));
    solutions_find(run->set, &solved, &inputs);
    for (int i = 0; i < inputs.count; i++) {
        for (int left = inputs.runs[i].ticks; left > 0 && play->ticks < max_ticks; left--) {
            play_apply_input(play, input_unpack(inputs.runs[i].input));
            recorder_tick(recorder, run, play->last_input, false);
        }
    }
    input_log_free(&inputs);
}

int main(int argc, char *argv[])
{
    const Game *game = argc == 2 ? game_find(GAMES, span_of(argv[1])) : NULL;
    ReplayHeader header = {.id = 1,
                           .game = game,
                           .set_name = SET_DEFAULT,
                           .start = solutions_start(1, DIFFICULTY_NORMAL),
                           .name = "the bot",
                           .date = "2027-01-02"};
    LevelSet set;
    SetIndex index;
    Run run = {.set = &set};
    Recorder recorder = {.owner = 1};
    Error error;

    if (!game || !set_open_built_in(&set, game, SET_DEFAULT))
        return cli_error(EXIT_USAGE, "usage: record GAME");
    if (!set_index_build(&index, &set, &error) || !run_open_level(&run, 1, &header.start, &error))
        return cli_file_error(&error);
    snprintf(header.set_key, sizeof header.set_key, "%s", set.key);
    header.set_length = set.count;
    header.edition = index.edition;

    recorder_begin(&recorder, &header);
    record_level(&recorder, &run, &index, INPUT_LOG_MAX_TICKS);
    recorder_result(&recorder, &run);
    if (run_state(&run) == RUN_LEVEL_WON && run_advance(&run, &(Build){{0}}, &error))
        record_level(&recorder, &run, &index, 10 * TICKS_PER_SECOND);
    recorder_pause(&recorder, &run, false);
    fwrite(recorder.lines.bytes, 1, recorder.lines.length, stdout);
    return EXIT_SUCCESS;
}
