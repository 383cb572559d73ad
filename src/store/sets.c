#include "store/sets.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "engine/embedded.h"

enum { MAX_GAMES = 16 };

typedef struct {
    char *path;
    Bytes content;
} SetFile;

struct SetFiles {
    Path path; /* of the one file, or of the folder */
    SetFile *all;
    int count;
    size_t bytes;
    Buffer copy; /* of the texts, for a set that no file holds */
};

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

/* From the line "game = NAME", which comes before any picture or section. */
static const Game *named_game(GameList games, const Source *source, Error *error)
{
    const char *names[MAX_GAMES + 1] = {0};
    Reader reader = reader_open(source, error);
    Line line = {.key = {source->text.start, 0}};
    bool is_empty = true;
    int index = 0;

    for (int i = 0; i < MAX_GAMES && games[i]; i++)
        names[i] = games[i]->name;
    while (reader_next(&reader, &line)) {
        is_empty = false;
        if (line.kind != LINE_ENTRY)
            break;
        if (span_is(line.key, "game"))
            return reader_name(&reader, line.value, "game", names_of_list(names), &index)
                       ? games[index]
                       : NULL;
    }
    reader_fail(&reader, source->text, "%sa level begins with 'game = NAME'",
                is_empty ? "the file is empty; " : "");
    return NULL;
}

static const Game *game_of_foreign_format(GameList games, Span text)
{
    while (*games && !game_is_foreign_text(*games, text))
        games++;
    return *games;
}

static bool add_levels_of(LevelSet *set, GameList games, Source source, Error *error)
{
    const Game *foreign = game_of_foreign_format(games, source.text);
    const Game *game = foreign ? foreign : named_game(games, &source, error);

    if (!game)
        return false;
    if (set->game && set->game != game)
        return error_at(error, &source, source.text.start, "a %s level among %s levels", game->name,
                        set->game->name);
    take_game(set, game);
    if (!foreign)
        return add_level(set, source, error);

    for (Span rest = source.file; rest.length > 0;) {
        source.text = game->foreign.split(&rest);
        if (source.text.length == 0)
            break;
        if (!add_level(set, source, error))
            return false;
    }
    return true;
}

static bool add_file(LevelSet *set, GameList games, const char *path, Error *error)
{
    struct SetFiles *files = set->files;
    SetFile *all = realloc(files->all, ((size_t)files->count + 1) * sizeof *all);
    if (!all)
        return error_in(error, path, "out of memory");
    files->all = all;

    SetFile *file = &all[files->count++];
    *file = (SetFile){.path = strdup(path)};
    if (!file->path)
        return error_in(error, path, "out of memory");
    if (!file_read(path, &file->content, error))
        return false;
    files->bytes += file->content.length;
    if (files->bytes > SET_MAX_BYTES)
        return error_in(error, path, "the set is over the limit of %d MB", SET_MAX_BYTES >> 20);

    const Span text = {file->content.bytes, file->content.length};
    return add_levels_of(set, games, source_of(file->path, text), error);
}

bool set_is_level_file(const char *name)
{
    const size_t length = strlen(name);
    return length > 4 && span_is(span_of(name + length - 4), ".txt");
}

bool set_is_spare_file(const char *name)
{
    return name[strlen(name) - 1] == '~' || strcmp(name, "library.txt") == 0;
}

static bool add_folder(LevelSet *set, GameList games, Error *error)
{
    Listing listing = folder_list(set->files->path.text);
    bool added =
        listing.count >= 0 || error_in(error, set->files->path.text, "%s", strerror(errno));

    for (int i = 0; added && i < listing.count; i++) {
        const char *name = listing_name(&listing, i);
        const Path path = path_join(&set->files->path, "%s", name);
        if (set_is_level_file(name) && !set_is_spare_file(name))
            added = add_file(set, games, path.text, error);
    }
    listing_free(&listing);
    if (added && set->count == 0)
        return error_in(error, set->files->path.text, "no levels (*.txt) in this folder");
    return added;
}

static void name_after(LevelSet *set, const char *real_path)
{
    Span name = span_of(strrchr(real_path, '/') + 1);
    if (set_is_level_file(name.start))
        name.length -= strlen(".txt");
    span_to_text(name, set->name, sizeof set->name);
    snprintf(set->key, sizeof set->key, "%s.%016" PRIx64, set->game->name,
             hash_text(0, real_path, strlen(real_path)));
}

bool set_open_path(LevelSet *set, GameList games, const char *path, Error *error)
{
    struct stat status;
    Path trimmed = path_of(path);

    for (size_t end = strlen(trimmed.text); end > 1 && trimmed.text[end - 1] == '/'; end--)
        trimmed.text[end - 1] = '\0';
    *set = (LevelSet){.files = calloc(1, sizeof *set->files)};
    if (!set->files)
        return error_in(error, path, "out of memory");
    set->files->path = trimmed;
    if (stat(path, &status) != 0)
        return error_in(error, path, "%s", strerror(errno));
    if (!set->files->path.text[0])
        return error_in(error, path, "%s", strerror(ENAMETOOLONG));
    if (!(S_ISDIR(status.st_mode) ? add_folder(set, games, error)
                                  : add_file(set, games, path, error)))
        return false;

    char *real_path = realpath(path, NULL);
    if (!real_path)
        return error_in(error, path, "%s", strerror(errno));
    name_after(set, real_path);
    free(real_path);
    return true;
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
