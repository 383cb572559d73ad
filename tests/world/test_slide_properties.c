/* Random moves through random tiles, against a reference that creeps along in tiny steps and shares
 * no code with the sweeps. */
#include "base/random.h"
#include "support/check.h"
#include "world/slide.h"

enum { SIDE = 32, CASES = 3000 };

#define CREEP 0.002    /* cells a step */
#define TOLERANCE 0.02 /* cells */

typedef struct {
    bool solid[SIDE][SIDE]; /* repeated without end */
    bool mirrored;
    Body body;
    Vec2 motion;
} Case;

static bool is_solid(const Case *c, int column, int row)
{
    const int own_column = c->mirrored ? -1 - column : column;
    return c->solid[(own_column % SIDE + SIDE) % SIDE][(row % SIDE + SIDE) % SIDE];
}

static Solidity solidity_of(const void *context, int column, int row)
{
    return is_solid(context, column, row) ? SOLIDITY_FULL : SOLIDITY_NONE;
}

/* With the body grown by `margin` on every side. */
static bool is_blocked(const Case *c, double x, double y, double margin)
{
    const double half_width = (double)c->body.size.x / 2 + margin;
    const double half_height = (double)c->body.size.y / 2 + margin;

    for (int column = (int)floor(x - half_width); column < x + half_width; column++)
        for (int row = (int)floor(y - half_height); row < y + half_height; row++)
            if (is_solid(c, column, row))
                return true;
    return false;
}

/* A third are on a grid of eighths, where corners and faces meet exactly. */
static float random_length(Random *random, float most, bool on_grid)
{
    const float length = random_float(random, -most, most);
    return on_grid ? floorf(length * 8) / 8 : length;
}

static Case random_case(uint32_t seed)
{
    Random random = random_seeded(seed, 0);
    const int density = random_int(&random, 1, 25);
    const float speed = seed % 4 == 0 ? 100 : 3;
    Case c = {.body.size = {seed % 2 ? 0.75f : 2.5f, seed % 2 ? 0.75f : 1.75f}};

    for (int i = 0; i < SIDE * SIDE; i++)
        c.solid[i / SIDE][i % SIDE] = random_percent(&random, density);
    do {
        c.body.center.x =
            random_length(&random, seed % 5 == 0 ? TILEMAP_MAX_COLUMNS : SIDE, seed % 3 == 0);
        c.body.center.y = random_length(&random, SIDE, seed % 3 == 0);
    } while (is_blocked(&c, c.body.center.x, c.body.center.y, 0));
    c.motion.x = random_length(&random, speed, seed % 3 == 0);
    c.motion.y = random_length(&random, speed, seed % 3 == 0);
    return c;
}

static SlideResult slide_of(const Case *c)
{
    const Terrain terrain = {{{0, 0}, {1, 1}, solidity_of, c}, NULL, 0};
    return slide_move(&terrain, c->body, c->motion);
}

/* An axis that is blocked once stays blocked. Returns whether it ends near `end`. */
static bool creeps_to(const Case *c, double margin, Vec2 end)
{
    const int steps = (int)(fmax(fabs((double)c->motion.x), fabs((double)c->motion.y)) / CREEP) + 1;
    double x = c->body.center.x;
    double y = c->body.center.y;
    double dx = (double)c->motion.x / steps;
    double dy = (double)c->motion.y / steps;

    for (int i = 0; i < steps && (dx != 0 || dy != 0); i++) {
        if (is_blocked(c, x + dx, y, margin))
            dx = 0;
        x += dx;
        if (is_blocked(c, x, y + dy, margin))
            dy = 0;
        y += dy;
    }
    return fabs(x - (double)end.x) <= TOLERANCE && fabs(y - (double)end.y) <= TOLERANCE;
}

/* Cases on the grid are left out: at an exact corner either answer is right. */
TEST(test_a_slide_ends_where_creeping_does_so_nothing_tunnels)
{
    int stopped = 0;

    for (uint32_t seed = 0; seed < CASES; seed++) {
        const Case c = random_case(seed);
        const SlideResult slide = slide_of(&c);
        if (seed % 3 == 0)
            continue;
        stopped += slide.wall || slide.floor || slide.ceiling;
        /* A path that grazes a corner is hit by a slightly larger body and not by a smaller. */
        require(creeps_to(&c, 0, slide.center) || creeps_to(&c, CREEP, slide.center) ||
                    creeps_to(&c, -CREEP, slide.center),
                "seed %u", seed);
    }
    assert_in_range(stopped, CASES / 4, CASES * 6 / 10);
}

TEST(test_a_slide_never_ends_inside_a_solid)
{
    for (uint32_t seed = 0; seed < CASES; seed++) {
        Case c = random_case(seed);
        for (int move = 0; move < 8; move++) {
            c.body.center = slide_of(&c).center;
            require(!is_blocked(&c, c.body.center.x, c.body.center.y, 0), "seed %u", seed);
            c.motion = (Vec2){-c.motion.y, c.motion.x};
        }
    }
}

TEST(test_mirrored_input_gives_the_mirrored_result)
{
    for (uint32_t seed = 0; seed < CASES; seed++) {
        Case c = random_case(seed);
        const SlideResult slide = slide_of(&c);
        c.mirrored = true;
        c.body.center.x = -c.body.center.x;
        c.motion.x = -c.motion.x;
        const SlideResult image = slide_of(&c);
        require(image.center.x == -slide.center.x && image.center.y == slide.center.y &&
                    image.wall == slide.wall && image.floor == slide.floor,
                "seed %u", seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_slide_ends_where_creeping_does_so_nothing_tunnels),
        cmocka_unit_test(test_a_slide_never_ends_inside_a_solid),
        cmocka_unit_test(test_mirrored_input_gives_the_mirrored_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
