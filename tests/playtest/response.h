/* What a player has learned, by watching, about how far a key moves them. It starts as key-up
 * would have it: full speed while the key is down, and nothing after. */
#ifndef PLAYTEST_RESPONSE_H
#define PLAYTEST_RESPONSE_H

#include <stdbool.h>

/* The time since a press is felt only in spans. The last span stands for any later time. */
enum { RESPONSE_SPANS = 8, RESPONSE_SPAN_TICKS = 6 };

/* The last press on one axis. */
typedef struct {
    int direction, age; /* in ticks */
    bool held;
} Press;

/* For one axis, in cells a tick. */
typedef struct {
    float held[RESPONSE_SPANS], released[RESPONSE_SPANS];
} Response;

/* The press after one more tick, in which the key for `direction` is down, or none for 0. */
Press press_after(Press press, int direction);

Response response_new(float cells_per_tick);

/* The signed cells that are expected in the tick of `press`. */
float response_travel(const Response *response, Press press);

/* Takes in the signed cells that the tick of `press` was seen to give. */
void response_learn(Response *response, Press press, float cells);

#endif
