/* The daily's page: each game's twist and result, the streak, a calendar and the day's board. */
#include "store/daily.h"
#include "os/clock.h"
#include "store/runs.h"
#include "ui/page.h"
#include "ui/scenes.h"

/* A game's id is its index in the list of games. */
enum { GAMES_MAX = 8, DAYS_PER_WEEK = 7, WEEKS_SHOWN = 5, DAY_COLUMNS = 4, BOARD_COLUMN = 30 };
enum { MENU_ROW = 2, BOARD_KEY = 'b', MONTH_KEY = 'm' };

static const char *const WEEKDAYS[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                    "Friday", "Saturday", "Sunday"};

typedef struct {
    Scene scene;
    int today, day; /* `day` is the one shown */
    DailyLog logs[GAMES_MAX];
    int game_count;
    ScoreTable board; /* the last one shown */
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
    daily->board.id.game = NULL;
    for (GameList game = scene->ui->games; *game && daily->game_count < GAMES_MAX; game++)
        if (!daily_load(&daily->logs[daily->game_count++], &player->home, *game, &error))
            player_trouble(player, "read", STORED_PROGRESS, &error);
}

static const Twist *twist_of(const DailyScene *daily, int game)
{
    return daily_twist_of(daily->scene.ui->games[game], daily->day);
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
    if (set_open_built_in(&selection.set, scene->ui->games[id], SET_GAUNTLET))
        start_card_open(scene->ui, &selection);
}

static bool open_board(DailyScene *daily, int key)
{
    Ui *ui = daily->scene.ui;
    const MenuItem *item = menu_current(&daily->scene.menu);

    if (!item || (key != BOARD_KEY && (key != MONTH_KEY || !player_is_visitor(ui->player))))
        return false;

    const ScoreTableId id = key == BOARD_KEY
                                ? scores_table_of_daily(ui->games[item->id], daily->day)
                                : scores_table_of_month(ui->games[item->id], daily->day);
    scores_open_table(ui, &id);
    return true;
}

/* A page that was left open overnight moves on to the new day at the next key. */
static bool input(Scene *scene, const Event *event, Command command)
{
    DailyScene *daily = (DailyScene *)scene;
    const int step = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);
    const int today = clock_utc_day();
    const bool is_new_day = today != daily->today;

    if (event_is_press(event) && open_board(daily, event_named_key(event)))
        return true;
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

/* The top rows give way to those round the visitor's own. */
static void draw_board(const ScoreTable *table, const Home *home, Canvas area)
{
    const int shown = min_int(table->current_count, area.height - 2);
    const int tail = scores_own_row(table) >= shown - SCORES_NEAR ? 2 * SCORES_NEAR + 1 : 0;
    const int last = min_int(table->current_count, scores_own_row(table) + SCORES_NEAR + 1);

    canvas_text(&area, 0, 0, shown > 0 ? "The day's board" : "Nobody is on the board.", STYLE_KEY);
    for (int y = 0; y < shown; y++) {
        const Score *row = &table->rows[y < shown - tail ? y : max_int(y, last - shown + y)];
        const int x = canvas_printf(&area, 0, y + 1, STYLE_TEXT, "%2d. ", row->place);
        const Style style = row->visitor == home->visitor ? STYLE_HEADING : STYLE_TEXT;

        canvas_text(&area, x, y + 1, row->name, style);
        canvas_printf(&area, NAME_COLUMNS + 5, y + 1, style, "%8d", row->score);
    }
    canvas_text(&area, 0, shown + 1, scores_format_standing(table, home).text, STYLE_GOOD);
}

/* Loaded when it is first drawn, so that days can be skipped quickly. */
static const ScoreTable *board_of(DailyScene *daily, const Game *game)
{
    const ScoreTableId id = scores_table_of_daily(game, daily->day);

    if (daily->board.id.game != game || daily->board.id.level != id.level)
        scores_load(&daily->board, &daily->scene.ui->player->home, &id,
                    (Edition){.rules_version = game->rules_version}, &(Error){0});
    return &daily->board;
}

static void draw(Scene *scene, Canvas *screen)
{
    DailyScene *daily = (DailyScene *)scene;
    const MenuItem *item = menu_current(&scene->menu);
    const int streak = daily_streak(daily->logs, daily->game_count, daily->today);
    const int y = MENU_ROW + scene->menu.count + 1;
    Canvas page = page_draw(screen, "Daily",
                            player_is_visitor(scene->ui->player)
                                ? "Space play   Left, Right day   b board   m month"
                                : "Space play   Left, Right day   b board   Esc back");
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
    draw_board(board_of(daily, scene->ui->games[item->id]), &scene->ui->player->home,
               canvas_window(&page, BOARD_COLUMN, y + 2, page.width, page.height));
}

void daily_open(Ui *ui, const Game *game)
{
    static const SceneType DAILY = {.size = sizeof(DailyScene),
                                    .keeps_cursor = true,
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
