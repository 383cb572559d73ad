/* A level as it was loaded. Its parts refer to each other by index, and only to parts that stand
 * above them in the file, so nothing can contain itself. */
#ifndef GAMES_SHOOTER_LEVEL_STAGE_H
#define GAMES_SHOOTER_LEVEL_STAGE_H

#include "engine/level.h"
#include "world/geometry.h"

/* Limits for a whole stage, including what the library defines. They must grow with the library, so
 * that a stage that was within them stays so. */
enum {
    ART_ROWS_MAX = 1024,
    STAGE_SPRITES_MAX = 250,
    ENEMY_DEFS_MAX = 140,
    PATTERNS_MAX = 150,
    FLIGHT_PATHS_MAX = 100,
    FORMATIONS_MAX = 60,
    WAVE_STEPS_MAX = 1000,
    WAVES_MAX = 100,
    STAGE_MESSAGES_MAX = 40,
};

/* Limits for one sprite, enemy, path or formation. */
enum {
    STAGE_SPRITE_ROWS_MAX = 12,
    BACKDROP_ROWS_MAX = 200,
    ENEMY_FRAMES_MAX = 4,
    ENEMY_GUNS_MAX = 5,
    ENEMY_PARTS_MAX = 8,
    FLIGHT_LEGS_MAX = 16,
    FORMATION_SLOTS_MAX = 32,
    FIGURE_COLUMNS_MAX = 31,
    FIGURE_ROWS_MAX = 9,
    FIGURE_BULLETS_MAX = 64,
};

enum { DEF_NAME_SIZE = 24, BANNER_TEXT_SIZE = TEXT_SIZE(40), WEAPON_POWER_MAX = 3 };

/* Limits of the keys `intensity` and `toughness`, in percent, and of `daring`. */
enum { INTENSITY_MAX_PERCENT = 300, TOUGHNESS_MAX_PERCENT = 5000, DARING_MAX = 999 };

/* The most enemies in play at once. Each part counts as one. */
enum { SHOOTER_ENEMIES_MAX = 64 };

/* Columns a second. At 60 or less nothing skips a cell, so nothing passes through the ship. */
#define BULLET_SPEED_MAX 60.0f
#define FLIGHT_SPEED_MAX 60.0f
#define FIGURE_SPEED_MAX 30.0f /* leaves the rest for unfolding */

/* Stands for "none" wherever an index is expected. */
enum { NO_INDEX = -1 };

typedef struct {
    int first_row; /* in the stage's art */
    int width, height;
} StageSprite;

typedef enum {
    LEG_MOVE,
    LEG_TO,
    LEG_WAIT,
    LEG_TURN,
    LEG_SWAY,
    LEG_DIVE,
    LEG_TRACK,
    LEG_HUNT,
} FlightLegKind;

typedef struct {
    FlightLegKind kind;
    Vec2 amount; /* a leg with only one number keeps it in x */
    int ticks;
} FlightLeg;

typedef struct {
    char name[DEF_NAME_SIZE];
    bool from_side;
    int repeat; /* the leg to loop back to, from 1; with 0 the enemy flies straight on */
    int leg_count;
    FlightLeg legs[FLIGHT_LEGS_MAX];
} FlightPath;

typedef enum {
    PATTERN_AIMED,
    PATTERN_FAN,
    PATTERN_RING,
    PATTERN_SPIRAL,
    PATTERN_STREAM,
    PATTERN_RAIN,
    PATTERN_CURTAIN,
    PATTERN_LASER,
    PATTERN_LAUNCH,
    PATTERN_FIGURE,
} PatternShape;

/* A star, an orb, a swirl and a dart. No sprite or backdrop is drawn with these. */
#define SHOOTER_BULLET_GLYPHS "*Q&Y"
typedef enum { BULLET_STAR, BULLET_ORB, BULLET_SWIRL, BULLET_DART } BulletShape;

typedef struct {
    uint8_t column, row;
    uint8_t shape; /* a BulletShape */
} FigureBullet;

/* Bullets that unfold into a picture, and then fly together. */
typedef struct {
    int width, height, count;
    FigureBullet bullets[FIGURE_BULLETS_MAX];
} Figure;

/* A gun waits for `delay`, then repeats: a warning, a burst of volleys, the cooldown. */
typedef struct {
    int shape; /* a PatternShape */
    int count, volleys;
    float speed;               /* columns a second */
    float spread, angle, turn; /* degrees; for rain, curtains and launches, spread is in columns */
    float delay, warn, gap, cooldown; /* seconds */
    float sway;                       /* degrees to each side, once in each burst */
    int arc;                          /* bullets side by side in place of each one */
    bool aims;                        /* at the ship, whatever the shape */
} PatternParams;

typedef struct {
    char name[DEF_NAME_SIZE];
    PatternParams params[DIFFICULTY_COUNT];
    int launches; /* the EnemyDef that PATTERN_LAUNCH spawns */
    Figure figure;
} BulletPattern;

