#include "base/basics.h"
#include "support/check.h"
#include "world/slide.h"

static const Vec2 SIZE = {0.75f, 0.75f};

/* Rows of equal length, each ended by '\n': '#' is solid and '-' one-way. */
static Solidity solidity_in_picture(const void *context, int column, int row)
{
    const char *picture = context;
    const int width = (int)strcspn(picture, "\n");
    const int at = row * (width + 1) + column;

    if (column < 0 || column >= width || row < 0 || at >= (int)strlen(picture))
        return SOLIDITY_NONE;
    return picture[at] == '#'   ? SOLIDITY_FULL
           : picture[at] == '-' ? SOLIDITY_ONE_WAY
                                : SOLIDITY_NONE;
}

static Terrain terrain_of(const char *picture, const Platform *platform)
{
    return (Terrain){{{0, 0}, {1, 1}, solidity_in_picture, picture}, platform, platform != NULL};
}

static SlideResult move_in(const char *picture, Vec2 center, Vec2 motion)
{
    const Terrain terrain = terrain_of(picture, NULL);
    return slide_move(&terrain, (Body){center, SIZE}, motion);
}

static SlideResult ride_in(const char *picture, Platform platform, Vec2 center)
{
    const Terrain terrain = terrain_of(picture, &platform);
    return slide_ride(&terrain, (Body){center, SIZE});
}

TEST(test_a_fast_body_is_stopped_by_a_thin_wall)
{
    const SlideResult slide = move_in("....#....\n", (Vec2){0.5f, 0.5f}, (Vec2){100, 0});
    assert_true(slide.wall);
    assert_near(slide.center.x, 4 - 0.375f - SKIN, 0);
}

TEST(test_a_long_diagonal_does_not_cut_a_corner)
{
    const SlideResult slide = move_in(".....\n.....\n..#..\n", (Vec2){0.75f, 0.5f}, (Vec2){4, 4});
    assert_true(slide.floor);
    assert_near(slide.center.y, 2 - 0.375f - SKIN, 0);
}

TEST(test_seams_in_a_floor_or_a_wall_catch_nothing)
{
    const SlideResult along_floor =
        move_in("......\n######\n", (Vec2){0.625f, 0.625f}, (Vec2){4, 1});
    const SlideResult along_wall =
        move_in(".#\n.#\n.#\n.#\n", (Vec2){0.625f, 0.625f}, (Vec2){1, 2});

    assert_true(along_floor.floor && !along_floor.wall);
    assert_near(along_floor.center.x, 4.625f, 0);
    assert_true(along_wall.wall && !along_wall.floor);
    assert_near(along_wall.center.y, 2.625f, 0);
}

TEST(test_a_body_rests_a_skin_above_the_floor_even_at_the_last_column)
{
    Terrain terrain = terrain_of("..\n##\n", NULL);
    Body body = {{TILEMAP_MAX_COLUMNS - 1.3f, 0.1f}, SIZE};

    terrain.map.origin.x = TILEMAP_MAX_COLUMNS - 2;
    assert_false(slide_move(&terrain, body, (Vec2){0, 2 * SKIN}).floor);
    for (int tick = 0; tick < 1000; tick++)
        body.center = slide_move(&terrain, body, (Vec2){0, 0.037f}).center;
    assert_near(body_box(body).max.y, 1 - SKIN, 0);
    assert_true(slide_move(&terrain, body, (Vec2){0, 2 * SKIN}).floor);
}

TEST(test_a_body_fits_a_gap_of_one_tile)
{
    const SlideResult slide = move_in(".###.\n.....\n#####\n", (Vec2){0.5f, 1.5f}, (Vec2){4, 4});
    assert_false(slide.wall);
    assert_near(slide.center.x, 4.5f, 1e-5);
}

TEST(test_on_an_exact_corner_the_body_lands)
{
    const SlideResult slide = move_in("...\n.#.\n", (Vec2){0.125f, 0.125f}, (Vec2){1, 1});
    assert_true(slide.floor && !slide.wall);
    assert_near(slide.center.x, 1.125f, 0);
}

TEST(test_nothing_slips_between_diagonal_tiles)
{
    const SlideResult slide = move_in(".#\n#.\n", (Vec2){0.5f, 0.5f}, (Vec2){1, 1});
    assert_true(slide.floor && slide.wall);
    assert_true(slide.center.x < 1 && slide.center.y < 1);
}

TEST(test_zero_and_tiny_motions_go_nowhere)
{
    const Vec2 motions[] = {{0, 0}, {-0.0f, -0.0f}, {1e-42f, 1e-42f}, {0, -1e-30f}};

    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        const SlideResult slide = move_in(".#\n##\n", (Vec2){0.625f, 0.625f}, motions[i]);
        assert_near(slide.center.x, 0.625f, SKIN);
        assert_near(slide.center.y, 0.625f, SKIN);
    }
}

