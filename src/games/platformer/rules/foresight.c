#include "games/platformer/rules/foresight.h"

#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/tick.h"

enum { SURVIVES = 2 * FORESIGHT_TICKS, NO_DASH = -1 };

/* For how many more ticks the key might be held. */
static const int HOLD_TICKS[] = {0, 3, 6, 10, 14, 19, 25, 32, 42, FORESIGHT_TICKS};

/* The tick that is about to be played. */
typedef struct {
    const PlatformerState *state;
    const PlatformerLevel *level;
    const Keyboard *keyboard;
    Input input;
} Moment;

typedef struct {
    Reading reading;
    int ticks_to_beat;
} Choice;

static bool is_on_foot(const Hero *hero, Input input)
{
    return hero->stance == STANCE_GROUND && !input.action && hero->dash.ticks == 0;
}

static bool has_new_key(const Moment *now)
{
    return now->input.action || now->input.second || keyboard_has_new_direction(now->keyboard);
}

/* Limits how long a guess moves the hero on foot. The keyboard takes every jump key for the start
 * of a flight, even one that did nothing, so its momentum alone could last too long. */
static void bound_walk(Reading *reading, Moment *now)
{
    count_down(&reading->walk_ticks);
    if (now->state->hero.launched || has_new_key(now))
        reading->walk_ticks = GUESSED_WALK_TICKS;
    if (reading->walk_ticks == 0 && now->keyboard->momentum.direction != 0)
        now->input.x = (Axis){0, PACE_REST};
}

/* An arrow may be held although it is silent: it never repeats again after another key, and what
 * was taken for its first repeat may have been a new press. */
static void track_silenced_arrow(Reading *reading, const Moment *now)
{
    const Hero *hero = &now->state->hero;
    const Input input = now->input;
    const int ticks_to_repeat = keyboard_ticks_to_doubt_repeat(now->keyboard);

    count_down(&reading->silenced_ticks);
    if (input.x.direction == hero->facing) {
        const bool has_momentum = now->keyboard->momentum.direction == hero->facing;
        if (!has_momentum)
            reading->silenced_ticks = ticks_to_repeat;
        else if (reading->silenced != hero->facing || has_new_key(now))
            reading->silenced_ticks = SILENCED_TICKS;
        reading->silenced = input.x.direction;
    }
    if (reading->silenced != 0 && (input.action || input.second) && reading->silenced_ticks > 0)
        reading->silenced_ticks = SILENCED_TICKS;
    if (reading->silenced_ticks == 0 || reading->silenced != hero->facing ||
        input.y.direction > 0 || input.pointing)
        reading->silenced = 0;
}

/* While the opposite arrow is pressed, the silenced one may only carry on a flight. A dash is
 * exempt, so that it goes where it was last aimed. */
static bool may_hold_silenced(const Reading *reading, const Hero *hero, Input input)
{
    if (reading->silenced != hero->facing || reading->walk_ticks == 0)
        return false;
    if (input.x.direction == 0)
        return true;
    return input.x.direction != reading->silenced && input.x.pace != PACE_RUN && hero->launched &&
           !input.second;
}

static Input read_input(Input input, const Hero *hero, Reading *reading)
{
    const bool holds = reading->hold_ticks > 0;

    input.action_held &= !reading->releases_action;
    if (reading->hold_ticks == USUAL_READING)
        return input;
    if (reading->holds_silenced) {
        if (holds && may_hold_silenced(reading, hero, input))
            input.x = (Axis){reading->silenced, PACE_COAST};
    } else if (axis_is_assumed(input.x)) {
        input.x = holds ? (Axis){input.x.direction, PACE_COAST} : (Axis){0, PACE_REST};
    }
    count_down(&reading->hold_ticks);
    return input;
}

/* This counts as safe, since the player may be about to press Up. */
static bool falls_past_ladder(const Hero *hero, const PlatformerLevel *level)
{
    int column = 0;
    return hero->stance != STANCE_GROUND && hero->velocity.y >= 0 &&
           platformer_ladder_in_reach(hero, level, -1, &column);
}

/* An arrow that was pressed in a flight may repeat before the landing, so its glide goes on.
 * Otherwise no press would seem to get the hero from one updraft to the next. */
static Input next_input(Keyboard *keyboard, const Hero *hero, Axis before)
{
    Input input = keyboard_tick(keyboard);

    if (input.x.direction == 0 && hero->launched && axis_is_gliding(before))
        input.x = (Axis){before.direction, PACE_WAIT};
    return input;
}

/* Plays a copy on, with no further key but a dash at `dash_tick`, until the hero has been on the
 * ground for a while. Returns the tick of its death, or SURVIVES. To win the dash back in the air
 * is to survive, since the player has then a new choice. */
static int ticks_lived(const Moment *now, Reading reading, int dash_tick)
{
    const int enough =
        is_on_foot(&now->state->hero, now->input) ? SAFE_WALK_TICKS : SAFE_LANDING_TICKS;
    PlatformerState state = *now->state;
    const Hero *hero = &state.hero;
    Keyboard keyboard = *now->keyboard;
    Input input = now->input;

    for (int tick = 0, grounded = 0; tick < FORESIGHT_TICKS && grounded < enough; tick++) {
        const bool was_spent = hero->dash.spent && hero->stance == STANCE_AIR;
        platformer_tick(&state, now->level, read_input(input, hero, &reading));
        if (state.phase == PLATFORMER_DYING)
            return tick;
        if (state.phase != PLATFORMER_PLAYING || falls_past_ladder(hero, now->level) ||
            (was_spent && !hero->dash.spent && hero->stance == STANCE_AIR))
            break;
        grounded = hero->stance == STANCE_AIR ? 0 : grounded + 1;
        keyboard_observe(&keyboard, hero->stance == STANCE_AIR ? FOOTING_AIR : FOOTING_GROUND,
                         false);
        if (tick + 1 == dash_tick)
            keyboard_stroke(&keyboard, BUTTON_SECOND, STROKE_TYPED);
        input = next_input(&keyboard, hero, input.x);
    }
    return SURVIVES;
}

