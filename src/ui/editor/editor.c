/* The editor's scene: the keys that every mode has, saving, and watching the disk. */
#include "ui/editor/editor.h"

#include <stdlib.h>

#include "edit/rewrite.h"
#include "store/recent_edits.h"

static const Time WATCH_INTERVAL = 250 * MILLISECOND;

enum { REFRESHES_BEFORE_REVIEW = 3 };

static const char OPEN_ELSEWHERE[] = "This file is open in another window too.";

static Player *player_of(const Editor *editor)
{
    return editor->scene.ui->player;
}

/* Returns false if the player has to decide first. */
static bool catch_up_with_disk(Editor *editor)
{
    const DiskChange change = edited_file_watch(&editor->file);

    if (change == DISK_CONFLICT) {
        editor_ask_about_conflict(editor);
    } else if (change != DISK_UNCHANGED) {
        player_notify(player_of(editor), "The file has changed on disk. %s",
                      change == DISK_MERGED ? "Your edits are kept too." : "This is its new text.");
        editor_load(editor);
    }
    return change != DISK_CONFLICT;
}

void editor_report_saved(Editor *editor)
{
    Player *player = player_of(editor);

    recent_edits_add(&player->home, &editor->file.path, &(Error){0});
    if (editor->loads)
        player_notify(player, "Saved %s", home_shorten(&editor->file.path).text);
    else
        player_notify(player, "Saved, but it cannot be played: %s",
                      editor->faults.all[editor->shown_fault].error.cause);
}

bool editor_save(Editor *editor)
{
    Error error;

    if (!catch_up_with_disk(editor))
        return false;
    if (!edited_file_save(&editor->file, &error)) {
        if (edited_file_is_read_only(&editor->file))
            editor_save_as_open(editor);
        else
            player_notify(player_of(editor), "Not saved: %s. S saves it elsewhere.", error.cause);
        return false;
    }
    editor_report_saved(editor);
    return true;
}

static void save(Editor *editor)
{
    editor_save(editor);
}

/* The cursor goes to what has changed, which may be far out of view. */
static void travel(Editor *editor, bool (*step)(Document *document), const char *verb)
{
    Painter *painter = &editor->painter;
    Grid before = grid_clone(&painter->grid);
    Spot spot;

    painter->tool = TOOL_NONE;
    if (step(&editor->file.document))
        editor_load(editor);
    else
        player_notify(player_of(editor), "Nothing to %s.", verb);
    if (before.rows == painter->grid.rows && grid_find_difference(&before, &painter->grid, &spot))
        painter_move_to(painter, spot);
    grid_free(&before);
}

static void undo(Editor *editor)
{
    travel(editor, document_undo, "undo");
}

static void redo(Editor *editor)
{
    travel(editor, document_redo, "redo");
}

static bool can_be_played(const Editor *editor)
{
    if (!editor->loads)
        player_notify(player_of(editor), "It cannot be played yet: %s",
                      editor->faults.all[editor->shown_fault].error.cause);
    return editor->loads;
}

static void play_from_here(Editor *editor)
{
    if (can_be_played(editor))
        editor_playtest_open(editor, true);
}

static void play_from_start(Editor *editor)
{
    if (can_be_played(editor))
        editor_playtest_open(editor, false);
}

static void run_bot(Editor *editor)
{
    if (can_be_played(editor))
        editor_bot_open(editor);
}

static void open_form(Editor *editor)
{
    editor_form_open(editor, NULL, 0);
}

static void open_text_editor(Editor *editor)
{
    Ui *ui = editor->scene.ui;

    if (!editor_save(editor))
        return;
    ui->player->notice[0] = '\0';
    ui->text_editor.file = editor->file.path;
    ui->text_editor.line = line_number_of(editor->source.file, editor->mode->place(editor));
    editor->scrubber.is_playing = false;
    editor->scene.refresh_at = 0;
}

/* The first press goes to the fault that is shown, and the next to another. */
static void next_fault(Editor *editor)
{
    const Faults *faults = &editor->faults;

    editor_review(editor);
    if (faults->count == 0) {
        player_notify(player_of(editor), "The level has no faults.");
        return;
    }
    editor->shown_fault = (editor->shown_fault + editor->is_at_fault) % faults->count;
    editor->is_at_fault = true;

    const Error *error = &faults->all[editor->shown_fault].error;
    if (error->line > 0 && editor->mode->go_to)
        editor->mode->go_to(editor, line_place(editor->source.file, error->line, error->column));
}

void editor_leave(Scene *scene)
{
    if (scene->below)
        scene_pop(scene);
    else
        scene->ui->quit = true;
}

static void leave(Editor *editor)
{
    if (edited_file_has_edits(&editor->file))
        editor_ask_before_leaving(editor);
    else
        editor_leave(&editor->scene);
}

const EditorKey EDITOR_KEYS[] = {
    {WITH_CONTROL('s'), save, "Ctrl-S", "save; so does s"},
    {'s', .run = save},
    {'S', editor_save_as_open, "S", "save as"},
    {'u', undo, "u r", "undo, redo"},
    {'r', .run = redo},
    {WITH_CONTROL('r'), .run = redo},
    {WITH_CONTROL('y'), .run = redo},
    {'p', play_from_here, "p", "play from here"},
    {'P', play_from_start, "P", "play from the start"},
    {'w', run_bot, "w", "the bot's way"},
    {'k', open_form, "k", "title, properties"},
    {'e', open_text_editor, "e", "save, open $EDITOR"},
    {'n', next_fault, "n", "go to the next fault"},
    {'?', editor_help_open, "?", "this page"},
    {KEYCODE_F1, .run = editor_help_open},
    {'q', leave, "q", "leave"},
    {KEYCODE_ESCAPE, .run = leave},
    {0},
};

