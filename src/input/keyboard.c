/* Without key-up a held key is one press, silence for the repeat delay, then repeats, and a second
 * key stops those for good. A press therefore moves one cell and glides through the silence: fast
 * enough that a hold never stalls, slowly enough that a tap does not overshoot. */
#include "input/keyboard.h"

#include <stdlib.h>
#include <string.h>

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
    CHORD = 4,        /* the most between two keys that are pressed together */
    MOUSE_REST = 6,
    LONG_AGO = 1000,
    FLIGHT_CARRY = 30, /* a ship flies on this long after another key */
};

enum {
    STREAK_TO_LEARN = 5,
    STREAK_MAX = 16,
    MIN_TAP_CELLS = 4,
    MIN_FLYING_TAP_CELLS = 2,
    VERTICAL_GLIDE_PERCENT = 50, /* a row is two columns */
};

enum { AXIS_X, AXIS_Y };

static const Typed NOTHING_TYPED = {
    .button = BUTTON_COUNT, .partner = BUTTON_COUNT, .quiet = LONG_AGO};

/* Each button's direction on each axis. */
static const int8_t DIRECTIONS[BUTTON_COUNT + 1][2] = {
    [BUTTON_LEFT] = {-1, 0},      [BUTTON_RIGHT] = {1, 0},      [BUTTON_UP] = {0, -1},
    [BUTTON_DOWN] = {0, 1},       [BUTTON_UP_LEFT] = {-1, -1},  [BUTTON_UP_RIGHT] = {1, -1},
    [BUTTON_DOWN_LEFT] = {-1, 1}, [BUTTON_DOWN_RIGHT] = {1, 1},
};

