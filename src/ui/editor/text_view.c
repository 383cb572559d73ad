/* Shows a level's text: beside a preview, and alone if the level cannot be shown otherwise. */
#include "base/line_shapes.h"
#include "edit/rewrite.h"
#include "ui/editor/editor.h"
#include "ui/paint.h"

enum { PAGE_LINES = 15, NUMBER_COLUMNS = 5, NARROWEST_WITH_NUMBERS = 40 };

/* Returns how many rows it took. Only the marked line goes on in the next. */
static int draw_line(Canvas area, Span line, bool is_marked)
{
    const Style style = is_marked ? STYLE_CURSOR : line_is_ignored(line) ? STYLE_NOTE : STYLE_TEXT;
    char text[TEXT_SIZE(400)];

    span_to_text(line, text, sizeof text);
    if (!is_marked || text_columns(text) <= area.width) {
        canvas_fill(&area, 0, 0, area.width, 1, ' ', is_marked ? style : STYLE_PAGE);
        canvas_span(&area, 0, 0, span_take_columns(&line, area.width), style);
        return 1;
    }

    const int rows = paint_wrapped_height(area.width, text);
    canvas_fill(&area, 0, 0, area.width, rows, ' ', style);
    paint_wrapped(&area, 0, text, style);
    return rows;
}

void editor_draw_text(const Editor *editor, Canvas area, const char *place)
{
    const int marked = line_number_of(editor->source.file, place);
    const int first = max_int(1, marked - area.height / 2);
    const int indent = area.width >= NARROWEST_WITH_NUMBERS ? NUMBER_COLUMNS : 0;
    Span rest = editor->source.file;
    Span line;

    canvas_fill(&area, 0, 0, area.width, area.height, ' ', STYLE_PAGE);
    for (int number = 1, y = 0; y < area.height && span_next_line(&rest, &line); number++) {
        if (number < first)
            continue;
        if (indent > 0)
            canvas_printf(&area, 0, y, STYLE_FAINT, "%*d", NUMBER_COLUMNS - 1, number);
        y += draw_line(canvas_window(&area, indent, y, area.width, area.height), line,
                       number == marked);
    }
}

static void go_to(Editor *editor, const char *at)
{
    editor->text_line = line_number_of(editor->source.file, at);
}

static bool load(Editor *editor)
{
    go_to(editor, editor->source.text.start);
    if (editor->faults.count > 0 && editor->faults.all[editor->shown_fault].error.line > 0)
        editor->text_line = editor->faults.all[editor->shown_fault].error.line;
    return true;
}

static const char *place(const Editor *editor)
{
    return line_place(editor->source.file, editor->text_line, 1);
}

static bool input(Editor *editor, const Event *event, int key)
{
    const Span file = editor->source.file;
    const int step = event->kind == EVENT_WHEEL
                         ? event->value
                         : (key == KEYCODE_DOWN) - (key == KEYCODE_UP) +
                               PAGE_LINES * ((key == KEYCODE_PAGE_DOWN) - (key == KEYCODE_PAGE_UP));

    editor->text_line =
        clamp_int(editor->text_line + step, 1, line_number_of(file, span_end(file)));
    return step != 0;
}

static const char *draw(Editor *editor, EditorLayout *layout)
{
    editor_draw_text(editor, layout->view, place(editor));
    editor_draw_fault(editor, &layout->view, false);
    canvas_text(&layout->strip, 1, 0,
                editor->loads ? "This format is edited as text."
                              : "The level shows again once its text is mended.",
                STYLE_NOTE);
    return "e $EDITOR   n fault   u undo   p play   q leave";
}

const EditorMode TEXT_MODE = {
    .keys = (const EditorKey[]){{0}},
    .advice = "Up and Down choose a line. Edit the file with e, or in any other window.",
    .load = load,
    .input = input,
    .draw = draw,
    .place = place,
    .go_to = go_to,
};
