/* The daily's page: each game's twist and result, the streak, a calendar and the day's board. */
#include "store/daily.h"
#include "os/clock.h"
#include "store/runs.h"
#include "ui/page.h"
#include "ui/scenes.h"

/* A game's id is its index in the list of games. */
enum { GAMES_MAX = 8, DAYS_PER_WEEK = 7, WEEKS_SHOWN = 5, DAY_COLUMNS = 4, BOARD_COLUMN = 30 };
enum { MENU_ROW = 2 };

static const char *const WEEKDAYS[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                    "Friday", "Saturday", "Sunday"};

typedef struct {
    Scene scene;
    int today, day; /* `day` is the one shown */
    int cursor;     /* kept while a game is played */
    DailyLog logs[GAMES_MAX];
    int game_count;
} DailyScene;

static void close_scene(Scene *scene)
{
    DailyScene *daily = (DailyScene *)scene;

    for (; daily->game_count > 0; daily->game_count--)
        daily_free(&daily->logs[daily->game_count - 1]);
}

static void enter(Scene *scene)
{
    DailyScene *daily = (DailyScene *)scene;
    Player *player = scene->ui->player;
    Error error;

    close_scene(scene);
    for (GameList game = scene->ui->games; *game && daily->game_count < GAMES_MAX; game++)
        if (!daily_load(&daily->logs[daily->game_count++], &player->home, *game, &error))
            player_trouble(player, "read", STORED_PROGRESS, &error);
    scene->menu.cursor = daily->cursor;
}

static const Twist *twist_of(const DailyScene *daily, int game)
{
    return &daily->scene.ui->games[game]->gauntlet->twists[daily_twist(daily->day) - 1];
}

static void describe_attempt(const DailyScene *daily, int game, MenuItem *item)
{
    const DailyAttempt *attempt = daily_find(&daily->logs[game], daily->day);
    const Path *state = &daily->scene.ui->player->home.state;
    const char *twist = twist_of(daily, game)->name;

    if (!attempt)
        menu_set_value(item, "%-15s%s", twist,
                       daily->day == daily->today ? "new: one ranked try" : "missed: practice");
    else if (attempt->finished)
        menu_set_value(item, "%-15s%s%d points", twist, attempt->won ? "won, " : "",
                       attempt->score);
    else
        menu_set_value(item, "%-15s%s", twist,
                       path_exists(runs_path(state, attempt->run).text) ? "under way: resume"
                                                                        : "given up");
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const DailyScene *daily = (const DailyScene *)scene;

    for (int i = 0; i < daily->game_count; i++)
        if (scene->ui->games[i]->gauntlet)
            describe_attempt(daily, i,
                             menu_add(menu, i, '1' + i, "%s",
                                      paint_capitalised(scene->ui->games[i]->name).text));
}

static void choose(Scene *scene, int id, int step)
{
    DailyScene *daily = (DailyScene *)scene;
    Selection selection = {.kind = RUN_DAILY, .day = daily->day, .number = 1, .is_chosen = true};

    (void)step;
    daily->cursor = scene->menu.cursor;
    if (set_open_built_in(&selection.set, scene->ui->games[id], SET_GAUNTLET))
        start_card_open(scene->ui, &selection);
}

/* A page that was left open overnight moves on to the new day at the next key. */
static bool input(Scene *scene, const Event *event, Command command)
{
    DailyScene *daily = (DailyScene *)scene;
    const int step = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);
    const int today = clock_utc_day();
    const bool is_new_day = today != daily->today;

    if (event->kind != EVENT_KEY || event->phase == KEY_PHASE_UP || (step == 0 && !is_new_day))
        return false;
    daily->day = is_new_day ? today : clamp_int(daily->day + step, 1, today);
    daily->today = today;
    scene_refill_menu(scene);
    scene->ui->redraw = true;
    return true;
}

