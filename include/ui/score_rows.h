/* A table's rows on a page: listing, watching and racing them. */
#ifndef UI_SCORE_ROWS_H
#define UI_SCORE_ROWS_H

#include "ui/scenes.h"

/* An item's id is its row. The visitor's own is marked. */
void score_rows_add(Menu *menu, const ScoreTable *table);

/* Each of these tells the player if the run is gone, or cannot be raced. */
void score_row_watch(Ui *ui, const Score *row);
bool score_row_find_ghost(Ui *ui, const Score *row, GhostChoice *ghost);

/* Leaves all pages for a run against the row's. A daily stops at its start card, which says whether
 * the try is ranked. */
void score_row_race(Ui *ui, const ScoreTable *table, int row);

#endif
