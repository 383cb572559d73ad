/* One row of the map: its top ten, to race or watch, and the other ways to play it. */
#include "ui/page.h"
#include "ui/result_text.h"
#include "ui/scenes/map.h"
#include "ui/score_rows.h"

/* A row of the table has its index as its id. */
enum { ITEM_PLAY = -1, ITEM_GHOST = -2, ITEM_CAMPAIGN = -3, ITEM_BOSS = -4, ITEM_ON_A_ROW = -5 };

typedef struct {
    Scene scene;
    MapScene *map;
    ScoreTable table;
    bool watches; /* choosing a row of the table shows it, and does not race it */
} MapPage;

static const MapLevel *level_of(const MapPage *page)
{
    return &page->map->map.levels[page->map->current.number - 1];
}

static void enter(Scene *scene)
{
    MapPage *page = (MapPage *)scene;

    map_load_scores(page->map, page->map->current, &page->table);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const MapPage *page = (const MapPage *)scene;
    const MapLevel *level = level_of(page);

    menu_add(menu, ITEM_PLAY, 0, "Play");
    if (page->map->current.kind == RUN_TRIAL) {
        menu_add_dial(menu, ITEM_GHOST, "Ghost", ghost_choice_name(&page->map->selection->ghost));
        menu_set_value(menu_add(menu, ITEM_CAMPAIGN, 0, "Go on from here"), "with lives%s",
                       page->map->current.number > 1 ? ", as practice" : "");
        if (level->has_boss && level->progress.boss_reached)
            menu_set_value(menu_add(menu, ITEM_BOSS, 0, "From its boss"),
                           "with lives, as practice");
    }
    if (page->table.count > 0)
        menu_add_dial(menu, ITEM_ON_A_ROW, "Choose a run to",
                      page->watches ? "watch it" : "race it");
    score_rows_add(menu, &page->table);
}

static void choose_run(MapPage *page, int row)
{
    Ui *ui = page->scene.ui;
    const Score *score = &page->table.rows[row];

    if (page->watches)
        score_row_watch(ui, score);
    else if (score_row_find_ghost(ui, score, &page->map->selection->ghost))
        map_play(page->map, page->map->current, false);
}

static void choose(Scene *scene, int id, int step)
{
    MapPage *page = (MapPage *)scene;
    MapScene *map = page->map;

    if (id == ITEM_PLAY)
        map_play(map, map->current, false);
    else if (id == ITEM_GHOST)
        ghost_choice_turn(&map->selection->ghost, step);
    else if (id == ITEM_ON_A_ROW)
        page->watches = !page->watches;
    else if (id < 0)
        map_play(map, (MapRow){RUN_CAMPAIGN, map->current.number}, id == ITEM_BOSS);
    else
        choose_run(page, id);
}

/* Left undoes the Right that opened the page. */
static bool input(Scene *scene, const Event *event, Command command)
{
    if (!event_is_press(event) || command != COMMAND_LEFT || menu_current(&scene->menu)->is_dial)
        return false;
    scene_pop(scene);
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    const MapPage *page = (const MapPage *)scene;
    const MapRow row = page->map->current;
    const MapLevel *level = level_of(page);
    const Player *player = scene->ui->player;
    const ScoreLine standing = scores_format_standing(&page->table, &player->home);
    Canvas inside = page_draw(screen, player_is_visitor(player) ? "Board" : "Top ten",
                              "Space choose   Esc back");
    const int x = canvas_text(&inside, 0, 0, map_row_name(page->map, row).text, STYLE_HEADING);
    int y = 1;

    if (row.kind == RUN_TRIAL) {
        canvas_text(&inside, x + 3, 0, paint_record(level->timed, &level->progress.best).text,
                    STYLE_VALUE);
        y = paint_medals(&inside, y, &level->medals, level->timed, level->medal);
    }
    menu_draw(&scene->menu, screen,
              canvas_window(&inside, 0, y + 1, inside.width, inside.height - y - 2));
    if (page->table.count == 0)
        canvas_text(&inside, 2, y + 2 + scene->menu.count,
                    row.kind == RUN_TRIAL ? "Only trials enter this table."
                                          : "No run is in this table yet.",
                    STYLE_NOTE);
    if (standing.text[0])
        canvas_text(&inside, 2, inside.height - 1, standing.text, STYLE_GOOD);
    else if (page->table.count > page->table.current_count)
        canvas_text(&inside, 2, inside.height - 1, SCORES_OLD_NOTE, STYLE_NOTE);
}

void map_page_open(MapScene *map)
{
    static const SceneType MAP_PAGE = {.size = sizeof(MapPage),
                                       .keeps_cursor = true,
                                       .enter = enter,
                                       .fill_menu = fill_menu,
                                       .choose = choose,
                                       .input = input,
                                       .back = scene_pop,
                                       .draw = draw};

    scene_push(map->scene.ui, &MAP_PAGE, &(MapPage){.map = map});
}
