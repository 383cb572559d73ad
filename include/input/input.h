/* The player's input for one tick, which is all that the rules see of the player. */
#ifndef INPUT_INPUT_H
#define INPUT_INPUT_H

#include <stdbool.h>
#include <stdint.h>

/* Most terminals never say that a key went up, so a direction is either confirmed (a press, its
 * repeats or a real key-down) or only assumed. Saves hold these numbers. */
typedef enum {
    PACE_REST,
    PACE_STEP,  /* confirmed: one whole cell, now */
    PACE_RUN,   /* confirmed: full speed */
    PACE_GLIDE, /* assumed: one whole cell, now, while a tap cannot yet be told from a hold */
    PACE_WAIT,  /* assumed: a tick between two such cells */
    PACE_COAST, /* assumed: full speed, after a jump or a second tap, or when steering */
    PACE_COUNT,
} Pace;

typedef struct {
    int8_t direction; /* -1 (left or up), 1, or 0 at rest */
    uint8_t pace;     /* a Pace */
} Axis;

typedef struct {
    Axis x, y;
    bool action;                  /* Space or a click, pressed in this tick */
    bool action_held;             /* without key-up, from the press until Down */
    bool second;                  /* the second action, pressed in this tick */
    bool skip;                    /* Enter, pressed in this tick */
    bool give_up;                 /* lose a life, and go back to the last checkpoint */
    bool pointing;                /* the mouse was used after the last direction key */
    uint8_t pointer_x, pointer_y; /* the mouse's cell in the field */
} Input;

/* What the player is on, which tells the keyboard model when a jump is over. */
typedef enum {
    FOOTING_GROUND,
    FOOTING_AIR,
    FOOTING_FIXED, /* on a ladder or in a pipe, where no run goes on */
} Footing;

enum { USUAL_READING = -1 };

/* How a game is reading a key that is only assumed to be held. All zeros is none. */
typedef struct {
    int hold_ticks;          /* at full speed before a stop, or USUAL_READING */
    int vertical_hold_ticks; /* the same for Up or Down, in a game that reads those too */
    int ticks_left;          /* until it is judged again */
    bool assumed, airborne, gliding, spent; /* as of the last tick */
    bool holds_silenced;  /* `hold_ticks` is for the arrow below, not the newest one */
    bool releases_action; /* the action key is taken to be up again */
    int8_t silenced;      /* an arrow whose repeats another key has stopped, or 0 */
    int silenced_ticks;   /* for which that may still be held */
    int walk_ticks;       /* for which a guess may still move the player on foot */
} Reading;

bool axis_is_assumed(Axis axis);

static inline bool axis_is_gliding(Axis axis)
{
    return axis.pace == PACE_GLIDE || axis.pace == PACE_WAIT;
}

static inline bool axis_is_full_speed(Axis axis)
{
    return axis.pace == PACE_RUN || axis.pace == PACE_COAST;
}

/* The signed cells to move in this tick, for a thing without inertia. */
float axis_travel(Axis axis, float cells_per_second);

/* Saves hold an input packed into a number. Every number unpacks to a valid input.
 */
uint32_t input_pack(Input input);
Input input_unpack(uint32_t packed);

#endif
