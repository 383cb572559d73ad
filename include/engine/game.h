/* What a game gives the app. The app owns the cards, the HUD, level order, scores and saves. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "base/reader.h"
#include "engine/plan.h"
#include "input/keyboard.h"
#include "render/canvas.h"

/* With a border and the HUD's top row this fills 60x23, the least terminal. */
enum { FIELD_COLUMNS = 58, FIELD_ROWS = 22 };

enum { SCORE_MAX = 999999999, LIVES_MAX = 99, GEAR_COUNT = 4, GEAR_MAX = 9999 };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
extern const char *const DIFFICULTY_NAMES[];

/* The first member of every game's own level struct. */
typedef struct {
    char title[48], author[48];
    char hint[112]; /* a sentence for the card before the level */
    bool endless;   /* when won it starts again, with a higher number */
    bool survival;  /* never won; its scores show coins and time */
    bool timed;     /* its record is the shortest time, not the highest score */
    bool has_boss;  /* can be practised from there */
} Level;

/* The first rows of every game's table of keys. */
#define LEVEL_FIELDS                                                                               \
    {.key = "game", .kind = FIELD_OWN}, LEVEL_TEXT_FIELD(title), LEVEL_TEXT_FIELD(author),         \
        LEVEL_TEXT_FIELD(hint)
#define LEVEL_TEXT_FIELD(member)                                                                   \
    {                                                                                              \
        .key = #member, .kind = FIELD_TEXT, .offset = offsetof(Level, member),                     \
        .max = sizeof(((Level *)0)->member)                                                        \
    }

/* What a player takes from one level to the next. Saves hold it, so it may come from a damaged
 * file, with any values from 0 to the limits above. */
typedef struct {
    int score;
    int lives;            /* with the one in play; 0 at a start asks for a new player's outfit */
    int gear[GEAR_COUNT]; /* the game's own: weapon, bombs and the like */
} Carry;

typedef struct {
    uint32_t seed;
    int number; /* of the level in its set, or of the endless wave, from 1 to LEVEL_NUMBER_MAX */
    Difficulty difficulty;
    bool at_boss;
    Carry carry;
} Start;

enum { LEVEL_NUMBER_MAX = 9999 };

/* A game plays out its own explosion or fanfare before it reports the end. */
typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    Outcome outcome;
    Carry carry;
    int hurts; /* so far: each rings the bell and ends an assumed run */
    int coins;
    int untimed_ticks; /* so far: those that the game's own clock leaves out, such as a fanfare */
    int gems_left;     /* a proof leaves none */
    bool boss_reached;
} Status;

enum { REPORT_ROWS = 14, LEGEND_ROWS = 64 };

/* Figures, the most important first: a narrow HUD shows only those that fit. */
typedef struct {
    struct {
        char label[12], value[20]; /* in the HUD both fit 17 columns together */
        Ink ink;
    } rows[REPORT_ROWS];
    int count;
} Report;

/* What the glyphs mean, the most important first: the start card shows ten, the help all. */
typedef struct {
    struct {
        char glyphs[6], meaning[21];
        Ink ink;
    } rows[LEGEND_ROWS];
    int count;
} Legend;

typedef struct {
    bool solved;
    Plan plan;        /* if not solved, the best attempt */
    char detail[120]; /* what the bot did, or how far it got */
} Proof;

/* Called now and then during a long proof. It returns false to give up. */
typedef struct {
    bool (*report)(void *context, int percent);
    void *context;
} Progress;

/* State is plain data without pointers, so a copy is a snapshot. The same level, start and inputs
 * lead to the same state, bit for bit. */
typedef struct {
    const char *name;

    /* Raised whenever the same level, start and inputs would lead to another state or fingerprint.
     * The results in tests/solutions/ fail until it is. */
    int rules_version;

    const char *blurb;         /* one line for the menu */
    const char *level_noun;    /* "wall" */
    const char *action_verb;   /* what Space does */
    const char *vertical_verb; /* what Up and Down do, if that is worth saying */
    Controls controls;
    bool fills_screen; /* draws on a canvas of any size from the field's up, not on the field */
    size_t level_size, state_size;

    /* Optional, for a foreign format with many levels in a file. Takes the first level off `rest`,
     * or returns an empty span if `rest` does not begin in that format. */
    Span (*split)(Span *rest);

    /* `level` and `state` arrive zeroed. A level keeps no pointers. `library` is the text of
     * levels/NAME/library.txt, or empty. */
    bool (*load)(Level *level, const Source *source, const Source *library, Fault *fault);
    void (*start)(void *state, const Level *level, const Start *start);

    /* Advances by exactly one tick. Not called once there is an outcome. */
    void (*tick)(void *state, const Level *level, Input input);

    /* On a blank canvas. */
    void (*draw)(const void *state, const Level *level, Canvas *canvas);

    Status (*status)(const void *state);

    /* A hash of what the rules depend on, by value and without decoration. */
    uint64_t (*fingerprint)(const void *state);

    /* The HUD's rows beyond score, lives and level; with an outcome, those of the results card. */
    void (*report)(const void *state, const Level *level, Report *report);

    /* What appears in this level. */
    void (*legend)(const Level *level, Legend *legend);

    /* The bot looks for a plan that wins from `start`, or that lives a minute where nothing wins.
     * Its budget counts steps, not seconds, so that the result is the same on every machine. */
    void (*prove)(const Level *level, const Start *start, Progress progress, Proof *proof);
} Game;

/* For free(), or NULL after a fault. */
Level *level_load(const Game *game, const Source *source, const Source *library, Fault *fault);

/* Stops at SCORE_MAX. */
void carry_add_score(Carry *carry, int points);

/* Rows past the last are dropped, and so is a legend's row that it has already. */
void report_add(Report *report, const char *label, Ink ink, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_add_time(Report *report, const char *label, Ink ink, int ticks);
void legend_add(Legend *legend, const char *glyphs, Ink ink, const char *meaning);

#endif
