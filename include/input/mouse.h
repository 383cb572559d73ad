/* Tells a mouse that is meant from a brush of the touchpad, which is over in a moment. */
#ifndef INPUT_MOUSE_H
#define INPUT_MOUSE_H

#include <stdbool.h>

/* One stretch of motion. All zeros is none. */
typedef struct {
    int reports;
    int first_tick, last_tick;
    int first_x, first_y;
} MouseStroke;

/* Adds a report of the mouse's cell. Returns whether the motion has lasted and led somewhere. */
bool mouse_stroke_add(MouseStroke *stroke, int x, int y, int tick);

#endif
