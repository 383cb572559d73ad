/* Plays a run from its file while another process still adds to it: for spectators and races. */
#ifndef STORE_FOLLOWER_H
#define STORE_FOLLOWER_H

#include <sys/types.h>

#include "engine/replay.h"
#include "os/files.h"

/* All zeros is a closed one. It must stay where it is while it is open. */
typedef struct {
    bool is_open;
    int descriptor;
    off_t offset; /* after the last whole line that was read */
    Replay replay;
    int index;         /* of the level shown */
    Playback playback; /* closed if this program cannot play that level */
} Follower;

/* Closes what was open, and opens the run's latest level at its first tick. */
bool follower_open(Follower *follower, GameList games, const Path *path);

/* Reads what the file has gained, and goes on to a new level once that has been begun. Call it once
 * a tick; it never passes `last_tick`. Inputs come a frame at a time, so it keeps a few in hand to
 * move evenly. */
void follower_tick(Follower *follower, int last_tick);

/* Plays all the inputs so far. */
void follower_catch_up(Follower *follower);

void follower_close(Follower *follower);

#endif
