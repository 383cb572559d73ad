/* The course as it is now: which tiles are there, and where the lifts are. */
#ifndef GAMES_PLATFORMER_RULES_TERRAIN_H
#define GAMES_PLATFORMER_RULES_TERRAIN_H

#include "games/platformer/rules/state.h"

/* What is solid around one body, for one tick. It points into itself, so it is never copied. */
typedef struct {
    Terrain terrain;
    const Scene *scene;
    const Course *course;
    Platform platforms[LIFTS_MAX];
} Ground;

void platformer_ground_open(Ground *ground, const Scene *scene, const Course *course, Vec2 around);

/* The tiles that a box may touch. */
TileRange platformer_tiles_under(Box box);

/* MARK_EMPTY for what is gone, and MARK_STONE for an emptied block. */
char platformer_mark_now(const Scene *scene, const Course *course, Spot spot);

/* For a tile that can change: there to gone, or back. */
void platformer_toggle_tile(Scene *scene, const Course *course, Spot spot);

/* The ticks until a blinking tile goes; 0 or less while it is gone. */
int platformer_blink_ticks_left(const Scene *scene, char mark);

Box platformer_lift_box(const Lift *lift, int time);

/* Whether a box touches spikes or lava. */
bool platformer_touches_hazard(const Course *course, Box box);

bool platformer_is_crumbling(const Scene *scene, Spot spot);
void platformer_start_crumbling(Scene *scene, Spot spot);
void platformer_crumbles_tick(Scene *scene, const Course *course);

#endif
