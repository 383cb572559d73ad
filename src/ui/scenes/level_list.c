/* "Start at": the levels that the player has reached in a set. */
#include <stdlib.h>

#include "ui/paint.h"
#include "ui/scenes.h"

typedef struct {
    Scene scene;
    Selection *selection;
} LevelList;

/* A level's id is twice its number, and its boss's one more. */
static void add_level(Menu *menu, const LevelSet *set, int number, const LevelProgress *progress)
{
    Level *level = set_load(set, number, &(Error){0});

    if (level && set_clamp_number(set, level, number) == number) {
        MenuItem *item =
            menu_add(menu, 2 * number, 0, "%s", paint_caption(set, level, number).text);
        menu_set_value(item, "%s",
                       paint_record(level->timed || level->survival, &progress->best).text);
        if (level->has_boss && progress->boss_reached)
            menu_add(menu, 2 * number + 1, 0, "  its boss");
    }
    free(level);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const Selection *selection = ((LevelList *)scene)->selection;
    Player *player = scene->ui->player;
    SetProgress *progress = calloc(1, sizeof *progress);
    SetIndex index;
    const ProgressQuery query = {&player->home, &selection->set, &index,
                                 (Difficulty)player->settings.difficulty};
    Error error;

    if (!progress)
        return;
    if (!set_index_build(&index, &selection->set, &error) ||
        !progress_load(progress, &query, &error))
        player_trouble(player, "read", STORED_PROGRESS, &error);
    for (int number = 1; number <= LEVEL_NUMBER_MAX; number++)
        if (number == 1 || progress->levels[number].reached)
            add_level(menu, &selection->set, number, &progress->levels[number]);
    menu_seek_id(menu, 2 * selection->number + selection->at_boss);
    set_index_free(&index);
    free(progress);
}

static void choose(Scene *scene, int id, int step)
{
    Selection *selection = ((LevelList *)scene)->selection;

    (void)step;
    selection->number = id / 2;
    selection->at_boss = id % 2 == 1;
    selection->is_chosen = true;
    scene_pop(scene);
}

static void draw(Scene *scene, Canvas *screen)
{
    menu_draw_page(&scene->menu, screen, "Start at", "Space choose   Esc back",
                   "Only a run from the first level sets scores and records. These are the records "
                   "of the chosen difficulty.");
}

void level_list_open(Ui *ui, Selection *selection)
{
    static const SceneType LEVEL_LIST = {.size = sizeof(LevelList),
                                         .fill_menu = fill_menu,
                                         .choose = choose,
                                         .back = scene_pop,
                                         .draw = draw};

    scene_push(ui, &LEVEL_LIST, &(LevelList){.selection = selection});
}
