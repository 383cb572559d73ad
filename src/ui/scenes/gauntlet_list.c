/* The menu's choice of a game for a gauntlet. */
#include "store/known_sets.h"
#include "store/recent_runs.h"
#include "ui/paint.h"
#include "ui/scenes.h"

/* A game's id is its index in the list of games. */
static void fill_menu(Scene *scene, Menu *menu)
{
    const Player *player = scene->ui->player;

    for (int i = 0; scene->ui->games[i]; i++) {
        LevelSet set;
        ScoreTable table;

        if (set_open_built_in(&set, scene->ui->games[i], SET_GAUNTLET)) {
            const ScoreTableId id = scores_table_of(&set, (Difficulty)player->settings.difficulty,
                                                    RUN_CAMPAIGN, (LevelKey){0});
            MenuItem *item =
                menu_add(menu, i, '1' + i, "%s", paint_capitalised(set.game->name).text);

            scores_load(&table, &player->home, &id, known_sets_edition(&player->home, &id),
                        &(Error){0});
            if (table.current_count > 0)
                menu_set_value(item, "best %d", table.rows[0].score);
            if (recent_runs_load(&player->home, &set).count > 0)
                text_append(item->value, sizeof item->value, "%sa run is saved",
                            item->value[0] ? ", " : "");
        }
        set_close(&set);
    }
}

static void choose(Scene *scene, int id, int step)
{
    Selection selection = {.number = 1};

    (void)step;
    if (set_open_built_in(&selection.set, scene->ui->games[id], SET_GAUNTLET))
        start_card_open(scene->ui, &selection);
}

static void draw(Scene *scene, Canvas *screen)
{
    menu_draw_page(&scene->menu, screen, "Gauntlet", "Space choose   Esc back", GAUNTLET_BLURB);
}

void gauntlet_list_open(Ui *ui)
{
    static const SceneType GAUNTLET_LIST = {.size = sizeof(Scene),
                                            .fill_menu = fill_menu,
                                            .choose = choose,
                                            .back = scene_pop,
                                            .draw = draw};

    scene_push(ui, &GAUNTLET_LIST, &(Scene){0});
}
