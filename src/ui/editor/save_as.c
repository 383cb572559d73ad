/* The card that asks for a new file's name. */
#include "ui/editor/editor.h"
#include "ui/page.h"
#include "ui/text_field.h"

enum { CARD_WIDTH = 52, CARD_HEIGHT = 8, FIELD_ROW = 3, CAUSE_ROW = 5 };

typedef struct {
    Scene scene;
    Editor *editor;
    TextField path;
    Error error;
} SaveAs;

static void accept(SaveAs *card)
{
    Editor *editor = card->editor;
    const Path path = home_expand(card->path.text);

    if (!edited_file_save_as(&editor->file, &card->scene.ui->player->home, path.text, &card->error))
        return;
    scene_pop(&card->scene);
    editor_report_saved(editor);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    SaveAs *card = (SaveAs *)scene;

    (void)command;
    if (event->kind != EVENT_KEY || event->phase == KEY_PHASE_UP)
        return true;
    scene->ui->redraw = true;
    card->error.cause[0] = '\0';
    if (event->key == KEYCODE_ENTER)
        accept(card);
    else if (event->key == KEYCODE_ESCAPE)
        scene_pop(scene);
    else
        text_field_press(&card->path, event);
    return true;
}

static void draw(Scene *scene, Canvas *screen)
{
    const SaveAs *card = (const SaveAs *)scene;

    editor_draw(card->editor, screen);

    Canvas inside = card_draw(screen, "SAVE AS", STYLE_HEADING, CARD_WIDTH, CARD_HEIGHT);
    paint_wrapped(&inside, 0,
                  edited_file_is_read_only(&card->editor->file)
                      ? "This file is read-only. Name a new one, and the editor goes on with that."
                      : "Name a new file, and the editor goes on with that.",
                  STYLE_TEXT);
    text_field_draw(&card->path, canvas_window(&inside, 0, FIELD_ROW, inside.width, 1));
    paint_wrapped(&inside, CAUSE_ROW, card->error.cause, STYLE_BAD);
    canvas_centered(&inside, CARD_HEIGHT - 1, "Enter save   Ctrl-U clear   Esc cancel", STYLE_TEXT);
}

void editor_save_as_open(Editor *editor)
{
    static const SceneType SAVE_AS = {.size = sizeof(SaveAs),
                                      .keys = KEYS_AS_TYPED,
                                      .input = input,
                                      .repeats = text_field_repeats,
                                      .draw = draw};
    Ui *ui = editor->scene.ui;
    const Path offer = path_join(&ui->player->home.levels, "%s", path_name(editor->file.path.text));

    scene_push(ui, &SAVE_AS,
               &(SaveAs){.editor = editor,
                         .path = text_field_of(span_of(home_shorten(&offer).text),
                                               TEXT_FIELD_MAX_COLUMNS)});
}
