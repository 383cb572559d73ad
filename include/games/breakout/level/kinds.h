/* The kinds of bricks and bonuses, as tables that the loaders and the rules share.
 * draw/looks.h says what they look like. */
#ifndef GAMES_BREAKOUT_LEVEL_KINDS_H
#define GAMES_BREAKOUT_LEVEL_KINDS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    BRICK_FLAG_OBSTACLE = 1 << 0,    /* need not be cleared; only the energy ball harms it */
    BRICK_FLAG_UNBREAKABLE = 1 << 1, /* an obstacle that resists the energy ball too */
    BRICK_FLAG_SCATTERS = 1 << 2,    /* the ball bounces off it at a random angle */
    BRICK_FLAG_HIDDEN = 1 << 3,      /* invisible until it is hit */
    BRICK_FLAG_HEALS = 1 << 4,       /* regains lost hits over time */
    BRICK_FLAG_EXPLODES = 1 << 5,    /* destroys its neighbours when it breaks */
    BRICK_FLAG_GROWS = 1 << 6,       /* fills the empty slots around it when it breaks */
    BRICK_FLAG_PLAIN = 1 << 7,       /* can show the bonus that it holds; a core rebuilds it */
    BRICK_FLAG_KEY = 1 << 8,         /* breaking the last key opens every gate */
    BRICK_FLAG_GATE = 1 << 9,
    BRICK_FLAG_CANNON = 1 << 10,
    BRICK_FLAG_CORE = 1 << 11, /* loses one hit at a time; the wall falls with its last core */
} BrickFlag;

/* Indices in BREAKOUT_BRICKS. The fingerprint depends on their order. */
enum {
    BRICK_NONE,
    BRICK_PLAIN_F, /* the plain bricks differ only in looks, and are named by their symbols */
    BRICK_PLAIN_D,
    BRICK_PLAIN_E,
    BRICK_PLAIN_G,
    BRICK_PLAIN_H,
    BRICK_PLAIN_I,
    BRICK_PLAIN_J,
    BRICK_PLAIN_K,
    BRICK_TOUGH_1,
    BRICK_TOUGH_2,
    BRICK_TOUGH_3,
    BRICK_HIDDEN,
    BRICK_HEALING_1,
    BRICK_HEALING_2,
    BRICK_HEALING_3,
    BRICK_EXPLOSIVE,
    BRICK_SEED,
    BRICK_STEEL,
    BRICK_ROCK,
    BRICK_WILD_ROCK,
    BRICK_KEY, /* the first of cellcade's own; LBreakout has all those above */
    BRICK_GATE,
    BRICK_CANNON,
    BRICK_CORE,
    BRICK_KIND_COUNT,
    BRICK_LBREAKOUT_COUNT = BRICK_KEY,
    BRICK_GROWN = BRICK_PLAIN_F, /* the kind that a seed grows */
};

typedef struct {
    char symbol; /* in level files */
    uint8_t hits;
    int points;
    unsigned flags;
} BrickKind;

extern const BrickKind BREAKOUT_BRICKS[BRICK_KIND_COUNT];

typedef enum {
    BONUS_NONE,
    BONUS_200,
    BONUS_500,
    BONUS_1000,
    BONUS_2000,
    BONUS_5000,
    BONUS_10000,
    BONUS_GOLD,
    BONUS_LONGER,
    BONUS_SHORTER,
    BONUS_LIFE,
    BONUS_BALL,
    BONUS_STICKY,
    BONUS_ENERGY,
    BONUS_FLOOR,
    BONUS_FROZEN,
    BONUS_GUN,
    BONUS_FAST,
    BONUS_SLOW,
    BONUS_RANDOM,
    BONUS_JOKER,
    BONUS_DARKNESS,
    BONUS_CHAOS,
    BONUS_GHOST,
    BONUS_CANCEL,
    BONUS_TIME,
    BONUS_EXPLOSIVE,
    BONUS_WEAK,
    BONUS_MAGNET,
    BONUS_BAD_MAGNET,
    BONUS_SPLIT, /* cellcade's own; LBreakout has all those above */
    BONUS_COUNT,
    BONUS_LBREAKOUT_COUNT = BONUS_SPLIT,
} Bonus;

typedef enum {
    BONUS_CATEGORY_GOOD,
    BONUS_CATEGORY_GAMBLE,
    BONUS_CATEGORY_BAD,
    BONUS_CATEGORY_UNFAIR, /* too harsh without a mouse, so only imported walls may have it */
} BonusCategory;

typedef struct {
    const char *name; /* in level files; also the label of its timer in the HUD */
    char symbol;      /* in level files */
    BonusCategory category;
    int seconds, points;
    Bonus cancels; /* its opposite, which ends when this one is caught */
} BonusKind;

extern const BonusKind BREAKOUT_BONUSES[BONUS_COUNT];

/* Both search the first `count` rows of their table, and return the symbol's index or -1. */
int breakout_brick_from_symbol(char symbol, int count);
int breakout_bonus_from_symbol(char symbol, int count);

/* Whether the player has to break a brick of this kind to win. */
static inline bool breakout_brick_must_break(int kind)
{
    return kind != BRICK_NONE && !(BREAKOUT_BRICKS[kind].flags & BRICK_FLAG_OBSTACLE);
}

#endif
