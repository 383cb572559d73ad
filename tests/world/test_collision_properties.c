/* Random sweeps against a reference that shares no idea with the real one: it only measures the
 * gap between the shapes, and searches the path for where that gap closes. */
#include "base/random.h"
#include "support/check.h"
#include "world/collision.h"

enum { CASES = 20000, SEARCH_STEPS = 80, SPEED_MAX = 100 };

/* A gap smaller than this is the reference's own rounding. */
#define TOUCHING 1e-9
/* The largest error from rounding `time` to a float, in columns. */
#define TOLERANCE 1e-4
#define SKIN (1.0f / 1024)

typedef struct {
    bool is_round;
    Vec2 center, size; /* a circle's diameter is size.x */
    Vec2 motion;
    Box target;
} Case;

static Box box_of(const Case *c)
{
    return box_around(c->center, c->size);
}

static Circle circle_of(const Case *c)
{
    return (Circle){c->center, c->size.x / 2};
}

static Hit sweep(const Case *c)
{
    return c->is_round ? sweep_circle(circle_of(c), c->motion, c->target)
                       : sweep_box(box_of(c), c->motion, c->target);
}

static bool overlaps(const Case *c)
{
    return c->is_round ? circle_overlaps(circle_of(c), c->target)
                       : box_overlaps(box_of(c), c->target);
}

/* The gap in columns after shifting the mover; negative if the shapes overlap. */
static double gap_after(const Case *c, double shift_x, double shift_y)
{
    const Box mover = c->is_round ? (Box){c->center, c->center} : box_of(c);
    const Box target = c->target;
    const double x =
        fmax(target.min.x - (mover.max.x + shift_x), (mover.min.x + shift_x) - target.max.x);
    const double y =
        2 * fmax(target.min.y - (mover.max.y + shift_y), (mover.min.y + shift_y) - target.max.y);
    return c->is_round ? hypot(fmax(x, 0), fmax(y, 0)) - c->size.x / 2 : fmax(x, y);
}

static double gap_at(const Case *c, double time)
{
    return gap_after(c, c->motion.x * time, c->motion.y * time);
}

/* The gap between convex shapes falls and then rises along a line, so a ternary search works. */
static double least_gap_until(const Case *c, double end)
{
    double begin = 0;
    for (int step = 0; step < SEARCH_STEPS; step++) {
        const double third = (end - begin) / 3;
        if (gap_at(c, begin + third) < gap_at(c, end - third))
            end -= third;
        else
            begin += third;
    }
    return gap_at(c, begin);
}

static Vec2 random_vec(Random *random, float low, float high, bool on_grid)
{
    const float x = random_float(random, low, high);
    const float y = random_float(random, low, high);
    return on_grid ? (Vec2){floorf(x * 2) / 2, floorf(y * 2) / 2} : (Vec2){x, y};
}

/* Half the cases lie on a coarse grid, where exact touches, ties and zero motions are common. */
static Case random_case(int number)
{
    Random random = random_seeded((uint32_t)number, 0);
    const bool on_grid = number & 2;
    const bool is_fast = number & 4;
    const float reach = is_fast ? SPEED_MAX / 2 : 3;
    const Vec2 origin = {number & 8 ? 4000.0f : 0.0f, 0};
    Case c = {.is_round = number & 1};

    c.size = random_vec(&random, on_grid ? 0.5f : 0.05f, 3, on_grid);
    c.target = box_at(origin, random_vec(&random, on_grid ? 0.5f : 0.01f, 4, on_grid));
    c.center = vec_add(origin, random_vec(&random, -reach, reach, on_grid));
    c.motion = random_vec(&random, -4, 4, on_grid);
    if (is_fast)
        c.motion = vec_add(c.motion, vec_scale(vec_sub(origin, c.center), 2));
    return c;
}

/* Also checks the mix of hits and misses, because every miss passes a property of hits. */
static void for_every_case(bool (*holds)(const Case *c, Hit hit))
{
    int hits = 0, insides = 0;
    for (int number = 0; number < CASES; number++) {
        const Case c = random_case(number);
        const Hit hit = sweep(&c);
        require(holds(&c, hit), "case %d: hit %d, inside %d, time %g, normal %g,%g", number,
                hit.hit, hit.started_inside, hit.time, hit.normal.x, hit.normal.y);
        hits += hit.hit && !hit.started_inside;
        insides += hit.started_inside;
    }
    assert_in_range(hits, CASES / 5, CASES * 3 / 5);
    assert_in_range(insides, CASES / 20, CASES / 5);
}

