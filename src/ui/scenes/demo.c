/* --demo: the bot plays the set, level after level. */
#include <stdatomic.h>

#include "os/thread.h"
#include "store/solutions.h"
#include "ui/bot_player.h"
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/scenes.h"

typedef struct {
    Scene scene;
    Selection selection;
    BotPlayer bot;
    bool paused;

    /* A level without a stored solution is solved on a thread, which owns `proof` meanwhile. */
    Proof proof;
    bool searching;
    pthread_t search;
    atomic_int percent;
    atomic_bool search_done, search_cancelled;
} DemoScene;

static bool report_progress(void *context, int percent)
{
    DemoScene *demo = context;

    demo->percent = percent;
    return !demo->search_cancelled;
}

static void *search(void *context)
{
    DemoScene *demo = context;
    const Play *play = demo->bot.playback.play;

    play->game->prove(play->level, &demo->bot.start, (ProgressHook){report_progress, demo},
                      &demo->proof);
    demo->search_done = true;
    return NULL;
}

static void finish_search(DemoScene *demo)
{
    Proof *proof = &demo->proof;
    BotPlayer *bot = &demo->bot;

    pthread_join(demo->search, NULL);
    demo->searching = false;
    if (!proof->solved && !demo->search_cancelled)
        player_notify(demo->scene.ui->player, "The bot found no way through: %s", proof->detail);
    if (proof->plan.length == 0)
        plan_add(&proof->plan, MOVE_KEEP);
    plan_record(&proof->plan, bot->playback.play->game, bot->playback.level, &bot->start,
                &bot->inputs);
}

static bool start_search(DemoScene *demo, Error *error)
{
    demo->proof = (Proof){0};
    demo->percent = 0;
    demo->search_done = false;
    demo->searching = thread_start(&demo->search, search, demo);
    return demo->searching || error_in(error, "demo", "the bot could not be started");
}

/* In a gauntlet the bot takes the first upgrades on offer. */
static Build build_for(const DemoScene *demo, int number)
{
    const BotPlayer *bot = &demo->bot;
    const Play *last = bot->playback.play;
    Build build = bot->start.build;

    if (!demo->selection.set.generator || !last || number == 1)
        return (Build){{0}};

    const Offer offer = gauntlet_offer(last->game->gauntlet, &bot->start, &last->status);
    for (int i = 0; i < offer.picks; i++)
        build.counts[offer.upgrades[i]]++;
    return build;
}

static void open_level(DemoScene *demo, int number)
{
    const Ui *ui = demo->scene.ui;
    Start start = solutions_start(number, (Difficulty)ui->player->settings.difficulty);
    Error error;

    if (ui->seed >= 0)
        start.seed = (uint32_t)ui->seed;
    start.build = build_for(demo, number);
    if (!bot_player_open(&demo->bot, &demo->selection.set, &start, &error) ||
        (demo->bot.inputs.ticks == 0 && !start_search(demo, &error))) {
        player_notify_error(ui->player, &error);
        scene_pop(&demo->scene);
    }
}

static void enter(Scene *scene)
{
    DemoScene *demo = (DemoScene *)scene;
    open_level(demo, demo->selection.number);
}

static void close_scene(Scene *scene)
{
    DemoScene *demo = (DemoScene *)scene;

    demo->search_cancelled = true;
    if (demo->searching)
        finish_search(demo);
    bot_player_free(&demo->bot);
    set_close(&demo->selection.set);
}

static Deadline deadline(const Scene *scene)
{
    const DemoScene *demo = (const DemoScene *)scene;
    return (Deadline){.kind = demo->paused && !demo->searching ? WAKE_ON_INPUT : WAKE_NEXT_FRAME};
}

static void tick(Scene *scene)
{
    DemoScene *demo = (DemoScene *)scene;

    if (demo->searching) {
        if (demo->search_done)
            finish_search(demo);
    } else if (!bot_player_tick(&demo->bot)) {
        const LevelSet *set = &demo->selection.set;
        const int last = set->generator
                             ? set->count
                             : set_clamp_number(set, demo->bot.playback.level, LEVEL_NUMBER_MAX);
        open_level(demo, demo->bot.start.number % last + 1);
    }
}

static bool input(Scene *scene, const Event *event, Command command)
{
    DemoScene *demo = (DemoScene *)scene;

    if (command == COMMAND_QUIT || (!event_is_press(event) && event->kind != EVENT_CLICK))
        return command != COMMAND_QUIT;
    if (command == COMMAND_ACTION || event->kind == EVENT_CLICK) {
        Selection selection = selection_take(&demo->selection);
        scene_remove(scene);
        start_card_open(scene->ui, &selection);
    } else if (command == COMMAND_PAUSE || event->key == KEYCODE_ESCAPE) {
        demo->paused = !demo->paused;
    }
    scene->ui->redraw = true;
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    const DemoScene *demo = (const DemoScene *)scene;
    const LevelSet *set = &demo->selection.set;
    const Canvas field = hud_field(screen, set->game);
    Caption footer = {"Space play"};
    int left;
    int top;

    key_help_append(&footer, scene->ui, COMMAND_PAUSE);
    key_help_append(&footer, scene->ui, COMMAND_QUIT);
    hud_draw(screen, set, demo->bot.playback.play, demo->bot.start.number, footer.text);
    canvas_locate(screen, &field, &left, &top);
    canvas_text(screen, left + field.width - 6, top - (set->game->fills_screen ? 0 : 1), " DEMO ",
                STYLE_CURSOR);
    if (demo->searching) {
        Canvas card = card_draw(&field, "DEMO", STYLE_TITLE, 26, 1);
        canvas_printf(&card, 0, 0, STYLE_TEXT, "The bot is thinking: %d%%", demo->percent);
    } else if (demo->paused) {
        Canvas card = card_draw(&field, "PAUSED", STYLE_TITLE, text_columns(footer.text), 1);
        canvas_centered(&card, 0, footer.text, STYLE_TEXT);
    }
}

void demo_open(Ui *ui, Selection *selection)
{
    static const SceneType DEMO = {.size = sizeof(DemoScene),
                                   .enter = enter,
                                   .close = close_scene,
                                   .input = input,
                                   .deadline = deadline,
                                   .tick = tick,
                                   .draw = draw};

    scene_push(ui, &DEMO, &(DemoScene){.selection = selection_take(selection)});
}
