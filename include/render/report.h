/* The two tables that a game fills for the HUD and the cards. */
#ifndef RENDER_REPORT_H
#define RENDER_REPORT_H

#include "render/canvas.h"

enum { REPORT_ROWS = 14, LEGEND_ROWS = 64 };

/* Labelled figures, the most important first: a narrow HUD shows only those that fit. */
typedef struct {
    struct {
        char label[12], value[20]; /* in the HUD both must fit 17 columns together */
        Style style;
    } rows[REPORT_ROWS];
    int count;
    bool has_hundredths; /* in its times */
} Report;

/* What the glyphs mean, the most important first: the start card shows ten, the help all. */
typedef struct {
    struct {
        char glyphs[6], meaning[TEXT_SIZE(20)];
        Style style;
    } rows[LEGEND_ROWS];
    int count;
    bool has_cut_a_meaning; /* which a test forbids in the built-in levels */
} Legend;

/* A full table drops the new row. A legend also drops a row that it already has. */
void report_add(Report *report, const char *label, Style style, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_add_time(Report *report, const char *label, Style style, int ticks);
void legend_add(Legend *legend, const char *glyphs, Style style, const char *meaning);

#endif
