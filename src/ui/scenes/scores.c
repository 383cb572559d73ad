/* The top tens, one at a time. */
#include "ui/scene.h"
#include "ui/paint.h"

enum { CHOICE_TABLE, CHOICE_BACK };

static void turn_page(App *app, int turn)
{
    const Path *folder = &app->player->home.scores;
    Listing files = folder_list(folder->text);
    Error error;

    app->scores = (ScoreTable){0};
    if (files.count > 0) {
        app->page = (app->page + turn + files.count) % files.count;
        const Path path = path_join(folder, "%s", listing_name(&files, app->page));
        if (!scores_load(&app->scores, &path, &error))
            player_notify_error(app->player, &error);
    }
    app->page_count = max_int(files.count, 0);
    listing_free(&files);
}

static void enter(App *app)
{
    app->page = 0;
    turn_page(app, 0);
}

static void offer(App *app, Menu *choices)
{
    if (app->page_count > 1) {
        MenuItem *dial = menu_add(choices, CHOICE_TABLE, 0, "Table");
        menu_set_value(dial, "< %d of %d >", app->page + 1, app->page_count);
        dial->turns = true;
    }
    menu_add(choices, CHOICE_BACK, 0, "Back");
}

static void choose(App *app, int id, int turn)
{
    if (id == CHOICE_TABLE)
        turn_page(app, turn);
    else
        app_go_to_menu(app);
}

static void draw(App *app, Canvas *screen)
{
    Canvas page = paint_page(screen, "Scores", "Esc back");

    canvas_centered(&page, 1, paint_capitalised(app->scores.title).text, INK_YELLOW | INK_BOLD);
    paint_scores(&page, 3, &app->scores, -1);
    if (app->scores.count == 0)
        canvas_centered(&page, 7, "No scores yet. The first place is free.", INK_PLAIN);
    menu_draw(&app->choices, screen, canvas_window(&page, 0, SCORES_KEPT + 6, page.width, 2));
}

const Scene SCORES_SCENE = {
    .enter = enter, .offer = offer, .choose = choose, .back = app_go_to_menu, .draw = draw};
