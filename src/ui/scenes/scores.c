/* The score tables, one at a time. Choosing a row shows its run. */
#include <stdio.h>
#include <stdlib.h>

#include "store/known_sets.h"
#include "store/month.h"
#include "ui/page.h"
#include "ui/score_rows.h"

/* A row's id is its index. */
enum { ITEM_TABLE = -1, ITEM_LIST = -2, ITEM_BACK = -3 };
enum { HEADING_ROW = 2, RACE_KEY = 'g', LIST_KEY = 'b' };

static const char LIST_HINT[] = "b all boards";

typedef struct {
    Scene scene;
    ScoreTableId *ids;
    int table_index, table_count;
    ScoreTable table;
    bool offers_list;
} ScoresScene;

static void change_table(ScoresScene *scores, int step)
{
    Player *player = scores->scene.ui->player;
    Error error;

    if (scores->table_count == 0)
        return;
    scores->table_index = dial_step(scores->table_index, step, scores->table_count);

    const ScoreTableId *id = &scores->ids[scores->table_index];
    if (!scores_load(&scores->table, &player->home, id, known_sets_edition(&player->home, id),
                     &error))
        player_notify_error(player, &error);
}

static void enter(Scene *scene)
{
    change_table((ScoresScene *)scene, 0);
}

static void close_scene(Scene *scene)
{
    free(((ScoresScene *)scene)->ids);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const ScoresScene *scores = (const ScoresScene *)scene;
    char position[32];

    score_rows_add(menu, &scores->table);
    snprintf(position, sizeof position, "%d of %d", scores->table_index + 1, scores->table_count);
    if (scores->table_count > 1)
        menu_add_dial(menu, ITEM_TABLE, "Table", position);
    if (scores->offers_list)
        menu_set_value(menu_add(menu, ITEM_LIST, LIST_KEY, "All boards"),
                       "levels, days, months ...");
    menu_add(menu, ITEM_BACK, 0, "Back");
}

static void choose(Scene *scene, int id, int step)
{
    ScoresScene *scores = (ScoresScene *)scene;

    if (id == ITEM_TABLE) {
        change_table(scores, step);
        scene_refill_menu(scene);
        menu_seek_id(&scene->menu, ITEM_TABLE);
    } else if (id == ITEM_LIST) {
        board_list_open(scene->ui, scores->table.id.game);
    } else if (id == ITEM_BACK) {
        scene_pop(scene);
    } else {
        score_row_watch(scene->ui, &scores->table.rows[id]);
    }
}

/* Left and Right change the table from any row. */
static bool input(Scene *scene, const Event *event, Command command)
{
    ScoresScene *scores = (ScoresScene *)scene;
    const MenuItem *item = menu_current(&scene->menu);
    const int step = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);

    if (!event_is_press(event) || item->is_dial)
        return false;
    if (event_named_key(event) == RACE_KEY && item->id >= 0) {
        score_row_race(scene->ui, &scores->table, item->id);
    } else if (step != 0) {
        change_table(scores, step);
        scene->menu.cursor = 0;
        scene_refill_menu(scene);
    } else {
        return false;
    }
    scene->ui->redraw = true;
    return true;
}

/* In large digits, in the middle of the room that the table leaves. */
static void draw_best_score(Canvas room, int score)
{
    char digits[16];

    snprintf(digits, sizeof digits, "%d", score);
    if (room.height >= BANNER_ROWS && room.theme->look == LOOK_FULL && !room.sparse)
        paint_headline(&room, (room.height - BLOCK_LETTER_ROWS) / 2, digits);
}

static void draw(Scene *scene, Canvas *screen)
{
    const ScoresScene *scores = (const ScoresScene *)scene;
    const ScoreTable *table = &scores->table;
    Canvas page =
        page_draw(screen, "Scores",
                  table->count == 0         ? "Esc back"
                  : scores->table_count > 1 ? "Space watch   g race   Left, Right table   Esc back"
                                            : "Space watch   g race   Esc back");

    canvas_centered(&page, 0, paint_capitalised(table->heading.title).text, STYLE_HEADING);
    canvas_centered(&page, 1, paint_capitalised(table->heading.part).text, STYLE_HEADING);
    if (table->count > 0)
        canvas_text(&page, 2, HEADING_ROW, scores_format_row(table, -1).text, STYLE_KEY);
    else
        canvas_centered(&page, HEADING_ROW, "No scores yet. The first place is free.", STYLE_TEXT);
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, HEADING_ROW + 1, page.width, page.height - HEADING_ROW - 3));
    if (table->count > 0 && table->rows[0].ticks == 0) {
        const int top = HEADING_ROW + 1 + scene->menu.count;
        draw_best_score(canvas_window(&page, 0, top, page.width, page.height - top - 2),
                        table->rows[0].score);
    }
    canvas_text(&page, 2, page.height - 2,
                scores_format_standing(table, &scene->ui->player->home).text, STYLE_GOOD);
    /* A full board pushes this item out of sight. */
    if (scores->offers_list && scene->menu.count > scene->menu.height)
        canvas_text(&page, page.width - (int)sizeof LIST_HINT, page.height - 2, LIST_HINT,
                    STYLE_KEY);
    if (table->id.is_month)
        canvas_text(&page, 2, page.height - 1, MONTH_RULE, STYLE_NOTE);
    else if (table->count > table->current_count)
        canvas_text(&page, 2, page.height - 1, SCORES_OLD_NOTE, STYLE_TEXT);
}

static const SceneType SCORES = {.size = sizeof(ScoresScene),
                                 .keeps_cursor = true,
                                 .enter = enter,
                                 .close = close_scene,
                                 .fill_menu = fill_menu,
                                 .choose = choose,
                                 .input = input,
                                 .back = scene_pop,
                                 .draw = draw};

/* Trials and past days are many. The map, the daily's page and the list of boards have them. */
static bool is_paged(const ScoreTableId *id, bool in_arcade)
{
    return id->kind == RUN_DAILY ? in_arcade && !scores_table_is_past(id) : id->kind != RUN_TRIAL;
}

void scores_open(Ui *ui)
{
    ScoresScene scores = {.offers_list = player_is_visitor(ui->player)};
    int listed;

    scores.ids = scores_list(&ui->player->home, ui->games, &listed);
    for (int i = 0; i < listed; i++)
        if (is_paged(&scores.ids[i], player_is_visitor(ui->player)))
            scores.ids[scores.table_count++] = scores.ids[i];
    /* With only levels' boards, those are better than an empty page. */
    if (scores.table_count == 0)
        scores.table_count = listed;
    scene_push(ui, &SCORES, &scores);
}

void scores_open_table(Ui *ui, const ScoreTableId *id)
{
    ScoresScene scores = {.ids = malloc(sizeof *id), .table_count = 1};

    if (!scores.ids)
        return;
    scores.ids[0] = *id;
    scene_push(ui, &SCORES, &scores);
}
