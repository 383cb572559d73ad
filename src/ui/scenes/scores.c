/* The top tens, one at a time. Choosing a row shows its run. */
#include <stdio.h>
#include <stdlib.h>

#include "store/known_sets.h"
#include "store/runs.h"
#include "ui/page.h"
#include "ui/scenes.h"

/* A row's id is its index. */
enum { ITEM_TABLE = -1, ITEM_BACK = -2 };
enum { HEADING_ROW = 2 };

typedef struct {
    Scene scene;
    ScoreTableId *ids;
    int table_index, table_count;
    ScoreTable table;
    int cursor; /* kept while a run is shown */
} ScoresScene;

static void change_table(ScoresScene *scores, int step)
{
    Player *player = scores->scene.ui->player;
    Error error;

    if (scores->table_count == 0)
        return;
    scores->table_index = (scores->table_index + step + scores->table_count) % scores->table_count;

    const ScoreTableId *id = &scores->ids[scores->table_index];
    if (!scores_load(&scores->table, &player->home, id, known_sets_edition(&player->home, id),
                     &error))
        player_notify_error(player, &error);
}

static void enter(Scene *scene)
{
    ScoresScene *scores = (ScoresScene *)scene;

    scene->menu.cursor = scores->cursor;
    change_table(scores, 0);
}

static void close_scene(Scene *scene)
{
    free(((ScoresScene *)scene)->ids);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const ScoresScene *scores = (const ScoresScene *)scene;
    char position[32];

    for (int row = 0; row < scores->table.count; row++)
        menu_add(menu, row, 0, "%s", scores_format_row(&scores->table, row).text);
    snprintf(position, sizeof position, "%d of %d", scores->table_index + 1, scores->table_count);
    if (scores->table_count > 1)
        menu_add_dial(menu, ITEM_TABLE, "Table", position);
    menu_add(menu, ITEM_BACK, 0, "Back");
}

bool scores_find_replay(Player *player, const Score *score, Path *path)
{
    *path = runs_path_of_row(&player->home, score);
    if (!path_exists(path->text))
        player_notify(player, "That run has no replay: it was not recorded, or has been deleted.");
    return path_exists(path->text);
}

static void watch(ScoresScene *scores, const Score *score)
{
    Path path;

    scores->cursor = scores->scene.menu.cursor;
    if (scores_find_replay(scores->scene.ui->player, score, &path))
        viewer_open_file(scores->scene.ui, &path);
}

static void choose(Scene *scene, int id, int step)
{
    ScoresScene *scores = (ScoresScene *)scene;

    if (id == ITEM_TABLE) {
        change_table(scores, step);
        scene_refill_menu(scene);
        menu_seek_id(&scene->menu, ITEM_TABLE);
    } else if (id == ITEM_BACK) {
        scene_pop(scene);
    } else {
        watch(scores, &scores->table.rows[id]);
    }
}

/* Left and Right change the table from any row. */
static bool input(Scene *scene, const Event *event, Command command)
{
    const int step = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);

    if (!event_is_press(event) || step == 0 || menu_current(&scene->menu)->is_dial)
        return false;
    change_table((ScoresScene *)scene, step);
    scene->menu.cursor = 0;
    scene_refill_menu(scene);
    scene->ui->redraw = true;
    return true;
}

/* In large digits, in the middle of the room that the table leaves. */
static void draw_best_score(Canvas room, int score)
{
    char digits[16];

    snprintf(digits, sizeof digits, "%d", score);

    const int width = blocks_width(digits);
    const int scale_x = 2 * width <= room.width ? 2 : 1;
    if (room.height >= BANNER_ROWS && room.theme->look == LOOK_FULL && !room.sparse)
        paint_large_text(&room, (room.width - scale_x * width) / 2,
                         (room.height - BLOCK_LETTER_ROWS) / 2, digits,
                         (BlockPen){scale_x, 1, STYLE_LOGO, true});
}

static void draw(Scene *scene, Canvas *screen)
{
    const ScoreTable *table = &((const ScoresScene *)scene)->table;
    Canvas page =
        page_draw(screen, "Scores",
                  table->count > 0 ? "Space watch   Left, Right table   Esc back" : "Esc back");

    canvas_centered(&page, 0, paint_capitalised(table->title).text, STYLE_HEADING);
    canvas_centered(&page, 1, paint_capitalised(table->part).text, STYLE_HEADING);
    if (table->count > 0)
        canvas_text(&page, 2, HEADING_ROW, scores_format_row(table, -1).text, STYLE_KEY);
    else
        canvas_centered(&page, 1, "No scores yet. The first place is free.", STYLE_TEXT);
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, HEADING_ROW + 1, page.width, page.height - HEADING_ROW - 2));
    if (table->count > 0) {
        const int top = HEADING_ROW + 1 + scene->menu.count;
        draw_best_score(canvas_window(&page, 0, top, page.width, page.height - top - 1),
                        table->rows[0].score);
    }
    if (table->count > table->current_count)
        canvas_text(&page, 2, page.height - 1, SCORES_OLD_NOTE, STYLE_TEXT);
}

void scores_open(Ui *ui)
{
    static const SceneType SCORES = {.size = sizeof(ScoresScene),
                                     .enter = enter,
                                     .close = close_scene,
                                     .fill_menu = fill_menu,
                                     .choose = choose,
                                     .input = input,
                                     .back = scene_pop,
                                     .draw = draw};
    ScoresScene scores = {0};

    scores.ids = scores_list(&ui->player->home, ui->games, &scores.table_count);
    /* These tables are many, and the map and the daily's page have them. */
    const int listed = scores.table_count;
    scores.table_count = 0;
    for (int i = 0; i < listed; i++)
        if (scores.ids[i].kind != RUN_TRIAL && scores.ids[i].kind != RUN_DAILY)
            scores.ids[scores.table_count++] = scores.ids[i];
    scene_push(ui, &SCORES, &scores);
}
