/* The lists that lead into the editor: a folder's files, a file's levels, and the levels that a new
 * one can begin as. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "edit/entries.h"
#include "engine/embedded.h"
#include "store/catalog.h"
#include "store/drafts.h"
#include "store/recent_edits.h"
#include "ui/editor/editor.h"
#include "ui/paint.h"
#include "ui/scenes.h"

typedef enum {
    LIST_FOLDER,   /* its files, and the ways to begin a new one in it */
    LIST_NEW_FILE, /* the ways to begin this file */
    LIST_SETS,     /* the built-in ones */
    LIST_BUILT_IN, /* the levels of one of those, to begin as */
    LIST_LEVELS,   /* of one file */
} ListKind;

typedef enum { ROW_FILE, ROW_NEW, ROW_SETS, ROW_SET, ROW_LEVEL, ROW_SHARING } RowKind;

typedef struct {
    RowKind kind;
    Path path;        /* of a file; or the name of a built-in set */
    const Game *game; /* of a new level, */
    Span text;        /* and its first text */
    int index;        /* of a level */
} Row;

typedef struct {
    Scene scene;
    ListKind kind;
    Path path;
    bool is_folder; /* whether `path` is */
    Row set;        /* of LIST_BUILT_IN */
    Row *rows;
    int count, capacity;
    int chosen;
} Browser;

static void open_browser(Ui *ui, const Browser *browser);

static MenuItem *add_row(Browser *browser, Row row, const char *label)
{
    Menu *menu = &browser->scene.menu;
    char text[TEXT_SIZE(32)];

    if (!GROW(browser->rows, browser->count, browser->capacity))
        return &menu->spare;
    browser->rows[browser->count] = row;
    span_to_text(span_of(label), text, sizeof text);
    return menu_add(menu, browser->count++, 0, "%s", text);
}

static void show_title(MenuItem *item, Span level)
{
    const Span title = entries_get(level, "title", 0);
    span_to_text(title.start ? title : span_of(""), item->value, sizeof item->value);
}

static void add_new_levels(Browser *browser)
{
    for (GameList game = browser->scene.ui->games; *game; game++) {
        const Span starter = embedded_file("%s/starter.txt", (*game)->name).text;
        Caption label = {""};

        text_append(label.text, sizeof label.text, "New %s %s", (*game)->name, (*game)->level_noun);
        menu_set_value(add_row(browser, (Row){ROW_NEW, .game = *game, .text = starter}, label.text),
                       "from a sample");
    }
    for (GameList game = browser->scene.ui->games; *game; game++) {
        Caption label = {""};

        text_append(label.text, sizeof label.text, "Blank %s %s", (*game)->name,
                    (*game)->level_noun);
        if ((*game)->editing)
            add_row(browser,
                    (Row){ROW_NEW, .game = *game, .text = span_of((*game)->editing->blank)},
                    label.text);
    }
    add_row(browser, (Row){.kind = ROW_SETS}, "Copy a built-in level");
}

static void add_built_in_levels(Browser *browser)
{
    const Game *game = browser->set.game;
    const char *name = browser->set.path.text;
    LevelSet set;

    set_open_built_in(&set, game, name);
    for (int i = 0; i < set.count; i++) {
        const Span text = set.levels[i].text;
        Caption label = {""};

        text_append(label.text, sizeof label.text, "%s %s %d", game->name, name, i + 1);
        show_title(add_row(browser, (Row){ROW_NEW, .game = game, .text = text}, label.text), text);
    }
    set_close(&set);
}

static void add_built_in_sets(Browser *browser)
{
    const GameList games = browser->scene.ui->games;

    for (GameList game = games; *game; game++) {
        Catalog catalog = {0};

        catalog_fill(&catalog, *game, games, NULL);
        for (int i = 0; i < catalog.count; i++) {
            const char *name = catalog.entries[i].name;
            Caption label = {""};

            text_append(label.text, sizeof label.text, "%s %s", (*game)->name, name);
            if (catalog.entries[i].origin == ORIGIN_BUILT_IN)
                add_row(browser, (Row){ROW_SET, .path = path_of(name), .game = *game}, label.text);
        }
        catalog_free(&catalog);
    }
}

static bool lists_file(const Browser *browser, const Path *file)
{
    for (const Row *row = browser->rows; row < browser->rows + browser->count; row++)
        if (row->kind == ROW_FILE && strcmp(row->path.text, file->text) == 0)
            return true;
    return false;
}

