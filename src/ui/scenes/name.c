/* Typing a name for the scores. */
#include <string.h>

#include "ui/paint.h"
#include "ui/scenes.h"

typedef struct {
    Scene scene;
    char text[NAME_LENGTH + 1];
} NameScene;

static void accept_name(NameScene *name)
{
    Player *player = name->scene.ui->player;
    Settings settings = player->settings;

    span_to_ascii(span_trimmed(span_of(name->text)), settings.name, sizeof settings.name);
    player_change_settings(player, &settings);
    scene_pop(&name->scene);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    NameScene *name = (NameScene *)scene;
    const size_t length = strlen(name->text);

    (void)command;
    if (event->kind != EVENT_KEY || event->phase == KEY_PHASE_UP)
        return true;
    if (event->key == KEYCODE_ENTER && event->phase != KEY_PHASE_REPEAT) {
        accept_name(name);
    } else if (event->key == KEYCODE_ESCAPE) {
        scene_pop(scene);
    } else if (event->key == KEYCODE_BACKSPACE && length > 0) {
        name->text[length - 1] = '\0';
    } else if (event->character >= ' ' && event->character <= '~' && length < NAME_LENGTH) {
        name->text[length] = (char)event->character;
        name->text[length + 1] = '\0';
    }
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
    const NameScene *name = (const NameScene *)scene;
    Canvas card = paint_card(screen, "Your name", INK_CYAN, 30, 5);
    const int x = (card.width - NAME_LENGTH) / 2;

    canvas_fill(&card, x, 1, NAME_LENGTH, 1, '_', INK_PLAIN);
    canvas_put(&card, canvas_text(&card, x, 1, name->text, INK_BOLD), 1, ' ', INK_REVERSE);
    canvas_centered(&card, 3, "Enter keep   Esc cancel", INK_PLAIN);
}

void name_open(Ui *ui)
{
    static const SceneType NAME = {
        .size = sizeof(NameScene), .input = input, .needs = needs, .draw = draw};
    NameScene name = {0};

    memcpy(name.text, ui->player->settings.name, sizeof name.text);
    scene_push(ui, &NAME, &name);
}
