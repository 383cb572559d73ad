/* Without key-up a held key is one press, silence for the repeat delay, then repeats, and a second
 * key stops those for good. A press therefore moves one cell and glides through the silence: fast
 * enough that a hold never stalls, slowly enough that a tap does not overshoot. */
#include "input/keyboard.h"

#include <stdlib.h>

#include "base/basics.h"

/* All in ticks. */
enum {
    JITTER = 3,         /* how late the network may bring a key */
    DEFAULT_DELAY = 40, /* X11's 660 ms, the longest in common use */
    DEFAULT_INTERVAL = 4,
    SHORTEST_DELAY = 9,
    LONGEST_DELAY = 60,
    LIKELY_DELAY = 27,    /* until the delay is learned, a silence this long counts as it */
    LONGEST_INTERVAL = 6, /* only auto-repeat sends keys this fast for long */
    SECOND_TAP_RUN = 8,
    TICKS_PER_TWO_CELLS = 17,
    STEP_SPACING = 4, /* so that repeated steps are no faster than running */
    MOUSE_REST = 6,
    LONG_AGO = 1000,
};

enum {
    STREAK_TO_LEARN = 5,
    STREAK_MAX = 16,
    MIN_TAP_CELLS = 4,
    VERTICAL_GLIDE_PERCENT = 50, /* a row is two columns */
};

enum { AXIS_X, AXIS_Y };

static const Typed NOTHING_TYPED = {.button = BUTTON_COUNT, .quiet = LONG_AGO};

static int axis_of(int button)
{
    return button <= BUTTON_RIGHT ? AXIS_X : AXIS_Y;
}

static int8_t direction_of(int button)
{
    return button == BUTTON_LEFT || button == BUTTON_UP ? -1 : 1;
}

static int repeat_delay(const Keyboard *keyboard)
{
    return keyboard->repeat.delay > 0 ? keyboard->repeat.delay : DEFAULT_DELAY;
}

static int repeat_interval(const Keyboard *keyboard)
{
    return keyboard->repeat.interval > 0 ? keyboard->repeat.interval : DEFAULT_INTERVAL;
}

static bool is_moving(const Typed *typed)
{
    return typed->latched || typed->quiet < typed->run || typed->quiet < typed->assumed;
}

Keyboard keyboard_new(Controls controls, Scheme scheme, KeyRepeat repeat)
{
    return (Keyboard){.controls = controls,
                      .scheme = scheme,
                      .repeat = repeat,
                      .typed = NOTHING_TYPED,
                      .since_step = LONG_AGO,
                      .since_point = LONG_AGO};
}

static bool step(Keyboard *keyboard, Button button)
{
    keyboard->step[axis_of((int)button)] = direction_of((int)button);
    return true;
}

static bool step_unless_too_soon(Keyboard *keyboard, Button button)
{
    return keyboard->since_step >= STEP_SPACING && step(keyboard, button);
}

/* A streak of repeats gives the repeat interval, and the silence before it gives the delay. */
static void learn_repeat(Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;
    if (typed->streak < STREAK_TO_LEARN || typed->streak_ticks > typed->streak * LONGEST_INTERVAL)
        return;
    keyboard->repeat.interval = (typed->streak_ticks + typed->streak / 2) / typed->streak;
    if (typed->lead >= SHORTEST_DELAY && typed->lead <= LONGEST_DELAY)
        keyboard->repeat.delay = typed->lead;
}

/* Counts another arrival of the same key, and says whether it looks like a repeat or a new tap. */
static bool count_arrival(Keyboard *keyboard)
{
    Typed *typed = &keyboard->typed;

    if (typed->quiet > LONGEST_INTERVAL + JITTER - 1) {
        typed->lead = typed->quiet;
        typed->streak = typed->streak_ticks = 0;
        if (keyboard->repeat.delay == 0)
            return typed->quiet >= LIKELY_DELAY && typed->quiet <= DEFAULT_DELAY + JITTER;
        return abs(typed->quiet - keyboard->repeat.delay) <= JITTER + 1;
    }
    if (typed->streak < STREAK_MAX) {
        typed->streak++;
        typed->streak_ticks = (int16_t)(typed->streak_ticks + typed->quiet);
        learn_repeat(keyboard);
    }
    return typed->streak > 1 || typed->lead <= LONGEST_DELAY;
}

