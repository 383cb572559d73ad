/* What a player means to do next: a few keys, each held for a while. */
#ifndef PLAYTEST_INTENT_H
#define PLAYTEST_INTENT_H

#include "base/random.h"
#include "playtest/hands.h"

enum { INTENT_HOLDS = 2, INTENT_TAPS = 4, SHORTEST_PRESS_TICKS = 3 };

/* Each press and release is up to this early or late, and most often on time. */
enum { TIMING_ERROR_TICKS = 4 };

/* Some are fumbled, and may be off by more. The player does not allow for that. */
enum { FUMBLE_TICKS = 12 };

typedef struct {
    Keys keys;
    int from, until; /* ticks of the level; `until` is not included */
} Hold;

typedef struct {
    Hold holds[INTENT_HOLDS];
    int taps[INTENT_TAPS]; /* the ticks at which the second action is pressed */
    int tap_count;
} Intent;

Keys intent_keys(const Intent *intent, int tick);

/* The tick of the last release. */
int intent_end(const Intent *intent);

/* The intent as fingers carry it out from `now` on. Keys that are `down` stay down. */
Intent intent_loosened(Intent intent, int now, Keys down, int fumble_percent, Random *random);

/* What a player expects the game to make of these keys: a press steps, and a hold runs. */
Input expected_input(Keys keys, Keys before);

#endif
