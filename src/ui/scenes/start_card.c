/* The start card: what is about to be played, its keys and its glyphs. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/themes.h"
#include "os/clock.h"
#include "store/daily.h"
#include "store/format_1.h"
#include "store/known_sets.h"
#include "store/recent_runs.h"
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/reload.h"
#include "ui/run_text.h"
#include "ui/scenery.h"
#include "ui/scenes/map.h"
#include "ui/share.h"

/* A recent run's id is its index. */
enum {
    ITEM_NEW = RECENT_RUNS_MAX,
    ITEM_RUNS,
    ITEM_SET,
    ITEM_MAP,
    ITEM_UPGRADES,
    ITEM_GHOST,
    ITEM_CHARACTER,
    ITEM_DIFFICULTY,
    ITEM_SCHEME
};
enum { HINT_ROW = 1, MENU_ROW = 4, KEYS_ROW = 11, ROOMY_HEIGHT = 26 };
enum { NO_RUN = -1 };

typedef struct {
    Scene scene;
    Selection selection;
    RecentRuns recent;
    int first_run;  /* the run that is offered first, or NO_RUN if a new game is */
    int second_run; /* another that is worth a row, or NO_RUN */
    int number;     /* of the level shown */
    Level *level;
    DailyAttempt daily;
} StartCard;

static bool is_ranked_chapter_or_rush(const RunSummary *run)
{
    return run->status.ranked &&
           (run->header.kind == RUN_CHAPTER || run->header.kind == RUN_BOSSES);
}

static int latest_that(const RecentRuns *recent, bool (*holds)(const RunSummary *run))
{
    for (int i = 0; i < recent->count; i++)
        if (holds(&recent->runs[i]))
            return i;
    return NO_RUN;
}

/* The latest run that began as --start, --trial or --seed now asks. */
static int latest_as_asked(const StartCard *card)
{
    const Selection *selection = &card->selection;
    const int64_t seed = card->scene.ui->seed;

    for (int i = 0; i < card->recent.count; i++) {
        const Start *start = &card->recent.runs[i].header.start;
        if (card->recent.runs[i].header.kind == (int)selection->kind &&
            start->number == selection->number && start->at_boss == selection->at_boss &&
            (seed < 0 || seed == start->seed))
            return i;
    }
    return NO_RUN;
}

/* Resume offers the latest ranked run, unless the player has asked for a different one. */
static void choose_runs(StartCard *card)
{
    const int ranked = latest_that(&card->recent, run_is_ranked_campaign);
    const int chapter = latest_that(&card->recent, is_ranked_chapter_or_rush);
    const int latest = card->recent.count > 0 ? 0 : NO_RUN;

    if (card->selection.is_chosen || card->scene.ui->seed >= 0) {
        card->first_run = latest_as_asked(card);
        card->second_run = ranked;
    } else if (ranked != NO_RUN && chapter != NO_RUN) {
        card->first_run = ranked;
        card->second_run = chapter;
    } else {
        card->first_run = ranked != NO_RUN ? ranked : chapter != NO_RUN ? chapter : latest;
        card->second_run = card->first_run == 0 && card->recent.count > 1 &&
                                   !run_is_ranked_campaign(&card->recent.runs[1])
                               ? 1
                               : latest;
    }
    if (card->second_run == card->first_run)
        card->second_run = NO_RUN;
}

static int latest_practice_of_day(const RecentRuns *recent, int day)
{
    for (int i = 0; i < recent->count; i++) {
        const RunSummary *run = &recent->runs[i];
        if (run->header.kind == RUN_DAILY && run->header.day == day && !run->status.ranked)
            return i;
    }
    return NO_RUN;
}

/* A daily offers its ranked run while that lasts, and after it the latest practice. */
static void choose_daily_run(StartCard *card)
{
    Ui *ui = card->scene.ui;
    const Home *home = &ui->player->home;
    const Selection *selection = &card->selection;
    RunSummary ranked;

    card->daily = daily_attempt(home, selection->set.game, selection->day);
    card->first_run = card->second_run = NO_RUN;
    if (card->daily.run &&
        runs_summarise(&ranked, ui->games, runs_path(&home->state, card->daily.run).text,
                       &(Error){0}) &&
        ranked.status.outcome == OUTCOME_PLAYING) {
        card->recent = (RecentRuns){.runs = {ranked}, .count = 1};
        card->first_run = 0;
    } else if (!daily_is_open(&card->daily, ui->player->is_guest)) {
        card->second_run = latest_practice_of_day(&card->recent, selection->day);
    }
    set_generate_from(&selection->set, daily_seed(selection->day), daily_twist(selection->day));
    if (card->daily.finished)
        share_daily(ui, selection->set.game, selection->day);
}

