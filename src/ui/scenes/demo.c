/* --demo: the bot plays the set, level after level. */
#include "ui/scene.h"
#include "app/loop.h"
#include "store/solutions.h"
#include "ui/input.h"
#include "ui/hud.h"
#include "ui/paint.h"

static const char FOOT[] = "Space play   p pause   q quit";

/* The search keeps the loop waiting, and gives up if the player goes elsewhere. */
static bool keep_searching(void *context, int percent)
{
    App *app = context;

    if (app->scene != &DEMO_SCENE)
        return false;
    app->dirty |= percent != app->page;
    app->page = percent;
    loop_serve_meanwhile(app);
    return !app->done && app->scene == &DEMO_SCENE;
}

static void open_level(App *app, int number)
{
    Demo *demo = &app->demo;
    Start start = solutions_start(number, (Difficulty)app->player->settings.difficulty);
    Error error;

    if (app->lobby.seed != NOT_GIVEN)
        start.seed = (uint32_t)app->lobby.seed;
    if (!demo_open(demo, &app->set, &start, &error)) {
        player_notify_error(app->player, &error);
        app_go_to_menu(app);
    }
    app->page = 0;
}

static void enter(App *app)
{
    open_level(app, app->lobby.number);
}

static void search(App *app)
{
    Demo *demo = &app->demo;

    demo->proof = (Proof){0};
    app->set.game->prove(demo->level, &demo->start, (ProgressHook){keep_searching, app},
                         &demo->proof);
    if (!demo->proof.solved && app->scene == &DEMO_SCENE)
        player_notify(app->player, "The bot found no way through: %s", demo->proof.detail);
    if (demo->proof.plan.length == 0)
        plan_add(&demo->proof.plan, MOVE_KEEP);
}

static void tick(App *app)
{
    Demo *demo = &app->demo;

    if (demo->proof.plan.length == 0) {
        search(app);
    } else if (!demo_tick(demo)) {
        const int last = set_true_number(&app->set, demo->level, LEVEL_NUMBER_MAX);
        open_level(app, demo->start.number % last + 1);
    }
}

static bool intercept(App *app, const Event *event, Command command)
{
    if (!is_fresh_press(event) || command == COMMAND_QUIT)
        return !is_fresh_press(event);
    if (command == COMMAND_ACTION)
        app_go(app, &LOBBY_SCENE);
    else if (command == COMMAND_PAUSE)
        app->live = !app->live;
    app->dirty = true;
    return true;
}

static void draw(App *app, Canvas *screen)
{
    const Demo *demo = &app->demo;
    const Canvas field = hud_field(screen, app->set.game);
    int left;
    int top;

    hud_draw(screen, &app->set, demo->play, demo->start.number, FOOT);
    canvas_locate(screen, &field, &left, &top);
    canvas_text(screen, left + field.width - 6, top - (app->set.game->fills_screen ? 0 : 1),
                " DEMO ", INK_REVERSE);
    if (demo->proof.plan.length == 0) {
        Canvas card = paint_card(&field, "DEMO", INK_CYAN, 26, 1);
        canvas_printf(&card, 0, 0, INK_PLAIN, "The bot is thinking: %d%%", app->page);
    } else if (!app->live) {
        Canvas card = paint_card(&field, "PAUSED", INK_CYAN, sizeof FOOT, 1);
        canvas_centered(&card, 0, FOOT, INK_PLAIN);
    }
}

const Scene DEMO_SCENE = {.enter = enter, .intercept = intercept, .tick = tick, .draw = draw};
