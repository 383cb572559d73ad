/* What every game's levels have in common. A game's level/ folder builds on this. */
#ifndef ENGINE_LEVEL_H
#define ENGINE_LEVEL_H

#include "base/reader.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* Both lists end with NULL. */
extern const char *const DIFFICULTY_NAMES[];

/* The colours that a level file can name. A level keeps the index, and only drawing code turns it
 * into an Ink, with ink_of_hue(). */
extern const char *const HUE_NAMES[];

enum { LEVEL_NUMBER_MAX = 9999, LIVES_MAX = 99 };

/* For a hint or a sign before its markup is expanded (input/hint.h). */
enum { MARKUP_SIZE = TEXT_SIZE(200) };

/* The first member of every game's own level struct. */
typedef struct {
    char title[TEXT_SIZE(47)], author[TEXT_SIZE(47)];
    char hint[MARKUP_SIZE]; /* a sentence for the card before the level */
    bool endless;           /* when won it starts again, with a higher number */
    bool survival; /* cannot be won; its scores show the game's first statistic and the time */
    bool timed;    /* its record is the shortest time, not the highest score */
    bool has_boss; /* can be practised from the boss on */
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

#endif
