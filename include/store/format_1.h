/* Turns format 1's saves, one for each set, into runs. Its scores, progress and settings need no
 * conversion.
 *
 * A save is renamed only once its run is on the disk, so a conversion that is cut off is simply
 * done again. */
#ifndef STORE_FORMAT_1_H
#define STORE_FORMAT_1_H

#include "engine/level_set.h"
#include "store/player.h"

Path format_1_folder(const Home *home);

/* Converts this set's save, if there is one. */
void format_1_convert(Player *player, const LevelSet *set);

/* Converts every save whose set can be found. */
void format_1_convert_all(Player *player, GameList games);

#endif
