#include "ui/input.h"

#include "ui/frame.h"
#include "ui/menu_input.h"

static const Bindings *bindings_of(const Ui *ui)
{
    return &ui->player->settings.bindings;
}

static bool is_bound(const Ui *ui, int key)
{
    return bindings_command(bindings_of(ui), key) != COMMAND_NONE;
}

/* Shift and Ctrl are keys only in play, and only for a player who has bound them. */
static bool is_ignored(const Ui *ui, const Event *event)
{
    const KeyUse use = ui->top->type->keys;

    if (event->kind != EVENT_KEY)
        return event_is_mouse(event) && !ui->player->settings.mouse;
    if (use == KEYS_AS_TYPED || event->phase == KEY_PHASE_UP)
        return false;
    if (key_is_modifier(event->key))
        return use != KEYS_OF_PLAY || !is_bound(ui, event->key);
    if (event->control && event->key < KEYCODE_LEFT)
        return use != KEYS_OF_PLAY || event->phase == KEY_PHASE_TYPED ||
               !is_bound(ui, KEYCODE_CONTROL);
    return event->key == KEYCODE_UNKNOWN;
}

/* What a key types beats what it types without Shift, and both beat its position. */
static Event as_bound(const Ui *ui, const Event *event)
{
    Event bound = *event;

    if (event->kind != EVENT_KEY || ui->top->type->keys == KEYS_AS_TYPED)
        return bound;
    if (!is_bound(ui, event->key) && is_bound(ui, event->code))
        bound.key = event->code;
    else if (!is_bound(ui, event->key) && event->position != KEYCODE_NONE)
        bound.key = event->position;
    bound.shift &= !is_bound(ui, KEYCODE_SHIFT);
    return bound;
}

static Command command_of(const Ui *ui, const Event *event)
{
    if (event->kind != EVENT_KEY)
        return COMMAND_NONE;
    if (ui->top->type->keys == KEYS_OF_PLAY)
        return bindings_play_command(bindings_of(ui), event->key);
    return menu_input_command(&ui->top->menu, event, bindings_command(bindings_of(ui), event->key));
}

static void hand_over(Ui *ui, const Event *arrived)
{
    Scene *scene = ui->top;
    const Event event = as_bound(ui, arrived);
    const Command command = command_of(ui, &event);

    if (!frame_fits(&ui->screen)) {
        ui->quit |= event_is_press(&event) && command == COMMAND_QUIT;
        return;
    }
    if (event_is_press(&event) && ui_deadline(ui).kind == WAKE_ON_INPUT)
        ui->player->notice[0] = '\0';
    if (scene->type->input && scene->type->input(scene, &event, command))
        return;
    menu_input(scene, &event, command);
    ui->redraw = true;
}

static void hand_over_waiting(Ui *ui)
{
    const Event waiting = held_key_take(&ui->held);

    if (waiting.kind == EVENT_KEY) {
        ui->held.is_old = false;
        hand_over(ui, &waiting);
    }
}

static bool wants_repeats(const Ui *ui, const Event *arrived)
{
    const Event event = as_bound(ui, arrived);
    const Command command = command_of(ui, &event);

    if (ui->top->type->repeats)
        return ui->top->type->repeats(&event, command);
    return ui->top->menu.count > 0 && menu_input_repeats(&event, command);
}

/* A direction may be held ready for play. Anywhere else, a key from an earlier scene is spent. */
static void take_key(Ui *ui, const Event *event, Time now)
{
    const Arrival arrival = held_key_see(&ui->held, event, now);
    const bool is_spent = ui->held.is_old && ui->top->type->keys != KEYS_OF_PLAY;
    const bool repeats = !is_spent && wants_repeats(ui, event);

    if (arrival == ARRIVAL_UNSURE && !repeats)
        ui->held.waiting = *event;
    else if (arrival != ARRIVAL_REPEAT || repeats)
        hand_over(ui, event);
}

void ui_input(Ui *ui, const Event *event, Time now)
{
    const bool is_held_key =
        event->kind == EVENT_KEY && event->code == ui->held.code && event->phase != KEY_PHASE_UP;

    if (!is_held_key && event->kind != EVENT_POINT)
        hand_over_waiting(ui);
    if (ui->quit || is_ignored(ui, event))
        return;
    if (event->kind == EVENT_KEY)
        take_key(ui, event, now);
    else
        hand_over(ui, event);
}

void ui_input_catch_up(Ui *ui, Time now)
{
    if (!ui->quit && now >= held_key_due_at(&ui->held))
        hand_over_waiting(ui);
}
