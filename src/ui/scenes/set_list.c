/* The list of a game's level sets. */
#include <string.h>

#include "store/catalog.h"
#include "store/club_sets.h"
#include "ui/scenes.h"

typedef struct {
    Scene scene;
    Selection *selection;
    Catalog catalog;
} SetList;

static void enter(Scene *scene)
{
    SetList *list = (SetList *)scene;

    catalog_fill(&list->catalog, list->selection->set.game, scene->ui->games,
                 &scene->ui->player->home);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const SetList *list = (const SetList *)scene;
    const LevelSet *current = &list->selection->set;
    const char *const origins[] = {[ORIGIN_BUILT_IN] = "built in",
                                   [ORIGIN_GENERATED] = "a new run every time",
                                   [ORIGIN_OWN] = "yours",
                                   [ORIGIN_CLUB] = "this arcade's",
                                   [ORIGIN_FOREIGN] = current->game->foreign.name};

    for (int i = 0; i < list->catalog.count; i++) {
        const CatalogEntry *entry = &list->catalog.entries[i];
        char name[sizeof current->name];

        span_to_text(span_of(entry->name), name, sizeof name);
        menu_set_value(menu_add(menu, i, 0, "%s", name), "%s", origins[entry->origin]);
        if (strcmp(name, current->name) == 0)
            menu->cursor = i;
    }
}

static void choose(Scene *scene, int id, int step)
{
    const SetList *list = (const SetList *)scene;
    const Game *game = list->selection->set.game;
    const CatalogEntry *entry = &list->catalog.entries[id];
    const Path path = catalog_path(entry, game, &scene->ui->player->home);
    LevelSet set;
    Error error;

    (void)step;
    if (entry->origin == ORIGIN_BUILT_IN || entry->origin == ORIGIN_GENERATED) {
        set_open_built_in(&set, game, entry->name);
    } else if (entry->origin == ORIGIN_CLUB) {
        if (!club_set_open(&set, (const Game *const[]){game, NULL}, &scene->ui->player->home.arcade,
                           entry->name, NULL)) {
            player_notify(scene->ui->player, "That set is no longer here.");
            set_close(&set);
            return;
        }
    } else if (!set_open_path(&set, scene->ui->games, path.text, &error) ||
               !set_check(&set, &error)) {
        player_notify_error(scene->ui->player, &error);
        set_close(&set);
        return;
    }
    set_close(&list->selection->set);
    *list->selection = (Selection){.set = set, .number = 1};
    scene_pop(scene);
}

static void draw(Scene *scene, Canvas *screen)
{
    menu_draw_page(&scene->menu, screen, "Level sets", "Space choose   Esc back",
                   scene->ui->player->in_arcade
                       ? ""
                       : "To make your own, see cellcade --new and man cellcade-levels.");
}

void set_list_open(Ui *ui, Selection *selection)
{
    static const SceneType SET_LIST = {.size = sizeof(SetList),
                                       .enter = enter,
                                       .fill_menu = fill_menu,
                                       .choose = choose,
                                       .back = scene_pop,
                                       .draw = draw};

    scene_push(ui, &SET_LIST, &(SetList){.selection = selection});
}
