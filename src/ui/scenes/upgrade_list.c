/* The page of a gauntlet's upgrades: those found so far, and those of the run in play. */
#include "store/found_upgrades.h"
#include "ui/page.h"
#include "ui/scenes.h"

enum { DETAIL_ROWS = 3 };

/* An item's id is its upgrade's index. */
typedef struct {
    Scene scene;
    const Game *game;
    Build build, found;
} UpgradeList;

typedef enum { IN_THIS_RUN, FOUND, NOT_FOUND } Standing;

static Standing standing_of(const UpgradeList *list, int upgrade)
{
    if (list->build.counts[upgrade] > 0)
        return IN_THIS_RUN;
    return list->found.counts[upgrade] > 0 ? FOUND : NOT_FOUND;
}

static void add_upgrade(const UpgradeList *list, Menu *menu, int index)
{
    const Upgrade *upgrade = &list->game->gauntlet->upgrades[index];
    const Standing standing = standing_of(list, index);
    MenuItem *item =
        menu_add(menu, index, 0, "%-14s", standing == NOT_FOUND ? "???" : upgrade->name);

    if (standing == IN_THIS_RUN)
        menu_set_value(item, "in this run: %d of %d", list->build.counts[index],
                       upgrade->max_count);
    else if (standing == FOUND && upgrade->max_count > 1)
        menu_set_value(item, "stacks up to %d", upgrade->max_count);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const UpgradeList *list = (const UpgradeList *)scene;

    for (int standing = IN_THIS_RUN; standing <= NOT_FOUND; standing++)
        for (int i = 0; list->game->gauntlet->upgrades[i].name; i++)
            if (standing_of(list, i) == (Standing)standing)
                add_upgrade(list, menu, i);
}

static void draw(Scene *scene, Canvas *screen)
{
    const UpgradeList *list = (const UpgradeList *)scene;
    const int current = menu_current(&scene->menu)->id;
    const Upgrade *upgrade = &list->game->gauntlet->upgrades[current];
    Canvas page = page_draw(screen, "Upgrades", "Esc back");
    const int details = page.height - DETAIL_ROWS + 1;
    int found = 0;

    for (int i = 0; i < scene->menu.count; i++)
        found += standing_of(list, i) != NOT_FOUND;
    canvas_printf(&page, 0, 0, STYLE_HEADING, "%s: %d of %d found",
                  paint_capitalised(list->game->name).text, found, scene->menu.count);
    menu_draw(&scene->menu, screen, canvas_window(&page, 0, 2, page.width, details - 3));
    if (standing_of(list, current) == NOT_FOUND) {
        canvas_text(&page, 2, details, "Take it in a gauntlet, and it is listed here.", STYLE_NOTE);
        return;
    }
    canvas_text(&page, 2, details, upgrade->blurb, STYLE_STRONG);
    if (upgrade->price)
        canvas_printf(&page, 2, details + 1, STYLE_BAD, "Price: %s", upgrade->price);
}

void upgrade_list_open(Ui *ui, const Game *game, const Build *build)
{
    static const SceneType UPGRADE_LIST = {
        .size = sizeof(UpgradeList), .fill_menu = fill_menu, .back = scene_pop, .draw = draw};

    scene_push(ui, &UPGRADE_LIST,
               &(UpgradeList){.game = game,
                              .build = build ? *build : (Build){{0}},
                              .found = found_upgrades_load(&ui->player->home, game)});
}
