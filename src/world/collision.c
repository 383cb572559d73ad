#include "world/collision.h"

#include "base/basics.h"

/* The work is done in doubles, where differences of floats are exact and no quotient of them
 * overflows. Rows are scaled to columns, so that a circle is round. */
typedef struct {
    double x, y;
} Point;

typedef struct {
    double low, high;
} Interval;

static const Hit MISS = {.time = 1};

static Point stretched(Vec2 v)
{
    return (Point){v.x, (double)v.y * (double)CELL_ASPECT};
}

static float opposite(double motion)
{
    return motion > 0 ? -1.0f : 1.0f;
}

static Hit hit_at(double time, Vec2 normal)
{
    /* The comparison also turns -0 into 0. */
    return (Hit){.hit = true, .time = time > 0 ? (float)time : 0, .normal = normal};
}

static Hit inside(Vec2 way_out)
{
    return (Hit){.hit = true, .started_inside = true, .normal = way_out};
}

/* In the exact middle neither side is nearer. Leaving vertically keeps left and right symmetric. */
static Vec2 shortest_way_out(Box mover, Box target)
{
    const float left = mover.max.x - target.min.x;
    const float right = target.max.x - mover.min.x;
    const float up = (mover.max.y - target.min.y) * CELL_ASPECT;
    const float down = (target.max.y - mover.min.y) * CELL_ASPECT;

    if (left != right && min_float(left, right) < min_float(up, down))
        return (Vec2){left < right ? -1.0f : 1.0f, 0};
    return (Vec2){0, up <= down ? -1.0f : 1.0f};
}

static double beyond(double value, double low, double high)
{
    return value < low ? value - low : value > high ? value - high : 0;
}

/* The vector from the box's closest point to `point`. */
static Point offset_from(Box box, Point point)
{
    const Point min = stretched(box.min);
    const Point max = stretched(box.max);
    return (Point){beyond(point.x, min.x, max.x), beyond(point.y, min.y, max.y)};
}

static double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static Vec2 unit(Point p)
{
    const double length = sqrt(dot(p, p));
    return (Vec2){(float)(p.x / length), (float)(p.y / length)};
}

bool circle_overlaps(Circle c, Box b)
{
    const Point offset = offset_from(b, stretched(c.center));
    const double radius = c.radius;
    return dot(offset, offset) < radius * radius;
}

/* The times during which the mover overlaps the target on one axis. */
static Interval overlap_times(Interval mover, double motion, Interval target)
{
    const double to_near = target.low - mover.high;
    const double to_far = target.high - mover.low;

    if (motion > 0)
        return (Interval){to_near / motion, to_far / motion};
    if (motion < 0)
        return (Interval){to_far / motion, to_near / motion};
    return to_near < 0 && to_far > 0 ? (Interval){-HUGE_VAL, HUGE_VAL}
                                     : (Interval){HUGE_VAL, -HUGE_VAL};
}

Hit sweep_box(Box mover, Vec2 motion, Box target)
{
    const Interval x = overlap_times((Interval){mover.min.x, mover.max.x}, motion.x,
                                     (Interval){target.min.x, target.max.x});
    const Interval y = overlap_times((Interval){mover.min.y, mover.max.y}, motion.y,
                                     (Interval){target.min.y, target.max.y});
    const bool sideways = x.low > y.low;
    const double enter = sideways ? x.low : y.low;
    const double leave = x.high < y.high ? x.high : y.high;

    if (enter >= leave || enter >= 1 || leave <= 0)
        return MISS;
    if (enter < 0)
        return inside(shortest_way_out(mover, target));
    return hit_at(enter, sideways ? (Vec2){opposite(motion.x), 0} : (Vec2){0, opposite(motion.y)});
}

/* The time at which a circle hits the box's left or right face, or 1 on a miss. */
static double face_time(Point center, double radius, Point motion, Point min, Point max)
{
    const double gap = motion.x > 0 ? min.x - center.x - radius : center.x - max.x - radius;
    if (motion.x == 0 || gap < 0)
        return 1;

    const double time = gap / fabs(motion.x);
    const double y = center.y + motion.y * time;
    return y >= min.y && y <= max.y ? time : 1;
}

/* The time at which a circle at `offset` from a corner hits it, or 1. A tangent is a miss. */
static double corner_time(Point offset, double radius, Point motion)
{
    const double closing = -dot(offset, motion);
    const double across = offset.x * motion.y - offset.y * motion.x;
    const double discriminant = dot(motion, motion) * radius * radius - across * across;
    if (closing <= 0 || discriminant <= 0)
        return 1;
    return (dot(offset, offset) - radius * radius) / (closing + sqrt(discriminant));
}

static Point transposed(Point p)
{
    return (Point){p.y, p.x};
}

static Hit circle_inside(Circle mover, Box target)
{
    const Point offset = offset_from(target, stretched(mover.center));
    if (dot(offset, offset) > 0)
        return inside(unit(offset));
    return inside(shortest_way_out((Box){mover.center, mover.center}, target));
}

Hit sweep_circle(Circle mover, Vec2 motion, Box target)
{
    if (circle_overlaps(mover, target))
        return circle_inside(mover, target);

    const Point center = stretched(mover.center);
    const Point path = stretched(motion);
    const Point min = stretched(target.min);
    const Point max = stretched(target.max);

    /* A box is convex, so a circle that hits a face cannot have hit a corner earlier. */
    const double level = face_time(transposed(center), mover.radius, transposed(path),
                                   transposed(min), transposed(max));
    if (level < 1)
        return hit_at(level, (Vec2){0, opposite(path.y)});
    const double upright = face_time(center, mover.radius, path, min, max);
    if (upright < 1)
        return hit_at(upright, (Vec2){opposite(path.x), 0});

    const Point corners[] = {min, {max.x, min.y}, {min.x, max.y}, max};
    Hit first = MISS;
    double first_time = 1;
    for (int i = 0; i < 4; i++) {
        const Point offset = {center.x - corners[i].x, center.y - corners[i].y};
        const double time = corner_time(offset, mover.radius, path);
        if (time < first_time) {
            first_time = time;
            first = hit_at(time, unit((Point){offset.x + path.x * time, offset.y + path.y * time}));
        }
    }
    return first;
}
