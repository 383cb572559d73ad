/* An arcade's welcome text. Any key but those that scroll goes on. */
#include "store/welcome.h"

#include <stdlib.h>
#include <string.h>

#include "store/arcade_log.h"
#include "ui/page.h"
#include "ui/scenes.h"

/* A notice would otherwise cover the first lines, which are often all. */
enum { NOTICE_ROWS = 3 };

typedef struct {
    Scene scene;
    char *text;
    int first_row;
    int rows_below, page_rows; /* as last drawn */
} WelcomeScene;

static void close_scene(Scene *scene)
{
    free(((WelcomeScene *)scene)->text);
}

static void go_on(Scene *scene)
{
    welcome_note_seen(&scene->ui->player->home, ((const WelcomeScene *)scene)->text);
    scene_pop(scene);
}

static void scroll(WelcomeScene *welcome, int rows)
{
    rows = clamp_int(rows, -welcome->first_row, welcome->rows_below);
    welcome->first_row += rows;
    welcome->rows_below -= rows;
    welcome->scene.ui->redraw = true;
}

static bool input(Scene *scene, const Event *event, Command command)
{
    WelcomeScene *welcome = (WelcomeScene *)scene;

    if (event->kind == EVENT_WHEEL)
        scroll(welcome, event->value);
    else if (!event_is_press(event) && event->kind != EVENT_CLICK)
        return false;
    else if (command == COMMAND_UP || command == COMMAND_DOWN)
        scroll(welcome, command == COMMAND_UP ? -1 : 1);
    else if (welcome->rows_below > 0 && event->key != KEYCODE_ESCAPE)
        scroll(welcome, welcome->page_rows);
    else
        go_on(scene);
    return true;
}

/* Returns the row after the last. */
static int draw_text(Canvas *area, int y, const char *text)
{
    Span rest = span_of(text);

    for (Span line; span_next_line(&rest, &line);) {
        char *paragraph = strndup(line.start, line.length);
        y = paragraph && paragraph[0] ? paint_wrapped(area, y, paragraph, STYLE_TEXT) : y + 1;
        free(paragraph);
    }
    return y;
}

static void draw(Scene *scene, Canvas *screen)
{
    WelcomeScene *welcome = (WelcomeScene *)scene;
    Canvas area = page_draw(screen, "Welcome", "Space continue   Esc skip");
    const int rows = draw_text(&(Canvas){.width = area.width}, 0, welcome->text);

    /* The last row says whether there is more. */
    welcome->page_rows = area.height - (rows > area.height ? 1 : 0);
    welcome->first_row = min_int(welcome->first_row, max_int(0, rows - welcome->page_rows));
    welcome->rows_below = max_int(0, rows - welcome->page_rows - welcome->first_row);

    Canvas page = canvas_window(&area, 0, 0, area.width, welcome->page_rows);
    draw_text(&page, -welcome->first_row, welcome->text);
    canvas_mark_notice_area(
        screen, canvas_window(&area, 0, area.height - NOTICE_ROWS, area.width, NOTICE_ROWS));
    if (welcome->rows_below > 0)
        canvas_centered(&area, area.height - 1, "- more -", STYLE_KEY);
}

void welcome_open(Ui *ui)
{
    static const SceneType WELCOME = {.size = sizeof(WelcomeScene),
                                      .close = close_scene,
                                      .input = input,
                                      .back = go_on,
                                      .draw = draw};
    Home *home = &ui->player->home;
    const Problems log = arcade_log_problems(&home->arcade);
    char *text = welcome_load(&home->arcade, &log);

    if (text && welcome_is_new(home, text))
        scene_push(ui, &WELCOME, &(WelcomeScene){.text = text});
    else
        free(text);
}
