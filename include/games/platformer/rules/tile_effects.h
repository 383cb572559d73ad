/* What tiles do when the hero stands on them, bumps them, pushes them or passes through them. */
#ifndef GAMES_PLATFORMER_RULES_TILE_EFFECTS_H
#define GAMES_PLATFORMER_RULES_TILE_EFFECTS_H

#include "games/platformer/rules/state.h"

/* Of the conveyor underfoot, or 0. */
float platformer_belt_speed(const Hero *hero, const Course *course);

void platformer_tread_floor(Scene *scene, const Course *course);
void platformer_bump_ceiling(Scene *scene, const Course *course);
void platformer_push_wall(Scene *scene, const Course *course, int direction);

/* Pickups, flags, hazards and the bottom of the world. */
void platformer_touch_tiles(Scene *scene, const Course *course);

/* Whether Up (-1) or Down (1) would enter a pipe, and by which tile. */
bool platformer_pipe_in_reach(const Hero *hero, const Course *course, int direction, Spot *mouth);

/* Enters a pipe in reach on a real press of Up or Down. A key that is only assumed held does not
 * count. */
void platformer_try_enter_pipe(Scene *scene, const Course *course, Axis upright);

#endif
