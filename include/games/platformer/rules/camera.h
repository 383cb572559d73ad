/* Where the screen looks. The focus is in whole cells and moves only in step with the hero, so
 * nothing jitters; it moves up or down rarely, because that redraws the whole screen. */
#ifndef GAMES_PLATFORMER_RULES_CAMERA_H
#define GAMES_PLATFORMER_RULES_CAMERA_H

#include "games/platformer/rules/state.h"

/* The cell of the level that is at the top left corner of the screen. */
typedef struct {
    int column, row;
} ScrollOffset;

/* Jumps to the hero. */
void platformer_camera_reset(PlatformerState *state);

/* `column_before` is the hero's cell before this tick. */
void platformer_camera_follow(PlatformerState *state, const PlatformerLevel *level,
                              int column_before);

/* The cell of the world at the top left of a canvas. What is smaller than the canvas is centred. */
ScrollOffset platformer_camera_offset(const ScrollCamera *camera, const PlatformerLevel *level,
                                      int width, int height);

#endif