/* If the player's own set was edited, the run still has its level as it was, under another number
 * perhaps, and goes on as practice. Returns that level, or NULL if there was no edit. */
static Level *level_from_before_edit(RunSummary *run, Ui *ui, const LevelSet *set)
{
    const Path path = runs_path(&ui->player->home.state, run->header.id);
    SetIndex index;
    Replay replay = {0};
    Level *level = NULL;
    Error error;

    if (set_index_build(&index, set, &error) &&
        index.edition.levels != run->header.edition.levels &&
        runs_read(&replay, ui->games, path.text, &error)) {
        const int last = replay.level_count - 1;
        level = replay_load_level(&replay, last, &error);
        run->status.level = set_index_follow(&index, replay.levels[last].key, run->status.level,
                                             run->header.set_length);
        if (run->status.ranked)
            player_notify(ui->player, "The set was edited: Resume makes the run practice.");
        run->status.ranked = false;
    }
    replay_free(&replay);
    set_index_free(&index);
    return level;
}

static void enter(Scene *scene)
{
    StartCard *card = (StartCard *)scene;
    Player *player = scene->ui->player;
    LevelSet *set = &card->selection.set;
    Error error;

    known_sets_identify(&player->home, set);
    format_1_convert(player, set);
    if (set_path(set) && set_has_misnamed_levels(set))
        player_notify(player, SET_MISNAMED_NOTICE);
    card->recent = recent_runs_load(&player->home, set);
    if (card->selection.kind == RUN_DAILY)
        choose_daily_run(card);
    else
        choose_runs(card);
    card->number = card->selection.number;
    free(card->level);
    card->level = NULL;
    if (card->first_run != NO_RUN) {
        RunSummary *run = &card->recent.runs[card->first_run];
        card->level = set_path(set) ? level_from_before_edit(run, scene->ui, set) : NULL;
        card->number = run->status.level;
        replay_choose_levels(&run->header, set);
    }
    if (!card->level)
        card->level = set_load(set, card->number, &error);
    if (!card->level) {
        player_notify_error(player, &error);
        scene_pop(scene);
        return;
    }
    /* The set may have shrunk. */
    card->number = set_clamp_number(set, card->level, card->number);
    card->selection.number = set_clamp_number(set, card->level, card->selection.number);
}

static void close_scene(Scene *scene)
{
    StartCard *card = (StartCard *)scene;

    free(card->level);
    set_close(&card->selection.set);
}

static void add_run(const StartCard *card, Menu *menu, int index, char hotkey, const char *label)
{
    const RunSummary *run = &card->recent.runs[index];
    const char *kind = hotkey != 0 ? NULL : run_text_kind(run);

    menu_set_value(menu_add(menu, index, hotkey, "%s", label), "%s %d, score %d, %s%s%s",
                   card->level->endless ? "wave" : card->selection.set.game->level_noun,
                   run->status.level, run->status.score,
                   DIFFICULTY_NAMES[run->header.start.difficulty], kind ? ", " : "",
                   kind ? kind : "");
}

static bool offers_characters(const StartCard *card)
{
    return card->selection.set.game->characters && !card->level->endless;
}

static const Character *character_of(const StartCard *card)
{
    const Game *game = card->selection.set.game;
    return &game->characters[game_find_character(game, card->scene.ui->player->settings.character)];
}

static void add_ways_to_play(const StartCard *card, Menu *menu)
{
    const bool is_trial = card->selection.kind == RUN_TRIAL;

    if (card->first_run != NO_RUN) {
        add_run(card, menu, card->first_run, 0, "Resume");
        menu_set_value(menu_add(menu, ITEM_NEW, 'n', "New game"), "the saved run is kept");
    } else {
        menu_set_value(menu_add(menu, ITEM_NEW, 0, "Play"), "%spress Space",
                       is_trial ? "the trial: " : "");
    }
    if (card->second_run != NO_RUN) {
        const char *kind = run_text_kind(&card->recent.runs[card->second_run]);
        add_run(card, menu, card->second_run, 'c',
                paint_capitalised(kind ? kind : "saved run").text);
    }
}

