#include "playtest/intent.h"

#include "base/basics.h"

Keys intent_keys(const Intent *intent, int tick)
{
    Keys keys = 0;

    for (const Hold *hold = intent->holds; hold < intent->holds + INTENT_HOLDS; hold++)
        if (tick >= hold->from && tick < hold->until)
            keys |= hold->keys;
    for (int i = 0; i < intent->tap_count; i++)
        if (tick >= intent->taps[i] && tick < intent->taps[i] + SHORTEST_PRESS_TICKS)
            keys |= KEY_OF(BUTTON_SECOND);
    return keys;
}

int intent_end(const Intent *intent)
{
    int end = 0;

    for (int i = 0; i < INTENT_HOLDS; i++)
        end = max_int(end, intent->holds[i].until);
    for (int i = 0; i < intent->tap_count; i++)
        end = max_int(end, intent->taps[i] + SHORTEST_PRESS_TICKS);
    return end;
}

static int timing_error(int fumble_percent, Random *random)
{
    const bool fumbles = fumble_percent > 0 && random_percent(random, fumble_percent);
    const int most = fumbles ? FUMBLE_TICKS : TIMING_ERROR_TICKS;
    const int late = random_int(random, 0, most);
    return late - random_int(random, 0, most);
}

Intent intent_loosened(Intent intent, int now, Keys down, int fumble_percent, Random *random)
{
    for (Hold *hold = intent.holds; hold < intent.holds + INTENT_HOLDS; hold++) {
        const bool goes_on = hold->from <= now && (hold->keys & ~down) == 0;
        hold->until += timing_error(fumble_percent, random);
        if (!goes_on) {
            hold->from = max_int(now, hold->from + timing_error(fumble_percent, random));
            hold->until = max_int(hold->until, hold->from + SHORTEST_PRESS_TICKS);
        }
    }
    for (int i = 0; i < intent.tap_count; i++)
        intent.taps[i] = max_int(now, intent.taps[i] + timing_error(fumble_percent, random));
    return intent;
}

static Axis expected_axis(int direction, int before)
{
    if (direction == 0)
        return (Axis){0, PACE_REST};
    return (Axis){(int8_t)direction, direction == before ? PACE_RUN : PACE_STEP};
}

Input expected_input(Keys keys, Keys before)
{
    return (Input){.x = expected_axis(keys_x(keys), keys_x(before)),
                   .y = expected_axis(keys_y(keys), keys_y(before)),
                   .action = keys & ~before & KEY_OF(BUTTON_ACTION),
                   .action_held = keys & KEY_OF(BUTTON_ACTION),
                   .second = keys & ~before & KEY_OF(BUTTON_SECOND)};
}
