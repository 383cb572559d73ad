#include "ui/paint.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "input/hint.h"
#include "ui/result_text.h"

static const char GAP[] = "   ";

Canvas paint_centered_window(const Canvas *canvas, int width, int height)
{
    return canvas_window(canvas, max_int(0, canvas->width - width) / 2,
                         max_int(0, canvas->height - height) / 2, width, height);
}

/* Draws one "KEY what it does", and returns the column after it. */
static int draw_footer_item(Canvas *row, int x, Span item)
{
    size_t key_length = item.length;

    while (key_length > 0 && item.start[key_length - 1] != ' ')
        key_length--;
    x = canvas_span(row, x, 0, span_take(&item, key_length), STYLE_KEY);
    return canvas_span(row, x, 0, item, STYLE_TEXT);
}

void paint_footer(Canvas *row, const char *footer)
{
    int x = max_int(0, (row->width - text_columns(footer)) / 2);

    canvas_fill(row, 0, 0, row->width, 1, ' ', STYLE_TRAY);
    if (*footer)
        canvas_put(row, x - 1, 0, ' ', STYLE_TEXT);
    while (*footer) {
        const char *gap = strstr(footer, GAP);
        const size_t length = gap ? (size_t)(gap - footer) : strlen(footer);
        x = draw_footer_item(row, x, (Span){footer, length});
        x = canvas_text(row, x, 0, gap ? GAP : " ", STYLE_TEXT);
        footer += length + (gap ? strlen(GAP) : 0);
    }
}

Span footer_fitting(const char *footer, int columns)
{
    Span rest = span_of(footer);
    Span items = span_take_columns(&rest, columns);

    while (rest.length > 0 && items.length > 0 &&
           strncmp(footer + items.length, GAP, strlen(GAP)) != 0)
        items.length--;
    return items;
}

void paint_large_text(Canvas *canvas, int x, int y, const char *text, BlockPen pen)
{
    if (pen.scale_x > 1)
        blocks_text(canvas, x + 1, y + pen.scale_y - 1, text,
                    (BlockPen){pen.scale_x, pen.scale_y, STYLE_SHADOW, false});
    blocks_text(canvas, x, y, text, pen);
}

void paint_headline(Canvas *canvas, int y, const char *text)
{
    const int width = blocks_width(text);
    const int scale = 2 * width <= canvas->width ? 2 : 1;

    paint_large_text(canvas, (canvas->width - scale * width) / 2, y, text,
                     (BlockPen){scale, 1, STYLE_LOGO, true});
}

void paint_field_frame(Canvas *frame)
{
    blocks_fill(frame, 0, 0, frame->width, 1, '+', STYLE_FRAME);
    blocks_fill(frame, 1, 0, frame->width - 2, 1, '-', STYLE_FRAME);
    blocks_fill(frame, 0, 1, 1, frame->height, '|', STYLE_FRAME);
    blocks_fill(frame, frame->width - 1, 1, 1, frame->height, '|', STYLE_FRAME);
}

void paint_rule(Canvas *canvas, int y, const char *title)
{
    canvas_fill(canvas, 0, y, canvas->width, 1, '-', STYLE_BORDER);
    canvas_fill(canvas, 0, y, canvas->width, 1, ' ', STYLE_TRAY);
    canvas_printf(canvas, 0, y, STYLE_STRONG, "%s ", title);
}

/* A word that is wider than the line is broken. */
static Span take_line(Span *rest, int columns)
{
    Span after = *rest;
    const Span fitting = span_take_columns(&after, columns);
    size_t end = fitting.length;

    if (end == 0)
        return span_next_letter(rest);
    while (end > 0 && end < rest->length && rest->start[end] != ' ')
        end--;
    return span_take(rest, end > 0 ? end : fitting.length);
}

void paint_cut(Canvas *canvas, int x, int y, const char *text, Style style)
{
    static const char MORE[] = "...";
    Span rest = span_of(text);

    if (x + text_columns(text) <= canvas->width)
        canvas_text(canvas, x, y, text, style);
    else
        canvas_text(canvas,
                    canvas_span(canvas, x, y,
                                take_line(&rest, canvas->width - x - (int)strlen(MORE)), style),
                    y, MORE, style);
}

int paint_wrapped(Canvas *canvas, int y, const char *text, Style style)
{
    for (Span rest = span_of(text); rest.length > 0 && canvas->width > 0; rest = span_trimmed(rest))
        canvas_span(canvas, 0, y++, take_line(&rest, canvas->width), style);
    return y;
}

int paint_wrapped_height(int width, const char *text)
{
    return paint_wrapped(&(Canvas){.width = width}, 0, text, STYLE_TEXT);
}

void paint_legend(Canvas area, const Legend *legend, int first)
{
    const int count = min_int(legend->count - first, 2 * area.height);
    const int height = (count + 1) / 2;

    for (int i = 0; i < count; i++) {
        const int x = i / height * (area.width / 2);
        const char *glyphs = legend->rows[first + i].glyphs;
        canvas_text(&area, x + (5 - (int)strlen(glyphs)) / 2, i % height, glyphs,
                    legend->rows[first + i].style);
        canvas_text(&area, x + 7, i % height,
                    hint_expand(area.keys, legend->rows[first + i].meaning).text, STYLE_TEXT);
    }
}

void paint_scores(Canvas area, const ScoreTable *table, int marked_row)
{
    /* A run that is not its visitor's best has no row. */
    if (marked_row < 0)
        marked_row = scores_own_row(table);

    const int first = max_int(0, marked_row - (area.height - 2));

    canvas_text(&area, 1, 0, scores_format_row(table, -1).text, STYLE_KEY);
    for (int y = 1, row = first; y < area.height && row < table->count; y++, row++) {
        const Style style = row == marked_row ? STYLE_HEADING : STYLE_TEXT;
        canvas_put(&area, 0, y, row == marked_row ? '*' : ' ', style);
        canvas_text(&area, 1, y, scores_format_row(table, row).text, style);
    }
}

Caption paint_capitalised(const char *word)
{
    Caption caption;
    snprintf(caption.text, sizeof caption.text, "%s", word);
    caption.text[0] = (char)toupper((unsigned char)caption.text[0]);
    return caption;
}

Caption paint_record(bool by_time, const LevelRecord *record)
{
    Caption caption = {""};

    if (record->ticks > 0)
        snprintf(caption.text, sizeof caption.text, "best %s%s%s",
                 result_text(by_time, record_result(record, by_time)).text,
                 by_time ? "" : " points", record->is_old ? " (old)" : "");
    return caption;
}

Caption paint_caption(const LevelSet *set, const Level *level, int number)
{
    Caption caption;

    if (level->endless)
        snprintf(caption.text, sizeof caption.text, "wave %d", number);
    else if (set->generator && number <= set->count)
        snprintf(caption.text, sizeof caption.text, "%s %d of %d: %s", set->game->level_noun,
                 number, set->count, level->title);
    else if (set->count == 1 && level->title[0])
        snprintf(caption.text, sizeof caption.text, "%s", level->title);
    else
        snprintf(caption.text, sizeof caption.text, "%s %d%s%s", set->game->level_noun, number,
                 level->title[0] ? ": " : "", level->title);
    return paint_capitalised(caption.text);
}