static void add_daily(const StartCard *card, Menu *menu)
{
    const Path ranked_run = runs_path(&card->scene.ui->player->home.state, card->daily.run);
    const bool has_ghost = card->daily.run && path_exists(ranked_run.text);
    const bool is_ranked = daily_is_open(&card->daily, card->scene.ui->player->is_guest);

    if (card->first_run != NO_RUN)
        add_run(card, menu, card->first_run, 0, "Resume");
    else
        menu_set_value(menu_add(menu, ITEM_NEW, 0, "Play"), "%s",
                       is_ranked   ? "your one ranked try: press Space"
                       : has_ghost ? "practice, against your ghost"
                                   : "practice");
    if (card->second_run != NO_RUN)
        add_run(card, menu, card->second_run, 'c', "Resume");
}

static void add_set(const LevelSet *set, Menu *menu)
{
    const char *author = set_info(set)->author;

    menu_set_value(menu_add(menu, ITEM_SET, 0, "Level set"), "%s%s%s ...", set->name,
                   author[0] ? " by " : "", author);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const StartCard *card = (const StartCard *)scene;
    const Selection *selection = &card->selection;
    const Settings *settings = &scene->ui->player->settings;
    const bool is_daily = selection->kind == RUN_DAILY;

    (is_daily ? add_daily : add_ways_to_play)(card, menu);
    if (selection->kind == RUN_TRIAL)
        menu_add_dial(menu, ITEM_GHOST, "Ghost", ghost_choice_name(&selection->ghost));
    else if (!is_daily)
        add_set(&selection->set, menu);
    if (selection->set.generator)
        menu_set_value(menu_add(menu, ITEM_UPGRADES, 0, "Upgrades"), "those found so far ...");
    else
        menu_set_value(menu_add(menu, ITEM_MAP, MAP_HOTKEY, "Map"),
                       "levels, trials and medals ...");
    if (offers_characters(card))
        menu_add_dial(menu, ITEM_CHARACTER,
                      paint_capitalised(selection->set.game->character_noun).text,
                      character_of(card)->name);
    if (!is_daily)
        menu_add_dial(menu, ITEM_DIFFICULTY, "Difficulty", DIFFICULTY_NAMES[settings->difficulty]);
    menu_add_dial(menu, ITEM_SCHEME, "Keys", SCHEME_NAMES[settings->scheme]);
    if (card->recent.count > 0 && !is_daily)
        menu_set_value(menu_add(menu, ITEM_RUNS, 0, "Runs"), "resume or watch another ...");
}

static void play(StartCard *card, int id)
{
    Ui *ui = card->scene.ui;
    Selection selection = selection_take(&card->selection);

    scene_remove(&card->scene);
    if (id == ITEM_NEW) {
        play_open_new(ui, &selection, (Difficulty)ui->player->settings.difficulty);
    } else {
        const Path run = runs_path(&ui->player->home.state, card->recent.runs[id].header.id);
        play_open_saved(ui, &selection, &run);
    }
}

static void turn_character(const StartCard *card, Settings *settings, int step)
{
    const Character *all = card->selection.set.game->characters;
    int count = 1;

    while (all[count].name)
        count++;
    snprintf(settings->character, sizeof settings->character, "%s",
             all[dial_step((int)(character_of(card) - all), step, count)].name);
}

static void turn_setting(const StartCard *card, int id, int step)
{
    Settings settings = card->scene.ui->player->settings;

    if (id == ITEM_CHARACTER)
        turn_character(card, &settings, step);
    else if (id == ITEM_DIFFICULTY)
        dial_turn(&settings.difficulty, step, DIFFICULTY_NAMES);
    else
        dial_turn(&settings.scheme, step, SCHEME_NAMES);
    player_change_settings(card->scene.ui->player, &settings);
}

static void choose(Scene *scene, int id, int step)
{
    StartCard *card = (StartCard *)scene;

    if (id <= ITEM_NEW)
        play(card, id);
    else if (id == ITEM_RUNS)
        runs_open(scene->ui);
    else if (id == ITEM_SET)
        set_list_open(scene->ui, &card->selection);
    else if (id == ITEM_MAP)
        map_open(scene, &card->selection, (MapRow){RUN_TRIAL, card->number});
    else if (id == ITEM_UPGRADES)
        upgrade_list_open(scene->ui, card->selection.set.game, NULL);
    else if (id == ITEM_GHOST)
        ghost_choice_turn(&card->selection.ghost, step);
    else
        turn_setting(card, id, step);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    StartCard *card = (StartCard *)scene;

    if (!event_is_press(event) || (command != COMMAND_HELP && command != COMMAND_RELOAD))
        return false;
    if (command == COMMAND_HELP)
        help_open(scene->ui, card->selection.set.game, card->level, false);
    else if (reload_set(scene->ui, &card->selection.set))
        scene_enter(scene);
    return true;
}