TEST(test_a_one_way_tile_holds_only_feet_that_began_above_it)
{
    static const char PICTURE[] = "...\n.-.\n...\n";

    assert_true(move_in(PICTURE, (Vec2){1.5f, 0.5f}, (Vec2){0, 9}).floor);
    assert_false(move_in(PICTURE, (Vec2){1.5f, 0.7f}, (Vec2){0, 9}).floor);
    assert_false(move_in(PICTURE, (Vec2){1.5f, 2.5f}, (Vec2){0, -9}).ceiling);
    assert_false(move_in(PICTURE, (Vec2){0.5f, 1.5f}, (Vec2){9, 0}).wall);
}

TEST(test_a_platform_carries_its_rider_until_a_wall_stops_the_rider)
{
    const Platform sinking = {{{1, 2.5f}, {4, 3.5f}}, {1, 0.5f}, SOLIDITY_ONE_WAY};
    const Vec2 rider = {1.5f, 2 - 0.375f - SKIN};

    assert_near(ride_in(".\n", sinking, rider).center.x, 2.5f, 0);
    assert_near(ride_in(".\n", sinking, rider).center.y, rider.y + 0.5f, 0);
    assert_near(ride_in("..#\n..#\n..#\n", sinking, rider).center.x, 2 - 0.375f - SKIN, 0);
}

TEST(test_a_fast_platform_pushes_and_does_not_pass_through)
{
    const Platform ram = {{{50, 0}, {51, 1}}, {50, 0}, SOLIDITY_FULL};
    const SlideResult slide = ride_in(".\n", ram, (Vec2){5, 0.5f});

    assert_false(slide.crushed);
    assert_near(slide.center.x, 51.375f + SKIN, 1e-5);
}

TEST(test_a_platform_that_leaves_or_is_one_way_does_not_push)
{
    const Platform leaving = {{{-1, 0}, {0, 1}}, {-1, 0}, SOLIDITY_FULL};
    const Platform passing = {{{1, 0}, {2, 1}}, {1, 0}, SOLIDITY_ONE_WAY};

    assert_near(ride_in(".\n", leaving, (Vec2){1.375f, 0.5f}).center.x, 1.375f, 0);
    assert_near(ride_in(".\n", passing, (Vec2){1.375f, 0.5f}).center.x, 1.375f, 0);
}

TEST(test_a_crush_is_reported_but_an_exact_fit_is_not)
{
    const Vec2 center = {0.5f, 2 - 0.375f - SKIN};
    const Platform exact = {{{0, 0.25f}, {1, 1.25f}}, {0, 0.5f}, SOLIDITY_FULL};
    const Platform closer = {{{0, 0.3f}, {1, 1.3f}}, {0, 0.5f}, SOLIDITY_FULL};

    assert_false(ride_in(".\n.\n#\n", exact, center).crushed);
    assert_true(ride_in(".\n.\n#\n", closer, center).crushed);
    assert_near(ride_in(".\n.\n#\n", closer, center).center.y, center.y, 0);
}

TEST(test_a_body_that_starts_deep_inside_can_leave)
{
    assert_near(move_in("#..\n", (Vec2){0.5f, 0.5f}, (Vec2){2, 0}).center.x, 2.5f, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_fast_body_is_stopped_by_a_thin_wall),
        cmocka_unit_test(test_a_long_diagonal_does_not_cut_a_corner),
        cmocka_unit_test(test_seams_in_a_floor_or_a_wall_catch_nothing),
        cmocka_unit_test(test_a_body_rests_a_skin_above_the_floor_even_at_the_last_column),
        cmocka_unit_test(test_a_body_fits_a_gap_of_one_tile),
        cmocka_unit_test(test_on_an_exact_corner_the_body_lands),
        cmocka_unit_test(test_nothing_slips_between_diagonal_tiles),
        cmocka_unit_test(test_zero_and_tiny_motions_go_nowhere),
        cmocka_unit_test(test_a_one_way_tile_holds_only_feet_that_began_above_it),
        cmocka_unit_test(test_a_platform_carries_its_rider_until_a_wall_stops_the_rider),
        cmocka_unit_test(test_a_fast_platform_pushes_and_does_not_pass_through),
        cmocka_unit_test(test_a_platform_that_leaves_or_is_one_way_does_not_push),
        cmocka_unit_test(test_a_crush_is_reported_but_an_exact_fit_is_not),
        cmocka_unit_test(test_a_body_that_starts_deep_inside_can_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
