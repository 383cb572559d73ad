/* Scrubbing through a level's preview, beside the text that it comes from. */
#include <stdio.h>

#include "edit/rewrite.h"
#include "ui/editor/editor.h"
#include "ui/hud.h"
#include "ui/paint.h"

enum { STEP_TICKS = TICKS_PER_SECOND / 2, STRIDE_TICKS = 5 * TICKS_PER_SECOND };
enum { CLOCK_COLUMNS = 14, WAY_BACK_COLUMNS = 7, NARROWEST_TEXT = 20 };

static const Previewing *previewing_of(const Editor *editor)
{
    return editor->game->editing->previewing;
}

void scrubber_seek(Scrubber *scrubber, int tick)
{
    timeline_seek(&scrubber->timeline, tick);
    scrubber->tick = scrubber->timeline.play->ticks;
    scrubber->subject = 0;
    scrubber->is_playing &= scrubber->tick < scrubber->timeline.length;
}

static bool load(Editor *editor)
{
    Scrubber *scrubber = &editor->scrubber;
    const Start start = editor_start(editor);

    if (!editor->loads || !editor->game->editing || !previewing_of(editor) ||
        !timeline_open(&scrubber->timeline, editor->game, editor->level, &start))
        return false;
    scrubber_seek(scrubber, scrubber->tick);
    return true;
}

static Subjects subjects_of(const Editor *editor)
{
    const Play *play = editor->scrubber.timeline.play;
    Subjects subjects = {.places = {editor->source.text.start}};

    previewing_of(editor)->find_subjects(play->state, play->level, editor->source.text, &subjects);
    return subjects;
}

static const char *place(const Editor *editor)
{
    const Subjects subjects = subjects_of(editor);
    return subjects.places[editor->scrubber.subject % max_int(subjects.count, 1)];
}

static void toggle_playing(Editor *editor)
{
    Scrubber *scrubber = &editor->scrubber;

    if (scrubber->tick == scrubber->timeline.length)
        scrubber_seek(scrubber, 0);
    scrubber->is_playing = !scrubber->is_playing;
}

static void toggle_field(Editor *editor)
{
    editor->scrubber.shows_field_alone = !editor->scrubber.shows_field_alone;
}

static void next_subject(Editor *editor)
{
    editor->scrubber.is_playing = false;
    editor->scrubber.subject++;
}

static void use_mouse(Scrubber *scrubber, const Event *event)
{
    if (event->kind != EVENT_POINT)
        scrubber->is_dragging = event->kind == EVENT_CLICK && event->y == scrubber->bar_y;
    if (event->kind == EVENT_WHEEL)
        scrubber_seek(scrubber, scrubber->tick + event->value * STEP_TICKS);
    else if (scrubber->is_dragging)
        scrubber_seek(scrubber, (event->x - scrubber->bar_x) * scrubber->timeline.length /
                                    max_int(1, scrubber->bar_width - 1));
}

static bool input(Editor *editor, const Event *event, int key)
{
    Scrubber *scrubber = &editor->scrubber;
    const int step = event->shift ? STRIDE_TICKS : STEP_TICKS;
    const int tick = scrubber->tick;

    if (event_is_mouse(event))
        use_mouse(scrubber, event);
    else if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT)
        scrubber_seek(scrubber, key == KEYCODE_LEFT ? tick - step : tick + step);
    else if (key == ',' || key == '.')
        scrubber_seek(scrubber, key == ',' ? tick - 1 : tick + 1);
    else if (key == KEYCODE_HOME || key == KEYCODE_END)
        scrubber_seek(scrubber, key == KEYCODE_HOME ? 0 : scrubber->timeline.length);
    else if (key == KEYCODE_DOWN)
        scrubber_seek(scrubber, timeline_next_cue(&scrubber->timeline, tick, 1));
    else if (key == KEYCODE_UP) /* a preview that plays has always just passed a cue */
        scrubber_seek(scrubber, timeline_next_cue(&scrubber->timeline,
                                                  tick - scrubber->is_playing * STEP_TICKS, -1));
    else
        return false;
    return true;
}

static void draw_bar(Editor *editor, Canvas *strip)
{
    Scrubber *scrubber = &editor->scrubber;
    const Timeline *timeline = &scrubber->timeline;
    const int length = max_int(1, timeline->length);
    Canvas bar = canvas_window(strip, CLOCK_COLUMNS, 0, strip->width - CLOCK_COLUMNS - 1, 1);
    const int last = bar.width - 1;

    canvas_printf(strip, 1, 0, STYLE_VALUE, "%s of %s", time_text(scrubber->tick, false).text,
                  time_text(timeline->length, false).text);
    canvas_fill(&bar, 0, 0, bar.width, 1, '-', STYLE_FAINT);
    for (int i = 0; i < timeline->cue_count; i++)
        canvas_put(&bar, timeline->cues[i] * last / length, 0, '+', STYLE_KEY);
    canvas_put(&bar, scrubber->tick * last / length, 0, scrubber->is_playing ? '>' : '#',
               STYLE_NOTICE);
    canvas_locate(&editor->scene.ui->screen, &bar, &scrubber->bar_x, &scrubber->bar_y);
    scrubber->bar_width = bar.width;
}

