#include "edit/timeline.h"

#include <stdlib.h>

#include "base/array.h"
#include "edit/editing.h"

enum { SNAPSHOT_TICKS = 5 * TICKS_PER_SECOND };

static void step(Play *play)
{
    play->game->editing->previewing->rehearse(play->state, play->level);
    play->status = play->game->status(play->state);
    play->ticks++;
}

static bool add_snapshot(Timeline *timeline)
{
    Play *snapshot = play_clone(timeline->play);

    if (!snapshot ||
        !GROW(timeline->snapshots, timeline->snapshot_count, timeline->snapshot_capacity)) {
        free(snapshot);
        return false;
    }
    timeline->snapshots[timeline->snapshot_count++].play = snapshot;
    return true;
}

bool timeline_open(Timeline *timeline, const Game *game, const Level *level, const Start *start)
{
    const Previewing *previewing = game->editing->previewing;
    Play *play = play_new(game, level, start);
    int last_cue = play ? previewing->cue(play->state, level) : 0;

    *timeline = (Timeline){.play = play};
    while (play && play->status.outcome == OUTCOME_PLAYING && play->ticks <= TIMELINE_MAX_TICKS &&
           (play->ticks % SNAPSHOT_TICKS != 0 || add_snapshot(timeline))) {
        const int cue = previewing->cue(play->state, level);

        if (cue > last_cue && GROW(timeline->cues, timeline->cue_count, timeline->cue_capacity))
            timeline->cues[timeline->cue_count++] = play->ticks;
        last_cue = cue;
        timeline->length = play->ticks;
        step(play);
    }
    if (timeline->snapshot_count == 0) {
        timeline_close(timeline);
        return false;
    }
    timeline_seek(timeline, 0);
    return true;
}

void timeline_seek(Timeline *timeline, int tick)
{
    Play *play = timeline->play;

    tick = clamp_int(tick, 0, timeline->length);
    if (tick < play->ticks || tick - play->ticks > SNAPSHOT_TICKS)
        play_copy(play, timeline->snapshots[tick / SNAPSHOT_TICKS].play);
    while (play->ticks < tick)
        step(play);
}

int timeline_next_cue(const Timeline *timeline, int tick, int direction)
{
    int before = 0;

    for (int i = 0; i < timeline->cue_count; i++) {
        if (timeline->cues[i] < tick)
            before = timeline->cues[i];
        else if (direction > 0 && timeline->cues[i] > tick)
            return timeline->cues[i];
    }
    return direction > 0 ? timeline->length : before;
}

void timeline_close(Timeline *timeline)
{
    for (int i = 0; i < timeline->snapshot_count; i++)
        free(timeline->snapshots[i].play);
    free(timeline->snapshots);
    free(timeline->cues);
    free(timeline->play);
    *timeline = (Timeline){0};
}
