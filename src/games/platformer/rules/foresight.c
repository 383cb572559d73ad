#include "games/platformer/rules/foresight.h"

#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/tick.h"

enum { SURVIVES = 2 * FORESIGHT_TICKS, NO_DASH = -1 };

/* For how many more ticks the key might be held. */
static const int HOLD_TICKS[] = {0, 5, 10, 16, 23, 32, FORESIGHT_TICKS};

static bool is_gliding(Axis axis)
{
    return axis.pace == PACE_GLIDE || axis.pace == PACE_WAIT;
}

static Axis held_for(Axis axis, int ticks)
{
    return ticks > 0 ? (Axis){axis.direction, PACE_COAST} : (Axis){0, PACE_REST};
}

static Axis axis_after(Axis axis, int hold_ticks, int tick)
{
    if (hold_ticks != USUAL_READING)
        return held_for(axis, hold_ticks - tick);
    if (is_gliding(axis) && tick > 0)
        axis.pace = tick % GLIDE_TICKS == 0 ? PACE_GLIDE : PACE_WAIT;
    return axis;
}

static bool is_on_foot(const Hero *hero, Input input)
{
    return hero->stance == STANCE_GROUND && !input.action && hero->dash.ticks == 0;
}

/* This counts as safe, since the player may be about to press Up. */
static bool falls_past_ladder(const Hero *hero, const PlatformerLevel *level)
{
    int column = 0;
    return hero->stance != STANCE_GROUND && hero->velocity.y >= 0 &&
           platformer_ladder_in_reach(hero, level, -1, &column);
}

/* Plays a copy on, with no further key but a dash at `dash_tick`, until the hero has been on the
 * ground for a while. Returns the tick of its death, or SURVIVES. To win the dash back in the air
 * is to survive, since the player has then a new choice. */
static int ticks_lived(const PlatformerState *now, const PlatformerLevel *level, Input input,
                       int hold_ticks, int dash_tick)
{
    const int enough = is_on_foot(&now->hero, input) ? SAFE_WALK_TICKS : SAFE_LANDING_TICKS;
    const Axis axis = input.x;
    PlatformerState state = *now;

    for (int tick = 0, grounded = 0; tick < FORESIGHT_TICKS && grounded < enough; tick++) {
        input.x = axis_after(axis, hold_ticks, tick);
        input.second |= tick == dash_tick;
        const bool was_spent = state.hero.dash.spent && state.hero.stance == STANCE_AIR;
        platformer_tick(&state, level, input);
        if (state.phase == PLATFORMER_DYING)
            return tick;
        if (state.phase != PLATFORMER_PLAYING || falls_past_ladder(&state.hero, level) ||
            (was_spent && !state.hero.dash.spent))
            break;
        grounded = state.hero.stance == STANCE_AIR ? 0 : grounded + 1;
        input.action = input.second = false;
        input.y = (Axis){0, PACE_REST};
    }
    return SURVIVES;
}

/* A leap that is too long without a dash must not be cut short while the player still has one. */
static bool dash_could_save(const PlatformerState *state, const PlatformerLevel *level, Input input,
                            int death_tick)
{
    if (!level->has_dash || state->hero.dash.spent || is_on_foot(&state->hero, input))
        return false;
    for (int tick = DASH_GUESS_TICKS; tick < death_tick; tick += DASH_GUESS_TICKS)
        if (ticks_lived(state, level, input, USUAL_READING, tick) == SURVIVES)
            return true;
    return false;
}

/* The hero goes as far as is safe, except that a glide in the air is more likely a short tap. If
 * every reading kills, one that leaves clearly more time to react is taken. */
static int safe_hold_ticks(const PlatformerState *state, const PlatformerLevel *level, Input input)
{
    const size_t count = COUNT_OF(HOLD_TICKS);
    const bool shortest_first = is_gliding(input.x) && !is_on_foot(&state->hero, input);
    int longest = ticks_lived(state, level, input, USUAL_READING, NO_DASH) + REPRIEVE_TICKS;
    int best = USUAL_READING;

    if (longest < SURVIVES && dash_could_save(state, level, input, longest - REPRIEVE_TICKS))
        return USUAL_READING;
    for (size_t i = 0; i < count && longest < SURVIVES; i++) {
        const int ticks = HOLD_TICKS[shortest_first ? i : count - 1 - i];
        const int lived = ticks_lived(state, level, input, ticks, NO_DASH);
        if (lived > longest) {
            longest = lived;
            best = ticks;
        }
    }
    return best;
}

static bool is_out_of_date(const Reading *reading, const Hero *hero, Input input)
{
    return reading->ticks_left == 0 || input.action || hero->dash.ticks == DASH_TICKS - 1 ||
           input.y.pace == PACE_STEP || reading->airborne == is_on_foot(hero, input) ||
           reading->gliding != is_gliding(input.x);
}

Axis platformer_read_guess(const PlatformerState *state, const PlatformerLevel *level, Input input,
                           Reading *reading)
{
    const Hero *hero = &state->hero;

    if (!axis_is_assumed(input.x) || state->phase != PLATFORMER_PLAYING ||
        hero->stance == STANCE_LADDER) {
        *reading = (Reading){0};
        return input.x;
    }
    if (is_out_of_date(reading, hero, input)) {
        reading->hold_ticks = safe_hold_ticks(state, level, input);
        reading->ticks_left = is_on_foot(hero, input) ? WALK_READING_TICKS : FLIGHT_READING_TICKS;
    }
    reading->ticks_left--;
    reading->airborne = !is_on_foot(hero, input);
    reading->gliding = is_gliding(input.x);
    if (reading->hold_ticks == USUAL_READING)
        return input.x;

    const Axis axis = held_for(input.x, reading->hold_ticks);
    count_down(&reading->hold_ticks);
    return axis;
}
