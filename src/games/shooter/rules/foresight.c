/* A player who presses a key means to go somewhere clear. So of the ways in which the key may have
 * been held, the likeliest is the one that keeps the ship furthest from harm. */
#include "games/shooter/rules/foresight.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "games/shooter/rules/tick.h"

/* For how many more ticks a key might be held. Of two that are as safe, the shorter is taken. */
static const int HOLD_TICKS[] = {0, 3, 6, 10, 15, 21, SHIP_FORESIGHT_TICKS};

/* A clear way is followed for as long again as the guess lasts, up to this. */
enum { FORECAST_TICKS = 2 * SHIP_FORESIGHT_TICKS };

/* What the keyboard gives from this tick on, if no further key arrives. */
typedef struct {
    Input inputs[FORECAST_TICKS];
    int guessed_ticks; /* until the last guess within the foresight is over */
    bool guesses_x, guesses_y;
} Forecast;

typedef struct {
    Reading reading;
    int danger;
} Choice;

static void forecast_inputs(Forecast *forecast, Keyboard keyboard, Input input)
{
    forecast->guessed_ticks = 0;
    forecast->guesses_x = forecast->guesses_y = false;
    for (int tick = 0; tick < SHIP_FORESIGHT_TICKS + forecast->guessed_ticks; tick++) {
        const bool guesses_x = axis_is_assumed(input.x);
        const bool guesses_y = axis_is_assumed(input.y);

        if (tick < SHIP_FORESIGHT_TICKS && (guesses_x || guesses_y)) {
            forecast->guessed_ticks = tick + 1;
            forecast->guesses_x |= guesses_x;
            forecast->guesses_y |= guesses_y;
        }
        forecast->inputs[tick] = input;
        input = keyboard_tick(&keyboard);
    }
}

/* The pools are nine tenths of a state and mostly empty, so only what is in use is copied. */
static void copy_state(ShooterState *to, const ShooterState *from)
{
    memcpy(to, from, offsetof(ShooterState, enemies));
    memcpy(to->enemies, from->enemies, (size_t)from->enemy_slots * sizeof *to->enemies);
    memcpy(to->shots, from->shots, (size_t)from->shot_count * sizeof *to->shots);
    memcpy(to->powerups, from->powerups, (size_t)from->powerup_count * sizeof *to->powerups);
    memcpy(to->bullets, from->bullets, (size_t)from->bullet_count * sizeof *to->bullets);
}

static Axis read_axis(Axis axis, int *hold_ticks)
{
    if (*hold_ticks == USUAL_READING)
        return axis;
    if (axis_is_assumed(axis))
        axis.pace = *hold_ticks > 0 ? PACE_COAST : PACE_WAIT;
    count_down(hold_ticks);
    return axis;
}

static Input read_input(Input input, Reading *reading)
{
    input.x = read_axis(input.x, &reading->hold_ticks);
    input.y = read_axis(input.y, &reading->vertical_hold_ticks);
    return input;
}

static Box cells_around(Vec2 ship, int cells)
{
    return cells_at(ship, -cells, -cells, 2 * cells + 1, 2 * cells + 1);
}

/* The danger of one tick, from the bullet or enemy that is nearest to the ship. */
static int closeness_danger(const ShooterState *state)
{
    const Box near = cells_around(state->ship.position, 2);
    const Box beside = cells_around(state->ship.position, 1);
    int danger = 0;

    for (int i = 0; i < state->bullet_count; i++) {
        const Vec2 bullet = state->bullets[i].position;
        if (is_in_cells(bullet, near))
            danger = max_int(danger, is_in_cells(bullet, beside) ? DANGER_BESIDE : DANGER_NEAR);
    }
    for (int i = 0; i < state->enemy_slots; i++) {
        const ShooterEnemy *enemy = &state->enemies[i];
        if (enemy->on_field && box_overlaps(enemy->cells, near))
            danger =
                max_int(danger, box_overlaps(enemy->cells, beside) ? DANGER_BESIDE : DANGER_NEAR);
    }
    return danger;
}

/* `state` has followed the usual reading through the foresight, clear of all danger. Each judgement
 * would find the same until a danger comes into sight, so this plays on to find when that is. */
