/* The program while it has the terminal: one scene at a time, over a player, a set and a run. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "cli/options.h"
#include "store/saved_run.h"
#include "store/catalog.h"
#include "term/decoder.h"
#include "ui/bot_player.h"
#include "ui/menu.h"
#include "ui/paint.h"

typedef struct App App;

/* Every callback but `draw` is optional. */
typedef struct {
    void (*enter)(App *app);

    /* Lists the choices, on entry and after each choice. */
    void (*offer)(App *app, Menu *choices);

    /* `turn` is -1 or 1 for Left or Right on a dial, and 1 for Space, Enter or a click. */
    void (*choose)(App *app, int id, int turn);

    /* Has the first look at a key or the mouse. Returns whether that was all. */
    bool (*intercept)(App *app, const Event *event, Command command);

    /* For Esc. */
    void (*back)(App *app);

    /* The player can no longer see or steer. */
    void (*interrupt)(App *app);

    /* Sixty times a second while `App.live` is set; else the program sleeps until input. */
    void (*tick)(App *app);

    void (*draw)(App *app, Canvas *screen);
} Scene;

/* What the start card is about to start. */
typedef struct {
    int number;
    bool at_boss;
    bool chosen;  /* by a flag or in the list, so the player does not just mean "go on" */
    int64_t seed; /* or NOT_GIVEN */
    Level *level;
    Save saved; /* without its inputs */
} Lobby;

/* What a card shows of the level that has just ended. */
typedef struct {
    Report report;
    Caption caption;
    bool timed;
    int guard_ticks; /* until it takes keys */
    bool guard_is_over;
} Ending;

struct App {
    Player *player;
    const Scene *scene;
    const Scene *caller; /* where help and the name page return to */
    int scene_ticks;
    bool live, done;
    bool dirty;  /* a still scene needs a frame */
    bool urgent; /* the next tick and its frame should not wait */
    bool fresh;  /* the last tick did something that should be seen on time */
    Canvas screen;

    LevelSet set;
    Lobby lobby;
    Run run;
    Ending ending;
    char farewell[200];        /* the last run's score, for the shell */
    int holders[BUTTON_COUNT]; /* with key-up, the code of the key that holds each button */

    int page, page_count; /* of the help or the scores; a demo's search, in percent */
    Command binds;        /* the command that waits for its new key, or COMMAND_NONE */
    char typed_name[NAME_LENGTH + 1];
    ScoreTable scores;

    Menu choices;
    Demo demo;
    Catalog catalog;
};

extern const Scene MENU_SCENE, LOBBY_SCENE, SET_LIST_SCENE, LEVEL_LIST_SCENE, COUNTDOWN_SCENE,
    PLAY_SCENE, PAUSE_SCENE, RESULTS_SCENE, GAME_OVER_SCENE, HELP_SCENE, SCORES_SCENE,
    SETTINGS_SCENE, NAME_SCENE, DEMO_SCENE;

void app_go(App *app, const Scene *scene);

/* Has the scene list its choices again, with the cursor where it was. */
void app_offer(App *app);

/* To a scene that ends with app_return(). */
void app_call(App *app, const Scene *scene);
void app_return(App *app);

void app_go_to_menu(App *app);

/* Makes this the set, which then belongs to the app, and forgets what was of the last one. */
void app_take_set(App *app, const LevelSet *set);

/* Saves the run, if there is one, and lets go of it. */
void app_leave_run(App *app);

/* Begins a new run and plays, or else says why not. */
void app_begin_run(App *app, int number, bool at_boss, Difficulty difficulty);

/* Reads the set's files again and restarts the level, or says what is wrong with them. */
void app_reload(App *app);

/* The rows that the cards over a level share. A scene's own ids count up from 0, and it hands all
 * others to app_choose_common(). */
void app_offer_help(const App *app, Menu *choices);
void app_offer_ways_out(const App *app, Menu *choices);
void app_choose_common(App *app, int id);

/* The two keys that every card over a level takes; fit to be a scene's `intercept`. */
bool app_help_or_reload(App *app, const Event *event, Command command);

/* Draws the run's level with its HUD, and returns the field for a card to go on. */
Canvas app_draw_run(const App *app, Canvas *screen);

/* The character that is bound to a command, or 0. */
char app_hotkey(const App *app, Command command);

/* "p pause  ? help  q quit" from `first` on, by the player's bindings. Valid until the next call.
 */
const char *app_common_keys(const App *app, Command first);

#endif
