#include "store/set_folder.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/line_shapes.h"
#include "store/set_file.h"

enum { MAX_GAMES = 16 };

/* Files of these names may quote a level without being one. */
static const char *const NOTES_NAMES[] = {"readme",  "license", "licence",   "copying", "credits",
                                          "authors", "notes",   "changelog", "todo"};

static const Game *game_of_foreign_format(GameList games, Span text)
{
    while (*games && !game_is_foreign_text(*games, text))
        games++;
    return *games;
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
    if (line.kind == LINE_SECTION && span_is(line.key, "level"))
        reader_fail(&reader, source->text, "a set file begins with the line [set]");
    else if (is_empty)
        reader_fail(&reader, source->text, "the %s is empty; a level begins with 'game = NAME'",
                    source_is_part(source) ? "level" : "file");
    else
        reader_fail(&reader, source->text, "a level begins with 'game = NAME'");
    return NULL;
}

const Game *level_game(GameList games, const Source *source, Error *error)
{
    const Game *foreign = game_of_foreign_format(games, source->text);
    return foreign ? foreign : named_game(games, source, error);
}

bool set_is_level_file(const char *name)
{
    const size_t length = strlen(name);
    return length > 4 && span_is(span_of(name + length - 4), ".txt");
}

bool set_is_backup(const char *name)
{
    static const char *const PATTERNS[] = {"*~", "#*#", "*.bak", "*.old", "*.orig", "*.save"};

    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++)
        if (fnmatch(PATTERNS[i], name, 0) == 0)
            return true;
    return false;
}

bool set_is_named_as_notes(const char *name)
{
    return names_find(NAMES_OF(NOTES_NAMES), (Span){name, strcspn(name, ".-_ ")}) >= 0;
}

Span set_file_stem(const char *name)
{
    return (Span){name, strlen(name) - (set_is_level_file(name) ? strlen(".txt") : 0)};
}

/* A level that lacks its 'game' line must be an error, and never be left out as notes. */
static bool is_meant_as_level(const char *name, Span text)
{
    if (set_is_named_as_notes(name))
        return false;
    if (text.length > 0 && memchr(text.start, '\0', text.length))
        return true; /* UTF-16, which the reader will name */
    for (Span line; span_next_line(&text, &line);) {
        const char *equals = memchr(line.start, '=', line.length);
        const Span key = {line.start, equals ? (size_t)(equals - line.start) : 0};
        if (word_is_key(span_trimmed(key)) || line_is_heading(span_trimmed(line)))
            return true;
    }
    return false;
}

static FileRole role_of_text(const char *name, Span text, GameList games)
{
    const Source source = source_of(name, text);
    const bool is_txt = set_is_level_file(name);

    if (set_file_is(source.text)) {
        Span rest = source.text;
        set_file_take_header(&rest);
        return rest.length > 0 ? FILE_OWN_SET : is_txt ? FILE_SET_INFO : FILE_OTHER;
    }
    if (game_of_foreign_format(games, source.text))
        return is_txt ? FILE_LEVELS : FILE_OWN_SET;
    if (named_game(games, &source, &(Error){0}))
        return is_txt ? FILE_LEVELS : FILE_MISNAMED;
    if (!is_txt)
        return FILE_OTHER;
    return is_meant_as_level(name, source.text) ? FILE_LEVELS : FILE_NOTES;
}

FileRole set_folder_read(const char *path, GameList games, Bytes *content, Error *error)
{
    const char *name = path_name(path);
    struct stat status;

    *content = (Bytes){0};
    if (set_is_backup(name))
        return FILE_OTHER;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return FILE_OWN_SET;
    /* The source tree has one beside the shooter's starter, and it is no level. */
    if (strcmp(name, "library.txt") == 0)
        return FILE_NOTES;
    if (!file_read(path, content, error))
        return set_is_level_file(name) ? FILE_UNREADABLE : FILE_OTHER;
    return role_of_text(name, (Span){content->bytes, content->length}, games);
}

bool set_may_be_at(const Path *path, GameList games)
{
    Bytes content;
    const FileRole role = set_folder_read(path->text, games, &content, &(Error){0});

    free(content.bytes);
    return role != FILE_NOTES && role != FILE_OTHER;
}
