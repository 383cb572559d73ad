/* The card after a trial: the result, its medal, the splits and the top ten. */
#include <stdlib.h>

#include "engine/medals.h"
#include "store/campaign_map.h"
#include "ui/hud.h"
#include "ui/key_help.h"
#include "ui/result_text.h"
#include "ui/scenes/endings.h"

enum { ITEM_NEXT, ITEM_RETRY, ITEM_GHOST, ITEM_NAME };
enum { TABLE_ROWS = 4, SPLIT_COLUMNS = 15 };

static bool is_next_open(PlayScene *play)
{
    const Run *run = &play->saved.run;
    CampaignMap map = {0};

    campaign_map_load(&map, play->scene.ui->player, run->set, run->start.difficulty);

    const MapLevel *next = run->position < map.count ? &map.levels[run->position] : NULL;
    /* A guest has no progress, but has just cleared this level. */
    const bool is_open =
        next && (next->is_open || next->needs_gems == 0) && !next->survival && !next->endless;
    campaign_map_free(&map);
    return is_open;
}

static void fill_menu(Scene *scene, Menu *menu)
{
    PlayScene *play = ((EndingCard *)scene)->play;
    const SavedRun *saved = &play->saved;

    key_help_add_item(scene->ui, menu, ITEM_RETRY, COMMAND_RELOAD, "Retry");
    if (is_next_open(play))
        menu_add(menu, ITEM_NEXT, 'n', "Next %s", saved->run.set->game->level_noun);
    menu_add_dial(menu, ITEM_GHOST, "Ghost", ghost_choice_name(&play->selection.ghost));
    if (scores_rank(&saved->scores, saved->header.id) >= 0 &&
        !scene->ui->player->settings.name[0] && !player_is_visitor(scene->ui->player))
        menu_add(menu, ITEM_NAME, 0, "Sign your result");
    play_add_replay(play, menu);
    play_add_map(play, menu);
    play_add_exits(play, menu);
}

static void play_next(PlayScene *play)
{
    Selection *selection = &play->selection;

    if (selection->ghost.kind == GHOST_FILE)
        selection->ghost.kind = GHOST_BEST;
    selection->number = play->saved.run.position + 1;
    play_again(play, selection->number, false);
}

static void choose(Scene *scene, int id, int step)
{
    PlayScene *play = ((EndingCard *)scene)->play;

    if (id == ITEM_NEXT)
        play_next(play);
    else if (id == ITEM_RETRY)
        play_retry(play);
    else if (id == ITEM_GHOST)
        ghost_choice_turn(&play->selection.ghost, step);
    else if (id == ITEM_NAME)
        name_open(scene->ui);
    else
        play_choose_common(play, id);
}

static void back(Scene *scene)
{
    play_open_map(((EndingCard *)scene)->play);
}

static void draw_result(const EndingCard *ending, Canvas *card, int y)
{
    const SavedRun *saved = &ending->play->saved;
    const Race *race = &ending->play->race;
    const Play *play = saved->run.play;
    const bool timed = ending->timed;
    const int result = timed ? play_timer(play) : play->status.carry.score;
    const bool is_ahead = !result_beats(timed, race->target, result);
    int x = canvas_printf(card, 0, y, STYLE_STRONG, "%s %s  ", timed ? "Time" : "Score",
                          result_text(timed, result).text);

    if (ending_is_record(ending))
        x = canvas_text(card, x, y, "New record!  ", STYLE_GOOD);
    else if (!saved->recorder.ranked)
        x = canvas_text(card, x, y, "practice  ", STYLE_NOTE);
    if (race->target > 0)
        canvas_printf(card, x, y, is_ahead ? STYLE_GOOD : STYLE_BAD, "%s %s %s",
                      margin_text(timed, abs(result - race->target)).text,
                      is_ahead ? "ahead of" : "behind", result_text(timed, race->target).text);
}

/* As many of the last as fit. */
static void draw_splits(const Race *race, Canvas *card, int y)
{
    int x = canvas_text(card, 0, y, "Splits ", STYLE_NOTE);

    for (int i = max_int(0, race->split_count - (card->width - x) / SPLIT_COLUMNS);
         i < race->split_count; i++)
        x = canvas_printf(card, x, y, split_style(&race->splits[i]), "%s  ",
                          split_text(&race->splits[i]).text);
}

static void draw(Scene *scene, Canvas *screen)
{
    static const char *const BANNERS[MEDAL_COUNT] = {"CLEARED", "BRONZE", "SILVER", "GOLD",
                                                     "BOT MEDAL"};
    EndingCard *ending = (EndingCard *)scene;
    const SavedRun *saved = &ending->play->saved;
    const Race *race = &ending->play->race;
    const Medal medal = ending_medal(ending);
    const int medal_rows = paint_medals(&(Canvas){0}, 0, &ending->medals, ending->timed, medal);
    const int text_rows = 3 + medal_rows + (race->split_count > 0);
    const int room =
        hud_field(screen, saved->run.set->game).height - 4 - text_rows - scene->menu.count;
    const int table_rows =
        saved->scores.count > 0 ? min_int(min_int(saved->scores.count, TABLE_ROWS) + 1, room) : 0;
    const int height = text_rows + table_rows + 1 + scene->menu.count;
    const Canvas under = ending_draw_surroundings(ending, screen, true, BANNERS[medal], height);
    Canvas card =
        card_draw(&under, BANNERS[medal], medal == MEDAL_NONE ? STYLE_GOOD : medal_style(medal),
                  ENDING_WIDTH, height);

    canvas_text(&card, 0, 0, ending->caption.text, STYLE_HEADING);
    draw_result(ending, &card, 1);
    if (race->split_count > 0)
        draw_splits(race, &card, 2);
    paint_medals(&card, text_rows - 1 - medal_rows, &ending->medals, ending->timed, medal);
    ending_draw_figures(&card, text_rows - 1, &ending->report, ending->timed);
    paint_scores(canvas_window(&card, 0, text_rows, card.width, table_rows), &saved->scores,
                 scores_rank(&saved->scores, saved->header.id));
    ending_draw_menu(ending, screen, &card);
}

const SceneType TRIAL_CARD = {.size = sizeof(EndingCard),
                              .enter = ending_enter,
                              .fill_menu = fill_menu,
                              .choose = choose,
                              .input = ending_input,
                              .back = back,
                              .deadline = ending_deadline,
                              .tick = ending_tick,
                              .draw = draw};
