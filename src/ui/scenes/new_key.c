/* The card that waits for a command's new key. */
#include "ui/key_help.h"
#include "ui/page.h"
#include "ui/scenes.h"

enum { CARD_WIDTH = 42, CARD_HEIGHT = 5 };

typedef struct {
    Scene scene;
    Command command;
    bool replaces;
    int modifier; /* Shift or Ctrl while it is down alone; it counts when it is released */
} NewKeyCard;

static void tell_of_loss(const Ui *ui, const Bindings *before, Command command, int key)
{
    const Bindings *after = &ui->player->settings.bindings;
    const Command former = bindings_command(before, key_as_latin(key));
    const int oldest = before->keys[command][KEYS_PER_COMMAND - 1];

    if (former != COMMAND_NONE && former != command)
        player_notify(ui->player, "%s was a key for \"%s\"%s.", key_name(key).text,
                      key_help_label(ui->games, former).text,
                      bindings_first_key(after, former, NULL) ? "" : ", which now has no key");
    else if (oldest != KEYCODE_NONE && bindings_command(after, oldest) != command)
        player_notify(ui->player, "Four keys is the most, so %s is free again.",
                      key_name(oldest).text);
    else if (key == KEYCODE_CONTROL)
        player_notify(ui->player, "Ctrl-C still quits, Ctrl-Z suspends and Ctrl-L redraws.");
}

static void bind_key(NewKeyCard *card, int key)
{
    Ui *ui = card->scene.ui;
    Settings settings = ui->player->settings;

    if (card->replaces)
        bindings_clear(&settings.bindings, card->command);

    const Bindings before = settings.bindings;
    bindings_add(&settings.bindings, card->command, key);
    player_change_settings(ui->player, &settings);
    tell_of_loss(ui, &before, card->command, key);
    scene_pop(&card->scene);
}

static void press(NewKeyCard *card, const Event *event)
{
    Player *player = card->scene.ui->player;

    card->modifier = key_is_modifier(event->key) ? event->key : KEYCODE_NONE;
    if (card->modifier != KEYCODE_NONE)
        return;
    if (event->key == KEYCODE_ESCAPE)
        scene_pop(&card->scene);
    else if (event->key == KEYCODE_UNKNOWN)
        player_notify(player, "That key cannot be used. Try another.");
    else if (event->control)
        player_notify(player, "A key with Ctrl cannot be used. Try one key alone.");
    else
        bind_key(card, event->key);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    NewKeyCard *card = (NewKeyCard *)scene;

    (void)command;
    if (event_is_press(event))
        press(card, event);
    else if (event->kind == EVENT_KEY && event->key == card->modifier)
        bind_key(card, event->key);
    else if (event->kind == EVENT_CLICK || event->kind == EVENT_RIGHT_CLICK)
        scene_pop(scene);
    scene->ui->redraw = true;
    return true;
}

static InputNeeds needs(const Scene *scene)
{
    (void)scene;
    return (InputNeeds){.key_details = true};
}

static void draw(Scene *scene, Canvas *screen)
{
    const NewKeyCard *card = (const NewKeyCard *)scene;

    scene->below->type->draw(scene->below, screen);
    Canvas inside = card_draw(screen, key_help_label(scene->ui->games, card->command).text,
                              STYLE_TITLE, CARD_WIDTH, CARD_HEIGHT);
    canvas_centered(&inside, 1,
                    card->replaces ? "To replace its keys, press the new key."
                                   : "To add one, press the new key.",
                    STYLE_STRONG);
    canvas_centered(&inside, 2,
                    scene->ui->player->has_key_up ? "Shift or Ctrl alone will do too."
                                                  : "This terminal hides Shift and Ctrl.",
                    STYLE_TEXT);
    canvas_centered(&inside, 4, "Esc cancel", STYLE_TEXT);
}

void new_key_open(Ui *ui, Command command, bool replaces)
{
    static const SceneType NEW_KEY = {.size = sizeof(NewKeyCard),
                                      .keys = KEYS_AS_TYPED,
                                      .input = input,
                                      .needs = needs,
                                      .draw = draw};

    scene_push(ui, &NEW_KEY, &(NewKeyCard){.command = command, .replaces = replaces});
}
