/* The play scene's state, and the cards that open over it. */
#ifndef UI_SCENES_PLAY_H
#define UI_SCENES_PLAY_H

#include "engine/silence.h"
#include "ui/company.h"
#include "ui/controls.h"
#include "ui/hud.h"
#include "ui/scenes.h"
#include "ui/standings.h"

typedef struct {
    Scene scene;
    Audience audience;
    Silence silence;
    int countdown; /* ticks until play goes on */
    int ticks_per_count;
    int ignored_ticks;       /* for how long a key has been held to no effect */
    bool urgent;             /* the next tick answers a key */
    int half_ticks_to_glide; /* as of the last key or tick, since the loop asks often */
    PlayControls controls;
    HudFrame shown;

    /* The large parts come last, so that a frame touches few pages of memory. */
    Race race;
    Selection selection;
    SavedRun saved;
    Standings standings; /* in an arcade's race */
} PlayScene;

static inline bool play_is_race(const PlayScene *play)
{
    return play->standings.match.id != 0;
}

/* In any other run the retry key offers to give up a life. */
static inline bool play_retries_at_once(const PlayScene *play)
{
    return play->saved.run.kind == RUN_TRIAL && !play_is_race(play);
}

/* Whether no card has come up but the pause card. */
static inline bool play_is_under_way(const PlayScene *play)
{
    const Scene *top = play->scene.ui->top;
    return top == &play->scene || top->type->is_pause;
}

/* Pushes the scene without a run, which must be begun next. NULL without memory. */
PlayScene *play_push(Ui *ui, Selection *selection);

/* Saves the run, and frees it. */
void play_leave_run(PlayScene *play);

/* Deletes the run if it is an unfinished trial. */
void play_drop_trial(PlayScene *play);

/* Reads a set from disk again. True if that has changed the run, or has an error to show. */
bool play_reload(PlayScene *play);

/* Closes the cards and goes on, with a countdown, unless the run was resumed elsewhere. */
void play_continue(PlayScene *play);

/* Resumes the run again after another process has taken it over. */
void play_take_back(PlayScene *play);

/* Puts the score so far into the line that is printed on exit. */
void play_note_exit_message(const PlayScene *play);

/* Closes the cards and begins a new run in the same set. */
void play_again(PlayScene *play, int number, bool at_boss);

/* Begins a trial again, or after a race asks for a rematch. In any other run it gives up a life,
 * for the last checkpoint. */
void play_retry(PlayScene *play);

/* Leaves a finished race for the lobby of its rematch. */
void play_open_rematch(PlayScene *play, bool is_ready);

/* Leaves the run for the map. An unfinished trial is dropped. */
void play_open_map(PlayScene *play);

/* Acts on the help and retry keys, which work in play and on every card. */
bool play_common_key(PlayScene *play, const Event *event, Command command);

/* The menu items that the cards share. A card's own ids count up from 0, and it hands any other to
 * play_choose_common(). */
void play_add_help(const PlayScene *play, Menu *menu);
void play_add_replay(const PlayScene *play, Menu *menu); /* if the run is saved */
void play_add_map(const PlayScene *play, Menu *menu);    /* in a gauntlet, its upgrades */
void play_add_exits(const PlayScene *play, Menu *menu);
void play_choose_common(PlayScene *play, int id);

/* Draws the level with its HUD, and returns the field for a card to go on. */
HudFrame play_draw_level(const PlayScene *play, Canvas *screen);

/* The lanes and the count of watchers. On a short screen they lie over the field's top row. */
void play_draw_strip(const PlayScene *play, Canvas *screen);

/* Ends a race at its time limit, and opens its result. */
void race_over_open_out_of_time(PlayScene *play);

void pause_open(PlayScene *play, bool for_silence);

/* Opens it on the row that gives up a life. */
void pause_open_to_retry(PlayScene *play);

/* Opens the results card or the game over card, and moves the run on or ends it. */
void ending_open(PlayScene *play);

#endif
