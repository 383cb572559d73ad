/* The card that tells a returning visitor who has passed them. */
#include "store/beaten.h"
#include "store/known_sets.h"
#include "store/visitors.h"
#include "ui/page.h"
#include "ui/scenery.h"
#include "ui/scenes.h"
#include "ui/score_rows.h"

/* A note's id is its index. */
enum { ITEM_GO_ON = -1 };
enum { NOTES_SHOWN = 8, CARD_WIDTH = 54, MENU_ROW = 3 };

typedef struct {
    Scene scene;
    Beaten notes[NOTES_SHOWN];
    int count; /* which may be more than are shown */
} BeatenCard;

static void fill_menu(Scene *scene, Menu *menu)
{
    const BeatenCard *card = (const BeatenCard *)scene;
    const Path *arcade = &scene->ui->player->home.arcade;

    menu_add(menu, ITEM_GO_ON, 0, "Go on");
    for (int i = 0; i < min_int(card->count, NOTES_SHOWN); i++)
        menu_set_value(
            menu_add(menu, i, 0, "Race %s", visitors_name(arcade, card->notes[i].by).text), "%s",
            card->notes[i].where);
}

/* Their row may be a better run by now. */
static void race(Ui *ui, const Beaten *note)
{
    const Home theirs = visitors_home_of(&ui->player->home.arcade, note->by);
    ScoreTable table;

    scores_load(&table, &theirs, &note->table, known_sets_edition(&theirs, &note->table),
                &(Error){0});

    const int row = scores_own_row(&table);
    if (row >= 0)
        score_row_race(ui, &table, row);
    else
        player_notify(ui->player, "That run is no longer on the board.");
}

static void choose(Scene *scene, int id, int step)
{
    (void)step;
    if (id == ITEM_GO_ON)
        scene_pop(scene);
    else
        race(scene->ui, &((const BeatenCard *)scene)->notes[id]);
}

static void draw(Scene *scene, Canvas *screen)
{
    const int count = ((const BeatenCard *)scene)->count;

    scenery_dusk(screen);
    Canvas card = card_draw(screen, "While you were away", STYLE_TITLE, CARD_WIDTH,
                            MENU_ROW + scene->menu.count + 1);
    canvas_printf(&card, 2, 1, STYLE_STRONG, "You were beaten on %d board%s.", count,
                  count == 1 ? "" : "s");
    menu_draw(&scene->menu, screen,
              canvas_window(&card, 0, MENU_ROW, card.width, scene->menu.count));
}

void beaten_open(Ui *ui)
{
    static const SceneType BEATEN = {.size = sizeof(BeatenCard),
                                     .fill_menu = fill_menu,
                                     .choose = choose,
                                     .back = scene_pop,
                                     .draw = draw};
    BeatenCard card = {0};

    if (ui->player->home.visitor != 0)
        card.count = beaten_take(&ui->player->home, ui->games, card.notes, NOTES_SHOWN);
    if (card.count > 0)
        scene_push(ui, &BEATEN, &card);
}