static int ticks_until_danger_in_sight(ShooterState *state, const Level *level,
                                       const Forecast *forecast)
{
    const int hits_taken = state->hits_taken;
    int ticks = 0;

    for (; ticks < forecast->guessed_ticks && state->pending_outcome == OUTCOME_PLAYING; ticks++) {
        shooter_tick(state, level, forecast->inputs[SHIP_FORESIGHT_TICKS + ticks]);
        if (state->hits_taken > hits_taken || closeness_danger(state) > 0)
            break;
    }
    return (ticks / SHIP_READING_TICKS + 1) * SHIP_READING_TICKS;
}

/* Plays a copy on with this reading, and makes it the `best` if it meets less danger. A reading
 * that ends in a hit is judged again before that, so that the ship can still stop short. */
static void try_reading(Choice *best, const ShooterState *now, const Level *level,
                        const Forecast *forecast, int x_ticks, int y_ticks)
{
    Choice choice = {.reading = {.hold_ticks = x_ticks,
                                 .vertical_hold_ticks = y_ticks,
                                 .ticks_left = SHIP_READING_TICKS}};
    Reading rest = choice.reading;
    ShooterState state;

    copy_state(&state, now);
    for (int tick = 0; tick < SHIP_FORESIGHT_TICKS && choice.danger < best->danger &&
                       state.pending_outcome == OUTCOME_PLAYING;
         tick++) {
        shooter_tick(&state, level, read_input(forecast->inputs[tick], &rest));
        if (state.hits_taken > now->hits_taken) {
            choice.danger = DANGER_HIT + SHIP_FORESIGHT_TICKS - tick;
            choice.reading.ticks_left = clamp_int(tick, 1, SHIP_READING_TICKS);
            break;
        }
        choice.danger += closeness_danger(&state);
    }
    if (choice.danger == 0 && x_ticks == USUAL_READING)
        choice.reading.ticks_left = ticks_until_danger_in_sight(&state, level, forecast);
    if (choice.danger < best->danger)
        *best = choice;
}

static Reading safest_reading(const ShooterState *state, const Level *level,
                              const Forecast *forecast)
{
    Choice best = {.danger = INT_MAX};

    try_reading(&best, state, level, forecast, USUAL_READING, USUAL_READING);
    for (size_t i = 0; i < COUNT_OF(HOLD_TICKS) && best.danger > 0; i++) {
        const int ticks = HOLD_TICKS[i];
        if (ticks > 0 && forecast->guesses_x && forecast->guesses_y) {
            try_reading(&best, state, level, forecast, ticks, 0);
            try_reading(&best, state, level, forecast, 0, ticks);
        }
        try_reading(&best, state, level, forecast, ticks, ticks);
        if (ticks >= forecast->guessed_ticks) /* a longer hold would fly the same way */
            break;
    }
    return best.reading;
}

static bool is_hit_at_once(const ShooterState *now, const Level *level, Input input)
{
    ShooterState state;

    copy_state(&state, now);
    shooter_tick(&state, level, input);
    return state.hits_taken > now->hits_taken;
}

/* A press during a guess steps from a cell that the game chose, and that the player has not seen
 * yet. So that step does not go straight into harm, but leaves the move to the glide. */
static Input without_blind_step(const ShooterState *state, const Level *level, Input input)
{
    Input waiting = input;

    if (input.x.pace == PACE_STEP)
        waiting.x.pace = PACE_WAIT;
    if (input.y.pace == PACE_STEP)
        waiting.y.pace = PACE_WAIT;
    return is_hit_at_once(state, level, input) ? waiting : input;
}

Input shooter_read_guess(const void *data, const Level *level, const Keyboard *keyboard,
                         Input input, Reading *reading)
{
    const bool is_new = keyboard_has_new_direction(keyboard);

    if (is_new && reading->assumed)
        input = without_blind_step(data, level, input);
    if (!axis_is_assumed(input.x) && !axis_is_assumed(input.y)) {
        *reading = (Reading){0};
        return input;
    }
    if (reading->ticks_left == 0 || is_new || input.action || input.second) {
        Forecast forecast;
        forecast_inputs(&forecast, *keyboard, input);
        *reading = safest_reading(data, level, &forecast);
    }
    reading->ticks_left--;
    reading->assumed = true;
    return read_input(input, reading);
}
