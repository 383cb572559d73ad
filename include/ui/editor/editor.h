/* The editor's scene, as its parts see it. ui/scenes.h has the ways into it. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "base/faults.h"
#include "store/edited_file.h"
#include "ui/editor/painter.h"
#include "ui/editor/scrubber.h"
#include "ui/scene.h"

typedef struct Editor Editor;

/* What EditorKey.key is for a letter with Ctrl. */
#define WITH_CONTROL(letter) ((letter)&0x1f)

/* A row of a table that a row without `run` ends. The help page lists those with a name. */
typedef struct {
    int key; /* a letter's case counts */
    void (*run)(Editor *editor);
    const char *name, *help; /* in up to 27 columns together */
} EditorKey;

/* The screen's parts, from the top down. */
typedef struct {
    Canvas header, view, strip, footer;
} EditorLayout;

/* A way to show and change a level. */
typedef struct {
    const EditorKey *keys;
    const char *advice; /* for the help page */

    /* Catches up with the text. False if this mode cannot show it. */
    bool (*load)(Editor *editor);

    /* Sees an event before the keys' tables do, and returns true to keep it from them. */
    bool (*input)(Editor *editor, const Event *event, int key);

    /* Returns the footer's keys, the most important first, or NULL if it has drawn over that row.
     */
    const char *(*draw)(Editor *editor, EditorLayout *layout);

    /* The place in the text of what is in view, and the reverse, which is optional. */
    const char *(*place)(const Editor *editor);
    void (*go_to)(Editor *editor, const char *place);

    /* Optional. Moves a level that has just started to what is in view. */
    void (*begin_here)(const Editor *editor, Play *play);
} EditorMode;

/* In the order in which they are tried. The last can show any text. */
extern const EditorMode PAINTER_MODE, SCRUBBER_MODE, TEXT_MODE;

extern const EditorKey EDITOR_KEYS[];

struct Editor {
    Scene scene;
    EditedFile file;
    int level_index; /* in a file of many */
    bool is_open_elsewhere;

    /* editor_load() makes these from the document. */
    Source source;
    const Game *game; /* NULL if the text names none */
    Level *level;     /* with a game; unless it `loads`, only what could be read */
    bool loads;
    Faults faults;
    bool needs_review; /* which waits until the keys rest */
    int idle_refreshes;
    int shown_fault;
    bool is_at_fault; /* the last key has gone to that one */
    const EditorMode *mode;
    Proof proof; /* if `has_proof`, the bot's for this text */
    bool has_proof;

    Painter painter;
    Scrubber scrubber;
    int text_line; /* of TEXT_MODE */
};

/* editor.c */

/* Takes over the file. */
void editor_open_level(Ui *ui, EditedFile *file, int level_index);

/* Closes one of the editor's scenes, or quits if it is the only one. */
void editor_leave(Scene *scene);

InputNeeds editor_needs(const Scene *scene);

/* Tells the player how that went. */
bool editor_save(Editor *editor);
void editor_report_saved(Editor *editor);

/* level_text.c */

/* Takes a file's levels one by one: a set file's, a foreign set's, or its only one. */
typedef struct {
    Span rest;
    Span (*split)(Span *rest);
} LevelWalk;

LevelWalk level_walk_begin(GameList games, const EditedFile *file);
bool level_walk_next(LevelWalk *walk, Span *level);

/* After the document has changed: loads it and keeps the draft. */
void editor_load(Editor *editor);

/* Adds the warnings that take long to find. */
void editor_review(Editor *editor);

/* A copy of the level's text to change, and the call that takes it back as a step to undo. */
Buffer editor_take_text(const Editor *editor);
void editor_put_text(Editor *editor, Buffer *text, int stroke);

Start editor_start(const Editor *editor);

/* frame.c */
void editor_draw(Editor *editor, Canvas *screen);
void editor_draw_fault(const Editor *editor, const Canvas *view, bool at_top);

/* The header right of the file's name, or all of it if so many columns need the room. */
Canvas editor_status_area(const Editor *editor, const EditorLayout *layout, int columns);

/* text_view.c. The lines round a place, which is marked. */
void editor_draw_text(const Editor *editor, Canvas area, const char *place);

/* The scenes above the editor. */
void editor_help_open(Editor *editor);
void editor_sharing_open(Ui *ui);
void editor_palette_open(Editor *editor);
void editor_form_open(Editor *editor, const char *key, int index);
void editor_save_as_open(Editor *editor);
void editor_ask_about_conflict(Editor *editor);
void editor_ask_before_leaving(Editor *editor);
void editor_playtest_open(Editor *editor, bool from_here);
void editor_bot_open(Editor *editor);

/* A level in play over the editor, with the HUD. */
void editor_draw_play(const Editor *editor, Canvas *screen, const Play *play, const char *footer);

#endif