static bool type_same_key(Keyboard *keyboard, Button button)
{
    Typed *typed = &keyboard->typed;
    const bool was_moving = is_moving(typed);
    const bool was_running =
        typed->latched || typed->quiet < typed->run || (was_moving && typed->coasts);
    const bool repeats = count_arrival(keyboard);

    typed->coasts = was_moving && (typed->latched || typed->coasts);
    typed->latched = false;
    if (repeats && (was_moving || typed->streak > 0)) {
        typed->run = (int16_t)(repeat_interval(keyboard) + JITTER + 1);
        typed->assumed = 0;
        typed->coasts = false;
    } else {
        typed->run = was_moving ? SECOND_TAP_RUN : 0;
        typed->assumed = (int16_t)(repeat_delay(keyboard) + 2 * JITTER);
    }
    typed->quiet = 0;
    if (!was_moving && typed->run == 0)
        return step(keyboard, button);
    return !was_running && step_unless_too_soon(keyboard, button);
}

static bool type_new_key(Keyboard *keyboard, Button button)
{
    keyboard->typed = (Typed){.button = (int8_t)button,
                              .assumed = (int16_t)(repeat_delay(keyboard) + 2 * JITTER),
                              .lead = LONG_AGO};
    return step(keyboard, button);
}

static bool type_direction(Keyboard *keyboard, Button button)
{
    Typed *typed = &keyboard->typed;
    const bool steering = keyboard->scheme == SCHEME_STEER;

    if (button == BUTTON_DOWN) {
        keyboard->next.action_held = false;
        if (steering && typed->latched) {
            *typed = NOTHING_TYPED;
            return false;
        }
    }
    /* Keys that were queued arrive together, and count as one. */
    if (typed->button == (int)button && typed->quiet == 0)
        return false;

    const bool urgent = typed->button == (int)button ? type_same_key(keyboard, button)
                                                     : type_new_key(keyboard, button);
    if (steering && axis_of((int)button) == AXIS_X) {
        typed->latched = true;
        typed->run = SECOND_TAP_RUN;
    }
    return urgent;
}

static bool stroke_direction(Keyboard *keyboard, Button button, Stroke stroke)
{
    keyboard->next.pointing = false;
    keyboard->next.pointer_x = keyboard->next.pointer_y = 0;
    if (stroke == STROKE_TYPED)
        return type_direction(keyboard, button);

    keyboard->typed = NOTHING_TYPED;
    if (stroke == STROKE_NUDGE)
        return step_unless_too_soon(keyboard, button);
    keyboard->newest[axis_of((int)button)] = direction_of((int)button);
    return step(keyboard, button);
}

static bool stroke_action(Keyboard *keyboard)
{
    Typed *typed = &keyboard->typed;

    /* The jump key has stopped the repeats of the held direction, so latch the run. */
    if (keyboard->controls.jumps && is_moving(typed) && axis_of(typed->button) == AXIS_X) {
        typed->latched = true;
        typed->streak = typed->streak_ticks = 0;
        typed->quiet = LONG_AGO;
    }
    keyboard->next.action = keyboard->next.action_held = true;
    return true;
}

bool keyboard_stroke(Keyboard *keyboard, Button button, Stroke stroke)
{
    if (stroke == STROKE_UP) {
        keyboard->down[button] = false;
        if (button == BUTTON_ACTION)
            keyboard->next.action_held = false;
        return false;
    }
    if (stroke == STROKE_DOWN) {
        if (keyboard->down[button])
            return false;
        keyboard->down[button] = true;
    }
    if (button == BUTTON_SKIP) {
        keyboard->next.skip = true;
        return true;
    }
    return button == BUTTON_ACTION ? stroke_action(keyboard)
                                   : stroke_direction(keyboard, button, stroke);
}

