/* From the document to the level that is being edited, and back. */
#include <stdlib.h>

#include "edit/rewrite.h"
#include "engine/embedded.h"
#include "engine/level_check.h"
#include "engine/themes.h"
#include "store/sets.h"
#include "store/solutions.h"
#include "ui/editor/editor.h"

static Span take_all(Span *rest)
{
    return span_take(rest, rest->length);
}

LevelWalk level_walk_begin(GameList games, const EditedFile *file)
{
    LevelWalk walk = {source_of("", buffer_text(&file->document.text)).text, take_all};

    for (; *games; games++)
        if (game_is_foreign_text(*games, walk.rest))
            walk.split = (*games)->foreign.split;
    if (set_file_is(walk.rest)) {
        set_file_take_header(&walk.rest);
        walk.split = set_file_take_level;
    }
    return walk;
}

/* A set file's level may be empty, but there a foreign set has ended. */
bool level_walk_next(LevelWalk *walk, Span *level)
{
    if (walk->rest.length == 0)
        return false;
    *level = walk->split(&walk->rest);
    return level->length > 0 || walk->split == set_file_take_level;
}

/* If the level is no longer there, the source is the whole file. */
static Source find_source(const Editor *editor)
{
    Source source = source_of(editor->file.path.text, buffer_text(&editor->file.document.text));
    LevelWalk walk = level_walk_begin(editor->scene.ui->games, &editor->file);
    Span level;

    for (int i = 0; i <= editor->level_index && level_walk_next(&walk, &level); i++)
        if (i == editor->level_index)
            source.text = level;
    return source;
}

static Source library_of(const Editor *editor)
{
    return embedded_file("%s/library.txt", editor->game->name);
}

Start editor_start(const Editor *editor)
{
    const Settings *settings = &editor->scene.ui->player->settings;
    Start start = solutions_start(1, (Difficulty)settings->difficulty);

    start.character = editor->game ? game_find_character(editor->game, settings->character) : 0;
    return start;
}

/* With a list for its faults, a loader reads on past them. */
static Level *read_what_can_be_read(const Editor *editor, const Source *library)
{
    Level *level = calloc(1, editor->game->level_size);
    Faults faults = {.count = 0};
    Source source = editor->source;
    Error error;

    source.faults = &faults;
    if (level) {
        editor->game->load(level, &source, library, &error);
        theme_read_level_keys(level, editor->game, &source, &error);
    }
    return level;
}

static void load_level(Editor *editor)
{
    const GameList games = editor->scene.ui->games;
    Faults *faults = &editor->faults;
    Error error;

    editor->source = find_source(editor);
    editor->game = level_game(games, &editor->source, &error);
    editor->level = NULL;
    *faults = (Faults){.count = 0};
    if (editor->game) {
        const Source library = library_of(editor);
        editor->level = level_check_reading(editor->game, &editor->source, &library, faults);
        editor->loads = editor->level != NULL;
        if (!editor->loads)
            editor->level = read_what_can_be_read(editor, &library);
    } else {
        editor->loads = false;
        faults_add(faults, FAULT_ERROR, &error);
    }

    editor->shown_fault = 0;
    for (int i = faults->count - 1; i >= 0; i--)
        if (faults->all[i].kind == FAULT_ERROR)
            editor->shown_fault = i;
}

void editor_load(Editor *editor)
{
    static const EditorMode *const MODES[] = {&PAINTER_MODE, &SCRUBBER_MODE, &TEXT_MODE};
    Ui *ui = editor->scene.ui;
    Error error;

    if (!edited_file_keep_draft(&editor->file, &error))
        player_notify(ui->player, "Save soon, for no draft can be kept: %s", error.cause);
    timeline_close(&editor->scrubber.timeline);
    free(editor->level);
    load_level(editor);
    editor->needs_review = editor->loads;
    editor->has_proof = false;
    for (size_t i = 0; i < COUNT_OF(MODES) && (i == 0 || !editor->mode); i++)
        editor->mode = MODES[i]->load(editor) ? MODES[i] : NULL;
    ui->redraw = true;
}

void editor_review(Editor *editor)
{
    if (!editor->needs_review)
        return;
    level_review(editor->game, editor->level, &editor->source, &editor->faults);
    editor->needs_review = false;
    editor->scene.ui->redraw = true;
}

Buffer editor_take_text(const Editor *editor)
{
    Buffer text = {0};

    buffer_add(&text, editor->source.text);
    return text;
}

void editor_put_text(Editor *editor, Buffer *text, int stroke)
{
    Rewrite rewrite = rewrite_begin(&editor->file.document.text);

    rewrite_replace(&rewrite, editor->source.text, buffer_text(text));
    rewrite.out.failed |= text->failed;
    if (rewrite_finish(&rewrite, text) &&
        document_set(&editor->file.document, buffer_text(text), stroke))
        editor_load(editor);
    buffer_free(text);
}
