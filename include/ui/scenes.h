/* Every scene, by the function that pushes it. All but the editor are in ui/scenes/. */
#ifndef UI_SCENES_H
#define UI_SCENES_H

#include "store/saved_run.h"
#include "store/sets.h"
#include "ui/race.h"
#include "ui/scene.h"

/* What the player has chosen to play. */
typedef struct {
    LevelSet set;
    RunKind kind;
    int day; /* of a daily */
    GhostChoice ghost;
    int number; /* of the level to start at */
    bool at_boss;
    bool is_chosen; /* the level was named by a flag */
} Selection;

/* For trials. On the cards, 'm' is the menu. */
enum { MAP_HOTKEY = 't' };

#define GAUNTLET_BLURB "New levels every time, an upgrade after each, and a boss at the end."

/* The bottom of the stack. Its cursor starts on `game` if that is not NULL, or else on the daily,
 * or for a newcomer on the first game. */
void title_open(Ui *ui, const Game *game);

/* These take over the selection's set. */
void start_card_open(Ui *ui, Selection *selection);
void start_card_open_map(Ui *ui, Selection *selection); /* with the cursor on what is selected */
void demo_open(Ui *ui, Selection *selection);
void play_open_new(Ui *ui, Selection *selection, Difficulty difficulty);
void play_open_saved(Ui *ui, Selection *selection, const Path *run);
void play_open_at(Ui *ui, Selection *selection, const RunOrigin *origin);
void play_open_race(Ui *ui, Selection *selection, const RunOrigin *origin, const Match *match);

/* Takes over the replay. It tells the player if no level of it can be played. */
void viewer_open(Ui *ui, Replay *replay);

/* Tells the player if the file cannot be shown. */
void viewer_open_file(Ui *ui, const Path *run);

/* It changes the selection of the scene below. */
void set_list_open(Ui *ui, Selection *selection);

void help_open(Ui *ui, const Game *game, const Level *level, bool has_ghost);

/* With a game, it goes on to that one's start card. */
void daily_open(Ui *ui, const Game *game);
void gauntlet_list_open(Ui *ui);

/* The upgrades found so far. Those of `build`, if that is not NULL, come first. */
void upgrade_list_open(Ui *ui, const Game *game, const Build *build);

/* Only if the arcade has a welcome text that is new to this visitor. */
void welcome_open(Ui *ui);

/* In an arcade. With visitor 0 they take any game that is on, or any lobby that has room. */
void watch_open(Ui *ui, uint64_t visitor);
void race_page_open(Ui *ui, uint64_t awaited);
void race_page_open_rematch(Ui *ui, const Match *match, bool is_ready);

/* Opens a level file, a set file or a folder to edit; without a path, the player's own levels. A
 * file that does not exist begins as `first_text`, or the player chooses. Fails in an arcade. */
bool editor_open(Ui *ui, const char *path, Span first_text, Error *error);

void runs_open(Ui *ui);
void scores_open(Ui *ui);
void scores_open_table(Ui *ui, const ScoreTableId *id);
void board_list_open(Ui *ui, const Game *game);
void settings_open(Ui *ui);
void name_open(Ui *ui);
void join_code_open(Ui *ui);
void new_key_open(Ui *ui, Command command, bool replaces);

/* What to open after a scene that must come first. */
typedef struct {
    void (*open)(Ui *ui, void *context);
    void *context;
} Sequel;

/* Opens the sequel at once, unless the player is a visitor without a name. */
void name_ask_newcomer(Ui *ui, Sequel sequel);

/* Opens only if somebody has beaten this visitor since they were last told. */
void beaten_open(Ui *ui);

/* Moves the set out of a selection, into the one returned. */
static inline Selection selection_take(Selection *selection)
{
    Selection taken = *selection;
    taken.set = set_take(&selection->set);
    return taken;
}

#endif
