#include "games/breakout/draw/light.h"

#include "games/breakout/draw/styles.h"

/* Of the 256 colours, a cube of red, green and blue comes before a ramp of greys. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS_PER_STEP = 3 };

static Color lit_color(const Theme *theme, Color color)
{
    for (int style = BREAKOUT_STYLE_SKY1; style <= BREAKOUT_STYLE_GROUND; style++)
        if (theme->paints[style].background == color && theme->paints[style].foreground)
            return theme->paints[style].foreground;
    return color;
}

/* A lit cell is blank, which clears the view and keeps a second light from changing it again. */
static void light_cell(const Theme *theme, Cell *cell)
{
    cell->glyph = ' ';
    cell->paint.background = lit_color(theme, cell->paint.background);
    cell->paint.flags |= PAINT_BLANK;
}

void breakout_light_scenery(Canvas *canvas, Vec2 center, float radius)
{
    /* The light is centred on a cell, so that its shape does not waver as it moves. */
    const int middle = canvas_cell_of(canvas, center.x);
    const int row = canvas_cell_of(canvas, center.y);
    const float reach = radius * (float)canvas->scale;
    const int rows = (int)(reach / CELL_ASPECT);

    if (canvas->sparse || canvas->theme->look != LOOK_FULL)
        return;
    for (int y = max_int(0, row - rows); y <= min_int(row + rows, canvas->height - 1); y++) {
        const float up = (float)(y - row) * CELL_ASPECT;
        const int half = (int)sqrtf(reach * reach - up * up);
        const int right = min_int(middle + half + canvas->scale, canvas->width);

        for (int x = max_int(0, middle - half); x < right; x++) {
            Cell *cell = &canvas->cells[y * canvas->stride + x];
            if (cell->paint.flags & PAINT_OPEN && !(cell->paint.flags & PAINT_BLANK))
                light_cell(canvas->theme, cell);
        }
    }
}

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
