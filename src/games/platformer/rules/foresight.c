#include "games/platformer/rules/foresight.h"

#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/tick.h"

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
    return hero->stance == STANCE_GROUND && !input.action;
}

/* This counts as safe, since the player may be about to press Up. */
static bool falls_past_ladder(const Hero *hero, const PlatformerLevel *level)
{
    int column = 0;
    return hero->stance != STANCE_GROUND && hero->velocity.y >= 0 &&
           platformer_ladder_in_reach(hero, level, -1, &column);
}

/* Plays a copy on, with no further key, until the hero has been on the ground for a while. */
static bool survives(const PlatformerState *now, const PlatformerLevel *level, Input input,
                     int hold_ticks)
{
    const int enough = is_on_foot(&now->hero, input) ? SAFE_WALK_TICKS : SAFE_LANDING_TICKS;
    const Axis axis = input.x;
    PlatformerState state = *now;

    for (int tick = 0, grounded = 0; tick < FORESIGHT_TICKS && grounded < enough; tick++) {
        input.x = axis_after(axis, hold_ticks, tick);
        platformer_world_tick(&state, level, input);
        if (state.phase != PLATFORMER_PLAYING || falls_past_ladder(&state.hero, level))
            break;
        grounded = state.hero.stance == STANCE_AIR ? 0 : grounded + 1;
        input.action = false;
        input.y = (Axis){0, PACE_REST};
    }
    return state.phase != PLATFORMER_DYING;
}

/* A glide is more likely to be short and a run to be long, so those readings are tried first. */
static int safe_hold_ticks(const PlatformerState *state, const PlatformerLevel *level, Input input)
{
    const size_t count = COUNT_OF(HOLD_TICKS);

    if (survives(state, level, input, USUAL_READING))
        return USUAL_READING;
    for (size_t i = 0; i < count; i++) {
        const int ticks = HOLD_TICKS[is_gliding(input.x) ? i : count - 1 - i];
        if (survives(state, level, input, ticks))
            return ticks;
    }
    return USUAL_READING;
}

static bool is_out_of_date(const Hero *hero, Input input)
{
    const Reading *reading = &hero->reading;
    const bool has_landed = reading->airborne && hero->stance != STANCE_AIR;

    return reading->ticks_left == 0 || has_landed || input.action || input.y.pace == PACE_STEP ||
           reading->gliding != is_gliding(input.x);
}

Axis platformer_read_guess(PlatformerState *state, const PlatformerLevel *level, Input input)
{
    Hero *hero = &state->hero;
    Reading *reading = &hero->reading;

    if (!axis_is_assumed(input.x) || hero->stance == STANCE_LADDER) {
        *reading = (Reading){0};
        return input.x;
    }
    if (is_out_of_date(hero, input)) {
        reading->hold_ticks = safe_hold_ticks(state, level, input);
        reading->ticks_left = is_on_foot(hero, input) ? WALK_READING_TICKS : FLIGHT_READING_TICKS;
    }
    reading->ticks_left--;
    reading->airborne = hero->stance == STANCE_AIR;
    reading->gliding = is_gliding(input.x);
    if (reading->hold_ticks == USUAL_READING)
        return input.x;

    const Axis axis = held_for(input.x, reading->hold_ticks);
    count_down(&reading->hold_ticks);
    return axis;
}
