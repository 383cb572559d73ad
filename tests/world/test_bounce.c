#include "base/basics.h"
#include "support/check.h"
#include "world/bounce.h"

#define RADIUS 0.4f
#define CLOSE (4 * SKIN)

/* Rows of equal length, each ended by '\n'. Outside them there are no tiles. */
static Solidity read_picture(const void *context, int column, int row)
{
    const char *picture = context;
    const int width = (int)strcspn(picture, "\n");
    const int index = row * (width + 1) + column;

    if (column < 0 || column >= width || row < 0 || index >= (int)strlen(picture))
        return SOLIDITY_NONE;
    return picture[index] == '#' ? SOLIDITY_FULL : SOLIDITY_NONE;
}

static TileMap map_of(const char *picture)
{
    return (TileMap){.tile_size = {1, 1}, .solidity = read_picture, .context = picture};
}

/* Flies one whole step. `first` receives the first contact. */
static BallStep fly_past(const char *picture, const MovingBox *box, Vec2 from, Vec2 velocity,
                         Contact *first)
{
    const TileMap map = map_of(picture);
    const Obstacles course = {&map, box, box ? 1 : 0};
    BallStep flight = {.ball = {from, RADIUS}, .velocity = velocity};
    Contact contact;

    while (bounce_next(&flight, &course, &contact))
        if (first && flight.contacts == 1)
            *first = contact;
    assert_false(bounce_overlaps(&map, flight.ball));
    return flight;
}

static BallStep fly(const char *picture, Vec2 from, Vec2 velocity)
{
    return fly_past(picture, NULL, from, velocity, NULL);
}

static void assert_vec(Vec2 actual, float x, float y, float tolerance)
{
    assert_near(actual.x, x, tolerance);
    assert_near(actual.y, y, tolerance);
}

TEST(test_a_fast_ball_does_not_pass_a_thin_wall)
{
    const BallStep flight = fly("....#\n", (Vec2){0.6f, 0.5f}, (Vec2){100, 0});
    assert_vec(flight.velocity, -100, 0, 0);
    assert_vec(flight.ball.center, 3.6f - 97, 0.5f, CLOSE);
}

TEST(test_a_long_diagonal_meets_what_is_on_it_and_nothing_beside_it)
{
    const Vec2 from = {0.5f, 0.5f};
    assert_int_equal(fly("...#\n....\n....\n#...\n", from, (Vec2){3, 3}).contacts, 0);
    assert_int_equal(fly("....\n....\n..#.\n....\n", from, (Vec2){3, 3}).contacts, 1);
}

TEST(test_a_tiled_floor_has_no_seams)
{
    for (int i = 0; i < 400; i++) {
        const Vec2 from = {1 + (float)i / 100, 0.7f};
        const BallStep flight = fly("..........\n##########\n", from, (Vec2){3, 0.2f});
        assert_vec(flight.velocity, 3, -0.2f, 0);
        assert_int_equal(flight.contacts, 1);
    }
}

TEST(test_a_ball_rolls_along_a_face_that_it_touches)
{
    const Vec2 touching = {0.5f, 1 - (RADIUS + SKIN / 2) / CELL_ASPECT};
    assert_int_equal(fly("......\n######\n", touching, (Vec2){5, 0}).contacts, 0);
}

TEST(test_a_contact_leaves_a_skin_even_in_the_last_column)
{
    for (int i = 0; i < 1000; i++) {
        TileMap map = map_of("..#\n");
        map.origin.x = TILEMAP_MAX_COLUMNS - 3;
        const Obstacles course = {.map = &map};
        BallStep flight = {.ball = {{map.origin.x + (float)i / 777, 0.5f}, RADIUS},
                           .velocity = {1.7f + (float)i / 100, 0}};
        Contact contact;

        assert_true(bounce_next(&flight, &course, &contact));
        assert_near(map.origin.x + 2 - flight.ball.center.x - RADIUS, SKIN, SKIN / 2);
    }
}

