/* The card between two levels: the results of one, and the hint for the next. */
#include "engine/medals.h"
#include "ui/result_text.h"
#include "ui/scenes/endings.h"

enum { RESULTS_WIDTH = 46, MOST_FIGURES = 8, FIGURE_COLUMNS = 11 };
enum { ITEM_NEXT };

static void choose(Scene *scene, int id, int step)
{
    (void)step;
    if (id == ITEM_NEXT)
        scene_pop(scene);
    else
        play_choose_common(((EndingCard *)scene)->play, id);
}

static void draw_record(const EndingCard *ending, Canvas *card, int y)
{
    const Medal medal = ending_medal(ending);
    const Medal next = medal_after(&ending->medals, medal);
    int x = 2;

    if (next != MEDAL_NONE && ending->play->saved.attempt.ticks > 0)
        canvas_printf(card, x, y + 1, STYLE_NOTE, "%s needs %s%s", MEDAL_NAMES[next],
                      result_text(ending->timed, ending->medals.needs[next]).text,
                      ending->timed ? "" : " points");
    if (medal != MEDAL_NONE)
        x = canvas_printf(card, x, y, medal_style(medal), "%s medal  ", MEDAL_NAMES[medal]);
    if (ending_is_record(ending))
        canvas_text(card, x, y, "New record!", STYLE_GOOD);
    else
        canvas_text(card, x, y, paint_record(ending->timed, &ending->play->saved.record).text,
                    STYLE_KEY);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const PlayScene *play = ((EndingCard *)scene)->play;

    menu_add(menu, ITEM_NEXT, 0, "Play the next %s", play->selection.set.game->level_noun);
    play_add_help(play, menu);
    play_add_exits(play, menu);
}

static void draw(Scene *scene, Canvas *screen)
{
    EndingCard *ending = (EndingCard *)scene;
    const Run *run = &ending->play->saved.run;
    const Report *report = &ending->report;
    const int count = min_int(report->count, MOST_FIGURES);
    const int rows = (count + 1) / 2; /* two columns leave room for the banner */
    const Hint hint = hint_expand(screen->keys, run->level->hint);
    const int hint_rows = paint_wrapped_height(RESULTS_WIDTH, hint.text);
    const int height = rows + hint_rows + (run->level->author[0] ? 6 : 5) + scene->menu.count;
    const Canvas under = ending_draw_surroundings(ending, screen, true, "CLEARED", height);
    Canvas card = card_draw(&under, "CLEARED", STYLE_GOOD, RESULTS_WIDTH, height);
    int y = 0;

    canvas_text(&card, 0, y++, ending->caption.text, STYLE_STRONG);
    for (int i = 0; i < count; i++) {
        const int x = 2 + i / rows * 2 * FIGURE_COLUMNS;
        canvas_text(&card, x, y + i % rows, report->rows[i].label, STYLE_NOTE);
        canvas_text(&card, x + FIGURE_COLUMNS, y + i % rows, report->rows[i].value,
                    report->rows[i].style);
    }
    y += rows;
    draw_record(ending, &card, y++);
    canvas_text(&card, 0, ++y, paint_caption(run->set, run->level, run->position).text,
                STYLE_HEADING);
    y = paint_wrapped(&card, y + 1, hint.text, STYLE_TEXT);
    if (run->level->author[0])
        canvas_printf(&card, 0, y, STYLE_TEXT, "by %s", run->level->author);
    ending_draw_menu(ending, screen, &card);
}

const SceneType RESULTS_CARD = {.size = sizeof(EndingCard),
                                .fill_menu = fill_menu,
                                .choose = choose,
                                .input = ending_input,
                                .deadline = ending_deadline,
                                .tick = ending_tick,
                                .draw = draw};
