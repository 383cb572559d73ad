/* The cards after a level: its results, and game over. */
#include <stdio.h>

#include "ui/paint.h"
#include "ui/scenes/play.h"

/* These cards open by themselves, while the player may still be tapping. So they show no menu until
 * the taps have stopped for a moment. */
enum { LOCK_TICKS = 45, REST_TICKS = 20, MAX_LOCK_TICKS = 180 };

enum { RESULTS_WIDTH = 44, GAME_OVER_WIDTH = 54 };
enum { ITEM_NEXT, ITEM_AGAIN, ITEM_CONTINUE, ITEM_NAME, ITEM_WATCH };

typedef struct {
    Scene scene;
    PlayScene *play;
    int lock_ticks; /* until it takes keys */

    Report report; /* the level's figures, or on game over the whole run's */

    /* Of the level that has ended. The run may already be in the next. */
    Caption caption;
    bool timed;
} EndingCard;

static Deadline deadline(const Scene *scene)
{
    const EndingCard *card = (const EndingCard *)scene;
    return (Deadline){.kind = card->lock_ticks > 0 ? WAKE_NEXT_FRAME : WAKE_ON_INPUT};
}

static void tick(Scene *scene)
{
    EndingCard *card = (EndingCard *)scene;
    card->lock_ticks = scene->ticks < MAX_LOCK_TICKS ? card->lock_ticks - 1 : 0;
}

static bool input(Scene *scene, const Event *event, Command command)
{
    EndingCard *card = (EndingCard *)scene;

    if (card->lock_ticks == 0)
        return play_common_key(card->play, event, command);
    if (event_is_press(event) || event->kind == EVENT_CLICK)
        card->lock_ticks = max_int(card->lock_ticks, REST_TICKS);
    return true;
}

static bool has_met_the_boss(const Run *run)
{
    return run->level->has_boss && run->play->status.boss_reached;
}

static void choose(Scene *scene, int id, int step)
{
    PlayScene *play = ((EndingCard *)scene)->play;
    const Run *run = &play->saved.run;

    (void)step;
    if (id == ITEM_NEXT)
        scene_pop(scene);
    else if (id == ITEM_AGAIN)
        play_again(play, play->selection.number, play->selection.at_boss);
    else if (id == ITEM_CONTINUE)
        play_again(play, run->position, has_met_the_boss(run));
    else if (id == ITEM_NAME)
        name_open(scene->ui);
    else if (id == ITEM_WATCH)
        viewer_open_file(scene->ui, &play->saved.file.path);
    else
        play_choose_common(play, id);
}

static void draw_menu(EndingCard *ending, const Canvas *screen, const Canvas *card)
{
    Menu *menu = &ending->scene.menu;

    if (ending->lock_ticks == 0)
        menu_draw(menu, screen,
                  canvas_window(card, 0, card->height - menu->count, card->width, menu->count));
}

static void fill_results_menu(Scene *scene, Menu *menu)
{
    const PlayScene *play = ((EndingCard *)scene)->play;

    menu_add(menu, ITEM_NEXT, 0, "Play the next %s", play->selection.set.game->level_noun);
    play_add_help(play, menu);
    play_add_exits(play, menu);
}

static void draw_results(Scene *scene, Canvas *screen)
{
    EndingCard *ending = (EndingCard *)scene;
    const SavedRun *saved = &ending->play->saved;
    const Run *run = &saved->run;
    const Report *report = &ending->report;
    const int rows = min_int(report->count, 7);
    const Hint hint = hint_expand(screen->keys, run->level->hint);
    const int hint_rows = paint_wrapped_height(RESULTS_WIDTH, hint.text);
    const Canvas field = play_draw_level(ending->play, screen);
    Canvas card = paint_card(&field, "CLEARED", INK_GREEN, RESULTS_WIDTH,
                             rows + hint_rows + 6 + scene->menu.count);
    int y = 0;

    canvas_text(&card, 0, y++, ending->caption.text, INK_BOLD);
    for (int i = 0; i < rows; i++) {
        canvas_text(&card, 2, y, report->rows[i].label, INK_PLAIN);
        canvas_text(&card, 15, y++, report->rows[i].value, report->rows[i].ink);
    }
    canvas_text(&card, 2, y++, paint_record(ending->timed, &saved->record).text, INK_KEY);
    canvas_text(&card, 0, ++y, paint_caption(run->set, run->level, run->position).text,
                INK_YELLOW | INK_BOLD);
    y = paint_wrapped(&card, y + 1, hint.text, INK_PLAIN);
    if (run->level->author[0])
        canvas_printf(&card, 0, y, INK_PLAIN, "by %s", run->level->author);
    draw_menu(ending, screen, &card);
}

static const SceneType RESULTS = {.size = sizeof(EndingCard),
                                  .fill_menu = fill_results_menu,
                                  .choose = choose,
                                  .input = input,
                                  .deadline = deadline,
                                  .tick = tick,
                                  .draw = draw_results};

