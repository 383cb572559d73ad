/* Markdown tables on standard output, with each figure that misses its target in bold. */
#ifndef BENCH_TABLE_H
#define BENCH_TABLE_H

#include <math.h>

#define NO_TARGET HUGE_VAL

/* `headings` are separated by " | ". */
void table_begin(const char *title, const char *headings);

/* Each writes one cell. NaN is left blank. */
void table_text(const char *text);
void table_figure(double value, double most);
void table_figure_at_least(double value, double least);

void table_end_row(void);

/* A whole row: what was measured, its figure, and the target if there is one. */
void table_row(const char *name, double value, double most);
void table_row_at_least(const char *name, double value, double least);

int table_misses(void);

#endif
