#include "store/sets.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/buffer.h"
#include "base/hash.h"
#include "engine/embedded.h"

typedef struct {
    char *path;
    Bytes content;
} SetFile;

struct SetFiles {
    Path path; /* of the one file, or of the folder */
    SetFile *all;
    int count, capacity;
    size_t bytes;
    SetInfo info;
    bool has_misnamed;
    Buffer copy; /* of the texts, for a set that no file holds */
};

typedef struct {
    LevelSet *set;
    GameList games;
    const SetInspector *inspector; /* NULL to stop at the first error */
    Error *error;
    bool failed, stopped;
    bool has_two_games;
} Opening;

static void take_game(LevelSet *set, const Game *game)
{
    set->game = game;
    set->library = embedded_file("%s/library.txt", game->name);
}

static bool add_level(LevelSet *set, Source source, Error *error)
{
    if (set->count == SET_MAX_LEVELS)
        return error_at(error, &source, source.text.start, "a set holds at most %d levels",
                        SET_MAX_LEVELS);

    Source *levels = realloc(set->levels, ((size_t)set->count + 1) * sizeof *levels);
    if (!levels)
        return error_in(error, source.name, "out of memory");
    set->levels = levels;
    levels[set->count++] = source;
    return true;
}

bool set_open_built_in(LevelSet *set, const Game *game, const char *name)
{
    char folder[sizeof set->key];
    Error error;

    *set = (LevelSet){0};
    take_game(set, game);
    snprintf(set->name, sizeof set->name, "%s", name);
    snprintf(set->key, sizeof set->key, "%s.%s", game->name, name);
    if (strcmp(name, SET_GAUNTLET) == 0)
        return set_make_gauntlet(set);
    snprintf(folder, sizeof folder, "%s/%s/", game->name, name);
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (strncmp(file->path, folder, strlen(folder)) == 0 &&
            !add_level(set, source_of(file->path, file->text), &error))
            return false;
    return set->count > 0;
}

/* Call it once `error` is set. */
static void fail(Opening *opening)
{
    opening->failed = true;
    if (opening->inspector)
        opening->inspector->report(opening->inspector->context, FAULT_ERROR, opening->error);
    else
        opening->stopped = true;
}

static void stop(Opening *opening)
{
    fail(opening);
    opening->stopped = true;
}

static void leave_out(const Opening *opening, const char *path, FileRole role)
{
    opening->set->files->has_misnamed |= role == FILE_MISNAMED;
    if (opening->inspector)
        opening->inspector->leave_out(opening->inspector->context, path, role);
}

/* One error says that the games are mixed, however many levels there are of each. */
static void refuse_second_game(Opening *opening, const Source *source, const Game *game)
{
    if (!opening->has_two_games) {
        error_at(opening->error, source, source->text.start,
                 "a %s level among %s levels; a set is of one game", game->name,
                 opening->set->game->name);
        fail(opening);
    }
    opening->has_two_games = true;
    if (!source_is_part(source))
        leave_out(opening, source->name, FILE_OWN_SET);
}

static void add_levels_of(Opening *opening, Source source)
{
    LevelSet *set = opening->set;
    const Game *game = level_game(opening->games, &source, opening->error);

    if (!game) {
        fail(opening);
        return;
    }
    if (set->game && set->game != game) {
        refuse_second_game(opening, &source, game);
        return;
    }
    take_game(set, game);
    for (Span rest = source.text; rest.length > 0 && !opening->stopped;) {
        source.text = game_is_foreign_text(game, rest) ? game->foreign.split(&rest)
                                                       : span_take(&rest, rest.length);
        if (!add_level(set, source, opening->error))
            stop(opening);
    }
}

static void read_header(Opening *opening, Source header)
{
    const SetInspector *inspector = opening->inspector;
    SetInfo *info = &opening->set->files->info;

    if (!inspector) {
        if (!set_file_read_header(info, &header, opening->error))
            fail(opening);
        return;
    }
    Faults faults = {.count = 0};
    header.faults = &faults;
    opening->failed |= !set_file_read_header(info, &header, opening->error);
    for (int i = 0; i < faults.count; i++)
        inspector->report(inspector->context, faults.all[i].kind, &faults.all[i].error);
}

static void add_set_file(Opening *opening, Source source)
{
    Span rest = source.text;

    source.text = set_file_take_header(&rest);
    read_header(opening, source);
    while (rest.length > 0 && !opening->stopped) {
        source.text = set_file_take_level(&rest);
        add_levels_of(opening, source);
    }
}

/* Takes over `content`, which the levels' sources point into. */
static void add_file(Opening *opening, const char *path, Bytes content)
{
    struct SetFiles *files = opening->set->files;
    char *name = GROW(files->all, files->count, files->capacity) ? strdup(path) : NULL;

    if (!name) {
        free(content.bytes);
        error_in(opening->error, path, "out of memory");
        stop(opening);
        return;
    }
    files->all[files->count++] = (SetFile){name, content};
    files->bytes += content.length;

    const Source source = source_of(name, (Span){content.bytes, content.length});
    if (files->bytes > SET_MAX_BYTES) {
        error_in(opening->error, path, "the set is over the limit of %d MB", SET_MAX_BYTES >> 20);
        stop(opening);
    } else if (set_file_is(source.text)) {
        add_set_file(opening, source);
    } else {
        add_levels_of(opening, source);
    }
}

