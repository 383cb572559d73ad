/* Who has passed a visitor on which board, kept until the visitor has been told. */
#ifndef STORE_BEATEN_H
#define STORE_BEATEN_H

#include "store/scores.h"

typedef struct {
    ScoreTableId table;
    uint64_t by;
    uint64_t run;
    Time time;
    char where[TEXT_SIZE(56)]; /* the board, as the feed names it */
} Beaten;

/* It replaces the visitor's last note for that board. */
void beaten_note(const Path *arcade, uint64_t visitor, const Beaten *beaten);

/* The visitor has improved their row since. */
void beaten_forget(const Home *home, const ScoreTableId *table);

/* Gives the latest `max` notes, the latest first, and forgets them all. Returns how many there
 * were, which may be more. */
int beaten_take(const Home *home, GameList games, Beaten *latest, int max);

#endif
