/* The pause card. */
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/scenes/play.h"

enum { ITEM_CONTINUE };

typedef struct {
    Scene scene;
    PlayScene *play;
} PauseCard;

static PlayScene *play_of(const Scene *scene)
{
    return ((const PauseCard *)scene)->play;
}

static void fill_menu(Scene *scene, Menu *menu)
{
    menu_add(menu, ITEM_CONTINUE, key_help_hotkey(scene->ui, COMMAND_PAUSE), "Continue");
    play_add_help(play_of(scene), menu);
    play_add_exits(play_of(scene), menu);
}

static void back(Scene *scene)
{
    play_continue(play_of(scene));
}

static void choose(Scene *scene, int id, int step)
{
    (void)step;
    if (id == ITEM_CONTINUE)
        back(scene);
    else
        play_choose_common(play_of(scene), id);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    if (!event_is_press(event) || command != COMMAND_PAUSE)
        return play_common_key(play_of(scene), event, command);
    back(scene);
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    const PlayScene *play = play_of(scene);
    const Canvas field = play_draw_level(play, screen);
    Canvas card = paint_card(&field, "PAUSED", INK_CYAN, 24, scene->menu.count + 2);

    menu_draw(&scene->menu, screen, canvas_window(&card, 0, 0, card.width, scene->menu.count));
    canvas_centered(&card, card.height - 1,
                    play->saved.save_result == SAVE_DONE ? "Your game is saved." : "Not saved.",
                    INK_PLAIN);
}

void pause_open(PlayScene *play)
{
    static const SceneType PAUSE = {.size = sizeof(PauseCard),
                                    .is_pause = true,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .input = input,
                                    .back = back,
                                    .draw = draw};

    keyboard_release_all(&play->saved.run.play->keyboard);
    saved_run_save(&play->saved);
    scene_push(play->scene.ui, &PAUSE, &(PauseCard){.play = play});
}
