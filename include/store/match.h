/* A race between up to four, in an arcade: what is played, by whom, and from when. */
#ifndef STORE_MATCH_H
#define STORE_MATCH_H

#include "engine/replay.h"
#include "store/home.h"

enum { MATCH_PLACES = 4, GAME_NAME_SIZE = 16 };

/* Lives are free, so only this limit ends the race of somebody who is stuck. */
enum { MATCH_MINUTES = 5, MATCH_TICKS = MATCH_MINUTES * 60 * TICKS_PER_SECOND };

#define MATCH_DIFFICULTY DIFFICULTY_NORMAL

typedef enum {
    RACER_LIVE,
    RACER_RECORDED,
    RACER_BRONZE, /* these two keep a medal's pace */
    RACER_SILVER,
    RACER_BOT, /* the try that earns the bot's medal */
} RacerKind;

typedef struct {
    int kind;              /* a RacerKind */
    uint64_t visitor, run; /* a live racer's run has its id before it begins */
} Racer;

static inline bool racer_is_pacer(const Racer *racer)
{
    return racer->kind == RACER_BRONZE || racer->kind == RACER_SILVER;
}

/* Each racer plays a trial of one campaign level, and follows the others' files. */
typedef struct {
    uint64_t id; /* 0 for no match */
    char game[GAME_NAME_SIZE];
    int level;
    Racer racers[MATCH_PLACES];
    int count;
    Time revised_at;
    Time starts_at; /* 0 until somebody starts it */
} Match;

/* Everyone in a lobby holds a copy of its match, and takes over any that beats it: the first that
 * was started, or else the last that was revised. So they agree without a leader or a lock. */
bool match_beats(const Match *match, const Match *other);

/* All who ask for a rematch get the same id, and so the same lobby. */
uint64_t match_rematch_id(uint64_t id);

/* The index of the live racer with this run, or -1. */
int match_find_run(const Match *match, uint64_t run);

int match_count_live(const Match *match);
bool match_has_live(const Match *match, uint64_t visitor);

/* Gives the free places to recorded runs: those nearest to the player's own on the level's board,
 * and then the pacers and the bot. */
void match_fill_places(Match *match, const Home *home, const LevelSet *campaign);

/* A visitor's latest match is kept, so that they can come back to it after a dropped line. */
bool match_save(const Match *match, const Home *home, Error *error);
bool match_load(Match *match, const Home *home);

#endif
