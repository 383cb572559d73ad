/* Every score table, by game and kind. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/score_search.h"
#include "ui/paint.h"
#include "ui/scenes.h"

/* A table's id is its index. */
enum { ITEM_GAME = -1, ITEM_KIND = -2 };

typedef enum { SHOW_SETS, SHOW_LEVELS, SHOW_DAILIES, SHOW_MONTHS } Shown;
static const char *const SHOWN_NAMES[] = {"sets and chapters", "levels", "dailies", "months", NULL};

typedef struct {
    Scene scene;
    FoundTables found;
    const Game *game;
    int shown; /* a Shown */
} BoardList;

static Shown kind_of(const ScoreTableId *id)
{
    if (id->kind == RUN_DAILY)
        return id->is_month ? SHOW_MONTHS : SHOW_DAILIES;
    return id->kind == RUN_TRIAL ? SHOW_LEVELS : SHOW_SETS;
}

static void close_scene(Scene *scene)
{
    free(((BoardList *)scene)->found.all);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const BoardList *list = (const BoardList *)scene;

    menu_add_dial(menu, ITEM_GAME, "Game", list->game->name);
    menu_add_dial(menu, ITEM_KIND, "Boards of", SHOWN_NAMES[list->shown]);
    for (int i = 0; i < list->found.count; i++) {
        const FoundTable *table = &list->found.all[i];
        const HeadingText text = score_heading_text(&table->heading);
        const char *after_game = strchr(text.text, ' ');

        if (table->id.game == list->game && kind_of(&table->id) == (Shown)list->shown)
            menu_add(menu, i, 0, "%s",
                     table->id.kind == RUN_DAILY ? table->heading.part
                     : after_game                ? after_game + 1
                                                 : text.text);
    }
}

static void choose(Scene *scene, int id, int step)
{
    BoardList *list = (BoardList *)scene;

    if (id == ITEM_GAME)
        list->game = dial_next_game(scene->ui->games, list->game, step);
    else if (id == ITEM_KIND)
        dial_turn(&list->shown, step, SHOWN_NAMES);
    else
        scores_open_table(scene->ui, &list->found.all[id].id);
}

static void draw(Scene *scene, Canvas *screen)
{
    menu_draw_page(&scene->menu, screen, "Boards", "Space choose   Esc back",
                   scene->menu.count > 2 ? "" : "Nobody is on one of these yet.");
}

/* Of this game if it has one, so that the list does not open empty. NULL if there is none. */
static const ScoreTableId *first_table(const FoundTables *found, const Game *game)
{
    for (int i = 0; i < found->count; i++)
        if (found->all[i].id.game == game)
            return &found->all[i].id;
    return found->count > 0 ? &found->all[0].id : NULL;
}

void board_list_open(Ui *ui, const Game *game)
{
    static const SceneType BOARD_LIST = {.size = sizeof(BoardList),
                                         .keeps_cursor = true,
                                         .close = close_scene,
                                         .fill_menu = fill_menu,
                                         .choose = choose,
                                         .back = scene_pop,
                                         .draw = draw};
    BoardList list = {.found = score_search(&ui->player->home, ui->games, span_of("all"))};
    const ScoreTableId *first = first_table(&list.found, game);

    list.game = first ? first->game : ui->games[0];
    list.shown = (int)(first ? kind_of(first) : SHOW_SETS);
    scene_push(ui, &BOARD_LIST, &list);
}
