/* What the editor's screen has in every mode: the file's name, the fault and the keys. */
#include <stdio.h>
#include <string.h>

#include "engine/themes.h"
#include "ui/editor/editor.h"
#include "ui/hud.h"
#include "ui/paint.h"

enum { NAME_COLUMNS_AT_LEAST = 14 };

static const char GAP[] = "   ";
static const char HELP_ITEM[] = "? more";

/* Returns the rest of the header. */
static Canvas draw_name(const Editor *editor, Canvas *header)
{
    const EditedFile *file = &editor->file;
    Span name = span_of(path_name(file->path.text));
    int x = canvas_span(header, 1, 0,
                        span_take_columns(&name, max_int(NAME_COLUMNS_AT_LEAST, header->width / 4)),
                        STYLE_TITLE);

    if (editor->source.text.length < editor->source.file.length)
        x = canvas_printf(header, x, 0, STYLE_TITLE, " #%d", editor->level_index + 1);
    if (edited_file_has_edits(file) || file->on_disk.length == 0)
        x = canvas_text(header, x, 0, " unsaved", STYLE_HEADING);
    return canvas_window(header, x + (int)strlen(GAP), 0, header->width, 1);
}

/* As many keys as fit, and the one that lists them all. */
static void draw_footer(Canvas *row, const char *keys)
{
    const Span items = footer_fitting(keys, row->width - (int)(strlen(GAP) + strlen(HELP_ITEM)));
    char footer[256];

    snprintf(footer, sizeof footer, "%.*s%s%s", (int)items.length, keys, GAP, HELP_ITEM);
    paint_footer(row, footer);
}

void editor_draw(Editor *editor, Canvas *screen)
{
    EditorLayout layout;

    if (editor->level)
        screen->theme = theme_for(screen->theme->look, editor->game, editor->level);
    layout.header = canvas_window(screen, 0, 0, screen->width, 1);
    layout.view = canvas_window(screen, 0, 1, screen->width, screen->height - 3);
    layout.strip = canvas_window(screen, 0, screen->height - 2, screen->width, 1);
    layout.footer = canvas_window(screen, 0, screen->height - 1, screen->width, 1);
    canvas_fill(&layout.header, 0, 0, screen->width, 1, ' ', STYLE_TRAY);
    canvas_fill(&layout.strip, 0, 0, screen->width, 1, ' ', STYLE_PANEL);
    canvas_mark_notice_area(screen, layout.view);
    layout.header = draw_name(editor, &layout.header);

    const char *keys = editor->mode->draw(editor, &layout);
    if (!keys)
        return;
    if (editor->mode == &PAINTER_MODE && editor->painter.tool != TOOL_NONE)
        paint_footer(&layout.footer, keys);
    else
        draw_footer(&layout.footer, keys);
}

Canvas editor_status_area(const Editor *editor, const EditorLayout *layout, int columns)
{
    const Canvas *screen = &editor->scene.ui->screen;
    Canvas row = canvas_window(screen, 0, 0, screen->width, 1);

    if (columns <= layout->header.width)
        return layout->header;
    canvas_fill(&row, 0, 0, row.width, 1, ' ', STYLE_TRAY);
    return row;
}

void editor_draw_fault(const Editor *editor, const Canvas *view, bool at_top)
{
    const Faults *faults = &editor->faults;
    const Fault *fault = &faults->all[editor->shown_fault];
    char text[sizeof fault->error.cause + 64];

    if (faults->count == 0)
        return;
    snprintf(text, sizeof text, "%s", fault->kind != FAULT_WARNING ? "Error" : "Warning");
    if (faults->count > 1)
        text_append(text, sizeof text, " %d of %d", editor->shown_fault + 1, faults->count);
    if (fault->error.line > 0)
        text_append(text, sizeof text, ", line %d", fault->error.line);
    text_append(text, sizeof text, ": %s", fault->error.cause);

    const int rows = paint_wrapped_height(view->width - 2, text);
    Canvas band = canvas_window(view, 0, at_top ? 0 : view->height - rows, view->width, rows);
    Canvas inside = canvas_window(&band, 1, 0, band.width - 2, rows);
    canvas_fill(&band, 0, 0, band.width, rows, ' ', STYLE_PANEL);
    paint_wrapped(&inside, 0, text, fault->kind != FAULT_WARNING ? STYLE_BAD : STYLE_HEADING);
    /* A notice takes the top of its area, and must not hide the fault. */
    if (at_top)
        canvas_mark_notice_area(&editor->scene.ui->screen,
                                canvas_window(view, 0, rows, view->width, view->height - rows));
}

void editor_draw_play(const Editor *editor, Canvas *screen, const Play *play, const char *footer)
{
    const LevelSet set = {.game = editor->game, .name = "editor", .count = 1};

    hud_draw(screen, &set, play, 1, footer);
    /* Such a game's HUD has no footer, but nobody must be left without the way back. */
    if (editor->game->fills_screen) {
        const int width = text_columns(footer) + 2;
        Canvas corner = canvas_window(screen, screen->width - width, screen->height - 1, width, 1);
        paint_footer(&corner, footer);
    }
}
