/* The title menu, beside a demo of the game under the cursor. */
#include "os/clock.h"
#include "store/solutions.h"
#include "ui/bot_player.h"
#include "ui/paint.h"
#include "ui/scenes.h"

/* A game's id is its index in the list of games. */
enum { ITEM_SCORES = -1, ITEM_SETTINGS = -2, ITEM_RUNS = -3, ITEM_QUIT = -4 };

enum {
    PANEL_WIDTH = 19,
    FULL_WIDTH = 80,
    MENU_ROW = 9,
    STILL_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    SKIPPED_TICKS = 4 * TICKS_PER_SECOND, /* little happens at the start of a level */
    DEMO_LEVELS = 6,                      /* later levels stay a surprise */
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

typedef struct {
    Scene scene;
    const Game *game; /* the last one shown or played */
    BotPlayer demo;
    bool is_still; /* the demo has stopped, so that an idle menu costs nothing */
} TitleScene;

static const Game *game_under_cursor(const Scene *scene)
{
    const int id = menu_current(&scene->menu)->id;
    return id >= 0 ? scene->ui->games[id] : NULL;
}

static void close_scene(Scene *scene)
{
    bot_player_free(&((TitleScene *)scene)->demo);
}

static void enter(Scene *scene)
{
    TitleScene *title = (TitleScene *)scene;

    for (int i = 0; scene->ui->games[i]; i++)
        if (scene->ui->games[i] == title->game)
            scene->menu.cursor = i;
    title->is_still = false;
    bot_player_free(&title->demo);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const GameList games = scene->ui->games;

    for (int i = 0; games[i]; i++)
        menu_add(menu, i, (char)('1' + i), "%s", paint_capitalised(games[i]->name).text);
    menu_add(menu, ITEM_SCORES, 0, "Scores");
    menu_add(menu, ITEM_RUNS, 0, "Runs");
    menu_add(menu, ITEM_SETTINGS, 0, "Settings");
    menu_add(menu, ITEM_QUIT, 0, "Quit");
}

static void choose(Scene *scene, int id, int step)
{
    TitleScene *title = (TitleScene *)scene;

    (void)step;
    bot_player_free(&title->demo);
    if (id == ITEM_QUIT) {
        scene->ui->quit = true;
    } else if (id == ITEM_SCORES) {
        scores_open(scene->ui);
    } else if (id == ITEM_RUNS) {
        runs_open(scene->ui);
    } else if (id == ITEM_SETTINGS) {
        settings_open(scene->ui);
    } else {
        Selection selection = {.number = 1};
        title->game = scene->ui->games[id];
        set_open_built_in(&selection.set, title->game, SET_DEFAULT);
        start_card_open(scene->ui, &selection);
    }
}

static bool input(Scene *scene, const Event *event, Command command)
{
    (void)event;
    (void)command;
    scene->ticks = 0;
    ((TitleScene *)scene)->is_still = false;
    return false;
}

static void start_demo(TitleScene *title, const Game *game)
{
    LevelSet set;

    title->game = game;
    bot_player_free(&title->demo);
    if (set_open_built_in(&set, game, SET_DEFAULT)) {
        const uint64_t choices = (uint64_t)min_int(set.count, DEMO_LEVELS);
        const Start start =
            solutions_start(1 + (int)((clock_unique_number() >> 32) % choices), DIFFICULTY_NORMAL);
        if (bot_player_open(&title->demo, &set, &start, &(Error){0}))
            for (int i = 0; i < SKIPPED_TICKS; i++)
                bot_player_tick(&title->demo);
    }
    set_close(&set);
}

static Deadline deadline(const Scene *scene)
{
    const TitleScene *title = (const TitleScene *)scene;
    return (Deadline){.kind = title->is_still ? WAKE_ON_INPUT : WAKE_NEXT_FRAME};
}

/* The demo is loaded here and not on entry, so that it delays neither the first frame nor a key. */
static void tick(Scene *scene)
{
    TitleScene *title = (TitleScene *)scene;
    const Game *game = game_under_cursor(scene);

    if (!game)
        game = title->game ? title->game : scene->ui->games[0];
    if (game != title->game || !title->demo.playback.play || !bot_player_tick(&title->demo))
        start_demo(title, game);
    title->is_still =
        !title->demo.playback.play || scene->ticks >= STILL_AFTER_TICKS || scene->ui->slow_link;
}

static void draw_panel(Scene *scene, const Canvas *screen, Canvas panel)
{
    const Game *game = game_under_cursor(scene);
    Menu *menu = &scene->menu;

    for (int i = 0; i < (int)COUNT_OF(LOGO); i++)
        canvas_sprite(&panel, i % 4 * 5, 1 + i / 4 * 4, LOGO[i].sprite, LOGO[i].ink | INK_BOLD);
    menu_draw(menu, screen, canvas_window(&panel, 0, MENU_ROW, PANEL_WIDTH, menu->count));
    paint_wrapped(&panel, MENU_ROW + menu->count + 1, game ? game->blurb : "", INK_GREEN);
    canvas_text(&panel, 0, panel.height - 2, "Arrows, then Space", INK_PLAIN);
    canvas_text(&panel, 0, panel.height - 1, "cellcade " CELLCADE_VERSION, INK_KEY);
}

/* A narrow terminal shows the middle of the field. */
static void draw_demo(const Play *play, Canvas area)
{
    Cell cells[FIELD_ROWS * FIELD_COLUMNS];
    Canvas field = {cells, FIELD_COLUMNS, FIELD_ROWS, FIELD_COLUMNS, area.sparse, NULL, area.keys};
    const int left = (FIELD_COLUMNS - area.width) / 2;

    canvas_clear(&field);
    play->game->draw(play->state, play->level, &field);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            canvas_set(&area, x, y, canvas_get(&field, left + x, y));
}

static void draw(Scene *scene, Canvas *screen)
{
    const TitleScene *title = (const TitleScene *)scene;
    const Canvas page = paint_centered_window(screen, FULL_WIDTH, MIN_HEIGHT);
    Canvas frame = canvas_window(&page, PANEL_WIDTH + 1, 0, MIN_WIDTH, MIN_HEIGHT);
    const Canvas field = paint_field_frame(&frame);

    draw_panel(scene, screen, canvas_window(&page, 0, 0, PANEL_WIDTH, MIN_HEIGHT));
    if (title->demo.playback.play)
        draw_demo(title->demo.playback.play, field);
}

void title_open(Ui *ui, const Game *game)
{
    static const SceneType TITLE = {.size = sizeof(TitleScene),
                                    .enter = enter,
                                    .close = close_scene,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .input = input,
                                    .deadline = deadline,
                                    .tick = tick,
                                    .draw = draw};

    scene_push(ui, &TITLE, &(TitleScene){.game = game});
}
