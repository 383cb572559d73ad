/* Typing a name for the scores. In an arcade it must be free, and a join code may be typed instead.
 */
#include <stdio.h>

#include "store/arcade_command.h"
#include "store/join_codes.h"
#include "store/visitors.h"
#include "ui/page.h"
#include "ui/scenery.h"
#include "ui/scenes.h"
#include "ui/text_field.h"

enum { ARCADE_CARD_WIDTH = 50, ARCADE_CARD_HEIGHT = 10, NOTE_ROW = 5 };

typedef struct {
    Scene scene;
    TextField name, code;
    bool may_join, takes_code;
    bool has_warned; /* of what joining would leave behind */
    char note[TEXT_SIZE(200)];
    Sequel sequel; /* on a first visit, which has no way round this scene */
} NameScene;

static void go_on(NameScene *name)
{
    scene_pop(&name->scene);
    if (name->sequel.open)
        name->sequel.open(name->scene.ui, name->sequel.context);
}

static void accept_own_name(NameScene *name)
{
    Player *player = name->scene.ui->player;
    Settings settings = player->settings;

    span_to_text(span_trimmed(span_of(name->name.text)), settings.name, sizeof settings.name);
    player_change_settings(player, &settings);
    go_on(name);
}

static void accept_code(NameScene *name, Span code)
{
    Player *player = name->scene.ui->player;
    const int runs = join_runs_left_behind(&player->home);
    Error error;

    if (!name->may_join) {
        snprintf(name->note, sizeof name->note, "To use a code, leave the game first.");
        return;
    }
    if (runs > 0 && !name->has_warned && join_code_find(&player->home.arcade, code) != 0) {
        const ArcadeLimits limits = arcade_limits_load(&player->home.arcade, NULL);

        name->note[0] = '\0';
        text_append(
            name->note, sizeof name->note,
            "The runs (%d) and scores of %s stay with that name. Press Enter again to join. "
            "To go back: %s",
            runs, visitors_name(&player->home.arcade, player->home.visitor).text,
            arcade_command(&limits, false, span_of("unjoin")).text);
        name->has_warned = true;
        return;
    }
    if (!join_with_code(&player->home, code, &error)) {
        span_to_text(span_of(error.cause), name->note, sizeof name->note);
        return;
    }
    settings_load(&player->settings, &player->home, &error);
    player_notify(player, "This key now plays as %s.", player->settings.name);
    go_on(name);
}

static void suggest(NameScene *name, const Home *home, const char *wanted)
{
    name->name = text_field_of(span_of(visitors_suggest_name(&home->arcade, span_of(wanted)).text),
                               NAME_COLUMNS);
    name->name.is_selected = true;
}

/* A name that cannot be stored must not keep a newcomer out. */
static void accept_visitor_name(NameScene *name)
{
    Player *player = name->scene.ui->player;
    const Home *home = &player->home;
    Error error;
    const bool is_stored =
        visitors_rename(&home->arcade, home->visitor, span_of(name->name.text), &error);

    if (is_stored || error.file[0]) {
        if (!is_stored)
            player_trouble(player, "save", STORED_SETTINGS, &error);
        player_update_name(player);
        go_on(name);
        return;
    }
    suggest(name, home, name->name.text);
    snprintf(name->note, sizeof name->note, "%s This one is free.", error.cause);
}

