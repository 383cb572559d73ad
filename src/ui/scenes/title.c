/* The title menu, beside the chosen game playing itself. */
#include "ui/scene.h"
#include "app/games.h"
#include "store/solutions.h"
#include "term/tty.h"
#include "ui/paint.h"

/* The games' ids are their places in GAMES. */
enum { CHOICE_SCORES = -1, CHOICE_SETTINGS = -2, CHOICE_QUIT = -3 };

enum {
    PANEL_WIDTH = 19,
    FULL_WIDTH = 80,
    CHOICES_ROW = 9,
    STILL_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    SKIPPED_TICKS = 4 * TICKS_PER_SECOND, /* every level begins quietly */
    LEVELS_SHOWN = 6,                     /* the rest are a surprise */
};

static const struct {
    const char *sprite;
    Ink ink;
} LOGO[] = {
    {",---\n|\n`---", INK_RED},    {",---\n|--\n`---", INK_YELLOW},
    {"|\n|\n`---", INK_GREEN},     {"|\n|\n`---", INK_CYAN},
    {",---\n|\n`---", INK_CYAN},   {",--.\n|--|\n|  |", INK_MAGENTA},
    {"|--.\n|  |\n|--'", INK_RED}, {",---\n|--\n`---", INK_YELLOW},
};

static const Game *game_under_cursor(const App *app)
{
    const int id = app->choices.rows[app->choices.cursor].id;
    return id >= 0 ? GAMES[id] : NULL;
}

static void take_default_set(App *app, const Game *game)
{
    LevelSet set;
    set_open_built_in(&set, game, SET_DEFAULT);
    app_take_set(app, &set);
}

static void enter(App *app)
{
    for (int i = 0; GAMES[i]; i++)
        if (GAMES[i] == app->set.game)
            app->choices.cursor = i;
    app_take_set(app, &(LevelSet){0});
}

static void offer(App *app, Menu *choices)
{
    (void)app;
    for (int i = 0; GAMES[i]; i++)
        menu_add(choices, i, (char)('1' + i), "%s", paint_capitalised(GAMES[i]->name).text);
    menu_add(choices, CHOICE_SCORES, 0, "Scores");
    menu_add(choices, CHOICE_SETTINGS, 0, "Settings");
    menu_add(choices, CHOICE_QUIT, 0, "Quit");
}

static void choose(App *app, int id, int turn)
{
    (void)turn;
    if (id == CHOICE_QUIT) {
        app->done = true;
    } else if (id < 0) {
        app_go(app, id == CHOICE_SCORES ? &SCORES_SCENE : &SETTINGS_SCENE);
    } else {
        take_default_set(app, GAMES[id]);
        app_go(app, &LOBBY_SCENE);
    }
}

static bool wake(App *app, const Event *event, Command command)
{
    (void)event;
    (void)command;
    app->scene_ticks = 0;
    app->live = true;
    return false;
}

static void show_a_level(App *app, const Game *game)
{
    Error error;

    take_default_set(app, game);
    const int choices = min_int(app->set.count, LEVELS_SHOWN);
    const int number = 1 + (int)((clock_unique_number() >> 32) % (uint64_t)max_int(choices, 1));
    const Start start = solutions_start(number, DIFFICULTY_NORMAL);
    if (choices == 0 || !demo_open(&app->demo, &app->set, &start, &error))
        return;
    for (int i = 0; i < SKIPPED_TICKS; i++)
        play_follow(app->demo.play, &app->demo.proof.plan);
}

/* The demo is loaded here and not on entry, so that it delays neither the first frame nor a key. */
static void tick(App *app)
{
    const Game *game = game_under_cursor(app);

    if (!game)
        game = app->set.game ? app->set.game : GAMES[0];
    if (game != app->set.game || !app->demo.play || !demo_tick(&app->demo))
        show_a_level(app, game);
    app->live = app->demo.play && app->scene_ticks < STILL_AFTER_TICKS && !tty_link()->slow;
}

static void draw_panel(App *app, const Canvas *screen, Canvas panel)
{
    const Game *game = game_under_cursor(app);

    for (int i = 0; i < (int)COUNT_OF(LOGO); i++)
        canvas_sprite(&panel, i % 4 * 5, 1 + i / 4 * 4, LOGO[i].sprite, LOGO[i].ink | INK_BOLD);
    menu_draw(&app->choices, screen,
              canvas_window(&panel, 0, CHOICES_ROW, PANEL_WIDTH, app->choices.count));
    paint_wrapped(&panel, CHOICES_ROW + app->choices.count + 1, game ? game->blurb : "", INK_GREEN);
    canvas_text(&panel, 0, panel.height - 2, "Arrows, then Space", INK_PLAIN);
    canvas_text(&panel, 0, panel.height - 1, "cellcade " CELLCADE_VERSION, INK_KEY);
}

/* A narrow terminal shows the middle of the field. */
static void draw_demo(const Demo *demo, Canvas area)
{
    Cell cells[FIELD_ROWS * FIELD_COLUMNS];
    Canvas field = {cells, FIELD_COLUMNS, FIELD_ROWS, FIELD_COLUMNS, area.sparse};
    const int left = (FIELD_COLUMNS - area.width) / 2;

    canvas_clear(&field);
    demo->play->game->draw(demo->play->state, demo->level, &field);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const Cell cell = canvas_get(&field, left + x, y);
            canvas_put(&area, x, y, cell.glyph, cell.ink);
        }
    }
}

static void draw(App *app, Canvas *screen)
{
    const Canvas stage = paint_centered_window(screen, FULL_WIDTH, MIN_HEIGHT);
    Canvas frame = canvas_window(&stage, PANEL_WIDTH + 1, 0, MIN_WIDTH, MIN_HEIGHT);
    const Canvas field = paint_field_frame(&frame);

    draw_panel(app, screen, canvas_window(&stage, 0, 0, PANEL_WIDTH, MIN_HEIGHT));
    if (app->demo.play)
        draw_demo(&app->demo, field);
}

const Scene MENU_SCENE = {.enter = enter,
                          .offer = offer,
                          .choose = choose,
                          .intercept = wake,
                          .tick = tick,
                          .draw = draw};