/* As in EditorKey. A letter of another script goes by its place on the keyboard. */
static int key_of(const Event *event)
{
    if (event->kind != EVENT_KEY)
        return KEYCODE_NONE;
    if (event->control && event->key < KEYCODE_LEFT)
        return WITH_CONTROL(event_named_key(event));
    return event->character > '~' ? event_named_key(event) : event->character;
}

static bool press(Editor *editor, const EditorKey *keys, int key)
{
    while (keys->run && keys->key != key)
        keys++;
    if (keys->run)
        keys->run(editor);
    return keys->run != NULL;
}

static bool input(Scene *scene, const Event *event, Command command)
{
    Editor *editor = (Editor *)scene;
    const EditorMode *mode = editor->mode;
    const int key = key_of(event);

    (void)command;
    if (event->kind == EVENT_KEY && event->phase == KEY_PHASE_UP)
        return true;
    if (event->kind == EVENT_CLICK)
        scene->ui->player->notice[0] = '\0';
    editor->idle_refreshes = 0;
    editor->is_at_fault &= key == 'n';
    if (!mode->input(editor, event, key) && !press(editor, mode->keys, key))
        press(editor, EDITOR_KEYS, key);
    scene->ui->redraw = true;
    return true;
}

/* Quick presses of one key look like its repeats, and none of them may be lost. */
static bool repeats(const Event *event, Command command)
{
    (void)command;
    return event->key != KEYCODE_ESCAPE;
}

InputNeeds editor_needs(const Scene *scene)
{
    return (InputNeeds){.motion = scene->ui->player->settings.mouse};
}

static Deadline deadline(const Scene *scene)
{
    const Editor *editor = (const Editor *)scene;
    const bool plays = editor->mode == &SCRUBBER_MODE && editor->scrubber.is_playing;

    return (Deadline){.kind = plays ? WAKE_NEXT_FRAME : WAKE_ON_INPUT};
}

static void tick(Scene *scene)
{
    Scrubber *scrubber = &((Editor *)scene)->scrubber;
    scrubber_seek(scrubber, scrubber->tick + 1);
}

static Time refresh(Scene *scene)
{
    Editor *editor = (Editor *)scene;
    const bool was_open_elsewhere = editor->is_open_elsewhere;

    editor->is_open_elsewhere = edited_file_is_open_elsewhere(&editor->file);
    if (editor->is_open_elsewhere && !was_open_elsewhere) {
        player_notify(player_of(editor), "%s", OPEN_ELSEWHERE);
        scene->ui->redraw = true;
    }
    catch_up_with_disk(editor);
    if (editor->needs_review && ++editor->idle_refreshes >= REFRESHES_BEFORE_REVIEW)
        editor_review(editor);
    return WATCH_INTERVAL;
}

static void draw(Scene *scene, Canvas *screen)
{
    editor_draw((Editor *)scene, screen);
}

static void close_scene(Scene *scene)
{
    Editor *editor = (Editor *)scene;
    Ui *ui = scene->ui;
    Error error;

    ui->exit_message[0] = '\0';
    if ((edited_file_has_edits(&editor->file) && edited_file_keep_draft(&editor->file, &error)) ||
        editor->file.has_other_drafts)
        text_append(ui->exit_message, sizeof ui->exit_message,
                    "Your unsaved edits are kept for: cellcade --edit %s", editor->file.path.text);
    timeline_close(&editor->scrubber.timeline);
    painter_free(&editor->painter);
    free(editor->level);
    edited_file_close(&editor->file);
}

static void greet(Editor *editor)
{
    const EditedFile *file = &editor->file;
    char text[sizeof player_of(editor)->notice] = "";

    editor->is_open_elsewhere = edited_file_is_open_elsewhere(file);
    if (editor->is_open_elsewhere)
        text_append(text, sizeof text, " %s", OPEN_ELSEWHERE);
    if (edited_file_is_read_only(file))
        text_append(text, sizeof text, " This file is read-only; S saves a copy.");
    if (file->has_other_drafts)
        text_append(text, sizeof text,
                    " Two windows left unsaved edits. Save or discard these, and "
                    "open the file again for the others.");
    else if (edited_file_has_edits(file))
        text_append(text, sizeof text,
                    " These are the edits that you had not saved. u takes them back.");
    if (text[0])
        player_notify(player_of(editor), "%s", text + 1);
}

void editor_open_level(Ui *ui, EditedFile *file, int level_index)
{
    static const SceneType EDITOR = {.size = sizeof(Editor),
                                     .keys = KEYS_AS_TYPED,
                                     .close = close_scene,
                                     .input = input,
                                     .repeats = repeats,
                                     .needs = editor_needs,
                                     .deadline = deadline,
                                     .tick = tick,
                                     .refresh = refresh,
                                     .draw = draw};
    Editor *editor = scene_push(ui, &EDITOR, &(Editor){.file = *file, .level_index = level_index});

    if (!editor)
        return;
    *file = (EditedFile){0};
    greet(editor);
    editor_load(editor);
    editor_review(editor);
}
