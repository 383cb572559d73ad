/* Secret rooms, which look like ground until the hero enters them. */
#ifndef GAMES_PLATFORMER_LEVEL_SECRETS_H
#define GAMES_PLATFORMER_LEVEL_SECRETS_H

#include "games/platformer/level/level.h"

/* Numbers the tiles of the room that holds the TILE_SECRET at `pos`. The room is the smallest
 * rectangle round that tile that touches no further TILE_SECRET. */
void platformer_mark_secret(PlatformerLevel *level, TilePos pos, int number);

/* What a tile of a secret room looks like from outside: false ground at a way in, else ground. */
char platformer_secret_cover(const PlatformerLevel *level, TilePos pos);

#endif
