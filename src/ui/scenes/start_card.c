/* The start card: what is about to be played, its keys and its glyphs. */
#include <stdio.h>
#include <stdlib.h>

#include "store/saves.h"
#include "ui/key_help.h"
#include "ui/reload.h"
#include "ui/scenes.h"

enum { ITEM_RESUME, ITEM_NEW, ITEM_SET, ITEM_LEVEL, ITEM_DIFFICULTY, ITEM_SCHEME };
enum { HINT_ROW = 1, MENU_ROW = 4, KEYS_ROW = 11, LEGEND_ROW = 15 };

typedef struct {
    Scene scene;
    Selection selection;
    Level *level; /* the one shown */
    Save save;    /* without its inputs */
} StartCard;

/* Resume comes first unless --start, --seed or the level list asks for a different run. */
static bool resume_comes_first(const StartCard *card)
{
    const Selection *selection = &card->selection;
    const int64_t seed = card->scene.ui->seed;
    const bool same_level = selection->number == card->save.first_level && !selection->at_boss;

    return card->save.run != 0 && (!selection->is_chosen || same_level) &&
           (seed < 0 || seed == card->save.first_seed);
}

static int number_shown(const StartCard *card)
{
    return resume_comes_first(card) ? card->save.start.number : card->selection.number;
}

static void enter(Scene *scene)
{
    StartCard *card = (StartCard *)scene;
    Player *player = scene->ui->player;
    const LevelSet *set = &card->selection.set;
    Error error;

    if (!saves_load(&card->save, &player->home, set, &error))
        player_trouble(player, "read", STORED_RUN, &error);
    input_log_free(&card->save.inputs);
    free(card->level);
    card->level = set_load(set, number_shown(card), &error);
    if (!card->level) {
        player_notify_error(player, &error);
        scene_pop(scene);
        return;
    }
    /* The set may have shrunk. */
    card->selection.number = set_clamp_number(set, card->level, card->selection.number);
    card->save.start.number = set_clamp_number(set, card->level, card->save.start.number);
}

static void close_scene(Scene *scene)
{
    StartCard *card = (StartCard *)scene;

    free(card->level);
    set_close(&card->selection.set);
}

static void add_saved_run(const StartCard *card, Menu *menu, char hotkey, const char *label)
{
    const Save *save = &card->save;

    menu_set_value(menu_add(menu, ITEM_RESUME, hotkey, "%s", label), "%s %d, score %d, %s",
                   card->level->endless ? "wave" : card->selection.set.game->level_noun,
                   save->start.number, save->score_reached,
                   DIFFICULTY_NAMES[save->start.difficulty]);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const StartCard *card = (const StartCard *)scene;
    const Selection *selection = &card->selection;
    const Settings *settings = &scene->ui->player->settings;

    if (resume_comes_first(card)) {
        add_saved_run(card, menu, 0, "Resume");
        menu_add(menu, ITEM_NEW, 'n', "New game");
    } else if (card->save.run != 0) {
        menu_set_value(menu_add(menu, ITEM_NEW, 0, "Play"), "in place of the saved run");
        add_saved_run(card, menu, 'c', "Saved run");
    } else {
        menu_set_value(menu_add(menu, ITEM_NEW, 0, "Play"), "press Space");
    }
    menu_set_value(menu_add(menu, ITEM_SET, 0, "Level set"), "%s ...", selection->set.name);
    menu_set_value(menu_add(menu, ITEM_LEVEL, 0, "Start at"), "%d%s ...", selection->number,
                   selection->at_boss ? ", the boss" : "");
    menu_add_dial(menu, ITEM_DIFFICULTY, "Difficulty", DIFFICULTY_NAMES[settings->difficulty]);
    menu_add_dial(menu, ITEM_SCHEME, "Keys", SCHEME_NAMES[settings->scheme]);
}

static void play(StartCard *card, bool resume)
{
    Ui *ui = card->scene.ui;
    Selection selection = selection_take(&card->selection);

    scene_remove(&card->scene);
    if (resume)
        play_open_saved(ui, &selection);
    else
        play_open_new(ui, &selection, (Difficulty)ui->player->settings.difficulty);
}

static void choose(Scene *scene, int id, int step)
{
    StartCard *card = (StartCard *)scene;
    Settings settings = scene->ui->player->settings;

    if (id == ITEM_RESUME || id == ITEM_NEW) {
        play(card, id == ITEM_RESUME);
    } else if (id == ITEM_SET) {
        set_list_open(scene->ui, &card->selection);
    } else if (id == ITEM_LEVEL) {
        level_list_open(scene->ui, &card->selection);
    } else {
        if (id == ITEM_DIFFICULTY)
            dial_turn(&settings.difficulty, step, DIFFICULTY_NAMES);
        else
            dial_turn(&settings.scheme, step, SCHEME_NAMES);
        player_change_settings(scene->ui->player, &settings);
    }
}

static bool input(Scene *scene, const Event *event, Command command)
{
    StartCard *card = (StartCard *)scene;

    if (!event_is_press(event) || (command != COMMAND_HELP && command != COMMAND_RELOAD))
        return false;
    if (command == COMMAND_HELP)
        help_open(scene->ui, card->selection.set.game, card->level);
    else if (reload_set(scene->ui, &card->selection.set))
        scene_enter(scene);
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    const StartCard *card = (const StartCard *)scene;
    const LevelSet *set = &card->selection.set;
    const Level *level = card->level;
    char footer[128];
    Legend legend = {0};

    snprintf(footer, sizeof footer, "Esc menu   %s",
             key_help_footer(scene->ui, set, COMMAND_HELP).text);
    Canvas page = paint_page(screen, paint_capitalised(set->game->name).text, footer);
    const int x = canvas_text(&page, 0, 0, paint_caption(set, level, number_shown(card)).text,
                              INK_YELLOW | INK_BOLD);
    if (level->author[0])
        canvas_printf(&page, x, 0, INK_PLAIN, " by %s", level->author);
    paint_wrapped(&page, HINT_ROW, level->hint[0] ? level->hint : set->game->blurb, INK_PLAIN);
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, MENU_ROW, page.width, KEYS_ROW - MENU_ROW));

    paint_rule(&page, KEYS_ROW, "Keys");
    key_help_draw(canvas_window(&page, 0, KEYS_ROW + 1, page.width, KEY_HELP_ROWS), scene->ui,
                  set->game);
    paint_rule(&page, LEGEND_ROW, "What is what");
    set->game->legend(level, &legend);
    paint_legend(canvas_window(&page, 0, LEGEND_ROW + 1, page.width, page.height), &legend, 0);
}

void start_card_open(Ui *ui, Selection *selection)
{
    static const SceneType START_CARD = {.size = sizeof(StartCard),
                                         .enter = enter,
                                         .close = close_scene,
                                         .fill_menu = fill_menu,
                                         .choose = choose,
                                         .input = input,
                                         .back = scene_pop,
                                         .draw = draw};

    scene_push(ui, &START_CARD, &(StartCard){.selection = selection_take(selection)});
}
