/* What every game's levels have in common. A game's level/ folder builds on this. */
#ifndef ENGINE_LEVEL_H
#define ENGINE_LEVEL_H

#include "base/reader.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* Both lists end with NULL. */
extern const char *const DIFFICULTY_NAMES[];

/* The colours that a level file can name. A level keeps the index, and drawing code picks a style
 * by it. */
extern const char *const HUE_NAMES[];

enum { LEVEL_NUMBER_MAX = 9999, LIVES_MAX = 99, THEME_NAME_SIZE = 16, LEVEL_STYLES_SIZE = 2048 };

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_BOT, MEDAL_COUNT } Medal;

/* The result that each medal needs, or 0 if it is not given. See engine/medals.h. */
typedef struct {
    int needs[MEDAL_COUNT];
} Medals;

/* For a hint or a sign before its markup is expanded (input/hint.h). */
enum { MARKUP_SIZE = TEXT_SIZE(200) };

/* The first member of every game's own level struct. */
typedef struct {
    char title[TEXT_SIZE(47)], author[TEXT_SIZE(47)];
    char hint[MARKUP_SIZE]; /* a sentence for the card before the level */
    bool endless;           /* when won it starts again, with a higher number */
    bool survival;     /* cannot be won; its scores show the game's first statistic and the time */
    bool timed;        /* its record is the shortest time, not the highest score */
    bool has_boss;     /* can be practised from the boss on */
    bool lacks_second; /* the game's second action does nothing here */
    bool free_lives;   /* a death costs no life */

    char chapter[TEXT_SIZE(23)]; /* if not empty, a chapter of this name begins with this level */
    int needs_gems;              /* if not 0, this many gems open the chapter, which is a bonus */

    char ending[MARKUP_SIZE]; /* the closing words of a campaign that is won here */

    /* level_load() fills these from their keys. A loader may preset a theme. */
    Medals medals[DIFFICULTY_COUNT];
    char theme[THEME_NAME_SIZE];
    char styles[LEVEL_STYLES_SIZE];
} Level;

/* The first rows of every game's table of keys. */
#define LEVEL_FIELDS                                                                               \
    {.key = "game", .kind = FIELD_OWN}, {.key = "theme", .kind = FIELD_OWN},                       \
        {.key = "style", .kind = FIELD_OWN}, LEVEL_TEXT_FIELD(title), LEVEL_TEXT_FIELD(author),    \
        LEVEL_TEXT_FIELD(hint), LEVEL_TEXT_FIELD(chapter), LEVEL_TEXT_FIELD(ending),               \
        {.key = "medals", .kind = FIELD_OWN},                                                      \
    {                                                                                              \
        .key = "needs_gems", .kind = FIELD_INT, .offset = offsetof(Level, needs_gems),             \
        .max = LEVEL_NUMBER_MAX                                                                    \
    }
#define LEVEL_TEXT_FIELD(member)                                                                   \
    {                                                                                              \
        .key = #member, .kind = FIELD_TEXT, .offset = offsetof(Level, member),                     \
        .max = sizeof(((Level *)0)->member)                                                        \
    }

#endif
