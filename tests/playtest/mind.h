/* The part of the ordinary player that knows one game. A mind sees the past, remembers its own
 * keys, and expects them to act as they do with key-up. It never learns what terminal it has.
 *
 * It may read only state that the picture shows, and never runs the enemies' rules: whatever moves
 * is expected to go straight on. */
#ifndef PLAYTEST_MIND_H
#define PLAYTEST_MIND_H

#include "engine/level.h"
#include "playtest/intent.h"
#include "world/geometry.h"

enum {
    REACTION_TICKS = 15, /* the age of the newest picture */
    GLANCE_TICKS = 6,    /* between two decisions, and between the two pictures that show motion */
};

typedef struct {
    const Level *level;
    const void *seen;    /* the game's state REACTION_TICKS ago */
    const void *earlier; /* and GLANCE_TICKS before that */
    int now;
    Keys pressed[REACTION_TICKS + 1]; /* in the tick that led to `seen`, and in each one since */
    Random *random;
} Sight;

typedef struct {
    const char *game;

    /* Both are optional: what the mind keeps during one try. `begin` exits without memory. */
    void *(*begin)(const Level *level);
    void (*end)(void *memory);

    /* Returns true after replacing the intent, and false to go on with it. */
    bool (*decide)(void *memory, const Sight *sight, Intent *intent);

    /* Where the picture shows the player. */
    Vec2 (*position)(const void *state);
} Mind;

extern const Mind SHOOTER_MIND, BREAKOUT_MIND, PLATFORMER_MIND;

#endif
