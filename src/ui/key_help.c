#include "ui/key_help.h"

#include "ui/controls.h"
#include "ui/menu_input.h"

static int draw_key(Canvas *area, int x, int y, Command command)
{
    const int key = hint_key(area->keys, command);
    return canvas_printf(area, x, y, STYLE_KEY, "%s ", key ? key_name(key).text : "none");
}

static const char *tip(const Game *game, const Settings *settings, bool key_up)
{
    if (key_up)
        return "{arrows:Shift with an arrow moves one cell.}";
    if (settings->scheme == SCHEME_STEER)
        return "You keep going until {down} or another direction.";
    if (settings->scheme == SCHEME_STEP)
        return "A tap moves one cell. A held key starts late.";
    if (game->controls.jumps)
        return "After a jump you run on for a moment: {down} stops you.";
    if (game->controls.flies)
        return "A tap drifts.{arrows: Shift with an arrow moves just one cell.}";
    return "Tap for a little, hold for more. Or set Keys to steer.";
}

static void draw_moving_keys(Canvas *area, const Ui *ui, const Game *game)
{
    const Bindings *bindings = &ui->player->settings.bindings;
    int x = 0;

    if (bindings_keep_arrows(bindings) && bindings_keep_letters(bindings))
        x = canvas_text(area, x, 0, "Arrows, WASD, hjkl ", STYLE_KEY);
    else
        for (int command = COMMAND_LEFT;
             command <= (game->controls.flies ? COMMAND_DOWN : COMMAND_RIGHT); command++)
            x = draw_key(area, x, 0, (Command)command);
    if (controls_use_mouse(ui, game))
        x = canvas_text(area, x, 0, "or the mouse ", STYLE_KEY);
    canvas_text(area, x, 0, "move", STYLE_TEXT);
}

static void draw_other_keys(Canvas *area, const Settings *settings, const Game *game,
                            const Level *level)
{
    const bool names_click = settings->mouse && !game->vertical_verb; /* both would not fit */
    int x = 0;

    if (game->action_verb) {
        x = draw_key(area, x, 1, COMMAND_ACTION);
        x = canvas_printf(area, x, 1, STYLE_TEXT, "%s    ", game->action_verb);
    }
    if (game->second_verb && !level->lacks_second) {
        x = draw_key(area, x, 1, COMMAND_SECOND);
        x = canvas_text(area, x, 1, names_click ? "or right click " : "", STYLE_KEY);
        x = canvas_printf(area, x, 1, STYLE_TEXT, "%s    ", game->second_verb);
    }
    if (game->vertical_verb) {
        x = draw_key(area, draw_key(area, x, 1, COMMAND_UP), 1, COMMAND_DOWN);
        x = canvas_text(area, x, 1, game->vertical_verb, STYLE_TEXT);
    }
    if (game->controls.flies) {
        for (int command = COMMAND_UP_LEFT; command <= COMMAND_DOWN_RIGHT; command++)
            x = draw_key(area, x, 1, (Command)command);
        canvas_text(area, x, 1, "diagonals", STYLE_TEXT);
    }
}

void key_help_draw(Canvas area, const Ui *ui, const Game *game, const Level *level)
{
    const Settings *settings = &ui->player->settings;

    draw_moving_keys(&area, ui, game);
    draw_other_keys(&area, settings, game, level);
    canvas_text(&area, 0, 2,
                hint_expand(area.keys, tip(game, settings, ui->player->has_key_up)).text,
                STYLE_TEXT);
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

static int key_in_lists(const Ui *ui, Command command)
{
    return bindings_first_key(&ui->player->settings.bindings, command, menu_input_reserves);
}

static void append_as(Caption *footer, const Ui *ui, Command command, const char *name)
{
    const int key = ui->top->type->keys == KEYS_OF_PLAY ? hint_key(&ui->keys, command)
                                                        : key_in_lists(ui, command);

    if (key != KEYCODE_NONE)
        text_append(footer->text, sizeof footer->text, "%s%s %s", footer->text[0] ? "   " : "",
                    key_name(key).text, name);
}

void key_help_append(Caption *footer, const Ui *ui, Command command)
{
    append_as(footer, ui, command, COMMAND_KINDS[command].name);
}

Caption key_help_footer(const Ui *ui, const LevelSet *set, Command first, const char *retry)
{
    Caption footer = {""};

    for (int command = (int)first; command <= COMMAND_QUIT; command++)
        key_help_append(&footer, ui, (Command)command);
    if (set_path(set) || retry)
        append_as(&footer, ui, COMMAND_RELOAD, set_path(set) ? "reload" : retry);
    return footer;
}

void key_help_add_item(const Ui *ui, Menu *menu, int id, Command command, const char *label)
{
    menu_add(menu, id, key_in_lists(ui, command), "%s", label)->is_command = true;
}
