/* A level's keys as a form. Its rows come from the table that the game's loader reads. */
#include <stdio.h>
#include <string.h>

#include "edit/entries.h"
#include "engine/themes.h"
#include "ui/editor/editor.h"
#include "ui/page.h"
#include "ui/text_field.h"

/* A row's id is its field's index times this, plus which of the key's lines it is. */
enum { LINES_PER_KEY = 64 };

enum { MOST_CHOICES = 40, HELP_ROWS = 2, FAULT_ROWS = 3 };

typedef struct {
    Scene scene;
    Editor *editor;
    FieldTable table;
    bool is_typing;
    TextField typed;
} Form;

/* The first is always empty: a key that is not given. */
typedef struct {
    ThemeNames themes;
    const char *names[MOST_CHOICES + 1]; /* ended by NULL */
    int count;
} Choices;

static const Field *field_of(const Form *form, int id)
{
    return &form->table.fields[id / LINES_PER_KEY];
}

static Span value_of(const Form *form, int id)
{
    const Span value =
        entries_get(form->editor->source.text, field_of(form, id)->key, id % LINES_PER_KEY);
    return value.start ? value : span_of("");
}

static TextField text_of(const Form *form, int id)
{
    return text_field_of(value_of(form, id), TEXT_FIELD_MAX_COLUMNS);
}

static void list_choices(const Form *form, const Field *field, Choices *choices)
{
    static const char *const FLAG_NAMES[] = {"yes", "no", NULL};
    const char *const *names = field->kind == FIELD_FLAG ? FLAG_NAMES : field->choices;

    *choices = (Choices){.names = {""}, .count = 1};
    if (strcmp(field->key, "theme") == 0)
        choices->themes = theme_names(form->editor->game);
    for (int i = 0; i < choices->themes.count && choices->count < MOST_CHOICES; i++)
        choices->names[choices->count++] = choices->themes.names[i];
    for (; names && *names && choices->count < MOST_CHOICES; names++)
        choices->names[choices->count++] = *names;
}

static void add_row(const Form *form, Menu *menu, int id)
{
    const Field *field = field_of(form, id);
    const TextField value = text_of(form, id);
    Choices choices;

    list_choices(form, field, &choices);
    if (choices.count > 1)
        menu_add_dial(menu, id, field->key, value.text[0] ? value.text : "default");
    else
        menu_set_value(menu_add(menu, id, 0, "%s", field->key), "%s", value.text);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const Form *form = (const Form *)scene;

    menu->is_form = true;
    for (int i = 0; i < (int)form->table.count; i++) {
        const char *key = form->table.fields[i].key;
        const int lines =
            clamp_int(entries_count(form->editor->source.text, key), 1, LINES_PER_KEY);
        for (int line = 0; line < lines && strcmp(key, "game") != 0; line++)
            add_row(form, menu, i * LINES_PER_KEY + line);
    }
}

/* An empty value removes the line. */
static void set_value(Form *form, int id, Span value)
{
    Buffer text = editor_take_text(form->editor);
    const char *key = field_of(form, id)->key;

    if (value.length > 0)
        entries_set(&text, key, id % LINES_PER_KEY, value);
    else
        entries_remove(&text, key, id % LINES_PER_KEY);
    editor_put_text(form->editor, &text, 0);
}

static void choose(Scene *scene, int id, int step)
{
    Form *form = (Form *)scene;
    Choices choices;

    list_choices(form, field_of(form, id), &choices);
    if (choices.count == 1) {
        form->typed = text_of(form, id);
        form->is_typing = true;
        return;
    }

    int index = max_int(0, names_find(names_of_list(choices.names), value_of(form, id)));
    dial_turn(&index, step, choices.names);
    set_value(form, id, span_of(choices.names[index]));
}

static void type(Form *form, const Event *event)
{
    const int id = menu_current(&form->scene.menu)->id;
    const bool is_changed = strcmp(form->typed.text, text_of(form, id).text) != 0;

    form->is_typing = event->key != KEYCODE_ENTER && event->key != KEYCODE_ESCAPE;
    if (form->is_typing)
        text_field_press(&form->typed, event);
    else if (event->key == KEYCODE_ENTER && is_changed)
        set_value(form, id, span_trimmed(span_of(form->typed.text)));
}

static bool input(Scene *scene, const Event *event, Command command)
{
    Form *form = (Form *)scene;
    const bool is_key = event->kind == EVENT_KEY && event->phase != KEY_PHASE_UP;

    if (is_key && form->is_typing)
        type(form, event);
    else if (is_key && event->key == KEYCODE_DELETE)
        set_value(form, menu_current(&scene->menu)->id, span_of(""));
    else if (is_key && event->control && event->key == 's')
        editor_save(form->editor);
    else if (is_key && command == COMMAND_QUIT)
        scene_pop(scene);
    else
        return form->is_typing;
    if (scene->ui->top == scene)
        scene_refill_menu(scene);
    scene->ui->redraw = true;
    return true;
}

static void draw_help(const Form *form, const Field *field, Canvas *note)
{
    const char *help = key_help_find(form->editor->game->editing->key_help, field->key);
    char text[256] = "";

    text_append(text, sizeof text, "%s", help ? help : "");
    if (field->kind == FIELD_INT || field->kind == FIELD_FLOAT)
        text_append(text, sizeof text, " A %snumber from %g to %g.",
                    field->kind == FIELD_INT ? "whole " : "", field->min, field->max);
    paint_wrapped(note, 0, text, STYLE_NOTE);
}

static void draw(Scene *scene, Canvas *screen)
{
    const Form *form = (const Form *)scene;
    Menu *menu = &scene->menu;
    Canvas page = page_draw(screen, "Properties",
                            form->is_typing ? "Enter keep   Ctrl-U clear   Esc cancel"
                                            : "Enter change   Del default   Esc back");
    const int note_rows = HELP_ROWS + (form->editor->loads ? 0 : FAULT_ROWS);
    const int rows = page.height - note_rows - 1;
    Canvas note = canvas_window(&page, 0, rows + 1, page.width, note_rows);
    const Field *field = field_of(form, menu_current(menu)->id);

    menu_draw(menu, screen, canvas_window(&page, 0, 0, page.width, rows));
    if (form->is_typing) {
        const int x = menu_value_column(menu);
        text_field_draw(&form->typed, canvas_window(&page, x, menu->cursor - menu->first_shown,
                                                    page.width - x, 1));
    }
    draw_help(form, field, &note);
    if (!form->editor->loads)
        editor_draw_fault(form->editor, &note, false);
}

void editor_form_open(Editor *editor, const char *key, int index)
{
    static const SceneType FORM = {.size = sizeof(Form),
                                   .keys = KEYS_AS_TYPED,
                                   .fill_menu = fill_menu,
                                   .choose = choose,
                                   .input = input,
                                   .repeats = text_field_repeats,
                                   .back = scene_pop,
                                   .draw = draw};
    const Game *game = editor->game;

    if (!game || !game->editing || game_is_foreign_text(game, editor->source.text)) {
        player_notify(editor->scene.ui->player, "This text has no properties to show.");
        return;
    }

    Form *form = scene_push(editor->scene.ui, &FORM,
                            &(Form){.editor = editor, .table = game->editing->fields()});
    for (size_t i = 0; form && i < form->table.count; i++)
        if (strcmp(form->table.fields[i].key, key ? key : "title") == 0)
            menu_seek_id(&form->scene.menu, (int)i * LINES_PER_KEY + (key ? index : 0));
}
