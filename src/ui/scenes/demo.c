/* --demo: the bot plays the set, level after level. */
#include "store/solutions.h"
#include "ui/bot_player.h"
#include "ui/bot_search.h"
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/scenes.h"

typedef struct {
    Scene scene;
    Selection selection;
    BotPlayer bot;
    bool paused;
    BotSearch search; /* for a level without a stored solution */
    HudFrame shown;
} DemoScene;

static void take_proof(DemoScene *demo)
{
    Proof *proof = &demo->search.proof;
    BotPlayer *bot = &demo->bot;

    if (!proof->solved)
        player_notify(demo->scene.ui->player, "The bot found no way through: %s", proof->detail);
    if (proof->plan.length == 0)
        plan_add(&proof->plan, MOVE_KEEP);
    plan_record(&proof->plan, bot->playback.play->game, bot->playback.level, &bot->start,
                &bot->inputs);
}

static bool start_search(DemoScene *demo, Error *error)
{
    const Playback *playback = &demo->bot.playback;
    return bot_search_start(&demo->search, playback->play->game, playback->level, &demo->bot.start,
                            error);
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
    Ui *ui = demo->scene.ui;
    Start start = solutions_start(number, (Difficulty)ui->player->settings.difficulty);
    Error error;

    if (ui->seed >= 0)
        start.seed = (uint32_t)ui->seed;
    ui->redraw = true;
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

    bot_search_cancel(&demo->search);
    bot_player_free(&demo->bot);
    set_close(&demo->selection.set);
}

static Deadline deadline(const Scene *scene)
{
    const DemoScene *demo = (const DemoScene *)scene;
    return (Deadline){.kind = demo->paused && !demo->search.is_running ? WAKE_ON_INPUT
                                                                       : WAKE_NEXT_FRAME};
}

static void tick(Scene *scene)
{
    DemoScene *demo = (DemoScene *)scene;

    if (demo->search.is_running) {
        if (bot_search_finish(&demo->search))
            take_proof(demo);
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

static void draw_label(const DemoScene *demo, const Canvas *screen)
{
    Canvas strip = hud_strip(screen, demo->selection.set.game);

    canvas_text(&strip, strip.width - 6, 0, " DEMO ", STYLE_CURSOR);
}

static bool update(Scene *scene)
{
    const DemoScene *demo = (const DemoScene *)scene;

    if (demo->search.is_running || !hud_update(&demo->shown, demo->bot.playback.play, NULL))
        return false;
    draw_label(demo, &scene->ui->screen);
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    DemoScene *demo = (DemoScene *)scene;
    const LevelSet *set = &demo->selection.set;
    const Canvas field = hud_field(screen, set->game);
    Caption footer = {"Space play"};

    key_help_append(&footer, scene->ui, COMMAND_PAUSE);
    key_help_append(&footer, scene->ui, COMMAND_QUIT);
    demo->shown =
        hud_draw(screen, set, demo->bot.playback.play, demo->bot.start.number, footer.text);
    draw_label(demo, screen);
    if (demo->search.is_running) {
        bot_search_draw(&demo->search, &field, "DEMO");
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
                                   .draw = draw,
                                   .update = update};

    scene_push(ui, &DEMO, &(DemoScene){.selection = selection_take(selection)});
}
