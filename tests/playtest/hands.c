#include "playtest/hands.h"

static void send(Keyboard *keyboard, Keys keys, Stroke stroke)
{
    for (int button = 0; keys >> button != 0; button++)
        if (keys & KEY_OF(button))
            keyboard_stroke(keyboard, (Button)button, stroke);
}

static void send_plain(Hands *hands, Keys keys, Keyboard *keyboard)
{
    const Keys pressed = keys & ~hands->down;

    for (int button = 0; pressed >> button != 0; button++) {
        if (pressed & KEY_OF(button)) {
            hands->repeating = KEY_OF(button);
            hands->held_ticks = 0;
        }
    }
    hands->repeating &= keys;
    send(keyboard, pressed, STROKE_TYPED);

    const int past_delay = hands->held_ticks++ - hands->repeat.delay;
    if (past_delay >= 0 && past_delay % hands->repeat.interval == 0)
        send(keyboard, hands->repeating, STROKE_TYPED);
}

void hands_hold(Hands *hands, Keys keys, Keyboard *keyboard)
{
    if (hands->key_up) {
        send(keyboard, hands->down & ~keys, STROKE_UP);
        send(keyboard, keys & ~hands->down, STROKE_DOWN);
    } else {
        send_plain(hands, keys, keyboard);
    }
    hands->down = keys;
}

int keys_x(Keys keys)
{
    return !!(keys & KEY_OF(BUTTON_RIGHT)) - !!(keys & KEY_OF(BUTTON_LEFT));
}

int keys_y(Keys keys)
{
    return !!(keys & KEY_OF(BUTTON_DOWN)) - !!(keys & KEY_OF(BUTTON_UP));
}

Keys keys_toward_x(int direction)
{
    return direction == 0 ? 0 : KEY_OF(direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
}

Keys keys_toward_y(int direction)
{
    return direction == 0 ? 0 : KEY_OF(direction < 0 ? BUTTON_UP : BUTTON_DOWN);
}
