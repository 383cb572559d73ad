/* The pieces that pages and cards are drawn from. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "render/blocks.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/sets.h"

enum { MIN_WIDTH = FIELD_COLUMNS + 2, MIN_HEIGHT = FIELD_ROWS + 1 };

/* The most that a game which fills the screen is given, at scale 1. */
enum { WIDEST_WORLD = 250, TALLEST_WORLD = 70 };

Canvas paint_centered_window(const Canvas *canvas, int width, int height);

/* A line of keys such as "p pause   q quit", in the middle of `row`. */
void paint_footer(Canvas *row, const char *footer);

/* As many of a footer's items as fit, from the first on. */
Span footer_fitting(const char *footer, int columns);

/* Block letters with a shadow. */
void paint_large_text(Canvas *canvas, int x, int y, const char *text, BlockPen pen);

/* The same in the logo's colours, centred, and twice as wide if that fits. */
void paint_headline(Canvas *canvas, int y, const char *text);

/* Walls on three sides: a field is open at the bottom. */
void paint_field_frame(Canvas *frame);

/* A heading on a strip, or on a line of dashes. */
void paint_rule(Canvas *canvas, int y, const char *title);

/* Breaks at spaces. Returns the row after the last. */
int paint_wrapped(Canvas *canvas, int y, const char *text, Style style);
int paint_wrapped_height(int width, const char *text);

/* One line, which ends in "..." after a whole word if it is too long. */
void paint_cut(Canvas *canvas, int x, int y, const char *text, Style style);

/* In two columns, from row `first` of the legend, as much as fits. */
void paint_legend(Canvas area, const Legend *legend, int first);

/* A heading and the rows that fit, the marked one among them. */
void paint_scores(Canvas area, const ScoreTable *table, int marked_row);

/* "Wall 3: Title", for a level of this set. */
typedef struct {
    char text[TEXT_SIZE(80)];
} Caption;
Caption paint_caption(const LevelSet *set, const Level *level, int number);

/* "best 0:42.15" or "best 1200"; empty if there is no record yet. */
Caption paint_record(bool by_time, const LevelRecord *record);

/* "Shooter" for "shooter". */
Caption paint_capitalised(const char *word);

#endif