/* The player's own folder also lists files elsewhere. */
static bool is_own_folder(const Browser *browser)
{
    return strcmp(browser->path.text, browser->scene.ui->player->home.levels.text) == 0;
}

/* A file from elsewhere shows its folder too, since many are called 01.txt. */
static MenuItem *add_file_row(Browser *browser, Path file, const char *path)
{
    const Path folder = path_folder(path);
    const Path parent = path_of(path_name(folder.text));
    const bool is_elsewhere =
        is_own_folder(browser) && strcmp(folder.text, browser->path.text) != 0;

    return add_row(browser, (Row){ROW_FILE, .path = file},
                   is_elsewhere ? path_join(&parent, "%s", path_name(path)).text : path_name(path));
}

static void add_drafts(Browser *browser)
{
    const Path here = path_folder(edited_file_path(path_join(&browser->path, "x").text).text);
    const Path folder = drafts_folder(&browser->scene.ui->player->home);
    Listing listing = folder_list(folder.text);

    for (int i = 0; i < listing.count; i++) {
        const Path path = path_join(&folder, "%s", listing_name(&listing, i));
        Draft draft;

        if (draft_read(&path, &draft, &(Error){0}) && !lists_file(browser, &draft.file) &&
            (is_own_folder(browser) || strcmp(path_folder(draft.file.text).text, here.text) == 0))
            menu_set_value(add_file_row(browser, draft.file, draft.file.text), "has unsaved edits");
        draft_free(&draft);
    }
    listing_free(&listing);
}

static void add_file(Browser *browser, const char *path)
{
    const Path file = edited_file_path(path);
    Bytes content = {0};
    const FileRole role = set_folder_read(path, browser->scene.ui->games, &content, &(Error){0});

    if (role != FILE_OTHER && role != FILE_NOTES && !lists_file(browser, &file)) {
        MenuItem *item = add_file_row(browser, file, path);
        if (role == FILE_OWN_SET)
            menu_set_value(item, "a set");
        else if (content.bytes)
            show_title(item, source_of("", (Span){content.bytes, content.length}).text);
    }
    free(content.bytes);
}

static void add_files(Browser *browser)
{
    Listing listing = folder_list(browser->path.text);
    RecentEdits recent = {.count = 0};

    if (is_own_folder(browser))
        recent_edits_read(&recent, &browser->scene.ui->player->home);
    for (int i = 0; i < recent.count; i++)
        add_file(browser, recent.files[i].text);
    for (int i = 0; i < min_int(listing.count, SET_MAX_LEVELS); i++)
        add_file(browser, path_join(&browser->path, "%s", listing_name(&listing, i)).text);
    listing_free(&listing);
}

static void add_levels(Browser *browser)
{
    const Ui *ui = browser->scene.ui;
    EditedFile file;
    Span level;

    edited_file_open(&file, &ui->player->home, browser->path.text, span_of(""), &(Error){0});

    LevelWalk walk = level_walk_begin(ui->games, &file);
    for (int i = 0; i < SET_MAX_LEVELS && level_walk_next(&walk, &level); i++) {
        Caption label = {""};

        text_append(label.text, sizeof label.text, "Level %d", i + 1);
        show_title(add_row(browser, (Row){ROW_LEVEL, .index = i}, label.text), level);
    }
    edited_file_close(&file);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    Browser *browser = (Browser *)scene;

    browser->count = 0;
    if (browser->kind == LIST_FOLDER || browser->kind == LIST_NEW_FILE)
        add_new_levels(browser);
    if (browser->kind == LIST_FOLDER) {
        add_row(browser, (Row){.kind = ROW_SHARING}, "Share levels with a friend");
        add_drafts(browser);
        add_files(browser);
    } else if (browser->kind == LIST_SETS) {
        add_built_in_sets(browser);
    } else if (browser->kind == LIST_BUILT_IN) {
        add_built_in_levels(browser);
    } else if (browser->kind == LIST_LEVELS) {
        add_levels(browser);
    }
    menu->cursor = browser->chosen;
}

