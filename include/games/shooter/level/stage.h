/* A level as it was loaded. Its parts refer to each other by index, and only to parts that stand
 * above them in the file, so nothing can contain itself. */
#ifndef GAMES_SHOOTER_LEVEL_STAGE_H
#define GAMES_SHOOTER_LEVEL_STAGE_H

#include "engine/game.h"

/* The library counts toward these. */
enum {
    ART_ROWS_MAX = 1024,
    SPRITES_MAX = 250,
    KINDS_MAX = 120,
    PATTERNS_MAX = 120,
    PATHS_MAX = 100,
    FORMATIONS_MAX = 60,
    CUES_MAX = 1000,
    WAVES_MAX = 100,
    SAYINGS_MAX = 40,
};

/* In one sprite, enemy, path or formation. */
enum {
    SPRITE_ROWS_MAX = 12,
    BACKDROP_ROWS_MAX = 200,
    FRAMES_MAX = 4,
    GUNS_MAX = 4,
    PARTS_MAX = 8,
    LEGS_MAX = 16,
    PLACES_MAX = 32,
};

enum { NAME_SIZE = 24, TITLE_SIZE = 41, POWER_MAX = 3 };

/* In place of an index. */
enum { NONE = -1 };

typedef struct {
    int first_row; /* in the stage's art */
    int width, height;
} Sprite;

typedef enum {
    LEG_MOVE,
    LEG_TO,
    LEG_WAIT,
    LEG_TURN,
    LEG_SWAY,
    LEG_DIVE,
    LEG_TRACK,
    LEG_HUNT,
} LegKind;

typedef struct {
    LegKind kind;
    Vec2 amount; /* a kind with one number keeps it in x */
    int ticks;
} Leg;

typedef struct {
    char name[NAME_SIZE];
    bool from_side;
    int repeat; /* the leg that follows the last, from 1; at 0 the flier keeps its course */
    int leg_count;
    Leg legs[LEGS_MAX];
} Path;

typedef enum {
    SHAPE_AIMED,
    SHAPE_FAN,
    SHAPE_RING,
    SHAPE_SPIRAL,
    SHAPE_STREAM,
    SHAPE_RAIN,
    SHAPE_CURTAIN,
    SHAPE_LASER,
    SHAPE_LAUNCH,
} Shape;

/* A gun waits for `delay`, then repeats: a warning, a burst of volleys, the cooldown. */
typedef struct {
    int shape; /* a Shape */
    int count, volleys;
    float speed;                      /* columns a second */
    float spread, angle, turn;        /* degrees; rain and curtains spread in columns */
    float delay, warn, gap, cooldown; /* seconds */
} Attack;

typedef struct {
    char name[NAME_SIZE];
    Attack attacks[DIFFICULTY_COUNT];
    int launches; /* a kind */
} Pattern;

typedef enum {
    SUPPLY_NONE,
    SUPPLY_DOUBLE,
    SUPPLY_SPREAD,
    SUPPLY_BEAM,
    SUPPLY_HOMING,
    SUPPLY_SHIELD,
    SUPPLY_BOMB,
    SUPPLY_LIFE,
    SUPPLY_COUNT,
} Supply;

typedef struct {
    int pattern;
    int column; /* from the middle of the sprite */
} Gun;

typedef struct {
    int kind;
    int column, row; /* from the middle of its owner */
    bool mirrored;
} Part;

/* A kind of enemy. Each phase of a boss is a kind, which turns into the next. */
typedef struct {
    char name[NAME_SIZE];
    char title[TITLE_SIZE], phase[TITLE_SIZE], icon[6], note[21];
    int hp, score;
    int hue, accent_hue;
    char accented[NAME_SIZE]; /* the characters of its sprite that take the accent */
    int drops;                /* a Supply */
    int path, parting, next_phase;
    bool boss;
    bool armored;       /* nothing harms it, and nothing waits for it */
    bool guarded;       /* nothing harms it while it has a part to lose */
    float closed, open; /* seconds that its shield is up, then down */
    float fuse;         /* seconds until it bursts by itself */
    int closed_sprite;
    int frame_count, frames[FRAMES_MAX];
    int gun_count, part_count;
    Gun guns[GUNS_MAX];
    Part parts[PARTS_MAX];
} Kind;

typedef struct {
    uint8_t column, row; /* in the formation's picture, whose lowest row enters first */
    bool mirrored;
} Place;

typedef struct {
    char name[NAME_SIZE];
    float gap; /* seconds from row to row */
    int width, height;
    int place_count;
    Place places[PLACES_MAX];
} Formation;

typedef enum { CUE_SEND, CUE_WAIT, CUE_CLEAR, CUE_SAY, CUE_BOSS } CueKind;

/* In place of a column. */
enum { AT_SHIP = -1, AT_RANDOM = -2 };

/* One line of a wave. */
typedef struct {
    CueKind kind;
    int subject; /* a kind or a saying */
    int ticks;
    int at, formation, path;
    int drops;            /* a Supply */
    int least_difficulty; /* a Difficulty */
    bool mirrored;
} Cue;

typedef enum { HULL_CORE, HULL_PLANE } HullKind;

typedef struct {
    Level level;
    int hull; /* a HullKind */
    int power_limit;
    bool chains;
    int growth; /* percent harder with each endless wave */
    int backdrop, backdrop_hue;
    float scroll; /* rows a second */
    int finale;   /* a sprite that is shown when the stage is won, or NONE */
    int boss_cue;

    int art_rows, sprite_count, kind_count, pattern_count, path_count, formation_count;
    int cue_count, wave_count, saying_count;
    int wave_starts[WAVES_MAX + 1];
    Sprite sprites[SPRITES_MAX];
    Kind kinds[KINDS_MAX];
    Pattern patterns[PATTERNS_MAX];
    Path paths[PATHS_MAX];
    Formation formations[FORMATIONS_MAX];
    Cue cues[CUES_MAX];
    char sayings[SAYINGS_MAX][TITLE_SIZE];
    char art[ART_ROWS_MAX][FIELD_COLUMNS]; /* NUL is empty; a space hides the backdrop */
} Stage;

static inline int ticks_in(float seconds)
{
    return (int)(seconds * TICKS_PER_SECOND + 0.5f);
}

bool shooter_load(Level *level, const Source *source, const Source *library, Error *error);

#endif
