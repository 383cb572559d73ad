/* Finding score tables by the words of their headings, such as "breakout hard" or "trial 3". */
#ifndef STORE_SCORE_SEARCH_H
#define STORE_SCORE_SEARCH_H

#include "store/scores.h"

typedef struct {
    ScoreTableId id;
    ScoreHeading heading;
} FoundTable;

typedef struct {
    FoundTable
        *all; /* for free(); by game and kind, then levels in order and the latest day first */
    int count;
} FoundTables;

/* The tables whose headings have all these words. Past days and months need their date among them,
 * or the word "all". */
FoundTables score_search(const Home *home, GameList games, Span words);

/* Keeps those of whole sets, today and this month, if there are any. */
void score_search_keep_main(FoundTables *found);

typedef struct {
    char text[sizeof(ScoreHeading)];
} HeadingText;

/* "breakout, campaign, normal, trial 3 Pillars" */
HeadingText score_heading_text(const ScoreHeading *heading);

#endif
