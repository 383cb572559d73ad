/* The card that shows a code for joining another key to this visitor. */
#include "os/clock.h"
#include "store/join_codes.h"
#include "ui/page.h"
#include "ui/scenery.h"
#include "ui/scenes.h"

enum { CARD_WIDTH = 50, CARD_HEIGHT = 11 };

typedef struct {
    Scene scene;
    JoinCode code;
    Time made_at;
    JoinCodeState state;
} JoinCodeCard;

static void fill_menu(Scene *scene, Menu *menu)
{
    (void)scene;
    menu_add(menu, 0, 0, "Back");
}

static Time refresh(Scene *scene)
{
    JoinCodeCard *card = (JoinCodeCard *)scene;

    card->state = join_code_state(&scene->ui->player->home, card->code, card->made_at);
    if (card->state == JOIN_CODE_OPEN)
        return SECOND;
    scene->ui->redraw = true;
    return NEVER;
}

static void draw_code(Canvas *card, const char *code)
{
    canvas_centered(card, 1, code, STYLE_STRONG);
    canvas_text(card, 0, 3, "With your other key, type it for a name, or end", STYLE_TEXT);
    canvas_text(card, 0, 4, "your ssh command with", STYLE_TEXT);
    canvas_printf(card, 4, 5, STYLE_VALUE, "join %s", code);
    canvas_printf(card, 0, 7, STYLE_NOTE, "It works once, for %d minutes.", JOIN_CODE_MINUTES);
    canvas_text(card, 0, 8, "Whoever has it can play as you.", STYLE_NOTE);
}

static void draw(Scene *scene, Canvas *screen)
{
    const JoinCodeCard *shown = (const JoinCodeCard *)scene;

    scenery_dusk(screen);
    Canvas card = card_draw(screen, "Join another key", STYLE_TITLE, CARD_WIDTH, CARD_HEIGHT);
    if (shown->state == JOIN_CODE_OPEN)
        draw_code(&card, shown->code.text);
    else if (shown->state == JOIN_CODE_USED)
        canvas_centered(&card, 4, "The code is used: that key now plays as you.", STYLE_GOOD);
    else
        canvas_centered(&card, 4, "The code has run out. Go back for a new one.", STYLE_TEXT);
    menu_draw(&scene->menu, screen, canvas_window(&card, 0, card.height - 1, card.width, 1));
}

void join_code_open(Ui *ui)
{
    static const SceneType JOIN_CODE = {.size = sizeof(JoinCodeCard),
                                        .fill_menu = fill_menu,
                                        .back = scene_pop,
                                        .refresh = refresh,
                                        .draw = draw};
    JoinCodeCard card = {.made_at = clock_wall_time()};
    Error error;

    if (join_code_make(&ui->player->home, &card.code, &error))
        scene_push(ui, &JOIN_CODE, &card);
    else
        player_notify_error(ui->player, &error);
}
