/* The title menu, beside a demo of the game under the cursor. */
#include <stdio.h>

#include "os/clock.h"
#include "store/daily.h"
#include "store/open_run.h"
#include "store/runs.h"
#include "store/solutions.h"
#include "ui/bot_player.h"
#include "ui/hud.h"
#include "ui/lounge.h"
#include "ui/paint.h"
#include "ui/resume.h"
#include "ui/run_text.h"
#include "ui/scenery.h"
#include "ui/scenes.h"

/* A game's id is its index in the list of games. */
enum {
    ITEM_SCORES = -1,
    ITEM_SETTINGS = -2,
    ITEM_RUNS = -3,
    ITEM_QUIT = -4,
    ITEM_DAILY = -5,
    ITEM_GAUNTLET = -6,
    ITEM_RACE = -7,
    ITEM_WATCH = -8,
    ITEM_EDITOR = -9,
    ITEM_RESUME = -10,
};

enum {
    PANEL_WIDTH = 23,
    ROOMY_PANEL_WIDTH = 29,
    ROOMY_SCREEN_WIDTH = 80,
    WIDE_PANEL_WIDTH = 48,
    TALL_PANEL_HEIGHT = 42,
    STILL_AFTER_TICKS = 30 * TICKS_PER_SECOND,
    SKIPPED_TICKS = 4 * TICKS_PER_SECOND, /* little happens at the start of a level */
    DEMO_LEVELS = 6,                      /* later levels stay a surprise */
};

