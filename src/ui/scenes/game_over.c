/* The card after a run: its figures and its table. */
#include <stdio.h>

#include "ui/hud.h"
#include "ui/scenes/endings.h"

enum { ITEM_AGAIN, ITEM_CONTINUE, ITEM_NAME };

static bool has_met_the_boss(const Run *run)
{
    return run->level->has_boss && run->play->status.boss_reached;
}

static void choose(Scene *scene, int id, int step)
{
    PlayScene *play = ((EndingCard *)scene)->play;
    const Run *run = &play->saved.run;

    (void)step;
    if (id == ITEM_AGAIN)
        play_again(play, play->selection.number, play->selection.at_boss);
    else if (id == ITEM_CONTINUE)
        play_again(play, run->position, has_met_the_boss(run));
    else if (id == ITEM_NAME)
        name_open(scene->ui);
    else
        play_choose_common(play, id);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const PlayScene *play = ((EndingCard *)scene)->play;
    const Run *run = &play->saved.run;
    const bool at_boss = has_met_the_boss(run);
    const bool got_further =
        run->position > play->selection.number || at_boss > play->selection.at_boss;

    menu_set_value(menu_add(menu, ITEM_AGAIN, 0, "Play again"), "%s",
                   run->kind == RUN_DAILY ? "as practice" : "");
    if (run_state(run) == RUN_LOST && got_further && !run->set->generator)
        menu_set_value(menu_add(menu, ITEM_CONTINUE, 'c', "Continue"), "from %s, score 0",
                       at_boss ? "the boss" : "here");
    if (scores_rank(&play->saved.scores, play->saved.header.id) >= 0 &&
        !player_is_visitor(scene->ui->player))
        menu_add(menu, ITEM_NAME, 'n', "Sign your score");
    play_add_replay(play, menu);
    play_add_map(play, menu);
    play_add_exits(play, menu);
}

static const char *remark_on_score(const SavedRun *saved)
{
    const int rank = scores_rank(&saved->scores, saved->header.id);

    if (!saved->recorder.ranked)
        return " (practice: not ranked)";
    /* Giving up a life can cost points. */
    if (rank >= 0 && saved->scores.rows[rank].score > saved->run.play->status.carry.score)
        return " (the table keeps its best)";
    return saved->scores.current_count > 1 && rank == 0 ? ": a new record!" : "";
}

static void draw(Scene *scene, Canvas *screen)
{
    EndingCard *ending = (EndingCard *)scene;
    const SavedRun *saved = &ending->play->saved;
    const bool won = run_state(&saved->run) == RUN_WON || run_has_won_gauntlet(&saved->run);
    const int field_rows = hud_field(screen, saved->run.set->game).height;
    /* A win's banner is worth more than the rest of the table. */
    const int room = field_rows - 5 - scene->menu.count - (won ? BANNER_ROWS : 0);
    const int table_rows =
        saved->scores.count > 0 ? min_int(min_int(saved->scores.count, SCORES_KEPT) + 2, room) : 0;
    const int height = 3 + table_rows + scene->menu.count;
    const Canvas under =
        ending_draw_surroundings(ending, screen, won, won ? "YOU WIN!" : "GAME OVER", height);
    Canvas card = card_draw(&under, won ? "GAME OVER: YOU WIN!" : "GAME OVER",
                            won ? STYLE_HEADING : STYLE_BAD, ENDING_WIDTH, height);
    char text[ENDING_WIDTH + 1];

    snprintf(text, sizeof text, "Final score %d%s", saved->run.play->status.carry.score,
             remark_on_score(saved));
    canvas_centered(&card, 0, text, STYLE_STRONG);
    ending_draw_figures(&card, 2, &ending->report,
                        ending_draw_figures(&card, 1, &ending->report, 0));
    paint_scores(canvas_window(&card, 0, 3, card.width, table_rows - 1), &saved->scores,
                 scores_rank(&saved->scores, saved->header.id));
    ending_draw_menu(ending, screen, &card);
}

const SceneType GAME_OVER_CARD = {.size = sizeof(EndingCard),
                                  .enter = ending_enter,
                                  .fill_menu = fill_menu,
                                  .choose = choose,
                                  .input = ending_input,
                                  .back = scene_pop_to_title,
                                  .deadline = ending_deadline,
                                  .tick = ending_tick,
                                  .draw = draw};
