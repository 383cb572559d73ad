/* Fingers on a keyboard, and what a terminal sends for them. Only this part of the playtest knows
 * whether the terminal reports key-up. */
#ifndef PLAYTEST_HANDS_H
#define PLAYTEST_HANDS_H

#include "input/keyboard.h"

/* A set of buttons. */
typedef unsigned Keys;

#define KEY_OF(button) (1u << (button))

typedef struct {
    bool key_up;
    KeyRepeat repeat; /* the terminal's real auto-repeat */
    Keys down;
    Keys repeating; /* the key that was pressed last, while it is down */
    int held_ticks; /* of that key */
} Hands;

/* Call once before each tick, with the keys that are down in it. */
void hands_hold(Hands *hands, Keys keys, Keyboard *keyboard);

/* -1, 0 or 1 on each axis. */
int keys_x(Keys keys);
int keys_y(Keys keys);

/* The key for a direction, or none for 0. */
Keys keys_toward_x(int direction);
Keys keys_toward_y(int direction);

#endif