static void accept(NameScene *name)
{
    const Player *player = name->scene.ui->player;

    if (!player_is_visitor(player))
        accept_own_name(name);
    else if (name->takes_code)
        accept_code(name, span_of(name->code.text));
    else if (join_code_looks_like(name->name.text) ||
             join_code_find(&player->home.arcade, span_of(name->name.text)) != 0)
        accept_code(name, span_of(name->name.text));
    else
        accept_visitor_name(name);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    NameScene *name = (NameScene *)scene;

    (void)command;
    if (event->kind != EVENT_KEY || event->phase == KEY_PHASE_UP)
        return true;
    scene->ui->redraw = true;
    name->note[0] = '\0';
    name->has_warned &= event->key == KEYCODE_ENTER;
    if (event->key == KEYCODE_ENTER)
        accept(name);
    else if (event->key == KEYCODE_TAB || (event->key == KEYCODE_ESCAPE && name->takes_code))
        name->takes_code = !name->takes_code && name->may_join;
    else if (event->key != KEYCODE_ESCAPE)
        text_field_press(name->takes_code ? &name->code : &name->name, event);
    else if (name->sequel.open)
        scene->ui->quit = true;
    else
        scene_pop(scene);
    return true;
}

/* The last column is the caret's. */
static void draw_field(const TextField *field, const Canvas *card, int y)
{
    text_field_draw(field,
                    canvas_window(card, (card->width - NAME_COLUMNS) / 2, y, NAME_COLUMNS + 1, 1));
}

static void draw_for_visitor(const NameScene *name, Canvas *screen)
{
    Canvas card = card_draw(screen, name->takes_code ? "Join code" : "Your name", STYLE_TITLE,
                            ARCADE_CARD_WIDTH, ARCADE_CARD_HEIGHT);

    canvas_centered(&card, 1,
                    name->takes_code    ? "Type the code from Settings on your other key."
                    : name->sequel.open ? "Welcome! Take this name, or type your own."
                                        : "Everyone here knows you by it.",
                    STYLE_TEXT);
    draw_field(name->takes_code ? &name->code : &name->name, &card, 3);
    if (text_columns(name->note) <= card.width)
        canvas_centered(&card, NOTE_ROW, name->note, STYLE_BAD);
    else
        paint_wrapped(&card, NOTE_ROW, name->note, STYLE_BAD);
    canvas_centered(&card, card.height - 1,
                    name->takes_code    ? "Enter join   Esc back"
                    : name->sequel.open ? "Enter keep   Tab I have a code   Esc leave"
                    : name->may_join    ? "Enter keep   Tab I have a code   Esc cancel"
                                        : "Enter keep   Esc cancel",
                    STYLE_TEXT);
}

static void draw(Scene *scene, Canvas *screen)
{
    const NameScene *name = (const NameScene *)scene;

    scenery_dusk(screen);
    if (player_is_visitor(scene->ui->player)) {
        draw_for_visitor(name, screen);
        return;
    }
    Canvas card = card_draw(screen, "Your name", STYLE_TITLE, 30, 5);
    draw_field(&name->name, &card, 1);
    canvas_centered(&card, 3, "Enter keep   Esc cancel", STYLE_TEXT);
}

static const SceneType NAME = {
    .size = sizeof(NameScene), .input = input, .repeats = text_field_repeats, .draw = draw};

void name_open(Ui *ui)
{
    /* Joining changes the player's home, so only the title may lie below Settings. */
    const bool in_arcade = player_is_visitor(ui->player);
    NameScene name = {.name = text_field_of(span_of(ui->player->settings.name), NAME_COLUMNS),
                      .code.columns = NAME_COLUMNS,
                      .may_join = in_arcade && !ui->top->below->below};

    name.name.is_selected = in_arcade;
    if (ui->player->is_guest)
        player_notify(ui->player, "All guests play as \"" NAME_OF_GUESTS "\".");
    else
        scene_push(ui, &NAME, &name);
}

void name_ask_newcomer(Ui *ui, Sequel sequel)
{
    const Home *home = &ui->player->home;
    NameScene name = {.code.columns = NAME_COLUMNS, .may_join = true, .sequel = sequel};

    if (home->visitor == 0 || visitors_has_name(&home->arcade, home->visitor)) {
        sequel.open(ui, sequel.context);
        return;
    }
    suggest(&name, home, ui->player->settings.name);
    scene_push(ui, &NAME, &name);
}
