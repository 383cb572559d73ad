#include "bench/table.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static int misses;

void table_begin(const char *title, const char *headings)
{
    printf("\n### %s\n\n| %s |\n|---|", title, headings);
    for (const char *bar = strchr(headings, '|'); bar; bar = strchr(bar + 1, '|'))
        printf("--:|");
    printf("\n");
}

void table_text(const char *text)
{
    printf("| %s ", text);
}

static void print_figure(double value, bool is_miss)
{
    const char *weight = is_miss ? "**" : "";
    const int decimals = value == 0 || value >= 30 ? 0 : value >= 2 ? 1 : 2;

    misses += is_miss;
    if (isnan(value))
        printf("| ");
    else
        printf("| %s%.*f%s ", weight, decimals, value, weight);
}

void table_figure(double value, double most)
{
    print_figure(value, value > most);
}

void table_figure_at_least(double value, double least)
{
    print_figure(value, value < least);
}

void table_end_row(void)
{
    printf("|\n");
    fflush(stdout);
}

void table_row(const char *name, double value, double most)
{
    table_text(name);
    table_figure(value, most);
    table_figure(isinf(most) ? NAN : most, NO_TARGET);
    table_end_row();
}

void table_row_at_least(const char *name, double value, double least)
{
    table_text(name);
    table_figure_at_least(value, least);
    table_figure(least, NO_TARGET);
    table_end_row();
}

int table_misses(void)
{
    return misses;
}
