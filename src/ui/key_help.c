#include "ui/key_help.h"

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
    if (settings->scheme == SCHEME_STEP)
        return "A tap moves one cell. A held key starts late.";
    if (game->controls.jumps)
        return "After a jump you run on for a moment: Down stops you.";
    if (game->controls.flies)
        return "A tap drifts. Shift with an arrow moves just one cell.";
    return "Tap for a little, hold for more. Or set Keys to steer.";
}

static void draw_moving_keys(Canvas *area, const Settings *settings, const Game *game)
{
    const Bindings *bindings = &settings->bindings;
    int x = 0;

    if (moves_as_usual(bindings))
        x = canvas_text(area, x, 0, "Arrows, WASD, hjkl ", INK_KEY);
    else
        x = draw_key(area, draw_key(area, x, 0, bindings, COMMAND_LEFT), 0, bindings,
                     COMMAND_RIGHT);
    if (settings->mouse && (game->controls.pointer || game->player_column))
        x = canvas_text(area, x, 0, "or the mouse ", INK_KEY);
    canvas_text(area, x, 0, "move", INK_PLAIN);
}

static void draw_other_keys(Canvas *area, const Settings *settings, const Game *game)
{
    const Bindings *bindings = &settings->bindings;
    int x = 0;

    if (game->action_verb) {
        x = draw_key(area, x, 1, bindings, COMMAND_ACTION);
        x = canvas_printf(area, x, 1, INK_PLAIN, "%s    ", game->action_verb);
    }
    if (game->second_verb) {
        x = draw_key(area, x, 1, bindings, COMMAND_SECOND);
        x = canvas_text(area, x, 1, settings->mouse ? "or right click " : "", INK_KEY);
        x = canvas_printf(area, x, 1, INK_PLAIN, "%s    ", game->second_verb);
    }
    if (game->vertical_verb) {
        x = draw_key(area, draw_key(area, x, 1, bindings, COMMAND_UP), 1, bindings, COMMAND_DOWN);
        x = canvas_text(area, x, 1, game->vertical_verb, INK_PLAIN);
    }
    if (game->controls.flies) {
        for (int command = COMMAND_UP_LEFT; command <= COMMAND_DOWN_RIGHT; command++)
            x = draw_key(area, x, 1, bindings, (Command)command);
        canvas_text(area, x, 1, "diagonals", INK_PLAIN);
    }
}

void key_help_draw(Canvas area, const Ui *ui, const Game *game)
{
    const Settings *settings = &ui->player->settings;

    draw_moving_keys(&area, settings, game);
    draw_other_keys(&area, settings, game);
    canvas_text(&area, 0, 2, tip(game, settings, ui->player->has_key_up), INK_PLAIN);
}

static const char *verb_of(const Game *game, Command command)
{
    if (command == COMMAND_ACTION)
        return game->action_verb;
    return command == COMMAND_SECOND ? game->second_verb : game->skip_verb;
}

Caption key_help_label(GameList games, Command command)
{
    char text[sizeof(Caption)] = "";

    if (COMMAND_KINDS[command].label)
        return paint_capitalised(COMMAND_KINDS[command].label);
    for (; *games; games++)
        if (verb_of(*games, command))
            text_append(text, sizeof text, "%s%s", text[0] ? ", " : "", verb_of(*games, command));
    return paint_capitalised(text);
}

Caption key_help_footer(const Ui *ui, const LevelSet *set, Command first)
{
    const Command last = set_path(set) ? COMMAND_RELOAD : COMMAND_QUIT;
    Caption footer = {""};

    for (int command = (int)first; command <= (int)last; command++) {
        const int key = bindings_first_key(&ui->player->settings.bindings, (Command)command);
        if (key != KEYCODE_NONE)
            text_append(footer.text, sizeof footer.text, "%s%s %s", footer.text[0] ? "   " : "",
                        key_name(key).text, COMMAND_KINDS[command].name);
    }
    return footer;
}

char key_help_hotkey(const Ui *ui, Command command)
{
    const int key = bindings_first_key(&ui->player->settings.bindings, command);
    return (char)(key > ' ' && key <= '~' ? key : 0);
}
