/* The interface between a game and the rest of the program, which supplies the cards, the HUD,
 * level order, scores and saves. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/gauntlet.h"
#include "engine/plan.h"
#include "input/keyboard.h"
#include "render/report.h"

/* A figure that the game counts in Status.stats. */
typedef struct {
    const char *label; /* up to 11 capitals; NULL if this slot is unused */
    bool is_peak;      /* a run's figure is its levels' highest, not their sum */
} StatKind;

/* One of the ships, or the like, that the player chooses between. */
typedef struct {
    const char *name;  /* one word of up to 10 letters */
    const char *blurb; /* up to 50 columns */
} Character;

/* Another program's level format, with many levels in a file. */
typedef struct {
    const char *name;
    const char *folder; /* where that program installs its sets */

    /* Takes the first level off `rest`. Returns an empty span if `rest` is in another format. */
    Span (*split)(Span *rest);
} ForeignFormat;

/* A place in a level's map, in the game's own units. */
typedef struct {
    int column, row;
} MapPlace;

typedef struct {
    bool solved;
    Plan plan;        /* if not solved, the best attempt */
    char detail[120]; /* what the bot did, or how far it got */
    bool has_place;   /* whether `detail` is about `place`, where the bot had trouble */
    MapPlace place;
} Proof;

/* Called now and then during a long proof. It returns false to cancel the proof. */
typedef struct {
    bool (*report)(void *context, int percent);
    void *context;
} ProgressHook;

/* Returns whether the proof should go on. */
static inline bool progress_report(ProgressHook hook, int percent)
{
    return !hook.report || hook.report(hook.context, percent);
}

/* A game's state is plain data without pointers, so a copy is a snapshot. The same level, start
 * and inputs lead to the same state, bit for bit. Every member is required unless its comment says
 * otherwise. */
typedef struct {
    const char *name;

    /* Raised whenever the same level, start and inputs would lead to another state or fingerprint.
     * The results in tests/solutions/ fail until it is. */
    int rules_version;

    const char *blurb;         /* one line for the menu */
    const char *level_noun;    /* "wall" */
    const char *action_verb;   /* what the action button does, as "launch", or NULL */
    const char *second_verb;   /* what the second action does, or NULL */
    const char *skip_verb;     /* what the skip button does, or NULL */
    const char *vertical_verb; /* what Up and Down do, or NULL if they simply move */
    Controls controls;
    StatKind stats[STAT_COUNT];    /* optional; the game over card adds them up over the run */
    const StyleKind *styles;       /* from STYLE_FIRST_OWN on, ended by a NULL name */
    const Character *characters;   /* optional; ended by a NULL name */
    const char *character_noun;    /* "ship", if there are characters */
    const Gauntlet *gauntlet;      /* optional */
    const struct Editing *editing; /* optional; see edit/editing.h */
    ForeignFormat foreign;         /* optional */
    bool fills_screen; /* draws on a canvas of any size from the field's up, not on the field */
    size_t level_size, state_size;

    /* `level` and `state` arrive zeroed. A level keeps no pointers. `library` is the text of
     * levels/NAME/library.txt, or empty. */
    bool (*load)(Level *level, const Source *source, const Source *library, Error *error);

    /* Optional. Adds warnings to the source's faults, about a level that has loaded from it. */
    void (*review)(const Level *level, const Source *source);

    /* Needed if proofs have places. The character for that place in a source that loads, or the
     * nearest one. */
    const char *(*locate)(const Source *source, MapPlace place);

    void (*start)(void *state, const Level *level, const Start *start);

    /* Advances by exactly one tick. Not called once there is an outcome. */
    void (*tick)(void *state, const Level *level, Input input);

    /* Optional. Returns what to play in place of the `input` that `keyboard` has just given. A run
     * records the result, so this is no part of the rules. */
    Input (*read_guess)(const void *state, const Level *level, const Keyboard *keyboard,
                        Input input, Reading *reading);

    Status (*status)(const void *state);

    /* A hash of the values that the rules depend on. Decoration is left out. */
    uint64_t (*fingerprint)(const void *state);

    /* Covers the whole canvas. At scale 2 it has twice the columns and rows. */
    void (*draw)(const void *state, const Level *level, Canvas *canvas);

    /* Optional. Fills the whole screen with scenery, before the field is drawn over it at `field`,
     * which is in the screen's cells. It should hardly ever change, for that costs output. */
    void (*draw_margins)(const void *state, const Level *level, Canvas *screen, Box field);

    /* Optional. Adds the player of another state to what `draw` has drawn, as a faint ghost. */
    void (*draw_ghost)(const void *state, const void *ghost, const Level *level, Canvas *canvas);

    /* Optional. The column in which `draw` shows the player on a canvas of this width, both counted
     * at scale 1. With it the mouse leads the player left and right, so the rules never see the
     * canvas's size. */
    int (*player_column)(const void *state, const Level *level, int width);

    /* Optional. Where the player is, for showing how far a racer has come in a timed level. */
    Vec2 (*player_position)(const void *state);

    /* During play, the HUD's rows besides score and lives. After it, the results card's rows. */
    void (*report)(const void *state, const Level *level, Report *report);

    /* Lists what appears in this level. */
    void (*legend)(const Level *level, Legend *legend);

    /* The bot looks for a plan that wins from `start`, or that survives a minute where nothing
     * wins. Its budget counts steps, not seconds, so the result is the same on every machine. It
     * may run on a thread of its own. */
    void (*prove)(const Level *level, const Start *start, ProgressHook progress, Proof *proof);
} Game;

/* Whether the text begins in the game's foreign format. */
bool game_is_foreign_text(const Game *game, Span text);

/* Returns a level to free(), or NULL after an error. */
Level *level_load(const Game *game, const Source *source, const Source *library, Error *error);

/* The index of the character with this name, in any letter case, or else 0. */
int game_find_character(const Game *game, const char *name);

/* A list of games, ended by NULL. */
typedef const Game *const *GameList;

/* Finds a game by its name in any letter case. NULL if there is none. */
const Game *game_find(GameList games, Span name);

#endif
