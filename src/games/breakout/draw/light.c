#include "games/breakout/draw/light.h"

/* Of the 256 colours, a cube of red, green and blue comes before a ramp of greys. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS_PER_STEP = 3 };

static Color shaded(Color color, int steps)
{
    int result = FIRST_OF_CUBE;

    if (color >= FIRST_GREY)
        return (Color)clamp_int(color + steps * GREYS_PER_STEP, FIRST_GREY, UINT8_MAX);
    for (int unit = 1; unit <= CUBE_SIDE * CUBE_SIDE; unit *= CUBE_SIDE)
        result +=
            unit * clamp_int((color - FIRST_OF_CUBE) / unit % CUBE_SIDE + steps, 0, CUBE_SIDE - 1);
    return (Color)result;
}

void breakout_shade_cell(Canvas *canvas, int x, int y, int steps)
{
    const Color color = canvas_get(canvas, x, y).paint.background;

    if (steps != 0 && color >= FIRST_OF_CUBE)
        canvas->cells[y * canvas->stride + x].paint.background = shaded(color, steps);
}
