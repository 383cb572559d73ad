#include "render/effects.h"

#include "base/text.h"

#include <stdio.h>

enum { FADING_TICKS = 9, SHAKE_PERIOD_TICKS = 4 };
#define POPUP_RISE_ROWS 1.5f

void particles_draw(const Particles *particles, Canvas *canvas, Vec2 offset,
                    Style (*style_of)(int kind))
{
    if (canvas->sparse || particles->ticks_left == 0)
        return;
    for (const Particle *particle = particles->pool; particle < particles->pool + PARTICLE_MAX;
         particle++) {
        const Vec2 at = vec_add(particle->position, offset);
        if (particle->ticks_left > 0)
            effects_put(canvas, canvas_cell_of(canvas, at.x), canvas_cell_of(canvas, at.y),
                        particle->ticks_left > FADING_TICKS ? ',' : '`', style_of(particle->kind));
    }
}

/* The cells of a popup: its row, and the columns from `left` up to `right`. */
typedef struct {
    int left, right, y;
} PopupPlace;

static bool touches_any(PopupPlace place, const PopupPlace *others, int count)
{
    for (int i = 0; i < count; i++)
        if (place.y == others[i].y && place.left <= others[i].right &&
            others[i].left <= place.right)
            return true;
    return false;
}

/* A shot or a spark at either end would read as one more digit. */
static void draw_popup(Canvas *canvas, PopupPlace place, const char *text)
{
    for (int x = place.left - 1; x <= place.right; x++) {
        if (x >= place.left && x < place.right)
            effects_put(canvas, x, place.y, text[x - place.left], STYLE_POPUP);
        else if (canvas_get(canvas, x, place.y).paint.role == ROLE_EFFECT)
            effects_put(canvas, x, place.y, ' ', STYLE_POPUP);
    }
}

/* The oldest comes first. One that would run into another goes a row down, or else is left out. */
void popups_draw(const Popups *popups, Canvas *canvas, Vec2 offset)
{
    PopupPlace taken[POPUP_MAX];
    int count = 0;

    for (int i = 0; i < POPUP_MAX && !canvas->sparse; i++) {
        const Popup *popup = &popups->pool[(popups->next + i) % POPUP_MAX];
        if (popup->ticks_left == 0)
            continue;

        const float age = 1 - (float)popup->ticks_left / POPUP_TICKS;
        const Vec2 at = vec_add(popup->position, offset);
        char text[16];
        const int length = snprintf(text, sizeof text, "+%d", popup->points);
        const int x = canvas_cell_of(canvas, at.x) - length / 2;
        PopupPlace place = {x, x + length, canvas_cell_of(canvas, at.y - age * POPUP_RISE_ROWS)};
        if (touches_any(place, taken, count))
            place.y++;
        if (touches_any(place, taken, count))
            continue;
        taken[count++] = place;
        draw_popup(canvas, place, text);
    }
}

/* The cells that a circle reaches, and how far each is from its centre. */
typedef struct {
    Vec2 center;
    float radius;
    int left, right, top, bottom;
} Disc;

static Disc disc_on(const Canvas *canvas, Vec2 center, float radius)
{
    const float scale = (float)canvas->scale;
    const Box bounds = circle_bounds((Circle){vec_scale(center, scale), radius * scale});

    return (Disc){
        vec_scale(center, scale),          radius * scale,
        max_int(cell_of(bounds.min.x), 0), min_int(cell_of(bounds.max.x), canvas->width - 1),
        max_int(cell_of(bounds.min.y), 0), min_int(cell_of(bounds.max.y), canvas->height - 1)};
}

static float distance_in(const Disc *disc, int x, int y)
{
    return vec_length(vec_sub((Vec2){(float)x + 0.5f, (float)y + 0.5f}, disc->center));
}

void effects_light(Canvas *canvas, Vec2 center, float radius, Style inner, Style outer)
{
    const Disc disc = disc_on(canvas, center, radius);

    if (canvas->sparse || !(canvas->theme->paints[inner].flags & PAINT_FILLS) ||
        canvas->theme->look != LOOK_FULL)
        return;
    for (int y = disc.top; y <= disc.bottom; y++) {
        for (int x = disc.left; x <= disc.right; x++) {
            const float distance = distance_in(&disc, x, y);
            if (distance < disc.radius)
                canvas_tint(canvas, x, y, 2 * distance < disc.radius + 1 ? inner : outer);
        }
    }
}

void effects_ring(Canvas *canvas, Vec2 center, float radius, char glyph, Style style)
{
    const Disc disc = disc_on(canvas, center, radius);

    for (int y = disc.top; y <= disc.bottom; y++) {
        for (int x = disc.left; x <= disc.right; x++) {
            const float distance = distance_in(&disc, x, y);
            if (distance < disc.radius && distance >= disc.radius - CELL_ASPECT)
                effects_put(canvas, x, y, glyph, style);
        }
    }
}

void effects_ghost(Canvas *canvas, int x, int y, const char *sprite)
{
    Span rest = span_of(sprite);

    for (Span row; span_next_line(&rest, &row); y++)
        for (int i = 0; i < (int)row.length; i++)
            if (row.start[i] != ' ' && canvas_get(canvas, x + i, y).paint.role == ROLE_BACKDROP)
                canvas_put(canvas, x + i, y, row.start[i], STYLE_GHOST);
}

int effects_shake(const Canvas *canvas, int ticks_left)
{
    if (canvas->calm || canvas->sparse || ticks_left <= 0)
        return 0;
    return ticks_left / SHAKE_PERIOD_TICKS % 2 ? 1 : -1;
}

bool effects_blink(const Canvas *canvas, int ticks, int period)
{
    return canvas->calm || ticks / period % 2 == 0;
}
