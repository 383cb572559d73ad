/* Typing a name for the scores. It takes plain keys, so that the terminal itself applies dead keys
 * and input methods. */
#include <stdio.h>
#include <string.h>

#include "ui/paint.h"
#include "ui/scenes.h"

typedef struct {
    Scene scene;
    char text[NAME_SIZE];
} NameScene;

static void accept_name(NameScene *name)
{
    Player *player = name->scene.ui->player;
    Settings settings = player->settings;

    span_to_text(span_trimmed(span_of(name->text)), settings.name, sizeof settings.name);
    player_change_settings(player, &settings);
    scene_pop(&name->scene);
}

static void erase_letter(NameScene *name)
{
    Span last = span_of(name->text);

    for (Span rest = last; rest.length > 0;)
        last = span_next_letter(&rest);
    name->text[last.start - name->text] = '\0';
}

/* What does not fit, or may not be in a name, is left out. */
static void add_character(NameScene *name, uint32_t character)
{
    char longer[NAME_SIZE + UTF8_MAX_BYTES];

    snprintf(longer, sizeof longer, "%s%s", name->text, unicode_encode(character).text);
    if (unicode_is_allowed(character))
        span_to_text(span_of(longer), name->text, sizeof name->text);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    NameScene *name = (NameScene *)scene;

    (void)command;
    if (event->kind != EVENT_KEY || event->phase == KEY_PHASE_UP)
        return true;
    if (event->key == KEYCODE_ENTER) {
        accept_name(name);
    } else if (event->key == KEYCODE_ESCAPE) {
        scene_pop(scene);
    } else if (event->key == KEYCODE_BACKSPACE) {
        erase_letter(name);
    } else {
        add_character(name, (uint32_t)event->character);
    }
    scene->ui->redraw = true;
    return true;
}

static bool repeats(const Event *event, Command command)
{
    (void)command;
    return event->key != KEYCODE_ENTER && event->key != KEYCODE_ESCAPE;
}

static void draw(Scene *scene, Canvas *screen)
{
    const NameScene *name = (const NameScene *)scene;
    Canvas card = paint_card(screen, "Your name", INK_CYAN, 30, 5);
    const int x = (card.width - NAME_COLUMNS) / 2;

    canvas_fill(&card, x, 1, NAME_COLUMNS, 1, '_', INK_PLAIN);
    canvas_put(&card, canvas_text(&card, x, 1, name->text, INK_BOLD), 1, ' ', INK_REVERSE);
    canvas_centered(&card, 3, "Enter keep   Esc cancel", INK_PLAIN);
}

void name_open(Ui *ui)
{
    static const SceneType NAME = {
        .size = sizeof(NameScene), .input = input, .repeats = repeats, .draw = draw};
    NameScene name = {0};

    memcpy(name.text, ui->player->settings.name, sizeof name.text);
    scene_push(ui, &NAME, &name);
}