static int8_t typed_direction(const Keyboard *keyboard, int axis)
{
    const Typed *typed = &keyboard->typed;
    return (int8_t)(DIRECTIONS[typed->button][axis] + DIRECTIONS[typed->partner][axis]);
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
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (DIRECTIONS[button][axis] != 0)
            keyboard->step[axis] = DIRECTIONS[button][axis];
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

static int16_t ticks_until_repeats(const Keyboard *keyboard)
{
    return (int16_t)(repeat_delay(keyboard) + 2 * JITTER);
}

static bool type_same_key(Keyboard *keyboard, Button button)
{
    Typed *typed = &keyboard->typed;
    const bool was_moving = is_moving(typed);
    const bool was_running =
        typed->latched || typed->quiet < typed->run || (was_moving && typed->coasts);
    const bool is_late = typed->quiet > repeat_interval(keyboard) + JITTER + 1;
    const bool repeats = count_arrival(keyboard);

    typed->coasts = was_moving && (typed->latched || typed->coasts);
    typed->latched = false;
    typed->quiet = 0;
    /* Quick tapping passes for repeats, but is slower than this keyboard's own. */
    if (repeats && keyboard->stale[button] && !(is_late && typed->streak > 0))
        return false;
    keyboard->stale[button] = false;
    if (repeats && (was_moving || typed->streak > 0)) {
        typed->run = (int16_t)(repeat_interval(keyboard) + JITTER + 1);
        /* A first repeat may be a new press, which may be held in its turn. */
        typed->assumed =
            keyboard->controls.flies && typed->streak == 0 ? ticks_until_repeats(keyboard) : 0;
        typed->coasts = false;
    } else {
        typed->run = was_moving ? SECOND_TAP_RUN : 0;
        if (!repeats)
            typed->partner = BUTTON_COUNT;
        typed->assumed = ticks_until_repeats(keyboard);
    }
    typed->confirmed = typed->run > 0;
    if (!was_moving && typed->run == 0)
        return step(keyboard, button);
    /* A step upward is a jump, which a held key must not make again. */
    if (repeats && keyboard->controls.jumps && button == BUTTON_UP)
        return false;
    return !was_running && step_unless_too_soon(keyboard, button);
}

/* Two arrows that go down together are a diagonal, although only the second will repeat. */
static bool makes_chord(const Keyboard *keyboard, Button button)
{
    const Typed *typed = &keyboard->typed;

    return keyboard->controls.flies && typed->quiet <= CHORD && typed->streak == 0 &&
           typed->button <= BUTTON_DOWN && button <= BUTTON_DOWN &&
           (typed->button <= BUTTON_RIGHT) != (button <= BUTTON_RIGHT);
}

static Silenced silenced_by(const Keyboard *keyboard, Button button)
{
    const Typed *typed = &keyboard->typed;
    const int axis = DIRECTIONS[button][AXIS_X] == 0 ? AXIS_X : AXIS_Y;

    if (!keyboard->controls.flies || DIRECTIONS[button][axis] != 0)
        return (Silenced){0};
    if (!is_moving(typed) || typed_direction(keyboard, axis) == 0)
        return typed->silenced.axis == axis ? typed->silenced : (Silenced){0};
    return (Silenced){(int8_t)axis, typed_direction(keyboard, axis), FLIGHT_CARRY};
}

static bool type_new_key(Keyboard *keyboard, Button button)
{
    const int8_t partner =
        (int8_t)(makes_chord(keyboard, button) ? keyboard->typed.button : BUTTON_COUNT);

    keyboard->stale[button] = false;
    keyboard->typed = (Typed){.button = (int8_t)button,
                              .partner = partner,
                              .assumed = ticks_until_repeats(keyboard),
                              .lead = LONG_AGO,
                              .silenced = silenced_by(keyboard, button)};
    return step(keyboard, button);
}

/* A press in the direction of a run that goes on, or has only just ended, loses no speed. */
static bool resume_run(Keyboard *keyboard, Button button)
{
    const bool had_ended = !momentum_is_running(&keyboard->momentum);

    type_new_key(keyboard, button);
    keyboard->typed.coasts = true;
    keyboard->typed.confirmed = keyboard->momentum.confirmed;
    if (!had_ended)
        keyboard->step[AXIS_X] = 0;
    return had_ended;
}

/* The key that jumps has stopped the repeats of the held direction, so that run goes on. */
static void keep_momentum(Keyboard *keyboard)
{
    Typed *typed = &keyboard->typed;
    Momentum *momentum = &keyboard->momentum;

    if (is_moving(typed) && typed_direction(keyboard, AXIS_X) != 0 && !typed->latched) {
        *momentum = (Momentum){.direction = typed_direction(keyboard, AXIS_X),
                               .confirmed = typed->confirmed};
        *typed = NOTHING_TYPED;
    }
    momentum_jump(momentum);
}

/* Most leaps with a dash begin before the arrow has repeated, and it is held throughout. */
static void keep_momentum_for_dash(Keyboard *keyboard)
{
    keep_momentum(keyboard);
    keyboard->momentum.confirmed = keyboard->momentum.direction != 0;
}

static void type_up_to_jump(Keyboard *keyboard)
{
    Typed *typed = &keyboard->typed;

    if (typed->button == BUTTON_UP && is_moving(typed))
        return;
    if (typed->latched) {
        typed->latched = false;
        typed->confirmed = true;
        typed->quiet = 0;
    }
    keep_momentum(keyboard);
    keyboard->next.action_held = true;
}

static bool type_direction(Keyboard *keyboard, Button button)
{
    Typed *typed = &keyboard->typed;
    const bool steering = keyboard->scheme == SCHEME_STEER;
    const int8_t sideways = DIRECTIONS[button][AXIS_X];

    if (button == BUTTON_DOWN) {
        keyboard->next.action_held = false;
        keyboard->momentum = NO_MOMENTUM;
        if (steering && typed->latched) {
            *typed = NOTHING_TYPED;
            return false;
        }
    }
    /* Keys that were queued arrive together, and count as one. */
    if (typed->button == (int)button && typed->quiet == 0)
        return false;
    if (button == BUTTON_UP && keyboard->controls.jumps)
        type_up_to_jump(keyboard);

    const bool resumes = sideways != 0 && sideways == keyboard->momentum.direction;
    const bool urgent = resumes                        ? resume_run(keyboard, button)
                        : typed->button == (int)button ? type_same_key(keyboard, button)
                                                       : type_new_key(keyboard, button);
    if (sideways != 0)
        keyboard->momentum = NO_MOMENTUM;
    if (steering && sideways != 0 && !keyboard->stale[button]) {
        typed->latched = true;
        typed->run = SECOND_TAP_RUN;
    }
    return urgent;
}

static void forget_guesses(Keyboard *keyboard)
{
    keyboard->typed = NOTHING_TYPED;
    keyboard->momentum = NO_MOMENTUM;
}

static bool stroke_direction(Keyboard *keyboard, Button button, Stroke stroke)
{
    keyboard->next.pointing = false;
    keyboard->next.pointer_x = keyboard->next.pointer_y = 0;
    keyboard->lead = 0;
    if (stroke == STROKE_TYPED)
        return type_direction(keyboard, button);

    forget_guesses(keyboard);
    keyboard->stale[button] = false;
    if (stroke == STROKE_NUDGE)
        return step_unless_too_soon(keyboard, button);
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (DIRECTIONS[button][axis] != 0)
            keyboard->newest[axis] = DIRECTIONS[button][axis];
    return step(keyboard, button);
}

/* Another key has stopped the repeats of the held direction. Further keys add no time. */
static void fly_on(Typed *typed)
{
    if (typed->latched || typed->quiet >= typed->run || typed->assumed > 0)
        return;
    typed->assumed = (int16_t)(typed->quiet + FLIGHT_CARRY);
    typed->coasts = true;
}

static bool stroke_button(Keyboard *keyboard, Button button)
{
    if (keyboard->controls.flies)
        fly_on(&keyboard->typed);
    if (button == BUTTON_ACTION) {
        if (keyboard->controls.jumps)
            keep_momentum(keyboard);
        keyboard->next.action = keyboard->next.action_held = true;
    }
    if (button == BUTTON_SECOND && keyboard->controls.dashes)
        keep_momentum_for_dash(keyboard);
    keyboard->next.second |= button == BUTTON_SECOND;
    keyboard->next.skip |= button == BUTTON_SKIP;
    return true;
}

/* Only what flies has diagonals. For the rest they count as Left and Right. */
static Button usable_button(const Keyboard *keyboard, Button button)
{
    if (keyboard->controls.flies || DIRECTIONS[button][AXIS_X] == 0)
        return button;
    return DIRECTIONS[button][AXIS_X] < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

bool keyboard_stroke(Keyboard *keyboard, Button button, Stroke stroke)
{
    button = usable_button(keyboard, button);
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
    /* This key has stopped all repeats, so the next arrow is a new press. */
    if (stroke == STROKE_TYPED && button >= BUTTON_ACTION)
        memset(keyboard->stale, 0, sizeof keyboard->stale);
    return button < BUTTON_ACTION ? stroke_direction(keyboard, button, stroke)
                                  : stroke_button(keyboard, button);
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

void keyboard_lead(Keyboard *keyboard, int direction)
{
    if (direction != 0 && direction != keyboard->lead)
        keyboard->step[AXIS_X] = (int8_t)direction;
    keyboard->lead = (int8_t)direction;
    keyboard->next.pointing = true;
    forget_guesses(keyboard);
}

/* The keys or the mouse that led to a death must not lead to the next one. */
static void ignore_held_directions(Keyboard *keyboard)
{
    Typed *typed = &keyboard->typed;

    for (int button = 0; button < BUTTON_ACTION; button++)
        keyboard->stale[button] = keyboard->down[button] || typed->button == button;
    typed->latched = typed->coasts = false;
    typed->run = typed->assumed = 0;
    keyboard->lead = 0;
    keyboard->next.pointing = false;
    keyboard->momentum = NO_MOMENTUM;
}

void keyboard_observe(Keyboard *keyboard, Footing footing, bool hurt)
{
    if (hurt && keyboard->controls.jumps)
        ignore_held_directions(keyboard);
    else if (hurt && keyboard->typed.latched)
        keyboard->typed = NOTHING_TYPED;
    momentum_observe(&keyboard->momentum, footing);
}

bool keyboard_ignores_held_key(const Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;

    for (int button = 0; button < BUTTON_ACTION; button++) {
        const bool repeats = typed->button == button && typed->quiet <= LONGEST_INTERVAL + JITTER;
        if (keyboard->stale[button] && (keyboard->down[button] || repeats))
            return true;
    }
    return false;
}

bool keyboard_has_new_direction(const Keyboard *keyboard)
{
    return keyboard->typed.quiet == 1;
}

int keyboard_ticks_to_doubt_repeat(const Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;

    if (typed_direction(keyboard, AXIS_X) == 0 || typed->streak > 0 || typed->run == 0 ||
        typed->assumed > 0)
        return 0;
    return max_int(0, ticks_until_repeats(keyboard) - typed->quiet);
}

void keyboard_release_all(Keyboard *keyboard)
{
    *keyboard = keyboard_new(keyboard->controls, keyboard->scheme, keyboard->repeat);
}

/* How many cells a press has glided after `ticks`, not counting its first step. */
static int cells_glided(const Keyboard *keyboard, int axis, int ticks)
{
    const int percent = axis == AXIS_X ? keyboard->controls.glide_percent : VERTICAL_GLIDE_PERCENT;
    const int cells_to_outlast_delay =
        (2 * repeat_delay(keyboard) + TICKS_PER_TWO_CELLS - 2) / TICKS_PER_TWO_CELLS;
    const int least = keyboard->controls.flies ? MIN_FLYING_TAP_CELLS : MIN_TAP_CELLS;
    const int tap_cells = max_int(least, cells_to_outlast_delay) * percent / 100;

    if (keyboard->scheme == SCHEME_STEP)
        return 0;
    return min_int((2 * ticks + 1) * percent / (TICKS_PER_TWO_CELLS * 100), tap_cells - 1);
}

static bool glides_at(const Keyboard *keyboard, int axis, int ticks)
{
    return cells_glided(keyboard, axis, ticks) > cells_glided(keyboard, axis, ticks - 1);
}

int keyboard_half_ticks_to_glide(const Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;
    const int axis = typed_direction(keyboard, AXIS_X) != 0 ? AXIS_X : AXIS_Y;

    if (typed->latched || typed->coasts)
        return LONG_AGO;
    for (int ticks = max_int(typed->quiet, typed->run); ticks < typed->assumed; ticks++)
        if (glides_at(keyboard, axis, ticks))
            return 2 * (ticks - typed->quiet) - (cells_glided(keyboard, axis, ticks) % 2 == 0);
    return LONG_AGO;
}

/* Only repeats prove that a key is held, and only until the next one is overdue. The paddle, which
 * has nothing to fall into, also takes a second tap or an overdue repeat for proof. */
static Pace running_pace(const Keyboard *keyboard)
{
    const Typed *typed = &keyboard->typed;
    const bool is_unproved = typed->assumed > 0 || typed->quiet >= repeat_interval(keyboard);
    const bool is_guess =
        is_unproved && !typed->latched && (keyboard->controls.jumps || keyboard->controls.flies);
    return is_guess ? PACE_COAST : PACE_RUN;
}

static Pace typed_pace(const Keyboard *keyboard, int axis)
{
    const Typed *typed = &keyboard->typed;

    if (typed->quiet < typed->run)
        return DIRECTIONS[typed->button][axis] != 0 ? running_pace(keyboard) : PACE_COAST;
    if (typed->latched || typed->coasts)
        return PACE_COAST;
    return glides_at(keyboard, axis, typed->quiet) ? PACE_GLIDE : PACE_WAIT;
}

static int8_t held_direction(const Keyboard *keyboard, int axis)
{
    int8_t direction = 0;

    for (int button = 0; button < BUTTON_ACTION; button++)
        if (keyboard->down[button] && !keyboard->stale[button] && DIRECTIONS[button][axis] != 0 &&
            (direction == 0 || DIRECTIONS[button][axis] == keyboard->newest[axis]))
            direction = DIRECTIONS[button][axis];
    return (int8_t)(direction == 0 && axis == AXIS_X ? keyboard->lead : direction);
}

static Axis read_axis(const Keyboard *keyboard, int axis)
{
    const int8_t held = held_direction(keyboard, axis);
    const Silenced *silenced = &keyboard->typed.silenced;

    if (keyboard->step[axis] != 0)
        return (Axis){keyboard->step[axis], PACE_STEP};
    if (held != 0)
        return (Axis){held, PACE_RUN};
    if (is_moving(&keyboard->typed) && typed_direction(keyboard, axis) != 0)
        return (Axis){typed_direction(keyboard, axis), (uint8_t)typed_pace(keyboard, axis)};
    if (silenced->ticks_left > 0 && silenced->axis == axis)
        return (Axis){silenced->direction, PACE_WAIT};
    if (axis == AXIS_X && momentum_is_running(&keyboard->momentum))
        return (Axis){keyboard->momentum.direction, PACE_COAST};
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
    count_down(&keyboard->typed.silenced.ticks_left);
    keyboard->step[AXIS_X] = keyboard->step[AXIS_Y] = 0;
    keyboard->next.action = keyboard->next.second = keyboard->next.skip = keyboard->next.give_up =
        false;
    momentum_tick(&keyboard->momentum);
    return input;
}
