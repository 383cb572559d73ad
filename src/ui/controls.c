#include "ui/controls.h"

#include <stdlib.h>

#include "ui/hud.h"

/* A player who is led by the mouse stands while it is this close. */
enum { LEAD_SLACK_COLUMNS = 2 };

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
    if (command < COMMAND_ACTION) {
        controls->keys_in_charge = true;
        controls->stroke = (MouseStroke){0};
    }
    controls->held_code[command] = event->code;
    return keyboard_stroke(&play->keyboard, (Button)command, stroke_of(event, (Button)command));
}

static void lead_player(const PlayControls *controls, const Ui *ui, Play *play)
{
    const Canvas field = hud_field(&ui->screen, play->game);
    const int width = field.width / field.scale;
    const int ahead =
        controls->pointer_column - play->game->player_column(play->state, play->level, width);

    keyboard_lead(&play->keyboard, abs(ahead) <= LEAD_SLACK_COLUMNS ? 0 : ahead < 0 ? -1 : 1);
}

/* The mouse takes over from the keys only by a click or by lasting motion. Where it leads the
 * player, a brush would start a run that goes on, so there it always needs one of those. */
static bool mouse_is_meant(PlayControls *controls, const Play *play, const Event *event)
{
    if (event->kind == EVENT_CLICK || play->keyboard.next.pointing ||
        (!controls->keys_in_charge && !play->game->player_column))
        return true;
    return mouse_stroke_add(&controls->stroke, event->x, event->y, controls->ticks);
}

static bool point(PlayControls *controls, const Ui *ui, Play *play, const Event *event)
{
    const Canvas field = hud_field(&ui->screen, play->game);
    const int8_t lead_before = play->keyboard.lead;
    int left;
    int top;

    if (!mouse_is_meant(controls, play, event))
        return false;
    canvas_locate(&ui->screen, &field, &left, &top);
    controls->keys_in_charge = false;
    controls->stroke = (MouseStroke){0};
    controls->pointer_column = (event->x - left) / field.scale;
    if (!play->game->player_column)
        return keyboard_point(&play->keyboard, controls->pointer_column,
                              (event->y - top) / field.scale);
    lead_player(controls, ui, play);
    return play->keyboard.lead != lead_before;
}

bool controls_input(PlayControls *controls, const Ui *ui, Play *play, const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        return steer_by_key(controls, play, event,
                            bindings_play_command(&ui->player->settings.bindings, event->key));
    case EVENT_POINT:
        return point(controls, ui, play, event);
    case EVENT_CLICK:
        point(controls, ui, play, event);
        /* The last click's release may have been lost. */
        keyboard_stroke(&play->keyboard, BUTTON_ACTION, STROKE_UP);
        return keyboard_stroke(&play->keyboard, BUTTON_ACTION, STROKE_DOWN);
    case EVENT_UNCLICK:
        return keyboard_stroke(&play->keyboard, BUTTON_ACTION, STROKE_UP);
    case EVENT_RIGHT_CLICK:
        return keyboard_stroke(&play->keyboard, BUTTON_SECOND, STROKE_TYPED);
    default:
        return false;
    }
}

void controls_tick(PlayControls *controls, const Ui *ui, Play *play)
{
    controls->ticks++;
    if (play->game->player_column && play->keyboard.next.pointing)
        lead_player(controls, ui, play);
}

bool controls_use_mouse(const Ui *ui, const Game *game)
{
    return ui->player->settings.mouse && (game->controls.pointer || game->player_column);
}

/* The keyboard model has its own reading of repeats. */
bool controls_repeats(const Event *event, Command command)
{
    (void)event;
    return (int)command < BUTTON_COUNT;
}

InputNeeds controls_needs(const Ui *ui, const Game *game)
{
    return (InputNeeds){.key_details = true, .motion = controls_use_mouse(ui, game)};
}
