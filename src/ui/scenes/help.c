/* The help: every key, then every glyph of the level. */
#include <stdio.h>

#include "ui/scene.h"
#include "term/tty.h"
#include "ui/input.h"
#include "ui/key_help.h"
#include "ui/paint.h"

enum { LEGEND_ROWS_PER_PAGE = 2 * (MIN_HEIGHT - 4), KEYS_COLUMN = 22 };

static const char *const FIXED_KEYS[][2] = {
    {"Move one cell", "Shift with an arrow"},
    {"Save and quit at once", "Ctrl-C"},
    {"Redraw", "Ctrl-L"},
    {"Suspend", "Ctrl-Z"},
};

static Legend legend_of(const App *app)
{
    Legend legend = {0};
    app->set.game->legend(app->run.level ? app->run.level : app->lobby.level, &legend);
    return legend;
}

static int page_count(const App *app)
{
    return 1 + (legend_of(app).count + LEGEND_ROWS_PER_PAGE - 1) / LEGEND_ROWS_PER_PAGE;
}

static void enter(App *app)
{
    app->page = 0;
}

static bool intercept(App *app, const Event *event, Command command)
{
    if (!is_fresh_press(event) && event->kind != EVENT_CLICK)
        return true;

    const bool leaves = event->key == KEYCODE_ESCAPE || command == COMMAND_HELP ||
                        command == COMMAND_PAUSE || command == COMMAND_QUIT;
    app->page = max_int(0, app->page + (command == COMMAND_LEFT || command == COMMAND_UP ? -1 : 1));
    app->dirty = true;
    if (leaves || app->page == page_count(app))
        app_return(app);
    return true;
}

static void draw_keys(const App *app, Canvas *page)
{
    const Settings *settings = &app->player->settings;
    const size_t fixed = COUNT_OF(FIXED_KEYS) - (app->player->in_arcade ? 1 : 0);
    int y = KEY_HELP_ROWS + 2;

    key_help_draw(canvas_window(page, 0, 1, page->width, KEY_HELP_ROWS), app->set.game, settings,
                  tty_facts().key_up == ANSWER_YES);
    paint_rule(page, y++, "All keys");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        char keys[64];
        bindings_describe(&settings->bindings, (Command)command, keys, sizeof keys);
        canvas_text(page, 0, y, COMMAND_KINDS[command].label, INK_PLAIN);
        canvas_text(page, KEYS_COLUMN, y++, keys, INK_KEY);
    }
    for (size_t i = 0; i < fixed; i++) {
        canvas_text(page, 0, y, FIXED_KEYS[i][0], INK_PLAIN);
        canvas_text(page, KEYS_COLUMN, y++, FIXED_KEYS[i][1], INK_KEY);
    }
}

static void draw(App *app, Canvas *screen)
{
    char title[48];

    snprintf(title, sizeof title, "Help %d/%d: %s", app->page + 1, page_count(app),
             app->page == 0 ? "keys" : "what is what");
    Canvas page = paint_page(screen, title, "Space more   Esc back");
    if (app->page == 0) {
        draw_keys(app, &page);
    } else {
        const Legend legend = legend_of(app);
        paint_legend(canvas_window(&page, 0, 1, page.width, LEGEND_ROWS_PER_PAGE / 2), &legend,
                     (app->page - 1) * LEGEND_ROWS_PER_PAGE);
    }
}

const Scene HELP_SCENE = {.enter = enter, .intercept = intercept, .draw = draw};
