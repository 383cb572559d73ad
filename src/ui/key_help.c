#include "ui/key_help.h"

#include "ui/paint.h"

static bool moves_as_usual(const Bindings *bindings)
{
    for (int command = COMMAND_LEFT; command <= COMMAND_DOWN; command++)
        for (const int *key = COMMAND_KINDS[command].keys; *key != KEYCODE_NONE; key++)
            if (bindings_command(bindings, *key) != (Command)command)
                return false;
    return true;
}

static int draw_key(Canvas *area, int x, int y, const Bindings *bindings, Command command)
{
    const int key = bindings_first_key(bindings, command);
    return canvas_printf(area, x, y, INK_KEY, "%s ", key ? key_name(key).text : "none");
}

static const char *tip(const Game *game, const Settings *settings, bool key_up)
{
    if (key_up)
        return "Shift with an arrow moves one cell.";
    if (settings->scheme == SCHEME_STEER)
        return "You keep going until Down or another direction.";
    if (game->controls.jumps)
        return "After a jump the run goes on by itself: Down stops it.";
    return "Tap for a little, hold for more. Or set Keys to steer.";
}

void key_help_draw(Canvas area, const Game *game, const Settings *settings, bool key_up)
{
    const Bindings *bindings = &settings->bindings;
    int x = 0;

    if (moves_as_usual(bindings))
        x = canvas_text(&area, x, 0, "Arrows, WASD, hjkl ", INK_KEY);
    else
        x = draw_key(&area, draw_key(&area, x, 0, bindings, COMMAND_LEFT), 0, bindings,
                     COMMAND_RIGHT);
    if (game->controls.pointer)
        x = canvas_text(&area, x, 0, "or the mouse ", INK_KEY);
    canvas_text(&area, x, 0, "move", INK_PLAIN);

    x = draw_key(&area, 0, 1, bindings, COMMAND_ACTION);
    x = canvas_printf(&area, x, 1, INK_PLAIN, "%s    ", game->action_verb);
    if (game->vertical_verb) {
        x = draw_key(&area, draw_key(&area, x, 1, bindings, COMMAND_UP), 1, bindings, COMMAND_DOWN);
        canvas_text(&area, x, 1, game->vertical_verb, INK_PLAIN);
    }
    canvas_text(&area, 0, 2, tip(game, settings, key_up), INK_PLAIN);
}
