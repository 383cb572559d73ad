#include "store/club_sets.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"

/* Elsewhere any text without a level in it passes for notes. A host must hear of it, unless its
 * name says that it is notes. */
static bool check_is_level(const Path *path, GameList games, const Problems *problems)
{
    const char *name = path_name(path->text);
    Error error;

    if (set_may_be_at(path, games))
        return true;
    if (set_is_backup(name) || set_is_named_as_notes(name) || strcmp(name, "library.txt") == 0)
        return false;
    error_in(&error, path->text,
             "not a level, so it is left out; a level begins with 'game = NAME'");
    error.line = error.column = 1;
    return problems_report(problems, &error);
}

/* A stray text is reported, but the set is served without it. */
static bool has_only_plain_levels(const Path *folder, GameList games, const Problems *problems)
{
    Listing files = folder_list(folder->text);
    bool plain = true;

    for (int i = 0; i < files.count; i++) {
        const Path path = path_join(folder, "%s", listing_name(&files, i));
        if (!set_is_level_file(listing_name(&files, i)))
            continue;
        if (!problems_check_plain(problems, &path))
            plain = false;
        else if (problems)
            check_is_level(&path, games, problems);
    }
    listing_free(&files);
    return plain;
}

static void write_key(LevelSet *set, const Game *game, const char *name)
{
    snprintf(set->key, sizeof set->key, "%s.%016" PRIx64, game->name,
             hash_text(0, name, strlen(name)));
}

Listing club_sets_list(const Path *arcade)
{
    return folder_list(path_join(arcade, CLUB_SETS_FOLDER).text);
}

bool club_set_open(LevelSet *set, GameList games, const Path *arcade, const char *name,
                   const Problems *problems)
{
    const Path path = path_join(arcade, CLUB_SETS_FOLDER "/%s", name);
    Error error;

    *set = (LevelSet){0};
    if (set_is_backup(name) || !problems_check_plain(problems, &path) ||
        !has_only_plain_levels(&path, games, problems) || !check_is_level(&path, games, problems))
        return false;
    if (!set_open_path(set, games, path.text, &error) || !set_check(set, &error))
        return problems_report(problems, &error);
    set->is_club = true;
    write_key(set, set->game, name);
    return true;
}

bool club_set_open_by_key(LevelSet *set, const Game *game, const Path *arcade, const char *key)
{
    const Game *const games[] = {game, NULL};
    Listing names = club_sets_list(arcade);
    bool opened = false;

    *set = (LevelSet){0};
    for (int i = 0; i < names.count; i++) {
        write_key(set, game, listing_name(&names, i));
        if (strcmp(set->key, key) == 0) {
            opened = club_set_open(set, games, arcade, listing_name(&names, i), NULL);
            break;
        }
    }
    listing_free(&names);
    return opened;
}
