/* The tables of bricks and bonuses, which the loaders, the rules and the legend all read. */
#ifndef GAMES_BREAKOUT_LEVEL_KINDS_H
#define GAMES_BREAKOUT_LEVEL_KINDS_H

#include "render/canvas.h"

typedef enum {
    BRICK_FLAG_OBSTACLE = 1 << 0,    /* need not be cleared, and shrugs off hits and blasts */
    BRICK_FLAG_UNBREAKABLE = 1 << 1, /* and the energy ball too */
    BRICK_FLAG_SCATTERS = 1 << 2,    /* the ball leaves it at random */
    BRICK_FLAG_HIDDEN = 1 << 3,      /* until it is hit */
    BRICK_FLAG_HEALS = 1 << 4,
    BRICK_FLAG_EXPLODES = 1 << 5,
    BRICK_FLAG_GROWS = 1 << 6,
    BRICK_FLAG_PLAIN = 1 << 7,
    BRICK_FLAG_KEY = 1 << 8, /* the last of these opens every gate */
    BRICK_FLAG_GATE = 1 << 9,
    BRICK_FLAG_CANNON = 1 << 10,
    BRICK_FLAG_CORE =
        1 << 11, /* nothing takes more than one hit off it; the last brings all down */
} BrickFlag;

/* A brick wears down through its looks, and shows the last of them while it has more hits left. */
enum { BRICK_LOOKS = 3, BRICK_MIN_WIDTH = 4 };

typedef struct {
    char symbol;
    uint8_t hits;
    Ink ink;
    int points;
    unsigned flags;
    const char *looks[BRICK_LOOKS];
    const char *meaning;
} BrickKind;

/* Indices in the table. LBreakout's kinds come before ours. */
enum { BRICK_NONE, BRICK_GROWN, BRICK_LBREAKOUT_COUNT = 21, BRICK_KIND_COUNT = 25 };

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
    BONUS_SPLIT, /* ours; those above are LBreakout's */
    BONUS_COUNT,
} Bonus;

typedef enum {
    BONUS_CATEGORY_GOOD,
    BONUS_CATEGORY_GAMBLE,
    BONUS_CATEGORY_BAD,
    BONUS_CATEGORY_UNFAIR, /* unfair without a mouse, so only imported walls have it */
} BonusCategory;

typedef struct {
    const char *name; /* in level files, and as its timer's label */
    const char *look, *meaning;
    char symbol;
    BonusCategory category;
    int seconds, points;
    Bonus cancels; /* its opposite */
} BonusKind;

extern const BonusKind BREAKOUT_BONUSES[BONUS_COUNT];

/* The index for a symbol in a picture, among the first `count` kinds, or -1. */
int breakout_brick_from_symbol(char symbol, int count);
int breakout_bonus_from_symbol(char symbol, int count);

const char *breakout_brick_look(const BrickKind *kind, int hits_left);
Ink breakout_bonus_ink(Bonus bonus);

/* Whether it stands between the player and a win. */
static inline bool breakout_brick_must_break(int kind)
{
    return kind != BRICK_NONE && !(BREAKOUT_BRICKS[kind].flags & BRICK_FLAG_OBSTACLE);
}

#endif
