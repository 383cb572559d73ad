#include "ui/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "ui/input.h"
#include "ui/hud.h"

enum { CHOICE_HELP = -1, CHOICE_MENU = -2, CHOICE_QUIT = -3 };

void app_offer(App *app)
{
    Menu *choices = &app->choices;

    choices->count = 0;
    if (app->scene->offer)
        app->scene->offer(app, choices);
    menu_move(choices, 0);
}

void app_go(App *app, const Scene *scene)
{
    app->scene = scene;
    app->scene_ticks = 0;
    app->live = scene->tick != NULL;
    app->dirty = true;
    app->urgent = false;
    app->choices.cursor = app->choices.first_shown = app->choices.height = 0;
    if (scene->enter)
        scene->enter(app);
    /* Unless entering has led elsewhere. */
    if (app->scene == scene)
        app_offer(app);
}

void app_call(App *app, const Scene *scene)
{
    app->caller = app->scene;
    app_go(app, scene);
}

void app_return(App *app)
{
    app_go(app, app->caller);
}

void app_go_to_menu(App *app)
{
    app_go(app, &MENU_SCENE);
}

static const char *fate_of(const Run *run)
{
    if (run->standing == SAVE_TAKEN_OVER)
        return " It was resumed elsewhere.";
    if (run->over || run->standing == SAVE_FAILED)
        return "";
    return run->standing == SAVE_DONE ? " Saved for next time." : " A newer run is the saved one.";
}

void app_leave_run(App *app)
{
    Run *run = &app->run;

    if (run->play) {
        run_save(run);
        snprintf(app->farewell, sizeof app->farewell, "Final score %d in %s (%s).%s",
                 run->play->status.carry.score, app->set.game->name,
                 paint_caption(&app->set, run->level, run->save.start.number).text, fate_of(run));
    }
    run_free(run);
}

void app_take_set(App *app, const LevelSet *set)
{
    app_leave_run(app);
    demo_free(&app->demo);
    free(app->lobby.level);
    app->lobby = (Lobby){.number = 1, .seed = app->lobby.seed};
    set_close(&app->set);
    app->set = *set;
}

void app_begin_run(App *app, int number, bool at_boss, Difficulty difficulty)
{
    const bool seeded = app->lobby.seed != NOT_GIVEN;
    const Start start = {
        .seed = seeded ? (uint32_t)app->lobby.seed : (uint32_t)(clock_unique_number() >> 32),
        .number = number,
        .difficulty = difficulty,
        .at_boss = at_boss,
    };
    const bool ranked = !seeded && number == 1 && !at_boss;
    Error error;

    app_leave_run(app);
    if (run_begin(&app->run, app->player, &app->set, &start, ranked, &error)) {
        app_go(app, &PLAY_SCENE);
    } else {
        player_notify_error(app->player, &error);
        app_go(app, &LOBBY_SCENE);
    }
}

static bool have_same_levels(const LevelSet *a, const LevelSet *b)
{
    for (int number = 1; number <= a->count; number++)
        if (a->count != b->count || set_level_hash(a, number) != set_level_hash(b, number))
            return false;
    return true;
}

static bool reread_set(const LevelSet *old, LevelSet *set, Error *error)
{
    return set_open_path(set, GAMES, old->path.text, error) && set_check(set, error) &&
           (set->game == old->game ||
            error_in(error, old->path.text, "it is no longer a %s level", old->game->name));
}

static void restart_with(App *app, LevelSet *set)
{
    const LevelSet old = app->set;
    Error error;

    run_save(&app->run);
    app->set = *set;
    *set = old;
    if (app->run.play && !run_restart_level(&app->run, &error)) {
        player_notify_error(app->player, &error);
        return;
    }
    player_notify(app->player, "Reloaded %s.", app->set.name);
    app->player->notice_ticks = TICKS_PER_SECOND;
    app_go(app, app->run.play ? &COUNTDOWN_SCENE : &LOBBY_SCENE);
}

void app_reload(App *app)
{
    LevelSet set;
    Error error;

    if (!app->set.path.text[0])
        return;
    if (!reread_set(&app->set, &set, &error)) {
        /* A still screen keeps the error up for as long as it takes to read. */
        if (app->scene->interrupt)
            app->scene->interrupt(app);
        player_notify_error(app->player, &error);
    } else if (have_same_levels(&app->set, &set)) {
        player_notify(app->player, "Nothing has changed in %s.", set.name);
    } else {
        restart_with(app, &set);
    }
    app->dirty = true;
    set_close(&set);
}

void app_offer_help(const App *app, Menu *choices)
{
    menu_add(choices, CHOICE_HELP, app_hotkey(app, COMMAND_HELP), "Help");
}

void app_offer_ways_out(const App *app, Menu *choices)
{
    menu_add(choices, CHOICE_MENU, 'm', "Menu");
    menu_add(choices, CHOICE_QUIT, app_hotkey(app, COMMAND_QUIT), "Quit");
}

void app_choose_common(App *app, int id)
{
    if (id == CHOICE_HELP)
        app_call(app, &HELP_SCENE);
    else if (id == CHOICE_MENU)
        app_go_to_menu(app);
    else
        app->done = true;
}

bool app_help_or_reload(App *app, const Event *event, Command command)
{
    if (!is_fresh_press(event) || (command != COMMAND_HELP && command != COMMAND_RELOAD))
        return false;
    if (command == COMMAND_HELP)
        app_call(app, &HELP_SCENE);
    else
        app_reload(app);
    return true;
}

Canvas app_draw_run(const App *app, Canvas *screen)
{
    hud_draw(screen, &app->set, app->run.play, app->run.save.start.number,
             app_common_keys(app, COMMAND_PAUSE));
    return hud_field(screen, app->set.game);
}

char app_hotkey(const App *app, Command command)
{
    const int key = bindings_first_key(&app->player->settings.bindings, command);
    return (char)(key > ' ' && key <= '~' ? key : 0);
}

const char *app_common_keys(const App *app, Command first)
{
    static char text[96];
    const Bindings *bindings = &app->player->settings.bindings;
    const Command last = app->set.path.text[0] ? COMMAND_RELOAD : COMMAND_QUIT;
    size_t used = 0;

    text[0] = '\0';
    for (int command = (int)first; command <= (int)last; command++) {
        const int key = bindings_first_key(bindings, (Command)command);
        if (key != KEYCODE_NONE)
            used += (size_t)snprintf(text + used, sizeof text - used, "%s%s %s", used ? "   " : "",
                                     key_name(key).text, COMMAND_KINDS[command].name);
    }
    return text;
}
