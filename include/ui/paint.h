/* The pieces that pages and cards are drawn from. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "store/progress.h"
#include "store/scores.h"
#include "store/sets.h"

enum { MIN_WIDTH = FIELD_COLUMNS + 2, MIN_HEIGHT = FIELD_ROWS + 1 };

enum { INK_FRAME = INK_BLUE | INK_BOLD, INK_TITLE = INK_CYAN | INK_BOLD, INK_KEY = INK_CYAN };

Canvas paint_centered_window(const Canvas *canvas, int width, int height);

/* A framed page of the least size, with keys along its foot. Returns the inside, less a margin. */
Canvas paint_page(const Canvas *screen, const char *title, const char *footer);

/* A framed box over the middle of `under`. The size is that of the inside, which it returns. */
Canvas paint_card(const Canvas *under, const char *title, Ink ink, int width, int height);

/* Walls on three sides: a field is open at the bottom. Returns the inside. */
Canvas paint_field_frame(Canvas *frame);

/* A line of dashes with a title in it. */
void paint_rule(Canvas *canvas, int y, const char *title);

/* Breaks at spaces. Returns the row after the last. */
int paint_wrapped(Canvas *canvas, int y, const char *text, Ink ink);
int paint_wrapped_height(int width, const char *text);

/* In two columns, from row `first` of the legend, as much as fits. */
void paint_legend(Canvas area, const Legend *legend, int first);

/* A heading and the rows that fit, the marked one among them. */
void paint_scores(Canvas area, const ScoreTable *table, int marked_row);

/* "Wall 3: Title", for a level of this set. */
typedef struct {
    char text[TEXT_SIZE(80)];
} Caption;
Caption paint_caption(const LevelSet *set, const Level *level, int number);

/* "best 0:42" or "best 1200"; empty if there is no record yet. */
Caption paint_record(bool by_time, const LevelRecord *record);

/* "Shooter" for "shooter". */
Caption paint_capitalised(const char *word);

#endif
