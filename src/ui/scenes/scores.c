/* The top tens, one at a time. */
#include <stdio.h>

#include "ui/paint.h"
#include "ui/scenes.h"

enum { ITEM_TABLE, ITEM_BACK };

typedef struct {
    Scene scene;
    int table_index, table_count;
    ScoreTable table;
    const Game *game;
} ScoresScene;

static void change_table(ScoresScene *scores, int step)
{
    const Ui *ui = scores->scene.ui;
    const Path *folder = &ui->player->home.scores;
    Listing files = folder_list(folder->text);
    Error error;

    scores->table = (ScoreTable){0};
    scores->table_count = max_int(files.count, 0);
    if (files.count > 0) {
        scores->table_index = (scores->table_index + step + files.count) % files.count;
        const char *name = listing_name(&files, scores->table_index);
        const Path path = path_join(folder, "%s", name);
        scores->game = scores_game_of(ui->games, name);
        if (scores->game && !scores_load(&scores->table, &path, &error))
            player_notify_error(ui->player, &error);
    }
    listing_free(&files);
}

static void enter(Scene *scene)
{
    change_table((ScoresScene *)scene, 0);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const ScoresScene *scores = (const ScoresScene *)scene;
    char position[32];

    snprintf(position, sizeof position, "%d of %d", scores->table_index + 1, scores->table_count);
    if (scores->table_count > 1)
        menu_add_dial(menu, ITEM_TABLE, "Table", position);
    menu_add(menu, ITEM_BACK, 0, "Back");
}

static void choose(Scene *scene, int id, int step)
{
    if (id == ITEM_TABLE)
        change_table((ScoresScene *)scene, step);
    else
        scene_pop(scene);
}

static void draw(Scene *scene, Canvas *screen)
{
    const ScoresScene *scores = (const ScoresScene *)scene;
    Canvas page = paint_page(screen, "Scores", "Esc back");

    canvas_centered(&page, 1, paint_capitalised(scores->table.title).text, INK_YELLOW | INK_BOLD);
    paint_scores(&page, 3, &scores->table, scores->game, -1);
    if (scores->table.count == 0)
        canvas_centered(&page, 7, "No scores yet. The first place is free.", INK_PLAIN);
    menu_draw(&scene->menu, screen, canvas_window(&page, 0, SCORES_KEPT + 6, page.width, 2));
}

void scores_open(Ui *ui)
{
    static const SceneType SCORES = {.size = sizeof(ScoresScene),
                                     .enter = enter,
                                     .fill_menu = fill_menu,
                                     .choose = choose,
                                     .back = scene_pop,
                                     .draw = draw};

    scene_push(ui, &SCORES, &(ScoresScene){0});
}
