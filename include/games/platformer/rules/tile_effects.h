/* What tiles do when the hero stands on them, bumps them, pushes them or passes through them. */
#ifndef GAMES_PLATFORMER_RULES_TILE_EFFECTS_H
#define GAMES_PLATFORMER_RULES_TILE_EFFECTS_H

#include "games/platformer/rules/state.h"

/* The speed at which this tile carries what stands on it. */
float platformer_belt_speed(char tile);

/* The speed of the conveyor that the hero stands on, or 0. */
float platformer_conveyor_speed(const PlatformerState *state, const PlatformerLevel *level);

void platformer_land_on_floor(PlatformerState *state, const PlatformerLevel *level);
void platformer_break_brick(PlatformerState *state, const PlatformerLevel *level, TilePos pos);
void platformer_bump_ceiling(PlatformerState *state, const PlatformerLevel *level);
void platformer_push_wall(PlatformerState *state, const PlatformerLevel *level, int direction);

/* Handles pickups, flags, hazards and falling out of the level. */
void platformer_touch_tiles(PlatformerState *state, const PlatformerLevel *level);

/* Whether Up (-1) or Down (1) would enter a pipe. If so, `mouth` is the tile entered. */
bool platformer_pipe_in_reach(const Hero *hero, const PlatformerLevel *level, int direction,
                              TilePos *mouth);

/* Enters a pipe in reach on a real press of Up or Down. A key that is only assumed held does not
 * count. */
void platformer_try_enter_pipe(PlatformerState *state, const PlatformerLevel *level, Axis vertical);

#endif