/* Without the text beside it, a long line goes on below the header. */
static void draw_line(const Editor *editor, EditorLayout *layout, const char *at, bool has_text)
{
    char text[TEXT_SIZE(200)];
    const int used =
        snprintf(text, sizeof text, "line %d  ", line_number_of(editor->source.file, at));

    span_to_text(span_trimmed(line_around(editor->source.file, at)), text + used, TEXT_SIZE(180));

    Canvas area = editor_status_area(editor, layout, has_text ? 0 : text_columns(text));
    if (has_text || text_columns(text) <= area.width) {
        canvas_text(&area, 0, 0, text, STYLE_VALUE);
        return;
    }

    const int rows = paint_wrapped_height(area.width, text);
    area = canvas_window(&editor->scene.ui->screen, 0, 0, area.width, rows);
    canvas_fill(&area, 0, 0, area.width, rows, ' ', STYLE_TRAY);
    paint_wrapped(&area, 0, text, STYLE_VALUE);
}

static void draw_field_alone(Editor *editor, EditorLayout *layout)
{
    const Play *play = editor->scrubber.timeline.play;
    Canvas *screen = &editor->scene.ui->screen;
    const int scale = hud_scale(screen);
    Canvas above = canvas_window(screen, 0, 0, screen->width, screen->height - 1);
    Canvas field = paint_centered_window(&above, FIELD_COLUMNS * scale, FIELD_ROWS * scale);

    canvas_clear(&above);
    field.scale = scale;
    play->game->draw(play->state, play->level, &field);
    canvas_fill(&layout->footer, 0, 0, screen->width, 1, ' ', STYLE_PANEL);

    Canvas strip = canvas_window(&layout->footer, 0, 0, screen->width - WAY_BACK_COLUMNS, 1);
    draw_bar(editor, &strip);
    canvas_text(&layout->footer, strip.width, 0, "f back", STYLE_KEY);
}

static void draw_field_and_text(Editor *editor, EditorLayout *layout)
{
    const Play *play = editor->scrubber.timeline.play;
    const Canvas *view = &layout->view;
    const char *at = place(editor);
    const bool fits_large = view->width >= DOUBLE_WIDTH + 2 * NARROWEST_TEXT;
    const int scale = fits_large ? hud_scale(&editor->scene.ui->screen) : 1;
    const int width = FIELD_COLUMNS * scale;
    const bool has_text = view->width >= width + 1 + NARROWEST_TEXT;
    Canvas field =
        canvas_window(view, has_text ? 0 : (view->width - width) / 2,
                      max_int(0, view->height - FIELD_ROWS * scale) / 2, width, FIELD_ROWS * scale);

    field.scale = scale;
    play->game->draw(play->state, play->level, &field);
    if (has_text)
        editor_draw_text(editor, canvas_window(view, width + 1, 0, view->width, view->height), at);
    draw_line(editor, layout, at, has_text);
    draw_bar(editor, &layout->strip);
    editor_draw_fault(editor, view, false);
}

static const char *draw(Editor *editor, EditorLayout *layout)
{
    if (editor->scrubber.shows_field_alone) {
        draw_field_alone(editor, layout);
        return NULL;
    }
    draw_field_and_text(editor, layout);
    return "Space run   Arrows scrub   e $EDITOR   f field   p play   Tab subject   "
           "Ctrl-S save   k properties   w bot";
}

static void begin_here(const Editor *editor, Play *play)
{
    play_copy(play, editor->scrubber.timeline.play);
    previewing_of(editor)->hand_over(play->state);
}

static const EditorKey KEYS[] = {
    {' ', toggle_playing, "Space", "run or stop"},
    {KEYCODE_TAB, next_subject, "Tab", "next thing in view"},
    {'f', toggle_field, "f", "the field alone"},
    {0},
};

const EditorMode SCRUBBER_MODE = {
    .keys = KEYS,
    .advice = "Left and Right scrub, and faster with Shift; so does the mouse on the bar. Home and "
              "End go to the ends, Up and "
              "Down from one line of a wave or phase to the next. Comma and full stop go by one "
              "tick. In the preview the ship holds its fire and cannot be hit. Tab chooses between "
              "the wave's line and the enemies, paths and patterns in view, and e opens the file "
              "there.",
    .load = load,
    .input = input,
    .draw = draw,
    .place = place,
    .begin_here = begin_here,
};
