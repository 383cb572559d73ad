/* Typing a name for the scores. */
#include <string.h>

#include "ui/scene.h"
#include "ui/paint.h"

static void enter(App *app)
{
    memcpy(app->typed_name, app->player->settings.name, sizeof app->typed_name);
}

static void accept_name(App *app)
{
    Settings settings = app->player->settings;

    span_to_ascii(span_trimmed(span_of(app->typed_name)), settings.name, sizeof settings.name);
    player_change_settings(app->player, &settings);
    if (app->run.play)
        run_enter_score(&app->run);
    app_return(app);
}

static bool type(App *app, const Event *event, Command command)
{
    const size_t length = strlen(app->typed_name);

    (void)command;
    if (event->kind != EVENT_KEY || event->phase == KEY_PHASE_UP)
        return true;
    if (event->key == KEYCODE_ENTER && event->phase != KEY_PHASE_REPEAT) {
        accept_name(app);
    } else if (event->key == KEYCODE_ESCAPE) {
        app_return(app);
    } else if (event->key == KEYCODE_BACKSPACE && length > 0) {
        app->typed_name[length - 1] = '\0';
    } else if (event->character >= ' ' && event->character <= '~' && length < NAME_LENGTH) {
        app->typed_name[length] = (char)event->character;
        app->typed_name[length + 1] = '\0';
    }
    app->dirty = true;
    return true;
}

static void draw(App *app, Canvas *screen)
{
    Canvas card = paint_card(screen, "Your name", INK_CYAN, 30, 5);
    const int x = (card.width - NAME_LENGTH) / 2;

    canvas_fill(&card, x, 1, NAME_LENGTH, 1, '_', INK_PLAIN);
    canvas_put(&card, canvas_text(&card, x, 1, app->typed_name, INK_BOLD), 1, ' ', INK_REVERSE);
    canvas_centered(&card, 3, "Enter keep   Esc cancel", INK_PLAIN);
}

const Scene NAME_SCENE = {.enter = enter, .intercept = type, .draw = draw};