/* With a negative index, the player chooses if the file has more than one level. */
static bool open_file(Ui *ui, const Path *path, int index, Span first_text, Error *error)
{
    EditedFile file;
    Span level;
    const bool opened = edited_file_open(&file, &ui->player->home, path->text, first_text, error);
    LevelWalk walk = level_walk_begin(ui->games, &file);

    if (opened && index < 0 && level_walk_next(&walk, &level) && level_walk_next(&walk, &level))
        open_browser(ui, &(Browser){.kind = LIST_LEVELS, .path = *path});
    else if (opened)
        editor_open_level(ui, &file, max_int(index, 0));
    edited_file_close(&file);
    return opened;
}

static Path unused_path(const Home *home, const Path *folder, const Game *game)
{
    for (int number = 1;; number++) {
        const Path path = path_join(folder, "my-%s-%d.txt", game->level_noun, number);
        if (!edited_file_exists(home, path.text))
            return path;
    }
}

/* The list has no use once a new level is begun, unless it is a folder's. */
static bool begin_new_level(Browser *browser, const Row *row, Error *error)
{
    Ui *ui = browser->scene.ui;
    const Path path = browser->is_folder ? unused_path(&ui->player->home, &browser->path, row->game)
                                         : browser->path;
    Scene *first = &browser->scene;
    EditedFile file;

    if (browser->kind == LIST_BUILT_IN)
        first = browser->is_folder ? first->below : first->below->below;
    if (browser->is_folder && !folder_make(&browser->path, error))
        return false;

    const bool opened = edited_file_open(&file, &ui->player->home, path.text, row->text, error);
    if (opened && browser->kind != LIST_FOLDER)
        scene_remove(first);
    if (opened)
        editor_open_level(ui, &file, 0);
    edited_file_close(&file);
    return opened;
}

static void choose(Scene *scene, int id, int step)
{
    Browser *browser = (Browser *)scene;
    const Row row = browser->rows[id];
    Ui *ui = scene->ui;
    Error error;

    (void)step;
    browser->chosen = id;
    if (row.kind == ROW_SHARING)
        editor_sharing_open(ui);
    else if (row.kind == ROW_SETS || row.kind == ROW_SET)
        open_browser(ui, &(Browser){.kind = row.kind == ROW_SETS ? LIST_SETS : LIST_BUILT_IN,
                                    .path = browser->path,
                                    .is_folder = browser->is_folder,
                                    .set = row});
    else if (!(row.kind == ROW_NEW ? begin_new_level(browser, &row, &error)
               : row.kind == ROW_LEVEL
                   ? open_file(ui, &browser->path, row.index, span_of(""), &error)
                   : editor_open(ui, row.path.text, span_of(""), &error)))
        player_notify_error(ui->player, &error);
}

static void draw(Scene *scene, Canvas *screen)
{
    const Browser *browser = (const Browser *)scene;
    char note[TEXT_SIZE(130)] = "";

    text_append(note, sizeof note, "%s ",
                browser->is_folder             ? "New levels are saved in"
                : browser->kind == LIST_LEVELS ? "The levels of"
                                               : "Choose a start for the new file");
    span_to_text(span_of(home_shorten(&browser->path).text), note + strlen(note), TEXT_SIZE(90));
    menu_draw_page(&scene->menu, screen, "Editor", "Space open   Esc back", note);
}

static void close_scene(Scene *scene)
{
    free(((Browser *)scene)->rows);
}

static void open_browser(Ui *ui, const Browser *browser)
{
    static const SceneType BROWSER = {.size = sizeof(Browser),
                                      .close = close_scene,
                                      .fill_menu = fill_menu,
                                      .choose = choose,
                                      .back = editor_leave,
                                      .draw = draw};

    scene_push(ui, &BROWSER, browser);
}

bool editor_open(Ui *ui, const char *path, Span first_text, Error *error)
{
    const Home *home = &ui->player->home;
    const Path named = path ? path_of(path) : home->levels;

    if (player_is_visitor(ui->player))
        return error_in(error, "editor", "an arcade has none");
    if (!path || !path_name(path)[0] || path_exists(path_join(&named, ".").text))
        open_browser(ui, &(Browser){.kind = LIST_FOLDER, .path = named, .is_folder = true});
    else if (named.text[0] && !edited_file_exists(home, path) &&
             !edited_file_has_folder(home, path, error))
        return false;
    else if (first_text.length == 0 && named.text[0] && !edited_file_exists(home, path))
        open_browser(ui, &(Browser){.kind = LIST_NEW_FILE, .path = named});
    else
        return open_file(ui, &named, -1, first_text, error);
    return true;
}
