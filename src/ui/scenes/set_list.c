/* The two lists behind the start card: level sets, and the levels reached in one. */
#include <stdlib.h>
#include <string.h>

#include "ui/scene.h"
#include "app/games.h"
#include "ui/paint.h"

static const char *const ORIGIN_LABELS[] = {
    [ORIGIN_BUILT_IN] = "built in", [ORIGIN_OWN] = "yours", [ORIGIN_LBREAKOUT] = "LBreakoutHD"};

static void back_to_lobby(App *app)
{
    app_go(app, &LOBBY_SCENE);
}

static void draw_list(App *app, const Canvas *screen, const char *title, const char *note)
{
    Canvas page = paint_page(screen, title, "Space choose   Esc back");

    menu_draw(&app->choices, screen, canvas_window(&page, 0, 1, page.width, page.height - 4));
    paint_wrapped(&page, page.height - 2, note, INK_PLAIN);
}

static void enter_sets(App *app)
{
    catalog_fill(&app->catalog, app->set.game, GAMES,
                 app->player->in_arcade ? NULL : &app->player->home);
}

static void offer_sets(App *app, Menu *choices)
{
    for (int i = 0; i < app->catalog.count; i++) {
        const CatalogEntry *entry = &app->catalog.entries[i];
        char name[sizeof app->set.name];

        span_to_ascii(span_of(entry->name), name, sizeof name);
        menu_set_value(menu_add(choices, i, 0, "%s", name), "%s", ORIGIN_LABELS[entry->origin]);
        if (strcmp(name, app->set.name) == 0)
            choices->cursor = i;
    }
}

static void choose_set(App *app, int id, int turn)
{
    const CatalogEntry *entry = &app->catalog.entries[id];
    const Path path = catalog_path(entry, &app->player->home);
    LevelSet set;
    Error error;

    (void)turn;
    if (entry->origin == ORIGIN_BUILT_IN) {
        set_open_built_in(&set, app->set.game, entry->name);
    } else if (!set_open_path(&set, GAMES, path.text, &error) || !set_check(&set, &error)) {
        player_notify_error(app->player, &error);
        set_close(&set);
        return;
    }
    app_take_set(app, &set);
    back_to_lobby(app);
}

static void draw_sets(App *app, Canvas *screen)
{
    draw_list(app, screen, "Level sets",
              app->player->in_arcade ? ""
                                     : "To make your own, see cellcade --new and "
                                       "man cellcade-levels.");
}

const Scene SET_LIST_SCENE = {.enter = enter_sets,
                              .offer = offer_sets,
                              .choose = choose_set,
                              .back = back_to_lobby,
                              .draw = draw_sets};

/* A level's id is twice its number, and its boss's one more. */
static void offer_level(const App *app, Menu *choices, int number, const LevelRecord *record)
{
    Error error;
    Level *level = set_load(&app->set, number, &error);

    if (level && set_true_number(&app->set, level, number) == number) {
        MenuItem *choice =
            menu_add(choices, 2 * number, 0, "%s", paint_caption(&app->set, level, number).text);
        menu_set_value(choice, "%s", paint_record(level->timed || level->survival, record).text);
        if (level->has_boss && record->boss_reached)
            menu_add(choices, 2 * number + 1, 0, "  its boss");
    }
    free(level);
}

static void offer_levels(App *app, Menu *choices)
{
    SetProgress *progress = calloc(1, sizeof *progress);
    Error error;

    if (!progress)
        return;
    if (!progress_load(progress, &app->player->home, &app->set, &error))
        player_trouble(app->player, "read", STORED_PROGRESS, &error);
    for (int number = 1; number <= LEVEL_NUMBER_MAX; number++)
        if (number == 1 || progress->levels[number].reached)
            offer_level(app, choices, number, &progress->levels[number]);
    menu_seek_id(choices, 2 * app->lobby.number + app->lobby.at_boss);
    free(progress);
}

static void choose_level(App *app, int id, int turn)
{
    (void)turn;
    app->lobby.number = id / 2;
    app->lobby.at_boss = id % 2 == 1;
    app->lobby.chosen = true;
    back_to_lobby(app);
}

static void draw_levels(App *app, Canvas *screen)
{
    draw_list(app, screen, "Start at",
              "Every level that you reach appears here. Only a run from the first enters the "
              "scores.");
}

const Scene LEVEL_LIST_SCENE = {
    .offer = offer_levels, .choose = choose_level, .back = back_to_lobby, .draw = draw_levels};
