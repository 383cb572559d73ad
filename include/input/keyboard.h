/* The keyboard model: works out from key events which keys are held, and gives an Input for each
 * tick. It is plain data. docs/TERMINALS.md has its state diagram. */
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include "input/momentum.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_UP_LEFT,
    BUTTON_UP_RIGHT,
    BUTTON_DOWN_LEFT,
    BUTTON_DOWN_RIGHT,
    BUTTON_ACTION, /* those before it are directions */
    BUTTON_SECOND,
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
    SCHEME_STEER, /* move until Down or another direction */
    SCHEME_STEP,  /* as SCHEME_HOLD without the glide: a tap is one cell, and a hold starts late */
} Scheme;

/* How a game wants the keyboard model to behave. */
typedef struct {
    bool jumps;        /* the action key and Up keep the direction that was held */
    bool dashes;       /* so does the second action; play_new() sets this for each level */
    bool flies;        /* has diagonals, short taps, and carries on briefly after another key */
    bool pointer;      /* the player goes to the mouse's cell */
    int glide_percent; /* sideways; at 100 a cell every 142 ms */
} Controls;

/* The player's auto-repeat, in ticks; 0 until it has been seen. */
typedef struct {
    int delay, interval;
} KeyRepeat;

/* An arrow whose repeats were stopped by one on the other axis. It may still be held. */
typedef struct {
    int8_t axis, direction;
    int ticks_left;
} Silenced;

/* The direction key that was typed last. Only that one repeats. */
typedef struct {
    int8_t button;   /* BUTTON_COUNT if none */
    bool latched;    /* steers: keeps moving although no repeats arrive */
    int8_t partner;  /* a button on the other axis that was pressed with it, or BUTTON_COUNT */
    bool confirmed;  /* it has repeated, or was tapped again */
    int16_t quiet;   /* ticks since the key last arrived */
    int16_t run;     /* the direction is confirmed while `quiet` is below this */
    int16_t assumed; /* after that it is assumed while `quiet` is below this */
    bool coasts;     /* while assumed, moves at full speed and does not glide */
    int16_t streak;  /* arrivals in quick succession, after the first of them */
    int16_t streak_ticks;
    int16_t lead;      /* ticks of silence before the streak */
    Silenced silenced; /* by this key */
} Typed;

typedef struct {
    Controls controls;
    Scheme scheme;
    KeyRepeat repeat;
    Typed typed;
    Momentum momentum;
    bool down[BUTTON_COUNT];  /* held keys, on a terminal with key-up */
    bool stale[BUTTON_COUNT]; /* held since before a death, and ignored until pressed again */
    int8_t lead;              /* the direction in which the mouse leads the player */
    int8_t newest[2];         /* per axis, the direction that wins if both are down */
    int8_t step[2];           /* per axis, a one-cell step that the next tick takes */
    int16_t since_step, since_point;
    Input next; /* the buttons and pointer for the next tick */
} Keyboard;

Keyboard keyboard_new(Controls controls, Scheme scheme, KeyRepeat repeat);

/* Returns whether the stroke is urgent: the next tick should run and be drawn at once. */
bool keyboard_stroke(Keyboard *keyboard, Button button, Stroke stroke);

/* Reports that the mouse is over this cell of the field. Returns whether that is urgent. */
bool keyboard_point(Keyboard *keyboard, int x, int y);

/* Makes the player run toward the mouse (-1 or 1) or stand (0), until a direction key. */
void keyboard_lead(Keyboard *keyboard, int direction);

/* Reports what a tick did to the player. */
void keyboard_observe(Keyboard *keyboard, Footing footing, bool hurt);

/* Whether a direction that was held at a death is still held. */
bool keyboard_ignores_held_key(const Keyboard *keyboard);

/* Whether a direction key without key-up arrived for the tick that was given last. */
bool keyboard_has_new_direction(const Keyboard *keyboard);

/* A lone repeat of a sideways key may have been a new press. Returns the ticks until the repeats of
 * that press would be overdue, or 0 if there is no such doubt. */
int keyboard_ticks_to_doubt_repeat(const Keyboard *keyboard);

void keyboard_release_all(Keyboard *keyboard);

/* When a glide's next cell is due, in half ticks after the next tick; a large number if there is
 * no glide. Cells are 8.5 ticks apart, so every second one is due half a tick early. */
int keyboard_half_ticks_to_glide(const Keyboard *keyboard);

Input keyboard_tick(Keyboard *keyboard);

#endif
