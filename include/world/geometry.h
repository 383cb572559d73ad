/* Points, boxes and angles in cell coordinates: x in columns, y in rows, downward. */
#ifndef WORLD_GEOMETRY_H
#define WORLD_GEOMETRY_H

#include <float.h>
#include <math.h>
#include <stdint.h>

/* The values 16 and 32 differ from 0 only for types narrower than float. */
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16 && FLT_EVAL_METHOD != 32
#error "floats have extra precision here, so saves would not replay; on x86 use -msse2 -mfpmath=sse"
#endif

/* A cell looks twice as tall as it is wide. Lengths, angles and speeds count a row as this many
 * columns. */
#define CELL_ASPECT 2.0f

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    Vec2 min, max;
} Box;

typedef struct {
    Vec2 center;
    float radius; /* in columns: radius / CELL_ASPECT in rows */
} Circle;

/* The column or row that holds a coordinate. */
static inline int cell_of(float coordinate)
{
    const int toward_zero = (int)coordinate;
    return toward_zero - ((float)toward_zero > coordinate);
}

static inline Vec2 vec_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

/* The length as seen on screen, in columns. */
static inline float vec_length(Vec2 v)
{
    const float y = v.y * CELL_ASPECT;
    return sqrtf(v.x * v.x + y * y);
}

static inline Box box_at(Vec2 corner, Vec2 size)
{
    return (Box){corner, vec_add(corner, size)};
}

static inline Box box_around(Vec2 center, Vec2 size)
{
    const Vec2 half = vec_scale(size, 0.5f);
    return (Box){vec_sub(center, half), vec_add(center, half)};
}

static inline Box box_moved(Box box, Vec2 motion)
{
    return (Box){vec_add(box.min, motion), vec_add(box.max, motion)};
}

static inline Vec2 box_center(Box box)
{
    return vec_scale(vec_add(box.min, box.max), 0.5f);
}

static inline Box circle_bounds(Circle c)
{
    return box_around(c.center, (Vec2){2 * c.radius, 2 * c.radius / CELL_ASPECT});
}

/* The smallest box that holds `box` all along `motion`. */
Box box_swept(Box box, Vec2 motion);

/* `v` at a new length. The zero vector stays zero. */
Vec2 vec_resized(Vec2 v, float length);

/* `v` turned clockwise, by an angle as seen on screen. */
Vec2 vec_turned(Vec2 v, float degrees);

/* A vector that points `degrees` clockwise from straight up. */
Vec2 vec_heading(float degrees, float length);

/* Accurate to 1e-5. Unlike libm's sine, it gives the same bits on every platform. */
float sine_degrees(float degrees);

/* Folds the exact value into a hash; see base/hash.h. */
uint64_t hash_vec(uint64_t hash, Vec2 value);

#endif
