/* The cards between a gauntlet's levels: the choice of upgrades, and a winner's choice to go on. */
#include <stdio.h>
#include <stdlib.h>

#include "input/hint.h"
#include "store/found_upgrades.h"
#include "ui/scenes/endings.h"

/* On the card of upgrades, an item's id is its upgrade's index. */
enum { ITEM_FINISH, ITEM_GO_ON };
enum { ROWS_PER_UPGRADE = 3, FIRST_UPGRADE_ROW = 2, NEXT_LEVEL_ROWS = 3 };

typedef struct {
    EndingCard card;
    Offer offer;
    int picks_left;
    Build build, found;
    Caption next_caption;
    char next_hint[MARKUP_SIZE];
} UpgradeCard;

static const Run *run_of(const EndingCard *card)
{
    return &card->play->saved.run;
}

static const Upgrade *upgrade_at(const UpgradeCard *card, int index)
{
    return &run_of(&card->card)->set->game->gauntlet->upgrades[index];
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const UpgradeCard *card = (const UpgradeCard *)scene;

    menu->gap = ROWS_PER_UPGRADE - 1;
    for (int i = 0; i < card->offer.count; i++) {
        const int index = card->offer.upgrades[i];
        const int count = card->build.counts[index];
        if (count > run_of(&card->card)->start.build.counts[index])
            continue;

        MenuItem *item = menu_add(menu, index, 0, "%-14s", upgrade_at(card, index)->name);
        if (count > 0)
            menu_set_value(item, "again: %d of %d", count + 1, upgrade_at(card, index)->max_count);
        else if (card->found.counts[index] == 0)
            menu_set_value(item, "new!");
    }
}

static void go_on(PlayScene *play, Build build)
{
    if (saved_run_is_taken_over(&play->saved) || ending_advance(play, &build))
        play_continue(play);
}

static void choose(Scene *scene, int id, int step)
{
    UpgradeCard *card = (UpgradeCard *)scene;

    (void)step;
    card->build.counts[id]++;
    if (--card->picks_left == 0)
        go_on(card->card.play, card->build);
}

/* The choice waits, and is offered again when the run is resumed. */
static void back(Scene *scene)
{
    pause_open(((EndingCard *)scene)->play, false);
}

static void draw_offer(UpgradeCard *card, const Canvas *screen, Canvas list)
{
    Menu *menu = &card->card.scene.menu;
    const int cursor = menu->cursor;

    /* The offer can be read at once, but shows no cursor until it takes keys. */
    if (card->card.lock_ticks == 0)
        menu_draw(menu, screen, list);
    for (int i = 0; i < menu->count; i++) {
        const Upgrade *upgrade = upgrade_at(card, menu->items[i].id);
        const int y = i * ROWS_PER_UPGRADE;

        if (i != cursor || card->card.lock_ticks > 0)
            canvas_text(&list, 2, y, upgrade->name, STYLE_HEADING);
        canvas_text(&list, 4, y + 1, upgrade->blurb, STYLE_TEXT);
        if (upgrade->price)
            canvas_printf(&list, 4, y + 2, STYLE_BAD, "Price: %s", upgrade->price);
    }
}

static const char *praise_of(const UpgradeCard *card)
{
    if (card->offer.picks > 1)
        return card->picks_left > 1 ? "Well played: take two." : "Take one more.";
    return card->offer.count == OFFER_MAX ? "Unharmed: four to choose from." : "Take one.";
}

static void draw(Scene *scene, Canvas *screen)
{
    UpgradeCard *card = (UpgradeCard *)scene;
    const int list_rows = card->offer.count * ROWS_PER_UPGRADE;
    const int height = FIRST_UPGRADE_ROW + list_rows + NEXT_LEVEL_ROWS + 1;
    const Canvas under = ending_draw_surroundings(&card->card, screen, true, "CLEARED", height);
    Canvas inside =
        card_draw(&under, "CLEARED: CHOOSE AN UPGRADE", STYLE_GOOD, ENDING_WIDTH, height);
    Canvas next =
        canvas_window(&inside, 0, FIRST_UPGRADE_ROW + list_rows, inside.width, NEXT_LEVEL_ROWS + 1);

    canvas_printf(&inside, 0, 0, STYLE_STRONG, "%s  Space chooses.", praise_of(card));
    draw_offer(card, screen, canvas_window(&inside, 0, FIRST_UPGRADE_ROW, inside.width, list_rows));
    canvas_printf(&next, 0, 1, STYLE_KEY, "Next: %s", card->next_caption.text);
    paint_wrapped(&next, 2, hint_expand(screen->keys, card->next_hint).text, STYLE_NOTE);
}

void upgrade_card_open(const EndingCard *card)
{
    static const SceneType UPGRADE_CARD = {.size = sizeof(UpgradeCard),
                                           .fill_menu = fill_menu,
                                           .choose = choose,
                                           .input = ending_input,
                                           .back = back,
                                           .deadline = ending_deadline,
                                           .tick = ending_tick,
                                           .draw = draw};
    Ui *ui = card->play->scene.ui;
    const Run *run = run_of(card);
    const Game *game = run->set->game;
    Level *next = set_load(run->set, run->position + 1, &(Error){0});
    UpgradeCard opened = {.card = *card,
                          .offer = gauntlet_offer(game->gauntlet, &run->start, &run->play->status),
                          .build = run->start.build,
                          .found = found_upgrades_load(&ui->player->home, game)};

    opened.picks_left = opened.offer.picks;
    if (next) {
        opened.next_caption = paint_caption(run->set, next, run->position + 1);
        snprintf(opened.next_hint, sizeof opened.next_hint, "%s", next->hint);
    }
    free(next);
    if (opened.picks_left > 0)
        scene_push(ui, &UPGRADE_CARD, &opened);
    else
        go_on(card->play, opened.build);
}

static void fill_victory_menu(Scene *scene, Menu *menu)
{
    (void)scene;
    menu_set_value(menu_add(menu, ITEM_GO_ON, 0, "Go on"), "without end; the win stays yours");
    menu_set_value(menu_add(menu, ITEM_FINISH, 0, "Finish"), "with this score");
}

static void choose_after_victory(Scene *scene, int id, int step)
{
    EndingCard card = *(EndingCard *)scene;

    (void)step;
    card.lock_ticks = 0;
    scene_remove(scene);
    if (saved_run_is_taken_over(&card.play->saved))
        play_continue(card.play);
    else if (id == ITEM_GO_ON)
        upgrade_card_open(&card);
    else
        ending_finish_run(card);
}

static void draw_victory(Scene *scene, Canvas *screen)
{
    EndingCard *card = (EndingCard *)scene;
    const int height = 2 + scene->menu.count;
    const Canvas under = ending_draw_surroundings(card, screen, true, "YOU WIN!", height);
    Canvas inside = card_draw(&under, "YOU WIN!", STYLE_HEADING, ENDING_WIDTH, height);

    canvas_printf(&inside, 2, 0, STYLE_STRONG, "The gauntlet is beaten, with %d points.",
                  run_of(card)->play->status.carry.score);
    ending_draw_menu(card, screen, &inside);
}

void victory_card_open(const EndingCard *card)
{
    static const SceneType VICTORY_CARD = {.size = sizeof(EndingCard),
                                           .fill_menu = fill_victory_menu,
                                           .choose = choose_after_victory,
                                           .input = ending_input,
                                           .back = back,
                                           .deadline = ending_deadline,
                                           .tick = ending_tick,
                                           .draw = draw_victory};

    scene_push(card->play->scene.ui, &VICTORY_CARD, card);
}