bool keyboard_point(Keyboard *keyboard, int x, int y)
{
    Input *next = &keyboard->next;
    const bool was_still = keyboard->since_point > MOUSE_REST;

    if (!keyboard->controls.pointer)
        return false;
    keyboard->typed = NOTHING_TYPED;
    next->pointing = true;
    next->pointer_x = (uint8_t)clamp_int(x, 0, FIELD_COLUMNS - 1);
    next->pointer_y = (uint8_t)clamp_int(y, 0, FIELD_ROWS - 1);
    keyboard->since_point = 0;
    return was_still;
}

void keyboard_unlatch(Keyboard *keyboard)
{
    if (keyboard->typed.latched)
        keyboard->typed = NOTHING_TYPED;
}

void keyboard_release_all(Keyboard *keyboard)
{
    *keyboard = keyboard_new(keyboard->controls, keyboard->scheme, keyboard->repeat);
}

/* How many cells a press has glided after `ticks`, not counting its first step. */
static int cells_glided(const Keyboard *keyboard, int ticks)
{
    const int percent = axis_of(keyboard->typed.button) == AXIS_X ? keyboard->controls.glide_percent
                                                                  : VERTICAL_GLIDE_PERCENT;
    const int cells_to_outlast_delay =
        (2 * repeat_delay(keyboard) + TICKS_PER_TWO_CELLS - 2) / TICKS_PER_TWO_CELLS;
    const int tap_cells = max_int(MIN_TAP_CELLS, cells_to_outlast_delay) * percent / 100;
    return min_int((2 * ticks + 1) * percent / (TICKS_PER_TWO_CELLS * 100), tap_cells - 1);
}

static bool glides_at(const Keyboard *keyboard, int ticks)
{
    return cells_glided(keyboard, ticks) > cells_glided(keyboard, ticks - 1);
}

int keyboard_half_ticks_to_glide(const Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;

    if (typed->latched || typed->coasts)
        return LONG_AGO;
    for (int ticks = max_int(typed->quiet, typed->run); ticks < typed->assumed; ticks++)
        if (glides_at(keyboard, ticks))
            return 2 * (ticks - typed->quiet) - (cells_glided(keyboard, ticks) % 2 == 0);
    return LONG_AGO;
}

static Pace typed_pace(const Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;

    if (typed->quiet < typed->run)
        return PACE_RUN;
    if (!is_moving(typed))
        return PACE_REST;
    if (typed->latched || typed->coasts)
        return PACE_COAST;
    return glides_at(keyboard, typed->quiet) ? PACE_GLIDE : PACE_WAIT;
}

static Axis read_axis(const Keyboard *keyboard, int axis)
{
    const bool backward = keyboard->down[axis == AXIS_X ? BUTTON_LEFT : BUTTON_UP];
    const bool forward = keyboard->down[axis == AXIS_X ? BUTTON_RIGHT : BUTTON_DOWN];

    if (keyboard->step[axis] != 0)
        return (Axis){keyboard->step[axis], PACE_STEP};
    if (backward && forward)
        return (Axis){keyboard->newest[axis], PACE_RUN};
    if (backward || forward)
        return (Axis){forward ? 1 : -1, PACE_RUN};
    if (is_moving(&keyboard->typed) && axis_of(keyboard->typed.button) == axis)
        return (Axis){direction_of(keyboard->typed.button), (uint8_t)typed_pace(keyboard)};
    return (Axis){0, PACE_REST};
}

static int16_t add_tick(int16_t ticks)
{
    return (int16_t)min_int(ticks + 1, LONG_AGO);
}

Input keyboard_tick(Keyboard *keyboard)
{
    Input input = keyboard->next;
    input.x = read_axis(keyboard, AXIS_X);
    input.y = read_axis(keyboard, AXIS_Y);

    if (input.x.pace == PACE_STEP || input.x.pace == PACE_GLIDE || input.y.pace == PACE_STEP)
        keyboard->since_step = 0;
    keyboard->since_step = add_tick(keyboard->since_step);
    keyboard->since_point = add_tick(keyboard->since_point);
    keyboard->typed.quiet = add_tick(keyboard->typed.quiet);
    keyboard->step[AXIS_X] = keyboard->step[AXIS_Y] = 0;
    keyboard->next.action = keyboard->next.skip = false;
    return input;
}
