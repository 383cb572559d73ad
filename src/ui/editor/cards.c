/* The editor's questions, and its pages of help. */
#include "ui/editor/editor.h"
#include "ui/page.h"

enum { CARD_WIDTH = 44, KEY_COLUMNS = 7 };
enum { ITEM_PROMPT, ITEM_TAKE_DISK, ITEM_KEEP_EDITS, ITEM_SAVE, ITEM_DISCARD, ITEM_STAY };

typedef struct {
    Scene scene;
    Editor *editor;
    const char *title, *text;
} Card;

static void draw_card(Scene *scene, Canvas *screen)
{
    const Card *card = (const Card *)scene;
    const int rows = paint_wrapped_height(CARD_WIDTH, card->text) + 1;

    editor_draw(card->editor, screen);

    Canvas inside =
        card_draw(screen, card->title, STYLE_HEADING, CARD_WIDTH, rows + scene->menu.count);
    paint_wrapped(&inside, 0, card->text, STYLE_TEXT);
    menu_draw(&scene->menu, screen, canvas_window(&inside, 0, rows, CARD_WIDTH, scene->menu.count));
}

static void choose(Scene *scene, int id, int step)
{
    Editor *editor = ((Card *)scene)->editor;

    (void)step;
    if (id == ITEM_PROMPT)
        return;
    scene_pop(scene);
    if (id == ITEM_TAKE_DISK || id == ITEM_KEEP_EDITS) {
        edited_file_resolve(&editor->file, id == ITEM_KEEP_EDITS);
        editor_load(editor);
    } else if (id == ITEM_DISCARD) {
        edited_file_discard_edits(&editor->file);
        editor_leave(&editor->scene);
    } else if (id == ITEM_SAVE && editor_save(editor)) {
        editor_leave(&editor->scene);
    }
}

/* This card comes up by itself, so a key that was meant for painting must not answer it. */
static void fill_conflict_menu(Scene *scene, Menu *menu)
{
    (void)scene;
    menu_add(menu, ITEM_PROMPT, 0, "Choose one of these:");
    menu_add(menu, ITEM_TAKE_DISK, 0, "Take the disk's text; u undoes that");
    menu_add(menu, ITEM_KEEP_EDITS, 0, "Keep my edits; saving overwrites it");
}

void editor_ask_about_conflict(Editor *editor)
{
    static const SceneType CONFLICT = {
        .size = sizeof(Card), .fill_menu = fill_conflict_menu, .choose = choose, .draw = draw_card};

    scene_push(editor->scene.ui, &CONFLICT,
               &(Card){.editor = editor,
                       .title = "CHANGED ON DISK",
                       .text = "Another program has changed the part of the file that you have "
                               "edited."});
}

static void fill_leaving_menu(Scene *scene, Menu *menu)
{
    (void)scene;
    menu_add(menu, ITEM_SAVE, 's', "Save and leave");
    menu_add(menu, ITEM_DISCARD, 'd', "Discard them and leave");
    menu_add(menu, ITEM_STAY, 0, "Go on editing");
}

/* The editor's footer stays in view, and still offers Ctrl-S. */
static bool take_save_key(Scene *scene, const Event *event, Command command)
{
    const bool saves = event_is_press(event) && event->control && event_named_key(event) == 's';

    (void)command;
    if (saves)
        choose(scene, ITEM_SAVE, 0);
    return saves;
}

void editor_ask_before_leaving(Editor *editor)
{
    static const SceneType LEAVING = {.size = sizeof(Card),
                                      .fill_menu = fill_leaving_menu,
                                      .choose = choose,
                                      .keys = KEYS_AS_TYPED,
                                      .input = take_save_key,
                                      .back = scene_pop,
                                      .draw = draw_card};

    scene_push(editor->scene.ui, &LEAVING,
               &(Card){.editor = editor, .title = "UNSAVED", .text = "Some edits are not saved."});
}

/* Returns the row after the last. */
static int draw_keys(Canvas column, const EditorKey *keys)
{
    int y = 0;

    for (; keys->run; keys++) {
        if (!keys->name)
            continue;
        canvas_text(&column, 0, y, keys->name, STYLE_KEY);
        canvas_text(&column, KEY_COLUMNS, y++, keys->help, STYLE_TEXT);
    }
    return y;
}

static void draw_help(Scene *scene, Canvas *screen)
{
    const EditorMode *mode = ((const Card *)scene)->editor->mode;
    Canvas page = page_draw(screen, "Editor", "Any key back");
    const int half = page.width / 2;
    const int own = draw_keys(canvas_window(&page, 0, 1, half, page.height), mode->keys);
    const int shared = draw_keys(canvas_window(&page, half, 1, half, page.height), EDITOR_KEYS);

    paint_wrapped(&page, 2 + max_int(own, shared), mode->advice, STYLE_NOTE);
}

static bool close_on_any_key(Scene *scene, const Event *event, Command command)
{
    (void)command;
    if (event_is_press(event) || event->kind == EVENT_CLICK)
        scene_pop(scene);
    return true;
}

void editor_help_open(Editor *editor)
{
    static const SceneType HELP = {
        .size = sizeof(Card), .input = close_on_any_key, .draw = draw_help};

    scene_push(editor->scene.ui, &HELP, &(Card){.editor = editor});
}

static void draw_sharing(Scene *scene, Canvas *screen)
{
    const Path installed = home_shorten(&scene->ui->player->home.levels);
    const struct {
        const char *step, *example;
    } steps[] = {
        {"A level is one text file. Send it as it is. To make a set of several, put them in a "
         "folder as 01.txt, 02.txt and so on, and pack that:",
         "cellcade --pack hills > hills.txt"},
        {"The set's title, author and blurb are at the top of that file. Your friend plays it "
         "with:",
         "cellcade --levels hills.txt"},
        {"Or, to have it among a game's level sets, puts it in:", installed.text},
    };
    Canvas page = page_draw(screen, "Sharing levels", "Any key back");
    Canvas indented = canvas_window(&page, 2, 0, page.width, page.height);
    int y = 1;

    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        paint_wrapped(&page, y, steps[i].step, STYLE_TEXT);
        y += paint_wrapped_height(page.width, steps[i].step);
        paint_wrapped(&indented, y, steps[i].example, STYLE_VALUE);
        y += 2;
    }
}

void editor_sharing_open(Ui *ui)
{
    static const SceneType SHARING = {
        .size = sizeof(Card), .input = close_on_any_key, .draw = draw_sharing};

    scene_push(ui, &SHARING, &(Card){0});
}