static void draw_day(const DailyScene *daily, const DailyLog *log, Canvas *area, int x, int y,
                     int day)
{
    const DailyAttempt *attempt = daily_find(log, day);
    const Style style = !attempt ? STYLE_FAINT : attempt->won ? STYLE_GOLD : STYLE_GOOD;

    canvas_printf(area, x, y, day == daily->day ? STYLE_CURSOR : style, "%s%c",
                  clock_date_of_day(day).text + sizeof "YYYY-MM",
                  !attempt       ? ' '
                  : attempt->won ? '*'
                                 : '+');
}

/* The weeks up to today's, or up to an earlier one if the day shown is not among them. */
static void draw_calendar(const DailyScene *daily, const DailyLog *log, Canvas area)
{
    const int span = WEEKS_SHOWN * DAYS_PER_WEEK;
    const int next_monday = daily->today + DAYS_PER_WEEK + 1 - daily_twist(daily->today);
    const int first = next_monday - ((next_monday - 1 - daily->day) / span + 1) * span;

    for (int i = 0; i < DAYS_PER_WEEK; i++)
        canvas_printf(&area, i * DAY_COLUMNS, 0, STYLE_KEY, "%.2s", WEEKDAYS[i]);
    for (int i = max_int(0, 1 - first); i < span && first + i <= daily->today; i++)
        draw_day(daily, log, &area, i % DAYS_PER_WEEK * DAY_COLUMNS, 1 + i / DAYS_PER_WEEK,
                 first + i);
    canvas_text(&area, 0, WEEKS_SHOWN + 2, "+ played   * won", STYLE_NOTE);
}

static void draw_board(const DailyScene *daily, const Game *game, Canvas area)
{
    const Home *home = &daily->scene.ui->player->home;
    const ScoreTableId id = scores_table_of_daily(game, daily->day);
    ScoreTable table;

    scores_load(&table, home, &id, (Edition){.rules_version = game->rules_version}, &(Error){0});
    canvas_text(&area, 0, 0, table.count > 0 ? "The day's board" : "Nobody is on the board.",
                STYLE_KEY);
    for (int row = 0; row < min_int(table.count, SCORES_KEPT); row++)
        canvas_printf(&area, 0, row + 1,
                      table.rows[row].visitor == home->visitor ? STYLE_HEADING : STYLE_TEXT,
                      "%2d. %s %8d", row + 1, text_padded(table.rows[row].name, NAME_COLUMNS).text,
                      table.rows[row].score);
}

static void draw(Scene *scene, Canvas *screen)
{
    const DailyScene *daily = (const DailyScene *)scene;
    const MenuItem *item = menu_current(&scene->menu);
    const int streak = daily_streak(daily->logs, daily->game_count, daily->today);
    const int y = MENU_ROW + scene->menu.count + 1;
    Canvas page = page_draw(screen, "Daily", "Space play   Left, Right day   Esc back");
    const int x =
        canvas_printf(&page, 0, 0, STYLE_HEADING, "%s %s (UTC)",
                      WEEKDAYS[daily_twist(daily->day) - 1], clock_date_of_day(daily->day).text);

    canvas_printf(&page, x + 3, 0, streak > 0 ? STYLE_GOOD : STYLE_NOTE, "Streak: %d day%s", streak,
                  streak == 1 ? "" : "s");
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, MENU_ROW, page.width, scene->menu.count));
    if (!item)
        return;
    canvas_text(&page, 2, y, twist_of(daily, item->id)->blurb, STYLE_STRONG);
    draw_calendar(daily, &daily->logs[item->id],
                  canvas_window(&page, 0, y + 2, BOARD_COLUMN, page.height));
    draw_board(daily, scene->ui->games[item->id],
               canvas_window(&page, BOARD_COLUMN, y + 2, page.width, page.height));
}

void daily_open(Ui *ui, const Game *game)
{
    static const SceneType DAILY = {.size = sizeof(DailyScene),
                                    .enter = enter,
                                    .close = close_scene,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .input = input,
                                    .back = scene_pop,
                                    .draw = draw};
    const int today = clock_utc_day();
    Scene *scene = scene_push(ui, &DAILY, &(DailyScene){.today = today, .day = today});

    for (int i = 0; scene && ui->games[i]; i++)
        if (ui->games[i] == game && menu_seek_id(&scene->menu, i))
            choose(scene, i, 1);
}
