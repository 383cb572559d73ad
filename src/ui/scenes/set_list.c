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

    catalog_free(&list->catalog);
    catalog_fill(&list->catalog, list->selection->set.game, scene->ui->games,
                 &scene->ui->player->home);
}

static void close_scene(Scene *scene)
{
    catalog_free(&((SetList *)scene)->catalog);
}

static bool is_entry_of(const CatalogEntry *entry, const LevelSet *set)
{
    if (set_path(set))
        return strcmp(entry->path.text, set_path(set)) == 0;
    return (entry->origin == ORIGIN_CLUB) == set->is_club && entry->path.text[0] == '\0' &&
           strcmp(catalog_title(entry).text, set->name) == 0;
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const SetList *list = (const SetList *)scene;
    const LevelSet *current = &list->selection->set;
    const char *const origins[] = {[ORIGIN_BUILT_IN] = "built in",
                                   [ORIGIN_GENERATED] = "a new run every time",
                                   [ORIGIN_CLUB] = "this arcade's",
                                   [ORIGIN_SYSTEM] = "installed",
                                   [ORIGIN_FOREIGN] = current->game->foreign.name};

    for (int i = 0; i < list->catalog.count; i++) {
        const CatalogEntry *entry = &list->catalog.entries[i];
        const SetInfo *info = &entry->info;
        MenuItem *item = menu_add(menu, i, 0, "%s", catalog_title(entry).text);

        if (info->author[0])
            menu_set_value(item, "by %s", info->author);
        else if (entry->origin == ORIGIN_OWN)
            menu_set_value(item, "%s", path_name(entry->path.text));
        else
            menu_set_value(item, "%s", origins[entry->origin]);
    }
}

static void choose(Scene *scene, int id, int step)
{
    const SetList *list = (const SetList *)scene;
    const Game *game = list->selection->set.game;
    const CatalogEntry *entry = &list->catalog.entries[id];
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
    } else if (!set_open_path(&set, scene->ui->games, entry->path.text, &error) ||
               !set_check(&set, &error)) {
        player_notify_error(scene->ui->player, &error);
        set_close(&set);
        return;
    }
    set_close(&list->selection->set);
    *list->selection = (Selection){.set = set, .number = 1};
    scene_pop(scene);
}

static void write_note(const SetList *list, char *note, size_t size)
{
    const MenuItem *current = menu_current(&list->scene.menu);
    const Player *player = list->scene.ui->player;

    if (current && list->catalog.entries[current->id].info.blurb[0])
        text_append(note, size, "%s", list->catalog.entries[current->id].info.blurb);
    else if (!player_is_visitor(player))
        text_append(note, size, "Make your own in the Editor, or put a friend's set in %s",
                    home_shorten(&player->home.levels).text);
}

static void draw(Scene *scene, Canvas *screen)
{
    char note[sizeof(Path)] = "";

    write_note((const SetList *)scene, note, sizeof note);
    menu_draw_page(&scene->menu, screen, "Level sets", "Space choose   Esc back", note);
}

void set_list_open(Ui *ui, Selection *selection)
{
    static const SceneType SET_LIST = {.size = sizeof(SetList),
                                       .enter = enter,
                                       .close = close_scene,
                                       .fill_menu = fill_menu,
                                       .choose = choose,
                                       .back = scene_pop,
                                       .draw = draw};

    SetList *list = scene_push(ui, &SET_LIST, &(SetList){.selection = selection});
    for (int i = 0; list && i < list->catalog.count; i++)
        if (is_entry_of(&list->catalog.entries[i], &selection->set))
            menu_seek_id(&list->scene.menu, i);
}
