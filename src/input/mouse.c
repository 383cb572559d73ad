#include "input/mouse.h"

#include <stdlib.h>

enum {
    MEANT_TICKS = 15,
    MEANT_REPORTS = 4,
    MEANT_COLUMNS = 4, /* a row counts as two */
    LONGEST_GAP_TICKS = 12,
};

bool mouse_stroke_add(MouseStroke *stroke, int x, int y, int tick)
{
    if (stroke->reports == 0 || tick - stroke->last_tick > LONGEST_GAP_TICKS)
        *stroke = (MouseStroke){.first_tick = tick, .first_x = x, .first_y = y};
    stroke->reports += stroke->reports < MEANT_REPORTS;
    stroke->last_tick = tick;
    return stroke->reports == MEANT_REPORTS && tick - stroke->first_tick >= MEANT_TICKS &&
           abs(x - stroke->first_x) + 2 * abs(y - stroke->first_y) >= MEANT_COLUMNS;
}
