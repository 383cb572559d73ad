#include "world/geometry.h"

#include <string.h>

#include "base/hash.h"

Box box_swept(Box box, Vec2 motion)
{
    *(motion.x < 0 ? &box.min.x : &box.max.x) += motion.x;
    *(motion.y < 0 ? &box.min.y : &box.max.y) += motion.y;
    return box;
}

Vec2 vec_resized(Vec2 v, float length)
{
    const float old_length = vec_length(v);
    return old_length > 0 ? vec_scale(v, length / old_length) : (Vec2){0, 0};
}

Vec2 vec_turned(Vec2 v, float degrees)
{
    const float sine = sine_degrees(degrees);
    const float cosine = sine_degrees(degrees + 90);
    const float y = v.y * CELL_ASPECT;
    return (Vec2){v.x * cosine - y * sine, (v.x * sine + y * cosine) / CELL_ASPECT};
}

Vec2 vec_heading(float degrees, float length)
{
    return vec_turned((Vec2){0, -length / CELL_ASPECT}, degrees);
}

float sine_degrees(float degrees)
{
    float folded = degrees - 360 * floorf((degrees + 90) / 360);
    if (folded > 90)
        folded = 180 - folded;

    /* Taylor's series is good enough within a quarter turn of zero. */
    const float x = folded * (3.14159265f / 180);
    const float square = x * x;
    return x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
}

uint64_t hash_vec(uint64_t hash, Vec2 value)
{
    uint32_t x;
    uint32_t y;
    memcpy(&x, &value.x, sizeof x);
    memcpy(&y, &value.y, sizeof y);
    return hash_bits(hash, (uint64_t)x << 32 | y);
}
