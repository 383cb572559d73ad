/* The keys and menu rows that play and the cards over it share. */
#include "ui/key_help.h"
#include "ui/scenes/play.h"

enum {
    ITEM_HELP = -1,
    ITEM_MENU = -2,
    ITEM_QUIT = -3,
    ITEM_MAP = -4,
    ITEM_UPGRADES = -5,
    ITEM_LEAVE_RACE = -6,
    ITEM_REPLAY = -7
};

/* A life is given up only from the pause card, so that one slip of a finger costs nothing. */
static void press_retry(PlayScene *play)
{
    const Run *run = &play->saved.run;

    if (play_reload(play))
        return;
    if (play_is_race(play)
            ? play->saved.over
            : run->kind == RUN_TRIAL || (run->level->free_lives && play_is_under_way(play)))
        play_retry(play);
    else if (play_is_under_way(play))
        pause_open_to_retry(play);
}

static void show_help(PlayScene *play)
{
    ui_interrupt(play->scene.ui);
    help_open(play->scene.ui, play->selection.set.game, play->saved.run.level,
              play->race.shows_ghost || play_is_race(play));
}

bool play_common_key(PlayScene *play, const Event *event, Command command)
{
    if (!event_is_press(event) || (command != COMMAND_HELP && command != COMMAND_RELOAD))
        return false;
    if (command == COMMAND_HELP)
        show_help(play);
    else
        press_retry(play);
    return true;
}

void play_add_help(const PlayScene *play, Menu *menu)
{
    key_help_add_item(play->scene.ui, menu, ITEM_HELP, COMMAND_HELP, "Help");
}

void play_add_replay(const PlayScene *play, Menu *menu)
{
    if (play->saved.save_result == SAVE_DONE)
        menu_add(menu, ITEM_REPLAY, 'v', "View the replay");
}

void play_add_map(const PlayScene *play, Menu *menu)
{
    if (play_is_race(play))
        menu_add(menu, ITEM_LEAVE_RACE, 0, "Leave the race");
    else if (play->selection.set.generator)
        menu_add(menu, ITEM_UPGRADES, 0, "Upgrades");
    else
        menu_add(menu, ITEM_MAP, MAP_HOTKEY, "Map");
}

void play_add_exits(const PlayScene *play, Menu *menu)
{
    menu_add(menu, ITEM_MENU, 'm', "Menu");
    key_help_add_item(play->scene.ui, menu, ITEM_QUIT, COMMAND_QUIT, "Quit");
}

void play_choose_common(PlayScene *play, int id)
{
    if (id == ITEM_LEAVE_RACE)
        play_drop_trial(play);
    if (id == ITEM_HELP)
        show_help(play);
    else if (id == ITEM_UPGRADES)
        upgrade_list_open(play->scene.ui, play->selection.set.game, &play->saved.run.start.build);
    else if (id == ITEM_REPLAY)
        viewer_open_file(play->scene.ui, &play->saved.file.path);
    else if (id == ITEM_MAP)
        play_open_map(play);
    else if (id == ITEM_MENU || id == ITEM_LEAVE_RACE)
        scene_pop_to_title(&play->scene);
    else
        play->scene.ui->quit = true;
}
