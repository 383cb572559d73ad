#include "render/report.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

void report_add(Report *report, const char *label, Style style, const char *format, ...)
{
    if (report->count == REPORT_ROWS)
        return;

    const int row = report->count++;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->rows[row].value, sizeof report->rows[row].value, format, arguments);
    va_end(arguments);
    span_to_ascii(span_of(label), report->rows[row].label, sizeof report->rows[row].label);
    report->rows[row].style = style;
}

void report_add_time(Report *report, const char *label, Style style, int ticks)
{
    report_add(report, label, style, "%s", time_text(ticks, report->has_hundredths).text);
}

void legend_add(Legend *legend, const char *glyphs, Style style, const char *meaning)
{
    if (legend->count == LEGEND_ROWS)
        return;

    const int row = legend->count;
    span_to_ascii(span_of(glyphs), legend->rows[row].glyphs, sizeof legend->rows[row].glyphs);
    span_to_text(span_of(meaning), legend->rows[row].meaning, sizeof legend->rows[row].meaning);
    legend->has_cut_a_meaning |= strcmp(meaning, legend->rows[row].meaning) != 0;
    legend->rows[row].style = style;
    for (int i = 0; i < row; i++)
        if (strcmp(legend->rows[i].glyphs, legend->rows[row].glyphs) == 0 &&
            strcmp(legend->rows[i].meaning, legend->rows[row].meaning) == 0)
            return;
    legend->count++;
}
