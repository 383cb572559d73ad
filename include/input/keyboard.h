/* Works out what the player holds: key events and ticks in, an Input out. Plain data. */
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include "input/input.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_ACTION,
    BUTTON_SKIP,
    BUTTON_COUNT,
} Button;

typedef enum {
    STROKE_TYPED, /* a press or a repeat, from a terminal without key-up */
    STROKE_NUDGE, /* with Shift: one cell */
    STROKE_DOWN,  /* a press whose release will come */
    STROKE_UP,
} Stroke;

/* What a sideways key means without key-up. */
typedef enum {
    SCHEME_HOLD,  /* move while it seems to be held */
    SCHEME_STEER, /* move until another direction */
} Scheme;

/* What a game asks of the keyboard. */
typedef struct {
    bool jumps;        /* the action key keeps the direction that was held */
    bool pointer;      /* the mouse moves the player */
    int glide_percent; /* sideways; at 100 a tap moves 4 or 5 cells in all */
} Controls;

/* The player's auto-repeat, in ticks; 0 until it has been seen. */
typedef struct {
    int delay, interval;
} KeyRepeat;

/* The direction key that was typed last. Only that one repeats. */
typedef struct {
    int8_t button;   /* BUTTON_COUNT if none */
    bool latched;    /* goes on without repeats */
    int16_t quiet;   /* ticks since it last arrived */
    int16_t run;     /* up to this `quiet` it is confirmed */
    int16_t assumed; /* and up to this one assumed */
    bool coasts;     /* assumed at full speed */
    int16_t streak;  /* arrivals in quick succession, after the first of them */
    int16_t streak_ticks;
    int16_t lead; /* the silence before the streak */
} Typed;

typedef struct {
    Controls controls;
    Scheme scheme;
    KeyRepeat repeat;
    Typed typed;
    bool down[BUTTON_COUNT]; /* known from key-up */
    int8_t newest[2];        /* per axis, the direction that wins if both are down */
    int8_t step[2];          /* per axis, a cell owed to the next tick */
    int16_t since_step, since_point;
    Input next; /* its buttons and pointer */
} Keyboard;

Keyboard keyboard_new(Controls controls, Scheme scheme, KeyRepeat repeat);

/* Returns whether the player should see it at once, ahead of the next tick's time. */
bool keyboard_stroke(Keyboard *keyboard, Button button, Stroke stroke);

/* The mouse is over this cell of the field. Returns as above. */
bool keyboard_point(Keyboard *keyboard, int x, int y);

/* Ends a run that goes on only by assumption. */
void keyboard_unlatch(Keyboard *keyboard);

void keyboard_release_all(Keyboard *keyboard);

/* When a glide's next cell should be seen, in half ticks after the next tick's time; far off if
 * there is none. Cells are 8.5 ticks apart, so every second one is due half a tick early. */
int keyboard_half_ticks_to_glide(const Keyboard *keyboard);

Input keyboard_tick(Keyboard *keyboard);

#endif
