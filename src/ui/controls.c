#include "ui/controls.h"

#include "ui/hud.h"

static Stroke stroke_of(const Event *event, Button button)
{
    /* A capital letter may be Caps Lock, so only arrows nudge. */
    if (event->shift && event->key >= KEYCODE_LEFT && button < BUTTON_ACTION)
        return STROKE_NUDGE;
    return event->phase == KEY_PHASE_TYPED ? STROKE_TYPED : STROKE_DOWN;
}

static bool steer_by_key(PlayControls *controls, Play *play, const Event *event, Command command)
{
    if (event->phase == KEY_PHASE_UP) {
        for (int button = 0; button < BUTTON_COUNT; button++)
            if (controls->held_code[button] == event->code)
                keyboard_stroke(&play->keyboard, (Button)button, STROKE_UP);
        return false;
    }
    /* A repeating direction counts, because it may have been held since before the level began. A
     * repeating action does not. */
    if ((int)command >= BUTTON_COUNT ||
        (event->phase == KEY_PHASE_REPEAT && command >= COMMAND_ACTION))
        return false;
    controls->held_code[command] = event->code;
    return keyboard_stroke(&play->keyboard, (Button)command, stroke_of(event, (Button)command));
}

static bool steer_by_mouse(const Ui *ui, Play *play, const Event *event)
{
    Keyboard *keyboard = &play->keyboard;
    const Canvas *screen = &ui->screen;
    const Canvas field = hud_field(screen, play->game);
    int left;
    int top;

    if (!keyboard->controls.pointer)
        return false;
    canvas_locate(screen, &field, &left, &top);
    const bool urgent = keyboard_point(keyboard, event->x - left, event->y - top);
    if (event->kind != EVENT_CLICK)
        return urgent;
    return keyboard_stroke(keyboard, BUTTON_ACTION, STROKE_TYPED);
}

bool controls_input(PlayControls *controls, const Ui *ui, Play *play, const Event *event,
                    Command command)
{
    if (event->kind == EVENT_KEY)
        return steer_by_key(controls, play, event, command);
    return (event->kind == EVENT_POINT || event->kind == EVENT_CLICK) &&
           steer_by_mouse(ui, play, event);
}