/* A leap that is too long without a dash must not be cut short while the player still has one. */
static bool dash_could_save(const Moment *now, Reading reading, int death_tick)
{
    const Hero *hero = &now->state->hero;

    if (!now->level->has_dash || hero->dash.spent || now->input.second ||
        is_on_foot(hero, now->input))
        return false;
    for (int tick = DASH_GUESS_TICKS; tick < death_tick; tick += DASH_GUESS_TICKS)
        if (ticks_lived(now, reading, tick) == SURVIVES)
            return true;
    return false;
}

static void try_reading(Choice *best, const Moment *now, Reading reading)
{
    if (best->ticks_to_beat >= SURVIVES)
        return;
    const int lived = ticks_lived(now, reading, NO_DASH);
    if (lived > best->ticks_to_beat)
        *best = (Choice){reading, lived};
}

/* Tries long holds first for a run or a walk. Tries short ones first for an arrow that has
 * probably been let go. */
static void try_holds(Choice *best, const Moment *now, Reading reading)
{
    const size_t count = COUNT_OF(HOLD_TICKS);
    const Input input = now->input;
    const bool shortest_first = reading.holds_silenced || (input.x.pace != PACE_COAST &&
                                                           !is_on_foot(&now->state->hero, input));

    for (size_t i = 0; i < count; i++) {
        reading.hold_ticks = HOLD_TICKS[shortest_first ? i : count - 1 - i];
        try_reading(best, now, reading);
    }
}

static void try_arrows(Choice *best, const Moment *now, Reading reading)
{
    if (now->input.x.direction != 0 && now->input.x.pace != PACE_RUN)
        try_holds(best, now, reading);
    reading.holds_silenced = true;
    if (may_hold_silenced(&reading, &now->state->hero, now->input))
        try_holds(best, now, reading);
}

/* Without key-up, the key of a jump that is still rising may have been let go. */
static bool may_release_action(const Moment *now)
{
    return now->input.action_held && !now->keyboard->down[BUTTON_ACTION] &&
           (now->input.action || now->state->hero.jumping);
}

/* The flight may be a leap whose dash is still to come, or a hop whose arrow has been let go. A
 * dash comes near the top, so a hero who is well past it lands where a reading allows. */
static Reading reading_before_dash(const Moment *now, Reading usual)
{
    usual.ticks_left = LEAP_READING_TICKS;
    Choice best = {usual, SURVIVES - 1};

    if (now->state->hero.velocity.y >= LATE_DASH_FALL_SPEED)
        try_arrows(&best, now, usual);
    return best.reading;
}

/* If every reading kills, one that leaves clearly more time to react is taken. */
static Reading safest_reading(const Moment *now, Reading usual)
{
    usual.hold_ticks = USUAL_READING;
    usual.holds_silenced = usual.releases_action = false;
    usual.ticks_left =
        is_on_foot(&now->state->hero, now->input) ? WALK_READING_TICKS : FLIGHT_READING_TICKS;

    const int lived = ticks_lived(now, usual, NO_DASH);
    if (lived == SURVIVES)
        return usual;
    usual.ticks_left = WALK_READING_TICKS;
    if (dash_could_save(now, usual, lived))
        return reading_before_dash(now, usual);

    Choice best = {usual, lived + REPRIEVE_TICKS};
    try_arrows(&best, now, usual);
    if (may_release_action(now)) {
        usual.releases_action = true;
        try_reading(&best, now, usual);
        try_arrows(&best, now, usual);
    }
    if (best.ticks_to_beat == SURVIVES && !is_on_foot(&now->state->hero, now->input))
        best.reading.ticks_left = FLIGHT_READING_TICKS;
    return best.reading;
}

static bool has_guess(const Reading *reading, const Moment *now)
{
    return axis_is_assumed(now->input.x) || may_release_action(now) ||
           may_hold_silenced(reading, &now->state->hero, now->input);
}

static bool is_out_of_date(const Reading *reading, const Moment *now)
{
    const Hero *hero = &now->state->hero;

    return reading->ticks_left == 0 || has_new_key(now) || hero->dash.ticks == DASH_TICKS - 1 ||
           now->input.y.pace == PACE_STEP || reading->airborne == is_on_foot(hero, now->input) ||
           reading->spent != hero->dash.spent || reading->gliding != axis_is_gliding(now->input.x);
}

Input platformer_read_guess(const PlatformerState *state, const PlatformerLevel *level,
                            const Keyboard *keyboard, Input input, Reading *reading)
{
    Moment now = {state, level, keyboard, input};
    const Hero *hero = &state->hero;

    if (state->phase != PLATFORMER_PLAYING || hero->stance == STANCE_LADDER) {
        *reading = (Reading){0};
        return input;
    }
    bound_walk(reading, &now);
    track_silenced_arrow(reading, &now);
    if (!has_guess(reading, &now)) {
        reading->ticks_left = 0;
        return now.input;
    }
    if (is_out_of_date(reading, &now))
        *reading = safest_reading(&now, *reading);
    reading->ticks_left--;
    reading->airborne = !is_on_foot(hero, input);
    reading->gliding = axis_is_gliding(now.input.x);
    reading->spent = hero->dash.spent;
    return read_input(now.input, hero, reading);
}
