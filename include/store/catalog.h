/* The level sets that a game can offer. */
#ifndef STORE_CATALOG_H
#define STORE_CATALOG_H

#include "store/home.h"
#include "store/sets.h"

enum { CATALOG_MAX_SETS = 500 };

typedef enum { ORIGIN_BUILT_IN, ORIGIN_GENERATED, ORIGIN_OWN, ORIGIN_FOREIGN, ORIGIN_CLUB } Origin;

typedef struct {
    Origin origin;
    char name[256]; /* of the built-in set, or of the file or folder */
} CatalogEntry;

typedef struct {
    CatalogEntry entries[CATALOG_MAX_SETS];
    int count;
} Catalog;

/* Lists the built-in sets with the default first, then the player's own, then those in the game's
 * foreign folder. A visitor gets the club's sets in place of the last two. Without `home` it lists
 * only the built-in ones. A player's set that names no game is listed for every game, so that
 * choosing it shows the error. */
void catalog_fill(Catalog *catalog, const Game *game, GameList games, const Home *home);

/* Empty for a built-in set or a club's. */
Path catalog_path(const CatalogEntry *entry, const Game *game, const Home *home);

#endif
