/* The level sets that a game can offer. */
#ifndef STORE_CATALOG_H
#define STORE_CATALOG_H

#include "store/home.h"
#include "store/sets.h"

enum { CATALOG_MAX_SETS = 500 };

typedef enum {
    ORIGIN_BUILT_IN,
    ORIGIN_GENERATED,
    ORIGIN_OWN,    /* in the player's levels folder */
    ORIGIN_SYSTEM, /* below one of XDG_DATA_DIRS */
    ORIGIN_FOREIGN,
    ORIGIN_CLUB,
} Origin;

typedef struct {
    Origin origin;
    char name[256]; /* of the built-in set, or of the file or folder */
    Path path;      /* empty for a built-in set or a club's */
    SetInfo info;
} CatalogEntry;

typedef struct {
    CatalogEntry *entries;
    int count, capacity;
} Catalog;

/* Lists the built-in sets with the default first, then the others in the order of their origins.
 * A visitor gets the club's sets in place of all that are installed. Without `home` it lists only
 * the built-in ones. An installed set that names no game is listed for every game, so that choosing
 * it shows the error. */
void catalog_fill(Catalog *catalog, const Game *game, GameList games, const Home *home);
void catalog_free(Catalog *catalog);

/* As the set will be named once it is open. */
typedef struct {
    char text[SET_NAME_SIZE];
} CatalogTitle;
CatalogTitle catalog_title(const CatalogEntry *entry);

/* The path of the first installed set with this name, file name or title, in any letter case; empty
 * if there is none. `game` may be NULL for any. */
Path catalog_find(const char *name, const Game *game, GameList games, const Home *home);

/* The folders of installed sets, from 0: the player's, then the system's. False past the last. */
bool catalog_folder(const Home *home, int index, Path *folder);

#endif
