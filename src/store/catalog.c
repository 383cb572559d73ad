#include "store/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/embedded.h"
#include "store/arcade_log.h"
#include "store/club_sets.h"

static bool is_full(const Catalog *catalog)
{
    return catalog->count == CATALOG_MAX_SETS;
}

/* NULL if there is no room. */
static CatalogEntry *add(Catalog *catalog, Origin origin, Span name)
{
    if (is_full(catalog) || !GROW(catalog->entries, catalog->count, catalog->capacity))
        return NULL;

    CatalogEntry *entry = &catalog->entries[catalog->count++];
    *entry = (CatalogEntry){.origin = origin};
    snprintf(entry->name, sizeof entry->name, "%.*s", (int)name.length, name.start);
    return entry;
}

static bool has_name(const Catalog *catalog, Span name)
{
    for (int i = 0; i < catalog->count; i++)
        if (span_is(name, catalog->entries[i].name))
            return true;
    return false;
}

static void add_built_in(Catalog *catalog, const Game *game)
{
    const size_t skip = strlen(game->name);

    add(catalog, ORIGIN_BUILT_IN, span_of(SET_DEFAULT));
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        if (strncmp(file->path, game->name, skip) != 0 || file->path[skip] != '/')
            continue;
        const char *start = file->path + skip + 1;
        const Span name = {start, strcspn(start, "/")};
        if (start[name.length] == '/' && !has_name(catalog, name))
            add(catalog, ORIGIN_BUILT_IN, name);
    }
    if (game->gauntlet)
        add(catalog, ORIGIN_GENERATED, span_of(SET_GAUNTLET));
}

/* Another program's folder holds only its sets, and many, so they are not opened. */
static void add_installed(Catalog *catalog, Origin origin, const Path *path, const Game *game,
                          GameList games)
{
    const Span name = span_of(path_name(path->text));
    LevelSet set = {0};

    if (origin != ORIGIN_FOREIGN) {
        if (!set_may_be_at(path, games))
            return;
        set_open_path(&set, games, path->text, &(Error){0});
    }

    CatalogEntry *entry = !set.game || set.game == game ? add(catalog, origin, name) : NULL;
    if (entry) {
        entry->path = *path;
        entry->info = *set_info(&set);
    }
    set_close(&set);
}

static void add_folder(Catalog *catalog, Origin origin, const Path *folder, const Game *game,
                       GameList games)
{
    Listing listing = folder_list(folder->text);

    for (int i = 0; i < listing.count && !is_full(catalog); i++) {
        const Path path = path_join(folder, "%s", listing_name(&listing, i));
        add_installed(catalog, origin, &path, game, games);
    }
    listing_free(&listing);
}

static void add_club_sets(Catalog *catalog, const Game *game, GameList games, Path arcade)
{
    const Problems log = arcade_log_problems(&arcade);
    Listing names = club_sets_list(&arcade);

    for (int i = 0; i < names.count; i++) {
        const char *name = listing_name(&names, i);
        LevelSet set;
        const bool fits = club_set_open(&set, games, &arcade, name, &log) && set.game == game;
        CatalogEntry *entry = fits ? add(catalog, ORIGIN_CLUB, span_of(name)) : NULL;

        if (entry)
            entry->info = *set_info(&set);
        set_close(&set);
    }
    listing_free(&names);
}

bool catalog_folder(const Home *home, int index, Path *folder)
{
    const char *rest = home->data_dirs;

    *folder = home->levels;
    if (index == 0)
        return true;
    for (int i = 1; rest && i < index; i++)
        rest = strchr(rest, ':') ? strchr(rest, ':') + 1 : NULL;
    if (!rest)
        return false;

    int length = (int)strcspn(rest, ":");
    while (length > 1 && rest[length - 1] == '/')
        length--;

    const int needed =
        snprintf(folder->text, sizeof folder->text, "%.*s/cellcade/levels", length, rest);
    /* The XDG specification has relative paths ignored. */
    if (rest[0] != '/' || needed >= (int)sizeof folder->text)
        *folder = path_of("");
    return true;
}

/* XDG_DATA_DIRS often repeats a folder. */
static bool is_repeated(const Home *home, int index, const Path *folder)
{
    Path earlier;

    for (int i = 0; i < index && catalog_folder(home, i, &earlier); i++)
        if (strcmp(earlier.text, folder->text) == 0)
            return true;
    return false;
}

void catalog_fill(Catalog *catalog, const Game *game, GameList games, const Home *home)
{
    Path folder;

    *catalog = (Catalog){0};
    add_built_in(catalog, game);
    if (!home)
        return;
    if (home_is_in_arcade(home)) {
        add_club_sets(catalog, game, games, home->arcade);
        return;
    }
    for (int i = 0; catalog_folder(home, i, &folder); i++)
        if (!is_repeated(home, i, &folder))
            add_folder(catalog, i == 0 ? ORIGIN_OWN : ORIGIN_SYSTEM, &folder, game, games);
    if (home->data_dirs && game->foreign.folder) {
        folder = path_of(game->foreign.folder);
        add_folder(catalog, ORIGIN_FOREIGN, &folder, game, games);
    }
}

void catalog_free(Catalog *catalog)
{
    free(catalog->entries);
    *catalog = (Catalog){0};
}

CatalogTitle catalog_title(const CatalogEntry *entry)
{
    const char *given = entry->info.title;
    CatalogTitle title;

    span_to_text(given[0] ? span_of(given) : set_file_stem(entry->name), title.text,
                 sizeof title.text);
    return title;
}

/* The higher the better: a file's name beats a title, and the player's set beats the system's. */
static int match_rank(const CatalogEntry *entry, const char *text)
{
    const Span name = span_of(text);
    const int nearness = ORIGIN_FOREIGN + 1 - (int)entry->origin;

    if (!entry->path.text[0] || name.length == 0)
        return 0;
    if (span_is(name, entry->name) || span_is(set_file_stem(entry->name), text))
        return ORIGIN_FOREIGN + nearness;
    return span_is(name, entry->info.title) ? nearness : 0;
}

Path catalog_find(const char *name, const Game *game, GameList games, const Home *home)
{
    Path found = path_of("");
    int best = 0;

    for (GameList each = games; *each; each++) {
        Catalog catalog = {0};
        if (!game || game == *each)
            catalog_fill(&catalog, *each, games, home);
        for (int i = 0; i < catalog.count; i++) {
            const int rank = match_rank(&catalog.entries[i], name);
            if (rank > best)
                found = catalog.entries[i].path;
            best = max_int(best, rank);
        }
        catalog_free(&catalog);
    }
    return found;
}
