/* What the hero takes: pickups, the contents of blocks, and the keys that open doors. */
#ifndef GAMES_PLATFORMER_RULES_ITEMS_H
#define GAMES_PLATFORMER_RULES_ITEMS_H

#include "games/platformer/rules/state.h"

/* Takes the pickup at `pos`, or empties the block there. */
void platformer_take_item(PlatformerState *state, const PlatformerLevel *level, TilePos pos);

/* Spends a key on the door that has a tile at `pos`. */
void platformer_open_door(PlatformerState *state, const PlatformerLevel *level, TilePos pos);

/* Puts back the keys in hand that were taken since the last checkpoint. */
void platformer_return_keys(PlatformerState *state, const PlatformerLevel *level);

#endif
