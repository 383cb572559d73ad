/* What goes into a game's rules when a level starts, and what comes out after each tick. A game's
 * rules/ folder builds on this. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include "engine/level.h"
#include "input/input.h"

enum { SCORE_MAX = 999999999, GEAR_COUNT = 4, GEAR_MAX = 9999, STAT_COUNT = 4 };
enum { CHARACTER_MAX = 9, CHECKPOINT_MAX = 16 };

/* What a player takes from one level to the next. It is read from files, so the rules must cope
 * with any values from 0 to the limits above. */
typedef struct {
    int score;
    int lives;            /* counts the one in play; 0 asks for a new player's lives and gear */
    int gear[GEAR_COUNT]; /* the game's own: weapon, bombs and the like */
} Carry;

enum { UPGRADE_MAX = 32 };

/* A row of a game's table of upgrades, which a gauntlet offers between levels. */
typedef struct {
    const char *name;  /* up to 14 columns; replays hold it, so it never changes */
    const char *blurb; /* what it does, in up to 50 columns */
    const char *price; /* what it costs, in up to 42 columns; or NULL */
    int max_count;     /* how often it can be taken */
} Upgrade;

/* How often each row was taken: never more than its `max_count`. */
typedef struct {
    uint8_t counts[UPGRADE_MAX];
} Build;

/* How a level begins. */
typedef struct {
    uint32_t seed;
    int number; /* of the level in its set, or of the endless wave, from 1 to LEVEL_NUMBER_MAX */
    Difficulty difficulty;
    bool at_boss;
    bool trial;    /* the level is played alone: a death costs no life, and a proof needs no goal */
    int character; /* an index into Game.characters; the rules must cope with any up to
                      CHARACTER_MAX */
    Carry carry;
    Build build;
} Start;

/* A game finishes its own explosion or fanfare before it reports the end. */
typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* The counts are of this level so far. */
typedef struct {
    Outcome outcome;
    Carry carry;
    int hits_taken;    /* each one rings the bell and stops latched movement */
    int deaths;        /* also those that cost no life */
    int checkpoint;    /* the last one passed, from 1 to CHECKPOINT_MAX; 0 before any */
    int untimed_ticks; /* those that the level's timer leaves out, such as a fanfare */
    int goals_left;    /* optional goals, such as gems; a proof must reach them all */
    bool boss_reached;
    bool excelled; /* in a gauntlet, the level was won well enough for a second upgrade */
    bool skipped;  /* won by leaving it unfinished, which earns no medal or record */
    Footing footing;
    int stats[STAT_COUNT]; /* in the order of Game.stats */
} Status;

/* Only a death ends an arena, so there it always costs a life. */
static inline bool start_has_free_lives(const Start *start, const Level *level)
{
    return (start->trial || level->free_lives) && !level->survival;
}

/* Stops at SCORE_MAX. */
static inline void carry_add_score(Carry *carry, int points)
{
    carry->score += min_int(points, SCORE_MAX - carry->score);
}

/* Returns false at LIVES_MAX. */
static inline bool carry_add_life(Carry *carry)
{
    if (carry->lives >= LIVES_MAX)
        return false;
    carry->lives++;
    return true;
}

#endif