typedef enum {
    POWERUP_NONE,
    POWERUP_DOUBLE,
    POWERUP_SPREAD,
    POWERUP_BEAM,
    POWERUP_HOMING,
    POWERUP_SHIELD,
    POWERUP_BOMB,
    POWERUP_LIFE,
    POWERUP_COUNT,
} PowerUpKind;

typedef struct {
    const char *name; /* in level files */
    const char *glyphs, *meaning;
} PowerUpInfo;

extern const PowerUpInfo SHOOTER_POWERUPS[POWERUP_COUNT];

typedef struct {
    int pattern;
    int column; /* from the middle of the sprite */
} GunMount;

typedef struct {
    int kind;
    int column, row; /* from the middle of its parent */
    bool mirrored;
} PartMount;

/* Defines a kind of enemy. A boss has one for each phase, linked by `next_phase`. */
typedef struct {
    char name[DEF_NAME_SIZE];
    char title[BANNER_TEXT_SIZE], phase[BANNER_TEXT_SIZE], icon[6], note[TEXT_SIZE(20)];
    int hp, score;
    int hue, accent_hue;
    char accented[DEF_NAME_SIZE]; /* the characters that are drawn in the accent hue */
    int drops;                    /* a PowerUpKind */
    int path, death_pattern, next_phase;
    bool boss;
    bool armored;       /* it cannot be damaged, and waves do not wait for it */
    bool cancels;       /* when it is destroyed, its bullets turn into gold */
    bool guarded;       /* it cannot be damaged while it has a destructible part */
    float closed, open; /* seconds that its shield is up, then down */
    float fuse;         /* seconds until it bursts by itself */
    int closed_sprite;
    int frame_count, frames[ENEMY_FRAMES_MAX];
    int gun_count, part_count;
    GunMount guns[ENEMY_GUNS_MAX];
    PartMount parts[ENEMY_PARTS_MAX];
} EnemyDef;

typedef struct {
    uint8_t column, row; /* in the formation's picture, whose lowest row enters first */
    bool mirrored;
} FormationSlot;

typedef struct {
    char name[DEF_NAME_SIZE];
    float gap; /* seconds from row to row */
    int width, height;
    int slot_count;
    FormationSlot slots[FORMATION_SLOTS_MAX];
} Formation;

typedef enum { WAVE_SEND, WAVE_WAIT, WAVE_CLEAR, WAVE_SAY, WAVE_BOSS } WaveStepKind;

/* Special values of WaveStep.at, which is otherwise a column or a row. */
enum { SEND_AT_SHIP = -1, SEND_AT_RANDOM = -2 };

/* One line of a wave. */
typedef struct {
    WaveStepKind kind;
    int subject; /* the index of an EnemyDef or a message */
    int ticks;
    int at, formation, path;
    int drops;          /* a PowerUpKind */
    int min_difficulty; /* a Difficulty */
    bool mirrored;
} WaveStep;

typedef enum { HITBOX_CORE, HITBOX_PLANE } ShipHitboxKind;

typedef struct {
    Level level;
    int hitbox; /* a ShipHitboxKind */
    int power_limit;
    bool chains;
    bool rewards_risk;        /* see rules/risk.h */
    int growth;               /* percent harder with each endless wave */
    int intensity, toughness; /* percent, as in ShooterState */
    int handicap;             /* lives that a run lacks if it begins here */
    int daring_goal;          /* grazes and gold; with a goal, the score earns no lives */
    int backdrop, backdrop_hue;
    uint64_t backdrop_hash; /* tells a kept picture of this backdrop from one of another */
    float scroll;           /* rows a second */
    int finale;             /* a sprite that is shown when the stage is won, or NO_INDEX */
    int boss_step;

    int art_rows, sprite_count, enemy_def_count, pattern_count, path_count, formation_count;
    int library_enemy_count; /* the first definitions are the library's */
    int step_count, wave_count, message_count;
    int wave_starts[WAVES_MAX + 1];
    StageSprite sprites[STAGE_SPRITES_MAX];
    EnemyDef enemy_defs[ENEMY_DEFS_MAX];
    BulletPattern patterns[PATTERNS_MAX];
    FlightPath paths[FLIGHT_PATHS_MAX];
    Formation formations[FORMATIONS_MAX];
    WaveStep steps[WAVE_STEPS_MAX];
    char messages[STAGE_MESSAGES_MAX][BANNER_TEXT_SIZE];
    char art[ART_ROWS_MAX][FIELD_COLUMNS]; /* NUL is empty; a space hides the backdrop */
} ShooterStage;

static inline int seconds_to_ticks(float seconds)
{
    return (int)(seconds * TICKS_PER_SECOND + 0.5f);
}

bool shooter_load(Level *level, const Source *source, const Source *library, Error *error);

/* The keys above a level's first section. */
FieldTable shooter_level_fields(void);

#endif