/* The player may be back from typing a new name. */
static void enter_game_over(Scene *scene)
{
    saved_run_enter_score(&((EndingCard *)scene)->play->saved);
}

static void fill_game_over_menu(Scene *scene, Menu *menu)
{
    const PlayScene *play = ((EndingCard *)scene)->play;
    const Run *run = &play->saved.run;
    const bool at_boss = has_met_the_boss(run);
    const bool got_further =
        run->position > play->selection.number || at_boss > play->selection.at_boss;

    menu_add(menu, ITEM_AGAIN, 0, "Play again");
    if (run_state(run) == RUN_LOST && got_further)
        menu_set_value(menu_add(menu, ITEM_CONTINUE, 'c', "Continue"), "from %s, score 0",
                       at_boss ? "the boss" : "here");
    if (scores_rank(&play->saved.scores, play->saved.header.id) >= 0)
        menu_add(menu, ITEM_NAME, 'n', "Sign your score");
    if (play->saved.save_result == SAVE_DONE)
        menu_add(menu, ITEM_WATCH, 'v', "View the replay");
    play_add_exits(play, menu);
}

/* Draws as many of the report's rows, from `first` on, as fit one line. Returns the next row. */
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

static void draw_game_over(Scene *scene, Canvas *screen)
{
    EndingCard *ending = (EndingCard *)scene;
    const SavedRun *saved = &ending->play->saved;
    const bool won = run_state(&saved->run) == RUN_WON;
    const int room = FIELD_ROWS - 5 - scene->menu.count;
    const int table_rows =
        saved->scores.count > 0 ? min_int(min_int(saved->scores.count, SCORES_KEPT) + 2, room) : 0;
    const Canvas field = play_draw_level(ending->play, screen);
    Canvas card =
        paint_card(&field, won ? "GAME OVER: YOU WIN!" : "GAME OVER", won ? INK_GREEN : INK_RED,
                   GAME_OVER_WIDTH, 3 + table_rows + scene->menu.count);
    char text[GAME_OVER_WIDTH + 1];

    snprintf(text, sizeof text, "Final score %d%s", saved->run.play->status.carry.score,
             saved->recorder.ranked ? "" : " (practice: not ranked)");
    canvas_centered(&card, 0, text, INK_BOLD);
    draw_figures(&card, 2, &ending->report, draw_figures(&card, 1, &ending->report, 0));
    paint_scores(canvas_window(&card, 0, 3, card.width, table_rows - 1), &saved->scores,
                 scores_rank(&saved->scores, saved->header.id));
    draw_menu(ending, screen, &card);
}

static const SceneType GAME_OVER = {.size = sizeof(EndingCard),
                                    .enter = enter_game_over,
                                    .fill_menu = fill_game_over_menu,
                                    .choose = choose,
                                    .input = input,
                                    .back = scene_pop_to_title,
                                    .deadline = deadline,
                                    .tick = tick,
                                    .draw = draw_game_over};

static Report report_of_run(const Run *run)
{
    const Game *game = run->set->game;
    const RunTotals totals = run_totals(run);
    Report report = {.count = 0};

    if (run->set->count > 1 || run->level->endless)
        report_add(&report, "CLEARED", INK_PLAIN, "%d %s%s", totals.levels_won,
                   run->level->endless ? "wave" : game->level_noun,
                   totals.levels_won == 1 ? "" : "s");
    report_add_time(&report, "RUN TIME", INK_PLAIN, totals.ticks);
    for (int i = 0; i < STAT_COUNT && game->stats[i].label; i++)
        report_add(&report, game->stats[i].label, INK_PLAIN, "%d", totals.stats[i]);
    return report;
}

void ending_open(PlayScene *play)
{
    Ui *ui = play->scene.ui;
    const Run *run = &play->saved.run;
    const bool endless = run->level->endless;
    const bool has_next = run_state(run) == RUN_LEVEL_WON;
    EndingCard card = {.play = play,
                       .lock_ticks = LOCK_TICKS,
                       .caption = paint_caption(run->set, run->level, run->position),
                       .timed = run->level->timed};
    Error error;

    run->set->game->report(run->play->state, run->level, &card.report);
    const bool goes_on = has_next && saved_run_advance(&play->saved, &error);
    if (goes_on && endless)
        return;
    if (has_next && !goes_on) {
        /* The run stays unfinished, and goes on once its next level loads. */
        player_notify_error(ui->player, &error);
        scene_pop_to_title(&play->scene);
        return;
    }
    if (!goes_on) {
        saved_run_end(&play->saved);
        card.report = report_of_run(run);
        play_note_exit_message(play);
    }
    keyboard_release_all(&run->play->keyboard);
    scene_push(ui, goes_on ? &RESULTS : &GAME_OVER, &card);
}
