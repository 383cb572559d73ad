#include "world/particles.h"

enum { SHORTEST_LIFE_TICKS = 12, LONGEST_LIFE_TICKS = 26, FADING_TICKS = 9 };

void debris_burst(Debris *debris, Vec2 center, int count, float speed, Ink ink)
{
    for (int i = 0; i < count; i++) {
        const float degrees = random_float(&debris->random, 0, 360);
        const float own_speed = random_float(&debris->random, speed / 2, speed);
        const int life = random_int(&debris->random, SHORTEST_LIFE_TICKS, LONGEST_LIFE_TICKS);

        debris->sparks[debris->next] =
            (Spark){center, vec_heading(degrees, own_speed), (uint8_t)life, ink};
        debris->next = (debris->next + 1) % DEBRIS_MAX;
    }
    debris->ticks_left = LONGEST_LIFE_TICKS;
}

void debris_tick(Debris *debris, float gravity)
{
    if (debris->ticks_left == 0)
        return;
    debris->ticks_left--;
    for (Spark *spark = debris->sparks; spark < debris->sparks + DEBRIS_MAX; spark++) {
        if (spark->ticks_left == 0)
            continue;
        spark->ticks_left--;
        spark->velocity.y += gravity * TICK_SECONDS;
        spark->position = vec_add(spark->position, vec_scale(spark->velocity, TICK_SECONDS));
    }
}

void debris_draw(const Debris *debris, Canvas *canvas, Vec2 offset)
{
    if (canvas->sparse || debris->ticks_left == 0)
        return;
    for (const Spark *spark = debris->sparks; spark < debris->sparks + DEBRIS_MAX; spark++) {
        const Vec2 at = vec_add(spark->position, offset);
        const int x = cell_of(at.x);
        const int y = cell_of(at.y);
        if (spark->ticks_left > 0 && canvas_get(canvas, x, y).glyph == ' ')
            canvas_put(canvas, x, y, spark->ticks_left > FADING_TICKS ? ',' : '`', spark->ink);
    }
}
