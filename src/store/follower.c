#include "store/follower.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_TICKS_IN_HAND = 2 };

/* The whole lines after the offset, for free(). */
static Bytes read_new_lines(Follower *follower)
{
    struct stat status;

    if (fstat(follower->descriptor, &status) != 0 || status.st_size <= follower->offset ||
        status.st_size > REPLAY_MAX_BYTES)
        return (Bytes){0};

    const size_t size = (size_t)(status.st_size - follower->offset);
    char *bytes = malloc(size);
    ssize_t length = bytes ? pread(follower->descriptor, bytes, size, follower->offset) : 0;

    while (length > 0 && bytes[length - 1] != '\n')
        length--;
    length = length < 0 ? 0 : length;
    follower->offset += length;
    return (Bytes){bytes, (size_t)length};
}

/* A run opens its next level while the player still looks at the results of the last. */
static int level_to_show(const Replay *replay)
{
    const int last = replay->level_count - 1;
    return last > 0 && replay->levels[last].inputs.ticks == 0 ? last - 1 : last;
}

static void open_level(Follower *follower)
{
    follower->index = level_to_show(&follower->replay);
    playback_close(&follower->playback);
    replay_open_level(&follower->replay, follower->index, &follower->playback, &(Error){0});
}

bool follower_open(Follower *follower, GameList games, const Path *path)
{
    follower_close(follower);
    follower->descriptor = open(path->text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    follower->is_open = follower->descriptor >= 0;
    if (!follower->is_open)
        return false;

    const Bytes lines = read_new_lines(follower);
    const Source source = source_of(path->text, (Span){lines.bytes, lines.length});
    if (lines.length > 0 && replay_read(&follower->replay, games, &source, &(Error){0}))
        open_level(follower);
    else
        follower_close(follower);
    free(lines.bytes);
    return follower->is_open;
}

static void read_more(Follower *follower)
{
    if (!follower->is_open)
        return;

    const Bytes lines = read_new_lines(follower);
    if (lines.length > 0)
        replay_read_more(&follower->replay, (Span){lines.bytes, lines.length});
    free(lines.bytes);
    if (level_to_show(&follower->replay) != follower->index)
        open_level(follower);
    follower->playback.inputs = &follower->replay.levels[follower->index].inputs;
}

void follower_tick(Follower *follower, int last_tick)
{
    Playback *playback = &follower->playback;

    read_more(follower);
    if (playback->play && playback->play->ticks < last_tick && playback_step(playback))
        playback_seek(playback, min_int(playback->inputs->ticks - MAX_TICKS_IN_HAND, last_tick));
}

void follower_catch_up(Follower *follower)
{
    read_more(follower);
    if (follower->playback.play)
        playback_seek(&follower->playback, INPUT_LOG_MAX_TICKS);
}

void follower_close(Follower *follower)
{
    if (follower->is_open)
        close(follower->descriptor);
    playback_close(&follower->playback);
    replay_free(&follower->replay);
    *follower = (Follower){0};
}
