/* The help: every key, then every glyph of the level. */
#include <stdio.h>

#include "engine/themes.h"
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/scenes.h"

enum { LEGEND_ROWS_PER_PAGE = 2 * (MIN_HEIGHT - 4), KEYS_COLUMN = 22 };

static const char FOOTER[] = "Space more   Esc back";

static const char *const FIXED_KEYS[][2] = {
    {"Move", "{arrows:Number pad}"},
    {"Move one cell", "{arrows:Shift with an arrow}"},
    {"Save and quit at once", "Ctrl-C"},
    {"Redraw", "Ctrl-L"},
    {"Suspend", "Ctrl-Z"},
};

typedef struct {
    Scene scene;
    const Game *game;
    Level level; /* its common part, for the theme */
    Legend legend;
    int page; /* 0 shows the keys, the rest the legend */
} HelpScene;

/* A wide screen has this many rows of the legend beside the keys. */
static int rows_beside_keys(const HelpScene *help)
{
    return page_can_be_wide(&help->scene.ui->screen) ? LEGEND_ROWS_PER_PAGE : 0;
}

static int page_count(const HelpScene *help)
{
    const int rows = help->legend.count - rows_beside_keys(help);
    return 1 + (rows + LEGEND_ROWS_PER_PAGE - 1) / LEGEND_ROWS_PER_PAGE;
}

static bool input(Scene *scene, const Event *event, Command command)
{
    HelpScene *help = (HelpScene *)scene;

    if (event->kind == EVENT_WHEEL) {
        help->page = clamp_int(help->page + event->value, 0, page_count(help) - 1);
        return false;
    }
    if (!event_is_press(event) && event->kind != EVENT_CLICK)
        return false;

    const bool leaves = event->key == KEYCODE_ESCAPE || command == COMMAND_HELP ||
                        command == COMMAND_PAUSE || command == COMMAND_QUIT;
    const int step = command == COMMAND_LEFT || command == COMMAND_UP ? -1 : 1;
    help->page = max_int(0, help->page + step);
    scene->ui->redraw = true;
    if (leaves || help->page == page_count(help))
        scene_pop(scene);
    return true;
}

static int draw_key_row(Canvas *area, int y, const char *label, const char *keys)
{
    canvas_text(area, 0, y, label, STYLE_TEXT);
    canvas_text(area, KEYS_COLUMN, y, keys, STYLE_KEY);
    return y + 1;
}

static void draw_keys(const HelpScene *help, Canvas *area)
{
    const Ui *ui = help->scene.ui;
    const Game *const games[] = {help->game, NULL};
    const size_t fixed = COUNT_OF(FIXED_KEYS) - (player_is_visitor(ui->player) ? 1 : 0);
    int y = KEY_HELP_ROWS + 2;

    key_help_draw(canvas_window(area, 0, 1, area->width, KEY_HELP_ROWS), ui, help->game,
                  &help->level);
    paint_rule(area, y++, "All keys");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const Caption label = key_help_label(games, (Command)command);
        char keys[64];
        bindings_describe(&ui->player->settings.bindings, (Command)command, keys, sizeof keys);
        if (command == COMMAND_SECOND && help->level.lacks_second)
            continue;
        /* The lines above name the diagonals, where a game has them. */
        if (label.text[0] && (command < COMMAND_UP_LEFT || command > COMMAND_DOWN_RIGHT))
            y = draw_key_row(area, y, label.text, keys);
    }
    for (size_t i = 0; i < fixed; i++) {
        const Hint keys = hint_expand(area->keys, FIXED_KEYS[i][1]);
        if (keys.text[0])
            y = draw_key_row(area, y, FIXED_KEYS[i][0], keys.text);
    }
}

static void draw(Scene *scene, Canvas *screen)
{
    HelpScene *help = (HelpScene *)scene;
    char title[48];

    help->page = min_int(help->page, page_count(help) - 1); /* after a resize */
    screen->theme = theme_for(screen->theme->look, help->game, &help->level);
    snprintf(title, sizeof title, "Help %d/%d: %s", help->page + 1, page_count(help),
             help->page == 0 ? "keys" : "what is what");
    Canvas side = {0};
    Canvas area = help->page == 0 ? page_draw_wide(screen, title, FOOTER, &side)
                                  : page_draw(screen, title, FOOTER);
    if (side.width > 0) {
        paint_rule(&side, 0, "What is what");
        paint_legend(canvas_window(&side, 0, 2, side.width, LEGEND_ROWS_PER_PAGE / 2),
                     &help->legend, 0);
    }
    if (help->page == 0)
        draw_keys(help, &area);
    else
        paint_legend(canvas_window(&area, 0, 1, area.width, LEGEND_ROWS_PER_PAGE / 2),
                     &help->legend,
                     rows_beside_keys(help) + (help->page - 1) * LEGEND_ROWS_PER_PAGE);
}

void help_open(Ui *ui, const Game *game, const Level *level, bool has_ghost)
{
    static const SceneType HELP = {
        .size = sizeof(HelpScene), .input = input, .back = scene_pop, .draw = draw};
    HelpScene help = {.game = game, .level = *level};

    if (has_ghost && game->draw_ghost)
        legend_add(&help.legend, ".:o:.", STYLE_GHOST, "a harmless ghost");
    game->legend(level, &help.legend);
    scene_push(ui, &HELP, &help);
}
