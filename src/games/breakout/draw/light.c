#include "games/breakout/draw/light.h"

/* Of the 256 colours, a cube of red, green and blue comes before a ramp of greys. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS_PER_STEP = 3 };
enum { GREYS_PER_LIGHT_STEP = 2, BRIGHTEST_LIT_GREY = 241, BRIGHTEST_LIT_LEVEL = 4 };

static int shaded_part(int cube, int unit, int steps)
{
    return unit * clamp_int(cube / unit % CUBE_SIDE + steps, 0, CUBE_SIDE - 1);
}

static Color shaded(Color color, int steps)
{
    const int cube = color - FIRST_OF_CUBE;

    if (color >= FIRST_GREY)
        return (Color)clamp_int(color + steps * GREYS_PER_STEP, FIRST_GREY, UINT8_MAX);
    return (Color)(FIRST_OF_CUBE + shaded_part(cube, CUBE_SIDE * CUBE_SIDE, steps) +
                   shaded_part(cube, CUBE_SIDE, steps) + shaded_part(cube, 1, steps));
}

void breakout_shade_cell(Canvas *canvas, int x, int y, int steps)
{
    const Color color = canvas_get(canvas, x, y).paint.background;

    if (steps != 0 && color >= FIRST_OF_CUBE)
        canvas->cells[y * canvas->stride + x].paint.background = shaded(color, steps);
}

/* Brighter in the same hue, but never as bright as a ball or a brick. A part that is off stays off,
 * since its first step is the largest. */
static Color lit(Color color, int steps)
{
    int change = 0;

    if (color == FIRST_OF_CUBE)
        return (Color)(FIRST_GREY + steps * GREYS_PER_LIGHT_STEP - 1);
    if (color >= FIRST_GREY)
        return (Color)max_int(color,
                              min_int(color + steps * GREYS_PER_LIGHT_STEP, BRIGHTEST_LIT_GREY));
    for (int unit = 1; unit <= CUBE_SIDE * CUBE_SIDE; unit *= CUBE_SIDE) {
        const int level = (color - FIRST_OF_CUBE) / unit % CUBE_SIDE;
        change += level > 0 ? unit : 0;
        steps = clamp_int(BRIGHTEST_LIT_LEVEL - level, 0, steps);
        /* Green carries most of the brightness, so one step of it is enough. */
        if (unit == CUBE_SIDE && level > 0)
            steps = min_int(steps, 1);
    }
    return (Color)(color + steps * change);
}

void breakout_light_cell(Canvas *canvas, int x, int y, int steps)
{
    const Paint paint = canvas_get(canvas, x, y).paint;

    if (paint.flags & PAINT_OPEN && paint.background >= FIRST_OF_CUBE)
        canvas->cells[y * canvas->stride + x].paint.background = lit(paint.background, steps);
}