TEST(test_a_ball_fits_a_gap_of_one_column)
{
    assert_int_equal(fly("...\n#.#\n...\n", (Vec2){1.5f, 2.5f}, (Vec2){0, -2}).contacts, 0);
}

TEST(test_an_exact_corner_sends_the_ball_back)
{
    assert_vec(fly("...\n..#\n", (Vec2){0, 0}, (Vec2){2, 1}).velocity, -2, -1, 0);
}

TEST(test_a_corner_that_the_ball_is_leaving_sideways_reverses_only_the_vertical)
{
    assert_vec(fly("...\n..#\n", (Vec2){2, 0}, (Vec2){-0.25f, 1}).velocity, -0.25f, -1, 0);
}

TEST(test_no_ball_slips_between_diagonal_tiles)
{
    Contact contact = {0};
    const BallStep flight = fly_past("..#\n.#.\n", NULL, (Vec2){0, 0}, (Vec2){4, 2}, &contact);

    assert_vec(flight.velocity, -4, -2, 0);
    assert_int_equal(contact.tile_count, 2);
}

TEST(test_two_tiles_at_once_are_one_contact_and_one_reflection)
{
    Contact contact = {0};
    const BallStep flight = fly_past("##\n..\n", NULL, (Vec2){1, 2.2f}, (Vec2){0, -3}, &contact);

    assert_int_equal(flight.contacts, 1);
    assert_int_equal(contact.tile_count, 2);
    assert_int_equal(contact.tiles[0].column + contact.tiles[1].column, 1);
    assert_vec(contact.incoming, 0, -3, 0);
    assert_vec(flight.ball.center, 1, 3.2f, CLOSE);
}

TEST(test_the_contacts_of_a_step_are_capped)
{
    const BallStep flight = fly("#.#\n", (Vec2){1.5f, 0.5f}, (Vec2){100, 0});
    assert_int_equal(flight.contacts, BOUNCE_MAX_CONTACTS);
    assert_near(flight.ball.center.x, 1.5, 0.1);
}

TEST(test_zero_and_tiny_motion_go_nowhere)
{
    const float motions[] = {0, -0.0f, 1e-30f, -1e-30f, 1e-44f};
    const Vec2 touching = {2 - RADIUS - SKIN / 2, 0.5f};

    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        const BallStep flight = fly("..#\n", touching, (Vec2){motions[i], motions[i]});
        assert_vec(flight.ball.center, touching.x, touching.y, 1e-6f);
        assert_vec(flight.velocity, 0, 0, 1e-6f);
    }
}

TEST(test_a_moving_box_is_met_where_it_is_at_that_moment)
{
    const MovingBox arriving = {{{0, 5}, {4, 6}}, {20, 0}};
    const MovingBox leaving = {{{10, 5}, {14, 6}}, {20, 0}};
    const Vec2 from = {12, 3.8f};
    Contact contact = {.box = -1};

    assert_vec(fly_past("\n", &arriving, from, (Vec2){0, 2}, &contact).velocity, 0, -2, 0);
    assert_int_equal(contact.box, 0);
    assert_int_equal(fly_past("\n", &leaving, from, (Vec2){0, 2}, NULL).contacts, 0);
}

TEST(test_a_box_that_catches_up_shoves_the_ball_and_does_not_turn_it)
{
    const MovingBox box = {{{0, 0}, {4, 1}}, {10, 0}};
    const BallStep flight = fly_past("\n", &box, (Vec2){5, 0.5f}, (Vec2){1, 0}, NULL);

    assert_vec(flight.velocity, 1, 0, 0);
    assert_vec(flight.ball.center, 14 + RADIUS, 0.5f, CLOSE);
    assert_false(flight.crushed);
}

