#include "engine/playback.h"

#include <stdlib.h>

#include "base/array.h"

/* Together these bound the time of a seek and the memory of a long level. */
enum { MIN_SNAPSHOT_INTERVAL = 5 * TICKS_PER_SECOND, MAX_SNAPSHOTS = 200 };

bool playback_open(Playback *playback, const Game *game, Level *level, const Start *start,
                   const InputLog *inputs)
{
    playback_close(playback);
    playback->level = level;
    playback->inputs = inputs;
    playback->play = play_new(game, level, start);
    return playback->play != NULL;
}

void playback_close(Playback *playback)
{
    for (int i = 0; i < playback->snapshot_count; i++)
        free(playback->snapshots[i]);
    free(playback->snapshots);
    free(playback->play);
    free(playback->level);
    *playback = (Playback){0};
}

static void take_snapshot(Playback *playback)
{
    if (!GROW(playback->snapshots, playback->snapshot_count, playback->snapshot_capacity))
        return;
    playback->snapshots[playback->snapshot_count] = play_clone(playback->play);
    playback->snapshot_count += playback->snapshots[playback->snapshot_count] != NULL;
}

void playback_keep_snapshots(Playback *playback)
{
    playback->snapshot_interval =
        max_int(MIN_SNAPSHOT_INTERVAL, playback->inputs->ticks / MAX_SNAPSHOTS);
    take_snapshot(playback);
}

static Input input_at(Playback *playback, int tick)
{
    const RepeatedInput *runs = playback->inputs->runs;

    while (tick < playback->run_began)
        playback->run_began -= runs[--playback->run].ticks;
    while (tick >= playback->run_began + runs[playback->run].ticks)
        playback->run_began += runs[playback->run++].ticks;
    return input_unpack(runs[playback->run].input);
}

bool playback_step(Playback *playback)
{
    Play *play = playback->play;

    if (play->ticks >= playback->inputs->ticks || play->status.outcome != OUTCOME_PLAYING)
        return false;
    play_apply_input(play, input_at(playback, play->ticks));
    if (play->ticks == playback->snapshot_count * playback->snapshot_interval)
        take_snapshot(playback);
    return true;
}

void playback_seek(Playback *playback, int tick)
{
    Play *play = playback->play;

    if (playback->snapshot_count > 0) {
        const int nearest =
            clamp_int(tick / playback->snapshot_interval, 0, playback->snapshot_count - 1);
        const Play *snapshot = playback->snapshots[nearest];
        if (tick < play->ticks || snapshot->ticks > play->ticks)
            play_copy(play, snapshot);
    }
    while (play->ticks < tick && playback_step(playback)) {
    }
}