static void add_folder_entry(Opening *opening, const char *path)
{
    Bytes content;
    const FileRole role = set_folder_read(path, opening->games, &content, opening->error);

    if (role == FILE_LEVELS || role == FILE_SET_INFO) {
        add_file(opening, path, content);
        return;
    }
    free(content.bytes);
    if (role == FILE_UNREADABLE)
        fail(opening);
    else
        leave_out(opening, path, role);
}

static void add_folder(Opening *opening, const Path *folder)
{
    Listing listing = folder_list(folder->text);

    if (listing.count < 0) {
        file_error(opening->error, folder->text);
        fail(opening);
    }
    for (int i = 0; i < listing.count && !opening->stopped; i++) {
        const Path path = path_join(folder, "%s", listing_name(&listing, i));
        if (path.text[0]) {
            add_folder_entry(opening, path.text);
        } else {
            error_in(opening->error, folder->text, "%s", strerror(ENAMETOOLONG));
            stop(opening);
        }
    }
    listing_free(&listing);
}

static void add_only_file(Opening *opening, const char *path)
{
    Bytes content;

    if (!file_read(path, &content, opening->error)) {
        free(content.bytes);
        fail(opening);
        return;
    }
    add_file(opening, path, content);
    if (!opening->failed && opening->set->count == 0) {
        error_in(opening->error, path, "this set has no levels; each begins with a line [level]");
        fail(opening);
    }
}

static void name_after(LevelSet *set, const char *real_path)
{
    const char *title = set->files->info.title;

    span_to_text(title[0] ? span_of(title) : set_file_stem(path_name(real_path)), set->name,
                 sizeof set->name);
    snprintf(set->key, sizeof set->key, "%s.%016" PRIx64, set->game->name,
             hash_text(0, real_path, strlen(real_path)));
}

static void open_path(Opening *opening, const char *path)
{
    LevelSet *set = opening->set;
    Path trimmed = path_of(path);
    struct stat status;
    char *real_path = NULL;

    for (size_t end = strlen(trimmed.text); end > 1 && trimmed.text[end - 1] == '/'; end--)
        trimmed.text[end - 1] = '\0';
    *set = (LevelSet){.files = calloc(1, sizeof *set->files)};
    if (!set->files || stat(path, &status) != 0 || !(real_path = realpath(path, NULL))) {
        file_error(opening->error, path);
        fail(opening);
    } else if (!trimmed.text[0]) {
        error_in(opening->error, path, "%s", strerror(ENAMETOOLONG));
        fail(opening);
    } else {
        set->files->path = trimmed;
        if (S_ISDIR(status.st_mode))
            add_folder(opening, &trimmed);
        else
            add_only_file(opening, path);
        if (set->game)
            name_after(set, real_path);
    }
    free(real_path);
}

bool set_open_path(LevelSet *set, GameList games, const char *path, Error *error)
{
    Opening opening = {.set = set, .games = games, .error = error};

    open_path(&opening, path);
    if (!opening.failed && set->count == 0)
        return error_in(error, set->files->path.text, "no levels (*.txt) in this folder");
    return !opening.failed;
}

void set_inspect_path(LevelSet *set, GameList games, const char *path,
                      const SetInspector *inspector)
{
    Error error;

    open_path(&(Opening){.set = set, .games = games, .inspector = inspector, .error = &error},
              path);
}

bool set_open_text(LevelSet *set, const Game *game, const char *name, Span text, Span library,
                   Error *error)
{
    Buffer copy = {0};

    *set = (LevelSet){.game = game, .files = calloc(1, sizeof *set->files)};
    snprintf(set->name, sizeof set->name, "%s", name);
    snprintf(set->key, sizeof set->key, "%s.replay", game->name);
    buffer_add(&copy, text);
    buffer_add(&copy, library);
    if (!set->files || copy.failed) {
        buffer_free(&copy);
        return error_in(error, name, "out of memory");
    }
    set->files->copy = copy;

    Span rest = buffer_text(&copy);
    const Source level = source_of("replay", span_take(&rest, text.length));
    set->library = source_of("replay", rest);
    return add_level(set, level, error);
}

const char *set_path(const LevelSet *set)
{
    return set->files && set->files->count > 0 && !set->is_club ? set->files->path.text : NULL;
}

const SetInfo *set_info(const LevelSet *set)
{
    static const SetInfo NO_INFO = {.title = ""};
    return set->files ? &set->files->info : &NO_INFO;
}

bool set_has_misnamed_levels(const LevelSet *set)
{
    return set->files && set->files->has_misnamed;
}

void set_close(LevelSet *set)
{
    if (set->files) {
        for (int i = 0; i < set->files->count; i++) {
            free(set->files->all[i].path);
            free(set->files->all[i].content.bytes);
        }
        free(set->files->all);
        buffer_free(&set->files->copy);
    }
    free(set->files);
    set_free_gauntlet(set);
    free(set->levels);
    *set = (LevelSet){0};
}

LevelSet set_take(LevelSet *set)
{
    const LevelSet taken = *set;
    *set = (LevelSet){0};
    return taken;
}
