/* The Runs page, and the card for one of its runs. */
#include <stdio.h>

#include "store/format_1.h"
#include "ui/page.h"
#include "ui/resume.h"
#include "ui/run_text.h"
#include "ui/scenes.h"

/* On the page, a run's id is its index. */
enum { ITEM_RESUME, ITEM_WATCH, ITEM_KEEP, ITEM_ASK, ITEM_DELETE, ITEM_CANCEL, ITEM_BACK };
enum { NOTE_ROWS = 3, CARD_WIDTH = 44 };

typedef struct {
    Scene scene;
    RunList list;
} RunsScene;

typedef struct {
    Scene scene;
    RunSummary *run;
    Path path;
    bool is_asking; /* whether to delete it */
    bool has_row;
} RunCard;

static void draw_page(Scene *scene, Canvas *screen)
{
    Canvas page = page_draw(screen, "Runs", "Space choose   Del delete   Esc back");
    char note[200];

    if (scene->menu.count == 0)
        canvas_centered(&page, 7, "No runs yet. Every game that you play appears here.",
                        STYLE_TEXT);
    else
        canvas_text(&page, 2, 0, RUN_TEXT_HEADING, STYLE_KEY);
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, 1, page.width, page.height - NOTE_ROWS - 2));
    snprintf(note, sizeof note,
             "Unfinished ranked runs, those with a record or a score, and those marked to keep (*) "
             "stay until you delete them. Of the others, the latest %d are kept.",
             RUNS_KEPT);
    paint_wrapped(&page, page.height - NOTE_ROWS, note, STYLE_NOTE);
}

static void fill_card(Scene *scene, Menu *menu)
{
    const RunCard *card = (const RunCard *)scene;

    if (card->is_asking) {
        menu_add(menu, ITEM_CANCEL, 'n', "No, leave it");
        menu_add(menu, ITEM_DELETE, 'y', "Yes, delete it");
        return;
    }
    if (card->run->status.outcome == OUTCOME_PLAYING)
        menu_add(menu, ITEM_RESUME, 0, "Resume");
    menu_add(menu, ITEM_WATCH, 'v', "Watch");
    menu_add(menu, ITEM_KEEP, 0, card->run->is_kept ? "Take off the mark to keep" : "Mark to keep");
    menu_add(menu, ITEM_ASK, 0, "Delete ...");
    menu_add(menu, ITEM_BACK, 0, "Back");
}

static void choose_on_card(Scene *scene, int id, int step)
{
    RunCard *card = (RunCard *)scene;
    Error error;

    (void)step;
    if (id == ITEM_RESUME) {
        resume_run(scene->ui, &card->path);
    } else if (id == ITEM_WATCH) {
        viewer_open_file(scene->ui, &card->path);
    } else if (id == ITEM_ASK) {
        card->is_asking = true;
        scene->menu.cursor = 0;
    } else {
        if ((id == ITEM_KEEP && !runs_set_kept(card->path.text, !card->run->is_kept, &error)) ||
            (id == ITEM_DELETE && !runs_delete(card->path.text, &error)))
            player_notify_error(scene->ui->player, &error);
        scene_pop(scene);
    }
}

static void draw_card(Scene *scene, Canvas *screen)
{
    const RunCard *card = (const RunCard *)scene;
    const RunSummary *run = card->run;
    const int rows = scene->menu.count;

    page_draw(screen, "Runs", "Space choose   Esc back");
    Canvas inside = card_draw(screen, card->is_asking ? "Delete this run for good?" : "Run",
                              card->is_asking ? STYLE_BAD : STYLE_TITLE, CARD_WIDTH, rows + 5);
    canvas_printf(&inside, 0, 0, STYLE_STRONG, "%s, %s",
                  paint_capitalised(run->header.game->name).text, run->header.set_name);
    canvas_printf(&inside, 0, 1, STYLE_TEXT, "%s %d, score %d, begun %s",
                  run->header.game->level_noun, run->status.level, run->status.score,
                  run->header.date);
    canvas_text(&inside, 0, 2, run_text_details(run).text, STYLE_TEXT);
    if (card->is_asking && run->header.kind == RUN_DAILY && run->status.ranked)
        canvas_text(&inside, 0, 3, "That day's ranked try stays spent.", STYLE_BAD);
    if (card->is_asking && card->has_row)
        canvas_text(&inside, 0, 4, "Its row in the scores will have no replay.", STYLE_BAD);
    menu_draw(&scene->menu, screen, canvas_window(&inside, 0, 5, inside.width, rows));
}

static void note_row(void *context, uint64_t run)
{
    RunCard *card = context;
    card->has_row |= run == card->run->header.id && !card->run->is_copy;
}

static void open_card(RunsScene *runs, int index, bool to_delete)
{
    static const SceneType RUN_CARD = {.size = sizeof(RunCard),
                                       .fill_menu = fill_card,
                                       .choose = choose_on_card,
                                       .back = scene_pop,
                                       .draw = draw_card};
    RunSummary *run = &runs->list.runs[index];
    const Path folder = runs_folder(&runs->scene.ui->player->home);
    RunCard card = {
        .run = run, .path = path_join(&folder, "%s", run->file_name), .is_asking = to_delete};

    scores_find_runs(&runs->scene.ui->player->home, runs->scene.ui->games, note_row, &card);
    scene_push(runs->scene.ui, &RUN_CARD, &card);
}

static void close_page(Scene *scene)
{
    runs_list_free(&((RunsScene *)scene)->list);
}

static void enter_page(Scene *scene)
{
    RunsScene *runs = (RunsScene *)scene;
    Player *player = scene->ui->player;

    close_page(scene);
    runs->list = runs_list(&player->home, scene->ui->games);
    if (runs->list.unreadable > 0)
        player_trouble(player, "read", STORED_RUN, &runs->list.error);
}

static void fill_page(Scene *scene, Menu *menu)
{
    const RunList *list = &((const RunsScene *)scene)->list;

    for (int i = 0; i < list->count; i++)
        menu_add(menu, i, 0, "%s", run_text_row(&list->runs[i]).text);
}

static void choose_on_page(Scene *scene, int id, int step)
{
    (void)step;
    open_card((RunsScene *)scene, id, false);
}

static bool input_on_page(Scene *scene, const Event *event, Command command)
{
    (void)command;
    if (!event_is_press(event) || event->key != KEYCODE_DELETE || scene->menu.count == 0)
        return false;
    open_card((RunsScene *)scene, scene->menu.cursor, true);
    return true;
}

void runs_open(Ui *ui)
{
    static const SceneType RUNS = {.size = sizeof(RunsScene),
                                   .keeps_cursor = true,
                                   .enter = enter_page,
                                   .close = close_page,
                                   .fill_menu = fill_page,
                                   .choose = choose_on_page,
                                   .input = input_on_page,
                                   .back = scene_pop,
                                   .draw = draw_page};

    format_1_convert_all(ui->player, ui->games);
    scene_push(ui, &RUNS, &(RunsScene){0});
}