TEST(test_a_crush_is_reported_but_an_exact_fit_is_not)
{
    const MovingBox fitting = {{{0, 0}, {2, 1}}, {3 - 2 * RADIUS, 0}};
    const MovingBox crushing = {{{0, 0}, {2, 1}}, {3 - 2 * RADIUS + 0.05f, 0}};
    const Vec2 from = {3, 0.5f};

    assert_false(fly_past(".....#\n", &fitting, from, (Vec2){0.1f, 0}, NULL).crushed);
    assert_true(fly_past(".....#\n", &crushing, from, (Vec2){0.1f, 0}, NULL).crushed);
}

TEST(test_a_horizontal_ball_gets_the_minimum_slope)
{
    const Vec2 steep = vec_heading(-30, 5);

    assert_vec(bounce_steepened((Vec2){-2, 0}, 30), -sqrtf(3), 0.5f, 1e-4f);
    assert_vec(bounce_steepened((Vec2){2, -0.001f}, 30), sqrtf(3), -0.5f, 1e-4f);
    assert_vec(bounce_steepened(steep, 30), steep.x, steep.y, 0);
}

TEST(test_a_nudge_is_seeded_and_small_and_keeps_the_speed)
{
    Random random = random_seeded(7, 0);
    Random again = random;
    float widest = 0;

    for (int i = 0; i < 100; i++) {
        const Vec2 nudged = bounce_nudged((Vec2){0, -1}, 30, &random);
        assert_vec(bounce_nudged((Vec2){0, -1}, 30, &again), nudged.x, nudged.y, 0);
        assert_near(vec_length(nudged), 2, 1e-4);
        widest = fmaxf(widest, fabsf(nudged.x));
    }
    assert_near(widest, 0.95, 0.0501);
}

TEST(test_a_mirrored_flight_ends_mirrored)
{
    const BallStep right = fly("#..##\n#...#\n##..#\n#####\n", (Vec2){2, 1.5f}, (Vec2){4, 1.5f});
    const BallStep left = fly("##..#\n#...#\n#..##\n#####\n", (Vec2){3, 1.5f}, (Vec2){-4, 1.5f});

    assert_true(right.contacts >= 2);
    assert_vec(left.ball.center, 5 - right.ball.center.x, right.ball.center.y, 1e-4f);
    assert_vec(left.velocity, -right.velocity.x, right.velocity.y, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_fast_ball_does_not_pass_a_thin_wall),
        cmocka_unit_test(test_a_long_diagonal_meets_what_is_on_it_and_nothing_beside_it),
        cmocka_unit_test(test_a_tiled_floor_has_no_seams),
        cmocka_unit_test(test_a_ball_rolls_along_a_face_that_it_touches),
        cmocka_unit_test(test_a_contact_leaves_a_skin_even_in_the_last_column),
        cmocka_unit_test(test_a_ball_fits_a_gap_of_one_column),
        cmocka_unit_test(test_an_exact_corner_sends_the_ball_back),
        cmocka_unit_test(
            test_a_corner_that_the_ball_is_leaving_sideways_reverses_only_the_vertical),
        cmocka_unit_test(test_no_ball_slips_between_diagonal_tiles),
        cmocka_unit_test(test_two_tiles_at_once_are_one_contact_and_one_reflection),
        cmocka_unit_test(test_the_contacts_of_a_step_are_capped),
        cmocka_unit_test(test_zero_and_tiny_motion_go_nowhere),
        cmocka_unit_test(test_a_moving_box_is_met_where_it_is_at_that_moment),
        cmocka_unit_test(test_a_box_that_catches_up_shoves_the_ball_and_does_not_turn_it),
        cmocka_unit_test(test_a_crush_is_reported_but_an_exact_fit_is_not),
        cmocka_unit_test(test_a_horizontal_ball_gets_the_minimum_slope),
        cmocka_unit_test(test_a_nudge_is_seeded_and_small_and_keeps_the_speed),
        cmocka_unit_test(test_a_mirrored_flight_ends_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