typedef struct {
    Scene scene;
    const Game *game; /* the last one shown or played */
    char daily_news[TEXT_SIZE(100)];
    uint64_t open_run; /* one that was cut off, or 0 */
    char open_run_news[TEXT_SIZE(120)];
    Lounge lounge; /* in an arcade */
    enum { LOUNGE_UNREAD, LOUNGE_JUST_READ, LOUNGE_OLD } lounge_age;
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

/* Its row comes and goes above the others, so the cursor moves with them. */
static void look_for_open_run(TitleScene *title)
{
    const Ui *ui = title->scene.ui;
    Menu *menu = &title->scene.menu;
    RunSummary run;
    const bool has_run = open_run_load(&run, &ui->player->home, ui->games);

    if (menu->count > 0)
        menu->cursor = max_int(0, menu->cursor + has_run - (title->open_run != 0));
    title->open_run = has_run ? run.header.id : 0;
    if (!has_run)
        return;

    const Game *game = run.header.game;
    const char *kind = run_text_kind(&run);
    snprintf(title->open_run_news, sizeof title->open_run_news,
             "Your %s %s is saved at %s %d, with %d points. Space goes on.", game->name,
             kind ? kind : "run", game->level_noun, run.status.level, run.status.score);
}

static void enter(Scene *scene)
{
    TitleScene *title = (TitleScene *)scene;

    look_for_open_run(title);
    title->is_still = false;
    bot_player_free(&title->demo);
    title->lounge_age = LOUNGE_UNREAD;
}

static void read_lounge(TitleScene *title)
{
    lounge_load(&title->lounge, title->scene.ui->player);
    scene_refill_menu(&title->scene);
}

static Time refresh(Scene *scene)
{
    TitleScene *title = (TitleScene *)scene;

    if (!player_is_visitor(scene->ui->player))
        return NEVER;
    if (title->lounge_age != LOUNGE_JUST_READ) {
        read_lounge(title);
        scene->ui->redraw = true;
    }
    title->lounge_age = LOUNGE_OLD;
    return SECOND;
}

/* Not on entry, because a visitor who has asked for a game never sees the title below it. */
static void read_lounge_for_first_frame(TitleScene *title)
{
    if (title->lounge_age != LOUNGE_UNREAD || !player_is_visitor(title->scene.ui->player))
        return;
    read_lounge(title);
    title->lounge_age = LOUNGE_JUST_READ;
}

static void add_company(const Lounge *lounge, Menu *menu)
{
    MenuItem *item = menu_add(menu, ITEM_RACE, 0, "Race");

    if (lounge->racers > 0)
        menu_set_value(item, "join!");
    item = menu_add(menu, ITEM_WATCH, 0, "Watch");
    if (lounge->games > 0)
        menu_set_value(item, "%d live", lounge->games);
}

static void add_daily(TitleScene *title, Menu *menu)
{
    const Ui *ui = title->scene.ui;
    const int today = clock_utc_day();
    MenuItem *item = menu_add(menu, ITEM_DAILY, 0, "Daily");
    int played = 0;
    int count = 0;
    bool can_resume = false;

    title->daily_news[0] = '\0';
    for (GameList game = ui->games; *game; game++) {
        if (!(*game)->gauntlet)
            continue;
        const DailyAttempt attempt = daily_attempt(&ui->player->home, *game, today);
        played += attempt.run != 0;
        can_resume |= daily_can_be_resumed(&attempt, &ui->player->home);
        text_append(title->daily_news, sizeof title->daily_news, "%s%s",
                    count++ == 0 ? "Today: " : ", ", daily_twist_of(*game, today)->name);
    }
    if (can_resume)
        menu_set_value(item, "saved");
    else if (played == 0 || played == count)
        menu_set_value(item, played == 0 ? "new!" : "played");
    else
        menu_set_value(item, "%d of %d", played, count);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const GameList games = scene->ui->games;

    if (((TitleScene *)scene)->open_run != 0)
        menu_add(menu, ITEM_RESUME, 0, "Resume");
    add_daily((TitleScene *)scene, menu);
    for (int i = 0; games[i]; i++)
        menu_add(menu, i, (char)('1' + i), "%s", paint_capitalised(games[i]->name).text);
    menu_add(menu, ITEM_GAUNTLET, 0, "Gauntlet");
    if (player_is_visitor(scene->ui->player))
        add_company(&((TitleScene *)scene)->lounge, menu);
    menu_add(menu, ITEM_SCORES, 0, "Scores");
    menu_add(menu, ITEM_RUNS, 0, "Runs");
    if (!player_is_visitor(scene->ui->player))
        menu_add(menu, ITEM_EDITOR, 0, "Editor");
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
    } else if (id == ITEM_RESUME) {
        const Path path = runs_path(&scene->ui->player->home.state, title->open_run);
        resume_run(scene->ui, &path);
    } else if (id == ITEM_DAILY) {
        daily_open(scene->ui, NULL);
    } else if (id == ITEM_GAUNTLET) {
        gauntlet_list_open(scene->ui);
    } else if (id == ITEM_RACE) {
        race_page_open(scene->ui, 0);
    } else if (id == ITEM_WATCH) {
        watch_open(scene->ui, 0);
    } else if (id == ITEM_SCORES) {
        scores_open(scene->ui);
    } else if (id == ITEM_RUNS) {
        runs_open(scene->ui);
    } else if (id == ITEM_EDITOR) {
        editor_open(scene->ui, NULL, span_of(""), &(Error){0});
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

/* In two lines, letter above letter. Returns the row after it. */
static int draw_logo(Canvas *panel, int y, int scale)
{
    static const char *const LETTERS[][2] = {{"C", "C"}, {"E", "A"}, {"L", "D"}, {"L", "E"}};
    const BlockPen pen = {scale, scale, STYLE_LOGO, true};
    const int rows = BLOCK_LETTER_ROWS * scale;
    const int gap = panel->width == PANEL_WIDTH ? 1 : 2;
    int x = (panel->width - (blocks_width("CADE") - 3) * scale - 3 * gap) / 2;

    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        paint_large_text(panel, x, y, LETTERS[i][0], pen);
        paint_large_text(panel, x, y + rows + scale, LETTERS[i][1], pen);
        x += blocks_width(LETTERS[i][1]) * scale + gap;
    }
    return y + 2 * rows + scale;
}

static const char *blurb_of(const TitleScene *title)
{
    const Game *game = game_under_cursor(&title->scene);
    const int id = menu_current(&title->scene.menu)->id;

    if (game)
        return game->blurb;
    if (id == ITEM_RESUME)
        return title->open_run_news;
    if (id == ITEM_EDITOR)
        return "Make a level of your own, and play it at once.";
    if (id == ITEM_RACE)
        return "Up to four at once. Recorded runs fill in.";
    if (id == ITEM_WATCH)
        return "See the others play, live.";
    return id == ITEM_DAILY ? title->daily_news : id == ITEM_GAUNTLET ? GAUNTLET_BLURB : "";
}

/* On a band at the foot of the demo. Returns the room above it. */
static Canvas draw_blurb(const Canvas *stage, const char *blurb)
{
    const int rows = paint_wrapped_height(stage->width - 2, blurb);
    Canvas band = canvas_window(stage, 0, stage->height - rows, stage->width, rows);
    Canvas text = canvas_window(&band, 1, 0, band.width - 2, rows);

    canvas_fill(&band, 0, 0, band.width, rows, ' ', STYLE_PANEL);
    paint_wrapped(&text, 0, blurb, STYLE_VALUE);
    return canvas_window(stage, 0, 0, stage->width, stage->height - rows);
}

static void draw_panel(Scene *scene, const Canvas *screen, Canvas panel)
{
    const int scale = panel.width >= WIDE_PANEL_WIDTH ? 2 : 1;
    const int logo_rows = (2 * BLOCK_LETTER_ROWS + 1) * scale;
    const int spare = panel.height - logo_rows - scene->menu.count - 1;
    const int gap = spare >= 6 ? 1 : 0;
    const int margin = scale > 1 ? 6 : panel.width > PANEL_WIDTH ? 2 : 1;
    Canvas column = canvas_window(&panel, margin, 0, panel.width - 2 * margin, panel.height);
    Canvas foot = canvas_window(&panel, 0, panel.height - 1, panel.width, 1);
    Menu *menu = &scene->menu;

    canvas_fill(&panel, 0, 0, panel.width, panel.height, ' ', STYLE_PANEL);
    canvas_fill(&panel, 0, 0, panel.width, panel.height, ' ', STYLE_NIGHT);

    const int y = draw_logo(&panel, spare / 3, scale) + (spare > 0) + gap;
    menu_draw(
        menu, screen,
        canvas_window(&column, 0, y, column.width, min_int(menu->count, panel.height - 1 - y)));
    if (y + menu->count < panel.height - 2 - gap)
        canvas_centered(&panel, panel.height - 2 - gap, "cellcade " CELLCADE_VERSION, STYLE_KEY);
    canvas_fill(&foot, 0, 0, foot.width, 1, ' ', STYLE_TRAY);
    canvas_centered(&foot, 0, "Arrows, then Space", STYLE_TEXT);
    /* Its edge is a line, or a shadow in the look that has one. */
    canvas_fill(&panel, panel.width - 1, 0, 1, panel.height, '|', STYLE_BORDER);
    canvas_fill(&panel, panel.width - 1, 0, 1, panel.height, ' ', STYLE_SHADOW);
}

static void draw(Scene *scene, Canvas *screen)
{
    const Play *demo = ((const TitleScene *)scene)->demo.playback.play;
    const int scale = screen->width >= PANEL_WIDTH + 2 * FIELD_COLUMNS ? hud_scale(screen) : 1;
    const bool is_wide = screen->width - FIELD_COLUMNS * scale >= WIDE_PANEL_WIDTH &&
                         screen->height >= TALL_PANEL_HEIGHT;
    const bool is_roomy =
        screen->width >= (scale > 1 ? ROOMY_PANEL_WIDTH + 2 * FIELD_COLUMNS : ROOMY_SCREEN_WIDTH);
    const int panel_width = is_wide ? WIDE_PANEL_WIDTH : is_roomy ? ROOMY_PANEL_WIDTH : PANEL_WIDTH;
    Canvas stage = canvas_window(screen, panel_width, 0, screen->width, screen->height);

    read_lounge_for_first_frame((TitleScene *)scene);
    stage.scale = scale;
    draw_panel(scene, screen, canvas_window(screen, 0, 0, panel_width, screen->height));
    if (demo)
        scenery_demo(stage, demo);

    const Canvas above = draw_blurb(&stage, blurb_of((const TitleScene *)scene));
    if (player_is_visitor(scene->ui->player))
        lounge_draw(&((const TitleScene *)scene)->lounge, &above);
    canvas_mark_notice_area(screen, is_roomy || scale > 1 ? stage : *screen);
}

void title_open(Ui *ui, const Game *game)
{
    static const SceneType TITLE = {.size = sizeof(TitleScene),
                                    .keeps_cursor = true,
                                    .enter = enter,
                                    .close = close_scene,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .input = input,
                                    .deadline = deadline,
                                    .tick = tick,
                                    .refresh = refresh,
                                    .draw = draw};
    /* The daily has one ranked try, which is a poor first game. */
    const bool has_played = path_exists(runs_folder(&ui->player->home).text);
    Scene *scene = scene_push(ui, &TITLE, &(TitleScene){.game = game});

    for (int i = 0; scene && ui->games[i]; i++)
        if (ui->games[i] == game || (i == 0 && !has_played))
            menu_seek_id(&scene->menu, i);
}
