/* The start card: what is about to be played, its keys and its glyphs. */
#include <stdio.h>
#include <stdlib.h>

#include "ui/scene.h"
#include "term/tty.h"
#include "ui/key_help.h"
#include "ui/paint.h"

enum {
    CHOICE_RESUME,
    CHOICE_NEW,
    CHOICE_SET,
    CHOICE_LEVEL,
    CHOICE_DIFFICULTY,
    CHOICE_SCHEME,
};

enum { HINT_ROW = 1, CHOICES_ROW = 4, KEYS_ROW = 11, LEGEND_ROW = 15 };

/* Whoever names another level or seed wants that, not the saved run. */
static bool means_to_resume(const Lobby *lobby)
{
    const Save *saved = &lobby->saved;
    const bool same_level = lobby->number == saved->first_level && !lobby->at_boss;

    return saved->run != 0 && (!lobby->chosen || same_level) &&
           (lobby->seed == NOT_GIVEN || lobby->seed == saved->first_seed);
}

static int number_shown(const Lobby *lobby)
{
    return means_to_resume(lobby) ? lobby->saved.start.number : lobby->number;
}

static void enter(App *app)
{
    Lobby *lobby = &app->lobby;
    Error error;

    app_leave_run(app);
    if (!saves_load(&lobby->saved, &app->player->home, &app->set, &error))
        player_trouble(app->player, "read", STORED_RUN, &error);
    input_log_free(&lobby->saved.inputs);
    free(lobby->level);
    lobby->level = set_load(&app->set, number_shown(lobby), &error);
    if (!lobby->level) {
        player_notify_error(app->player, &error);
        app_go_to_menu(app);
    } else {
        /* The set may have shrunk. */
        lobby->number = set_true_number(&app->set, lobby->level, lobby->number);
        lobby->saved.start.number =
            set_true_number(&app->set, lobby->level, lobby->saved.start.number);
    }
}

static void offer_saved_run(const App *app, Menu *choices, char hotkey, const char *label)
{
    const Save *saved = &app->lobby.saved;
    menu_set_value(menu_add(choices, CHOICE_RESUME, hotkey, "%s", label), "%s %d, score %d, %s",
                   app->lobby.level->endless ? "wave" : app->set.game->level_noun,
                   saved->start.number, saved->score_reached,
                   DIFFICULTY_NAMES[saved->start.difficulty]);
}

static void offer(App *app, Menu *choices)
{
    const Lobby *lobby = &app->lobby;
    const Settings *settings = &app->player->settings;

    if (means_to_resume(lobby)) {
        offer_saved_run(app, choices, 0, "Resume");
        menu_add(choices, CHOICE_NEW, 'n', "New game");
    } else if (lobby->saved.run != 0) {
        menu_set_value(menu_add(choices, CHOICE_NEW, 0, "Play"), "in place of the saved run");
        offer_saved_run(app, choices, 'c', "Saved run");
    } else {
        menu_set_value(menu_add(choices, CHOICE_NEW, 0, "Play"), "press Space");
    }
    menu_set_value(menu_add(choices, CHOICE_SET, 0, "Level set"), "%s ...", app->set.name);
    menu_set_value(menu_add(choices, CHOICE_LEVEL, 0, "Start at"), "%d%s ...", lobby->number,
                   lobby->at_boss ? ", the boss" : "");
    menu_add_dial(choices, CHOICE_DIFFICULTY, "Difficulty", DIFFICULTY_NAMES[settings->difficulty]);
    menu_add_dial(choices, CHOICE_SCHEME, "Keys", SCHEME_NAMES[settings->scheme]);
}

static void resume(App *app)
{
    Error error;

    if (run_resume(&app->run, app->player, &app->set, &error)) {
        app_go(app, &COUNTDOWN_SCENE);
    } else {
        player_notify_error(app->player, &error);
        app_go(app, &LOBBY_SCENE);
    }
}

static void choose(App *app, int id, int turn)
{
    Settings settings = app->player->settings;

    if (id == CHOICE_RESUME) {
        resume(app);
    } else if (id == CHOICE_NEW) {
        app_begin_run(app, app->lobby.number, app->lobby.at_boss, (Difficulty)settings.difficulty);
    } else if (id == CHOICE_SET || id == CHOICE_LEVEL) {
        app_go(app, id == CHOICE_SET ? &SET_LIST_SCENE : &LEVEL_LIST_SCENE);
    } else {
        if (id == CHOICE_DIFFICULTY)
            dial_turn(&settings.difficulty, turn, DIFFICULTY_NAMES);
        else
            dial_turn(&settings.scheme, turn, SCHEME_NAMES);
        player_change_settings(app->player, &settings);
    }
}

static void draw(App *app, Canvas *screen)
{
    const Game *game = app->set.game;
    const Level *level = app->lobby.level;
    const Caption caption = paint_caption(&app->set, level, number_shown(&app->lobby));
    char foot[128];
    Legend legend = {0};

    snprintf(foot, sizeof foot, "Esc menu   %s", app_common_keys(app, COMMAND_HELP));
    Canvas page = paint_page(screen, paint_capitalised(game->name).text, foot);
    const int x = canvas_text(&page, 0, 0, caption.text, INK_YELLOW | INK_BOLD);
    if (level->author[0])
        canvas_printf(&page, x, 0, INK_PLAIN, " by %s", level->author);
    paint_wrapped(&page, HINT_ROW, level->hint[0] ? level->hint : game->blurb, INK_PLAIN);
    menu_draw(&app->choices, screen,
              canvas_window(&page, 0, CHOICES_ROW, page.width, KEYS_ROW - CHOICES_ROW));

    paint_rule(&page, KEYS_ROW, "Keys");
    key_help_draw(canvas_window(&page, 0, KEYS_ROW + 1, page.width, KEY_HELP_ROWS), game,
                  &app->player->settings, tty_facts().key_up == ANSWER_YES);
    paint_rule(&page, LEGEND_ROW, "What is what");
    game->legend(level, &legend);
    paint_legend(canvas_window(&page, 0, LEGEND_ROW + 1, page.width, page.height), &legend, 0);
}

const Scene LOBBY_SCENE = {.enter = enter,
                           .offer = offer,
                           .choose = choose,
                           .intercept = app_help_or_reload,
                           .back = app_go_to_menu,
                           .draw = draw};
