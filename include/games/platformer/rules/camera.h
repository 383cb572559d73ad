/* The scrolling camera. Its focus is in whole cells and moves only in step with the hero, so
 * nothing jitters. It rarely moves up or down, because that redraws the whole screen. */
#ifndef GAMES_PLATFORMER_RULES_CAMERA_H
#define GAMES_PLATFORMER_RULES_CAMERA_H

#include "games/platformer/rules/state.h"

/* The cell of the level that is at the top left corner of the screen. */
typedef struct {
    int column, row;
} ScrollOffset;

/* Moves the camera straight to the hero. */
void platformer_camera_reset(PlatformerState *state);

/* `column_before` is the hero's cell before this tick. */
void platformer_camera_follow(PlatformerState *state, const PlatformerLevel *level,
                              int column_before);

/* The offset for a canvas of this size. A level that is smaller than the canvas is centred, and
 * stands near its bottom. */
ScrollOffset platformer_camera_offset(const ScrollCamera *camera, const PlatformerLevel *level,
                                      int width, int height);

#endif
