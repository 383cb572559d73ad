/* The cards after a level: its results, and game over. */
#include <stdio.h>

#include "ui/scene.h"
#include "ui/input.h"
#include "ui/paint.h"

/* Fingers are still busy when a level ends. A card takes no key until they have rested. */
enum { GUARD_TICKS = 45, REST_TICKS = 20, LONGEST_GUARD_TICKS = 180 };

enum { RESULTS_WIDTH = 44, GAME_OVER_WIDTH = 54 };
enum { CHOICE_NEXT, CHOICE_AGAIN, CHOICE_CONTINUE, CHOICE_NAME };

static void enter(App *app)
{
    keyboard_release_all(&app->run.play->keyboard);
    app->live = !app->ending.guard_is_over;
    app->ending.guard_ticks = GUARD_TICKS;
}

static void tick(App *app)
{
    if (--app->ending.guard_ticks == 0 || app->scene_ticks == LONGEST_GUARD_TICKS) {
        app->ending.guard_is_over = true;
        app->live = false;
    }
}

static bool intercept(App *app, const Event *event, Command command)
{
    if (app->ending.guard_is_over)
        return app_help_or_reload(app, event, command);
    if (is_fresh_press(event) || event->kind == EVENT_CLICK)
        app->ending.guard_ticks = max_int(app->ending.guard_ticks, REST_TICKS);
    return true;
}

static bool has_met_the_boss(const Run *run)
{
    return run->level->has_boss && run->play->status.boss_reached;
}

static void choose(App *app, int id, int turn)
{
    const Run *run = &app->run;

    (void)turn;
    if (id == CHOICE_NEXT)
        app_go(app, &PLAY_SCENE);
    else if (id == CHOICE_AGAIN)
        app_begin_run(app, app->lobby.number, app->lobby.at_boss, run->save.start.difficulty);
    else if (id == CHOICE_CONTINUE)
        app_begin_run(app, run->save.start.number, has_met_the_boss(run),
                      run->save.start.difficulty);
    else if (id == CHOICE_NAME)
        app_call(app, &NAME_SCENE);
    else
        app_choose_common(app, id);
}

static void draw_choices(App *app, const Canvas *screen, const Canvas *card)
{
    const int count = app->choices.count;
    if (app->ending.guard_is_over)
        menu_draw(&app->choices, screen,
                  canvas_window(card, 0, card->height - count, card->width, count));
}

static void offer_next(App *app, Menu *choices)
{
    menu_add(choices, CHOICE_NEXT, 0, "Play the next %s", app->set.game->level_noun);
    app_offer_help(app, choices);
    app_offer_ways_out(app, choices);
}

static void draw_results(App *app, Canvas *screen)
{
    const Run *run = &app->run;
    const Report *report = &app->ending.report;
    const int rows = min_int(report->count, 7);
    const int hint_rows = paint_wrapped_height(RESULTS_WIDTH, run->level->hint);
    const Canvas field = app_draw_run(app, screen);
    Canvas card = paint_card(&field, "CLEARED", INK_GREEN, RESULTS_WIDTH,
                             rows + hint_rows + 6 + app->choices.count);
    int y = 0;

    canvas_text(&card, 0, y++, app->ending.caption.text, INK_BOLD);
    for (int i = 0; i < rows; i++) {
        canvas_text(&card, 2, y, report->rows[i].label, INK_PLAIN);
        canvas_text(&card, 15, y++, report->rows[i].value, report->rows[i].ink);
    }
    canvas_text(&card, 2, y++, paint_record(app->ending.timed, &run->record).text, INK_KEY);
    canvas_text(&card, 0, ++y, paint_caption(&app->set, run->level, run->save.start.number).text,
                INK_YELLOW | INK_BOLD);
    y = paint_wrapped(&card, y + 1, run->level->hint, INK_PLAIN);
    if (run->level->author[0])
        canvas_printf(&card, 0, y, INK_PLAIN, "by %s", run->level->author);
    draw_choices(app, screen, &card);
}

const Scene RESULTS_SCENE = {.enter = enter,
                             .offer = offer_next,
                             .choose = choose,
                             .intercept = intercept,
                             .tick = tick,
                             .draw = draw_results};

static void offer_again(App *app, Menu *choices)
{
    const Run *run = &app->run;
    const int number = run->save.start.number;
    const bool at_boss = has_met_the_boss(run);

    menu_add(choices, CHOICE_AGAIN, 0, "Play again");
    if (run_state(run) == RUN_LOST && (number > app->lobby.number || at_boss > app->lobby.at_boss))
        menu_set_value(menu_add(choices, CHOICE_CONTINUE, 'c', "Continue"), "from %s, score 0",
                       at_boss ? "the boss" : "here");
    if (scores_rank(&run->scores, run->save.run) >= 0)
        menu_add(choices, CHOICE_NAME, 'n', "Sign your score");
    app_offer_ways_out(app, choices);
}

/* As many of the report's rows, from `first` on, as fit a line. Returns the next. */
static int draw_figures(Canvas *card, int y, const Report *report, int first)
{
    char line[GAME_OVER_WIDTH + 1] = "";
    size_t used = 0;
    int row = first;

    for (; row < report->count; row++) {
        const size_t end = used;
        used += (size_t)snprintf(line + end, sizeof line - end, "%s%s %s", end > 0 ? "   " : "",
                                 report->rows[row].label, report->rows[row].value);
        if (used >= sizeof line) {
            line[end] = '\0';
            break;
        }
    }
    canvas_centered(card, y, line, INK_PLAIN);
    return row;
}

static void draw_game_over(App *app, Canvas *screen)
{
    const Run *run = &app->run;
    const bool won = run_state(run) == RUN_WON;
    const int table_rows = run->scores.count > 0 ? run->scores.count + 2 : 0;
    const Canvas field = app_draw_run(app, screen);
    Canvas card =
        paint_card(&field, won ? "GAME OVER: YOU WIN!" : "GAME OVER", won ? INK_GREEN : INK_RED,
                   GAME_OVER_WIDTH, 3 + table_rows + app->choices.count);
    char text[GAME_OVER_WIDTH + 1];

    snprintf(text, sizeof text, "Final score %d%s", run->play->status.carry.score,
             run->save.ranked ? "" : " (practice: not ranked)");
    canvas_centered(&card, 0, text, INK_BOLD);
    draw_figures(&card, 2, &app->ending.report, draw_figures(&card, 1, &app->ending.report, 0));
    paint_scores(&card, 3, &run->scores, scores_rank(&run->scores, run->save.run));
    draw_choices(app, screen, &card);
}

const Scene GAME_OVER_SCENE = {.enter = enter,
                               .offer = offer_again,
                               .choose = choose,
                               .intercept = intercept,
                               .back = app_go_to_menu,
                               .tick = tick,
                               .draw = draw_game_over};
