#include "store/catalog.h"

#include <stdio.h>
#include <string.h>

#include "engine/embedded.h"
#include "store/arcade_log.h"
#include "store/club_sets.h"

static void add(Catalog *catalog, Origin origin, Span name)
{
    if (catalog->count == CATALOG_MAX_SETS)
        return;
    CatalogEntry *entry = &catalog->entries[catalog->count++];
    entry->origin = origin;
    snprintf(entry->name, sizeof entry->name, "%.*s", (int)name.length, name.start);
}

static bool has(const Catalog *catalog, Span name)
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
        if (start[name.length] == '/' && !has(catalog, name))
            add(catalog, ORIGIN_BUILT_IN, name);
    }
}

static bool may_be_for(const Game *game, GameList games, const Path *path)
{
    LevelSet set;
    Error error;

    set_open_path(&set, games, path->text, &error);
    const bool fits = !set.game || set.game == game;
    set_close(&set);
    return fits;
}

static void add_club_sets(Catalog *catalog, const Game *game, GameList games, Path arcade)
{
    const Problems log = arcade_log_problems(&arcade);
    Listing names = club_sets_list(&arcade);

    for (int i = 0; i < names.count; i++) {
        LevelSet set;
        if (club_set_open(&set, games, &arcade, listing_name(&names, i), &log) && set.game == game)
            add(catalog, ORIGIN_CLUB, span_of(listing_name(&names, i)));
        set_close(&set);
    }
    listing_free(&names);
}

void catalog_fill(Catalog *catalog, const Game *game, GameList games, const Home *home)
{
    catalog->count = 0;
    add_built_in(catalog, game);
    if (game->gauntlet)
        add(catalog, ORIGIN_GENERATED, span_of(SET_GAUNTLET));
    if (!home)
        return;
    if (home->arcade.text[0]) {
        add_club_sets(catalog, game, games, home->arcade);
        return;
    }

    Listing own = folder_list(home->levels.text);
    for (int i = 0; i < own.count && catalog->count < CATALOG_MAX_SETS; i++) {
        const Span name = span_of(listing_name(&own, i));
        const Path path = path_join(&home->levels, "%s", name.start);
        if (!set_is_spare_file(name.start) && may_be_for(game, games, &path))
            add(catalog, ORIGIN_OWN, name);
    }
    listing_free(&own);

    if (!game->foreign.folder)
        return;
    Listing installed = folder_list(game->foreign.folder);
    for (int i = 0; i < installed.count; i++)
        add(catalog, ORIGIN_FOREIGN, span_of(listing_name(&installed, i)));
    listing_free(&installed);
}

Path catalog_path(const CatalogEntry *entry, const Game *game, const Home *home)
{
    const Path folder = entry->origin == ORIGIN_OWN       ? home->levels
                        : entry->origin == ORIGIN_FOREIGN ? path_of(game->foreign.folder)
                                                          : path_of("");
    return path_join(&folder, "%s", entry->name);
}
