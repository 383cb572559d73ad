/* The card that shows a code for joining another key to this visitor. */
#include "store/join_codes.h"
#include "ui/page.h"
#include "ui/scenery.h"
#include "ui/scenes.h"

enum { CARD_WIDTH = 50, CARD_HEIGHT = 11 };

typedef struct {
    Scene scene;
    JoinCode code;
} JoinCodeCard;

static void fill_menu(Scene *scene, Menu *menu)
{
    (void)scene;
    menu_add(menu, 0, 0, "Back");
}

static void draw(Scene *scene, Canvas *screen)
{
    const char *code = ((const JoinCodeCard *)scene)->code.text;

    scenery_dusk(screen);
    Canvas card = card_draw(screen, "Join another key", STYLE_TITLE, CARD_WIDTH, CARD_HEIGHT);
    canvas_centered(&card, 1, code, STYLE_STRONG);
    canvas_text(&card, 0, 3, "With your other key, type it for a name, or end", STYLE_TEXT);
    canvas_text(&card, 0, 4, "your ssh command with", STYLE_TEXT);
    canvas_printf(&card, 4, 5, STYLE_VALUE, "join %s", code);
    canvas_printf(&card, 0, 7, STYLE_NOTE, "It works once, for %d minutes.", JOIN_CODE_MINUTES);
    canvas_text(&card, 0, 8, "Whoever has it can play as you.", STYLE_NOTE);
    menu_draw(&scene->menu, screen, canvas_window(&card, 0, card.height - 1, card.width, 1));
}

void join_code_open(Ui *ui)
{
    static const SceneType JOIN_CODE = {
        .size = sizeof(JoinCodeCard), .fill_menu = fill_menu, .back = scene_pop, .draw = draw};
    JoinCodeCard card = {0};
    Error error;

    if (join_code_make(&ui->player->home, &card.code, &error))
        scene_push(ui, &JOIN_CODE, &card);
    else
        player_notify_error(ui->player, &error);
}
