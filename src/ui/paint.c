#include "ui/paint.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "input/hint.h"

Canvas paint_centered_window(const Canvas *canvas, int width, int height)
{
    return canvas_window(canvas, max_int(0, canvas->width - width) / 2,
                         max_int(0, canvas->height - height) / 2, width, height);
}

static void write_on_rule(Canvas *canvas, int y, const char *text, Ink ink)
{
    if (*text)
        canvas_printf(canvas, (canvas->width - text_columns(text)) / 2 - 1, y, ink, " %s ", text);
}

static Canvas paint_box(Canvas *box, const char *title, Ink frame_ink, Ink title_ink)
{
    Canvas inside = canvas_window(box, 1, 1, box->width - 2, box->height - 2);

    canvas_fill(box, 0, 0, box->width, box->height, '+', frame_ink);
    canvas_fill(box, 1, 0, box->width - 2, box->height, '-', frame_ink);
    canvas_fill(box, 0, 1, box->width, box->height - 2, '|', frame_ink);
    canvas_clear(&inside);
    write_on_rule(box, 0, title, title_ink);
    return canvas_window(&inside, 1, 0, inside.width - 2, inside.height);
}

Canvas paint_page(const Canvas *screen, const char *title, const char *footer)
{
    Canvas page = paint_centered_window(screen, MIN_WIDTH, MIN_HEIGHT);
    const Canvas inside = paint_box(&page, title, INK_FRAME, INK_TITLE);

    write_on_rule(&page, page.height - 1, footer, INK_PLAIN);
    return inside;
}

Canvas paint_card(const Canvas *under, const char *title, Ink ink, int width, int height)
{
    Canvas card = paint_centered_window(under, width + 4, height + 2);
    return paint_box(&card, title, ink, ink | INK_BOLD);
}

Canvas paint_field_frame(Canvas *frame)
{
    canvas_fill(frame, 0, 0, frame->width, 1, '+', INK_FRAME);
    canvas_fill(frame, 1, 0, frame->width - 2, 1, '-', INK_FRAME);
    for (int y = 1; y < frame->height; y++) {
        canvas_put(frame, 0, y, '|', INK_FRAME);
        canvas_put(frame, frame->width - 1, y, '|', INK_FRAME);
    }
    return canvas_window(frame, 1, 1, frame->width - 2, frame->height - 1);
}

void paint_rule(Canvas *canvas, int y, const char *title)
{
    canvas_fill(canvas, 0, y, canvas->width, 1, '-', INK_FRAME);
    canvas_printf(canvas, 0, y, INK_BOLD, "%s ", title);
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

int paint_wrapped(Canvas *canvas, int y, const char *text, Ink ink)
{
    for (Span rest = span_of(text); rest.length > 0 && canvas->width > 0; rest = span_trimmed(rest))
        canvas_span(canvas, 0, y++, take_line(&rest, canvas->width), ink);
    return y;
}

int paint_wrapped_height(int width, const char *text)
{
    return paint_wrapped(&(Canvas){.width = width}, 0, text, INK_PLAIN);
}

void paint_legend(Canvas area, const Legend *legend, int first)
{
    const int count = min_int(legend->count - first, 2 * area.height);
    const int height = (count + 1) / 2;

    for (int i = 0; i < count; i++) {
        const int x = i / height * (area.width / 2);
        const char *glyphs = legend->rows[first + i].glyphs;
        canvas_text(&area, x + (5 - (int)strlen(glyphs)) / 2, i % height, glyphs,
                    legend->rows[first + i].ink);
        canvas_text(&area, x + 7, i % height,
                    hint_expand(area.keys, legend->rows[first + i].meaning).text, INK_PLAIN);
    }
}

void paint_scores(Canvas area, const ScoreTable *table, int marked_row)
{
    const int first = max_int(0, marked_row - (area.height - 2));

    canvas_text(&area, 1, 0, scores_format_row(table, -1).text, INK_KEY);
    for (int y = 1, row = first; y < area.height && row < table->count; y++, row++) {
        const Ink ink = row == marked_row ? INK_YELLOW | INK_BOLD : INK_PLAIN;
        canvas_put(&area, 0, y, row == marked_row ? '*' : ' ', ink);
        canvas_text(&area, 1, y, scores_format_row(table, row).text, ink);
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
    const int tenths = record->ticks / (TICKS_PER_SECOND / 10);
    Caption caption = {""};

    if (record->ticks > 0 && by_time)
        snprintf(caption.text, sizeof caption.text, "best %d:%02d.%d", tenths / 600,
                 tenths / 10 % 60, tenths % 10);
    else if (record->ticks > 0)
        snprintf(caption.text, sizeof caption.text, "best %d points", record->score);
    if (record->ticks > 0 && record->is_old)
        text_append(caption.text, sizeof caption.text, " (old)");
    return caption;
}

Caption paint_caption(const LevelSet *set, const Level *level, int number)
{
    Caption caption;

    if (level->endless)
        snprintf(caption.text, sizeof caption.text, "wave %d", number);
    else if (set->count == 1 && level->title[0])
        snprintf(caption.text, sizeof caption.text, "%s", level->title);
    else
        snprintf(caption.text, sizeof caption.text, "%s %d%s%s", set->game->level_noun, number,
                 level->title[0] ? ": " : "", level->title);
    return paint_capitalised(caption.text);
}
