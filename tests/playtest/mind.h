/* The part of the ordinary player that knows one game. A mind sees the past, remembers its own
 * keys, and starts by expecting them to act as they do with key-up. It is never told what terminal
 * it has.
 *
 * It may read only state that the picture shows. Whatever moves is expected to go straight on,
 * unless it repeats one round for ever */
#ifndef PLAYTEST_MIND_H
#define PLAYTEST_MIND_H

#include "engine/level.h"
#include "playtest/intent.h"
#include "playtest/traits.h"
#include "world/geometry.h"

enum {
    REACTION_TICKS = 15, /* the age of the newest picture */
    GLANCE_TICKS = 6,    /* between two decisions, and between the two pictures that show motion */
};

typedef struct {
    const Traits *traits;
    const Level *level;
    const void *seen;    /* the game's state REACTION_TICKS ago */
    const void *earlier; /* and GLANCE_TICKS before that */
    int now;
    Keys pressed[REACTION_TICKS + 1]; /* in the tick that led to `seen`, and in each one since */
    Keys working[REACTION_TICKS + 1]; /* the same, less those that were seen to do little */
    Random *random;
} Sight;

typedef struct {
    const char *game;

    /* Both are optional: what the mind keeps during one try. `begin` exits without memory. */
    void *(*begin)(const Level *level);
    void (*end)(void *memory);

    /* Optional: is shown each tick, late: the states before and after it, and the keys in it. */
    void (*learn)(void *memory, const void *before, const void *after, Keys keys);

    /* Returns true after replacing the intent, and false to go on with it. */
    bool (*decide)(void *memory, const Sight *sight, Intent *intent);

    /* Where the picture shows the player. */
    Vec2 (*position)(const void *state);
} Mind;

extern const Mind SHOOTER_MIND, BREAKOUT_MIND, PLATFORMER_MIND;

#endif