/* A gauntlet's levels are not known yet, so it says what a gauntlet is, or today's twist. */
static void draw_introduction(const StartCard *card, Canvas *page)
{
    const Selection *selection = &card->selection;
    const LevelSet *set = &selection->set;
    const Level *level = card->level;
    const Hint hint = hint_expand(page->keys, level->hint);
    const char *blurb = set_info(set)->blurb;
    const char *text = hint.text[0] ? hint.text : blurb[0] ? blurb : set->game->blurb;

    if (selection->kind == RUN_DAILY) {
        const Twist *twist = daily_twist_of(set->game, selection->day);
        canvas_printf(page, 0, 0, STYLE_HEADING, "Daily %s: %s",
                      clock_date_of_day(selection->day).text, twist->name);
        text = twist->blurb;
    } else if (set->generator) {
        canvas_text(page, 0, 0, "The gauntlet", STYLE_HEADING);
        text = GAUNTLET_BLURB;
    } else {
        const int x =
            canvas_text(page, 0, 0, paint_caption(set, level, card->number).text, STYLE_HEADING);
        if (level->author[0])
            canvas_printf(page, x, 0, STYLE_TEXT, " by %s", level->author);
    }
    if (menu_current(&card->scene.menu)->id == ITEM_CHARACTER)
        paint_wrapped(page, HINT_ROW, character_of(card)->blurb, STYLE_VALUE);
    else if (menu_current(&card->scene.menu)->id == ITEM_SET && blurb[0])
        paint_wrapped(page, HINT_ROW, blurb, STYLE_VALUE);
    else
        paint_wrapped(page, HINT_ROW, text, STYLE_TEXT);
}

static void draw(Scene *scene, Canvas *screen)
{
    const StartCard *card = (const StartCard *)scene;
    const LevelSet *set = &card->selection.set;
    const Level *level = card->level;
    char footer[TEXT_SIZE(96)];
    Legend legend = {0};

    screen->theme = theme_for(screen->theme->look, set->game, level);
    snprintf(footer, sizeof footer, "Esc menu   %s",
             key_help_footer(scene->ui, set, COMMAND_HELP, NULL).text);
    Canvas side;
    Canvas page = page_draw_wide(screen, paint_capitalised(set->game->name).text, footer, &side);
    draw_introduction(card, &page);

    const int gap = page.height >= ROOMY_HEIGHT ? 1 : 0;
    const int keys_row = KEYS_ROW + 2 * gap;
    const int legend_row = keys_row + 1 + KEY_HELP_ROWS + gap;
    const int menu_row = clamp_int(keys_row - scene->menu.count, MENU_ROW - 1, MENU_ROW);
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, menu_row, page.width, keys_row - menu_row));

    paint_rule(&page, keys_row, "Keys");
    key_help_draw(canvas_window(&page, 0, keys_row + 1, page.width, KEY_HELP_ROWS), scene->ui,
                  set->game, level);
    paint_rule(&page, legend_row, "What is what");
    set->game->legend(level, &legend);
    paint_legend(canvas_window(&page, 0, legend_row + 1, page.width, page.height), &legend, 0);
    if (side.height >= FIELD_ROWS)
        scenery_preview(side, set->game, level, card->number);
}

static const SceneType START_CARD = {.size = sizeof(StartCard),
                                     .enter = enter,
                                     .close = close_scene,
                                     .fill_menu = fill_menu,
                                     .choose = choose,
                                     .input = input,
                                     .back = scene_pop,
                                     .draw = draw};

void start_card_open(Ui *ui, Selection *selection)
{
    scene_push(ui, &START_CARD, &(StartCard){.selection = selection_take(selection)});
}

/* A chosen run was a ghost for one row of the map only. */
void start_card_open_map(Ui *ui, Selection *selection)
{
    const MapRow row = {selection->kind == RUN_CAMPAIGN ? RUN_TRIAL : selection->kind,
                        selection->number};
    const GhostKind ghost =
        selection->ghost.kind == GHOST_FILE ? GHOST_BEST : selection->ghost.kind;
    StartCard *card = scene_push(
        ui, &START_CARD,
        &(StartCard){
            .selection = {.set = set_take(&selection->set), .number = 1, .ghost.kind = ghost}});

    if (card && ui->top == &card->scene)
        map_open(&card->scene, &card->selection, row);
}
