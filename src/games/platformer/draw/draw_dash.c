/* Draws the trail of a dash, which shrinks toward the place where the dash ended. */
#include <stdlib.h>

#include "games/platformer/draw/view.h"
#include "render/effects.h"

/* A streak for each row of the hero, from the feet up. */
typedef struct {
    char glyph;
    int percent; /* of the trail's length */
} Streak;

static const Streak SMALL_STREAKS[] = {{'=', 100}, {'-', 70}, {0}};
static const Streak LARGE_STREAKS[] = {{'-', 55}, {'=', 100}, {'=', 85}, {'-', 45}, {0}};

void platformer_draw_dash(const PlatformerView *view)
{
    const Dash *dash = &view->state->hero.dash;
    Canvas *canvas = view->canvas;
    const int head = canvas_cell_of(canvas, dash->to.x) - view->left;
    const int tail = canvas_cell_of(canvas, dash->from.x) - view->left;
    const int length = abs(head - tail) * dash->trail_ticks / DASH_TRAIL_TICKS;
    int y = platformer_view_foot_row(view, box_around(dash->to, HERO_SIZE));

    for (const Streak *streak = canvas->scale > 1 ? LARGE_STREAKS : SMALL_STREAKS; streak->glyph;
         streak++, y--) {
        for (int i = 0; i < length * streak->percent / 100; i++)
            effects_put(canvas, head - i * dash->direction, y, streak->glyph, PLAT_SPARK_BLUE);
    }
}