static bool agrees_on_overlap(const Case *c, Hit hit)
{
    const bool expected = gap_at(c, 0) < -TOUCHING;
    return overlaps(c) == expected && hit.started_inside == expected;
}

static bool hits_if_the_gap_closes(const Case *c, Hit hit)
{
    return hit.hit == (least_gap_until(c, 1) < -TOUCHING);
}

static bool stops_at_first_contact(const Case *c, Hit hit)
{
    if (!hit.hit || hit.started_inside)
        return hit.time == (hit.hit ? 0.0f : 1.0f);
    return hit.time >= 0 && hit.time <= 1 && fabs(gap_at(c, hit.time)) <= TOLERANCE &&
           least_gap_until(c, hit.time) >= -TOLERANCE;
}

static bool ends_outside_by_the_skin(const Case *c, Hit hit)
{
    if (!hit.hit || hit.started_inside)
        return true;
    const double x = (double)c->motion.x * hit.time + hit.normal.x * SKIN;
    const double y = (double)c->motion.y * hit.time + hit.normal.y * SKIN / 2;
    return fabs(gap_after(c, x, y) - SKIN) <= TOLERANCE;
}

static bool has_a_unit_normal_against_the_motion(const Case *c, Hit hit)
{
    const float along = hit.normal.x * c->motion.x + hit.normal.y * c->motion.y * 2;
    return fabsf(hypotf(hit.normal.x, hit.normal.y) - (float)hit.hit) <= 1e-6f &&
           (!hit.hit || hit.started_inside || along < 0);
}

static Vec2 times(Vec2 v, Vec2 signs)
{
    return (Vec2){v.x * signs.x, v.y * signs.y};
}

static bool is_mirrored(const Case *c, Hit hit, Vec2 signs)
{
    const Vec2 a = times(c->target.min, signs), b = times(c->target.max, signs);
    Case mirror = *c;
    mirror.center = times(c->center, signs);
    mirror.motion = times(c->motion, signs);
    mirror.target = (Box){{fminf(a.x, b.x), fminf(a.y, b.y)}, {fmaxf(a.x, b.x), fmaxf(a.y, b.y)}};

    const Hit other = sweep(&mirror);
    const Vec2 normal = times(other.normal, signs);
    /* From the exact middle of a box the way out is up, mirrored or not. */
    const bool may_tie = signs.y < 0 && hit.started_inside && hit.normal.y == other.normal.y &&
                         c->center.y == box_center(c->target).y;
    return other.hit == hit.hit && other.started_inside == hit.started_inside &&
           other.time == hit.time && normal.x == hit.normal.x &&
           (normal.y == hit.normal.y || may_tie);
}

static bool mirrors_both_ways(const Case *c, Hit hit)
{
    return is_mirrored(c, hit, (Vec2){-1, 1}) && is_mirrored(c, hit, (Vec2){1, -1});
}

TEST(test_overlap_agrees_with_the_reference)
{
    for_every_case(agrees_on_overlap);
}

TEST(test_nothing_tunnels_and_nothing_hits_thin_air)
{
    for_every_case(hits_if_the_gap_closes);
}

TEST(test_the_time_is_that_of_first_contact)
{
    for_every_case(stops_at_first_contact);
}

TEST(test_a_mover_set_off_by_the_skin_is_never_inside)
{
    for_every_case(ends_outside_by_the_skin);
}

TEST(test_the_normal_has_length_one_and_opposes_the_motion)
{
    for_every_case(has_a_unit_normal_against_the_motion);
}

TEST(test_mirrored_input_gives_the_mirrored_result_to_the_last_bit)
{
    for_every_case(mirrors_both_ways);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_overlap_agrees_with_the_reference),
        cmocka_unit_test(test_nothing_tunnels_and_nothing_hits_thin_air),
        cmocka_unit_test(test_the_time_is_that_of_first_contact),
        cmocka_unit_test(test_a_mover_set_off_by_the_skin_is_never_inside),
        cmocka_unit_test(test_the_normal_has_length_one_and_opposes_the_motion),
        cmocka_unit_test(test_mirrored_input_gives_the_mirrored_result_to_the_last_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
