/* The level as it is now: which tiles remain, and where the moving platforms are. */
#ifndef GAMES_PLATFORMER_RULES_TERRAIN_H
#define GAMES_PLATFORMER_RULES_TERRAIN_H

#include "games/platformer/rules/state.h"

/* What is solid around one body, for one tick. It points into itself, so do not copy it. */
typedef struct {
    Terrain terrain;
    const PlatformerState *state;
    const PlatformerLevel *level;
    Platform platforms[MOVING_PLATFORMS_MAX];
} LocalTerrain;

void platformer_terrain_around(LocalTerrain *nearby, const PlatformerState *state,
                               const PlatformerLevel *level, Vec2 around);

/* The tiles that a box may touch. */
TileRange platformer_tiles_under(Box box);

/* The tile as it is now: TILE_EMPTY if it is gone. An emptied block is stone or a spring. */
char platformer_current_tile(const PlatformerState *state, const PlatformerLevel *level,
                             TilePos pos);

/* Removes a tile that has TILE_FLAG_CHANGES, or restores it. */
void platformer_toggle_tile(PlatformerState *state, const PlatformerLevel *level, TilePos pos);

/* The ticks until a blinking tile vanishes; 0 or less while it is gone. */
int platformer_blink_ticks_left(const PlatformerState *state, char tile);

Box platformer_platform_box(const MovingPlatform *platform, int time);

/* Whether a box touches spikes or lava. */
bool platformer_touches_hazard(const PlatformerLevel *level, Box box);

bool platformer_is_crumbling(const PlatformerState *state, TilePos pos);
void platformer_start_crumbling(PlatformerState *state, TilePos pos);

/* Removes a tile until it regrows, as a crumbled plank does. False if too many are gone. */
bool platformer_remove_for_a_while(PlatformerState *state, const PlatformerLevel *level,
                                   TilePos pos);

void platformer_crumbles_tick(PlatformerState *state, const PlatformerLevel *level);

#endif
