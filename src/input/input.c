#include "input/input.h"

#include "base/basics.h"

/* The bit position of each part of a packed input. Saves depend on it. */
enum {
    X_SHIFT = 0,
    Y_SHIFT = 4,
    ACTION_BIT = 1 << 8,
    ACTION_HELD_BIT = 1 << 9,
    SKIP_BIT = 1 << 10,
    POINTING_BIT = 1 << 11,
    POINTER_X_SHIFT = 12,
    POINTER_Y_SHIFT = 20,
    SECOND_BIT = 1 << 28,
    GIVE_UP_BIT = 1 << 29,
    PACE_MASK = 7,
    BACKWARD_BIT = 8,
};

bool axis_is_assumed(Axis axis)
{
    return axis_is_gliding(axis) || axis.pace == PACE_COAST;
}

float axis_travel(Axis axis, float cells_per_second)
{
    if (axis.pace == PACE_STEP || axis.pace == PACE_GLIDE)
        return axis.direction;
    if (axis_is_full_speed(axis))
        return (float)axis.direction * cells_per_second * TICK_SECONDS;
    return 0;
}

static uint32_t pack_axis(Axis axis)
{
    return axis.pace | (axis.direction < 0 ? BACKWARD_BIT : 0u);
}

static Axis unpack_axis(uint32_t bits)
{
    const uint8_t pace = bits & PACE_MASK;
    if (pace == PACE_REST || pace >= PACE_COUNT)
        return (Axis){0, PACE_REST};
    return (Axis){bits & BACKWARD_BIT ? -1 : 1, pace};
}

uint32_t input_pack(Input input)
{
    return pack_axis(input.x) << X_SHIFT | pack_axis(input.y) << Y_SHIFT |
           (input.action ? ACTION_BIT : 0u) | (input.action_held ? ACTION_HELD_BIT : 0u) |
           (input.skip ? SKIP_BIT : 0u) | (input.pointing ? POINTING_BIT : 0u) |
           (input.second ? SECOND_BIT : 0u) | (input.give_up ? GIVE_UP_BIT : 0u) |
           (uint32_t)input.pointer_x << POINTER_X_SHIFT |
           (uint32_t)input.pointer_y << POINTER_Y_SHIFT;
}

Input input_unpack(uint32_t packed)
{
    return (Input){
        .x = unpack_axis(packed >> X_SHIFT),
        .y = unpack_axis(packed >> Y_SHIFT),
        .action = packed & ACTION_BIT,
        .action_held = packed & ACTION_HELD_BIT,
        .second = packed & SECOND_BIT,
        .give_up = packed & GIVE_UP_BIT,
        .skip = packed & SKIP_BIT,
        .pointing = packed & POINTING_BIT,
        .pointer_x = (uint8_t)min_int(packed >> POINTER_X_SHIFT & 0xff, FIELD_COLUMNS - 1),
        .pointer_y = (uint8_t)min_int(packed >> POINTER_Y_SHIFT & 0xff, FIELD_ROWS - 1),
    };
}
