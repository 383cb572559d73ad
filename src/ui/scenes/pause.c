/* The pause card. It also stops a run that was resumed elsewhere. */
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/scenes/play.h"

enum { ITEM_CONTINUE, ITEM_RETRY, ITEM_SETTINGS, ITEM_REFUSE, ITEM_TAKE_BACK };
enum { CARD_WIDTH = 28 };

typedef struct {
    Scene scene;
    PlayScene *play;
    bool for_silence;
} PauseCard;

static PlayScene *play_of(const Scene *scene)
{
    return ((const PauseCard *)scene)->play;
}

static bool is_taken_over(const Scene *scene)
{
    return play_of(scene)->saved.save_result == SAVE_TAKEN_OVER;
}

static bool ends_the_run(const Run *run)
{
    return !run->play->free_lives && run->play->status.carry.lives <= 1;
}

static const char *retry_label(const PlayScene *play)
{
    const Run *run = &play->saved.run;

    if (play_retries_at_once(play))
        return "Retry";
    if (run->play->free_lives)
        return "To the checkpoint";
    return ends_the_run(run) ? "Give up the last life" : "Give up a life";
}

static void fill_menu(Scene *scene, Menu *menu)
{
    if (is_taken_over(scene)) {
        play_add_exits(play_of(scene), menu);
        menu_add(menu, ITEM_TAKE_BACK, 't', "Take it back");
        return;
    }
    key_help_add_item(scene->ui, menu, ITEM_CONTINUE, COMMAND_PAUSE, "Continue");
    play_add_help(play_of(scene), menu);
    menu_add(menu, ITEM_SETTINGS, 0, "Settings");
    if (play_of(scene)->audience.watchers > 0)
        menu_add(menu, ITEM_REFUSE, 0, "Refuse watchers");
    if (run_state(&play_of(scene)->saved.run) == RUN_PLAYING)
        key_help_add_item(scene->ui, menu, ITEM_RETRY, COMMAND_RELOAD, retry_label(play_of(scene)));
    play_add_map(play_of(scene), menu);
    play_add_exits(play_of(scene), menu);
}

static void back(Scene *scene)
{
    play_continue(play_of(scene));
}

static void refuse_watchers(Scene *scene)
{
    Player *player = scene->ui->player;
    Settings settings = player->settings;

    settings.watchers = false;
    player_change_settings(player, &settings);
    player_notify(player, "Nobody can watch you now. Settings can allow it again.");
    play_of(scene)->audience.watchers = 0;
    scene_enter(scene);
}

static void choose(Scene *scene, int id, int step)
{
    (void)step;
    if (id == ITEM_CONTINUE)
        back(scene);
    else if (id == ITEM_RETRY)
        play_retry(play_of(scene));
    else if (id == ITEM_SETTINGS)
        settings_open(scene->ui);
    else if (id == ITEM_REFUSE)
        refuse_watchers(scene);
    else if (id == ITEM_TAKE_BACK)
        play_take_back(play_of(scene));
    else
        play_choose_common(play_of(scene), id);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    if (is_taken_over(scene))
        return false;
    /* A still screen never wakes, so this is our first chance to see what has become of the file.
     */
    if (event_is_press(event) && saved_run_is_taken_over(&play_of(scene)->saved)) {
        scene_enter(scene);
        return true;
    }
    if (!event_is_press(event) || command != COMMAND_PAUSE)
        return play_common_key(play_of(scene), event, command);
    back(scene);
    return true;
}

static const char *note_of(const PauseCard *pause)
{
    const SaveResult result = pause->play->saved.save_result;

    if (result == SAVE_TAKEN_OVER)
        return "This run was resumed elsewhere, and goes on there.";
    if (menu_current(&pause->scene.menu)->id == ITEM_RETRY && !play_retries_at_once(pause->play))
        return ends_the_run(&pause->play->saved.run) ? "That ends the run."
                                                     : "Back to the checkpoint.";
    if (result == SAVE_FAILED)
        return "Not saved.";
    return pause->for_silence ? "No key came for a while, so the game has paused. It is saved."
                              : "Your game is saved.";
}

static void draw(Scene *scene, Canvas *screen)
{
    const char *note = note_of((PauseCard *)scene);
    const int rows = scene->menu.count;
    const Canvas field = play_draw_level(play_of(scene), screen).field;
    Canvas card = card_draw(&field, is_taken_over(scene) ? "STOPPED" : "PAUSED", STYLE_TITLE,
                            CARD_WIDTH, rows + 1 + paint_wrapped_height(CARD_WIDTH - 2, note));
    Canvas text = canvas_window(&card, 2, rows + 1, CARD_WIDTH - 2, card.height);

    menu_draw(&scene->menu, screen, canvas_window(&card, 0, 0, card.width, rows));
    paint_wrapped(&text, 0, note, STYLE_NOTE);
}

void pause_open(PlayScene *play, bool for_silence)
{
    static const SceneType PAUSE = {.size = sizeof(PauseCard),
                                    .is_pause = true,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .input = input,
                                    .back = back,
                                    .draw = draw};

    keyboard_release_all(&play->saved.run.play->keyboard);
    saved_run_pause(&play->saved, for_silence);
    scene_push(play->scene.ui, &PAUSE, &(PauseCard){.play = play, .for_silence = for_silence});
}

/* The key that chose the row also confirms it. */
void pause_open_to_retry(PlayScene *play)
{
    Ui *ui = play->scene.ui;

    if (ui->top == &play->scene)
        pause_open(play, false);
    if (ui->top != &play->scene && menu_current(&ui->top->menu)->id == ITEM_RETRY)
        play_retry(play);
    else
        menu_seek_id(&ui->top->menu, ITEM_RETRY);
    ui->redraw = true;
}
