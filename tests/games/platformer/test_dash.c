/* The dash and its crystals. */
#include "engine/run.h"
#include "games/platformer/bot/bot.h"
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/dash.h"

#define DASH_ON "dash = yes"

static const char FLAT[] = "..@.........................\n"
                           "############################\n";

/* No jump alone clears eight tiles. */
static const char WIDE_PIT[] = "@..................E..\n"
                               "######........########\n";

static const char CRYSTAL[] = "......x.....................\n"
                              "............................\n"
                              "............................\n"
                              "............................\n"
                              "............................\n"
                              "..@.........................\n"
                              "############################\n";

static void dash(Rig rig)
{
    rig_hold(rig, BUTTON_SECOND, DASH_TICKS);
}

static void jump_to_the_top(Rig rig)
{
    rig_press(rig, BUTTON_ACTION);
    rig_wait(rig, 1);
    rig_until(rig, rig.hero->velocity.y >= 0, 60);
    rig_release(rig, BUTTON_ACTION);
}

static int columns_from(Rig rig, float x)
{
    return cell_of(rig.hero->center.x - x + 0.5f);
}

TEST(test_a_dash_goes_twelve_columns_and_stays_level)
{
    const Rig rig = rig_with_keys(DASH_ON, FLAT);

    jump_to_the_top(rig);
    const Vec2 from = rig.hero->center;
    dash(rig);
    assert_int_equal(columns_from(rig, from.x), 12);
    assert_true(fabsf(rig.hero->center.y - from.y) < SKIN);
}

TEST(test_a_dash_follows_the_arrow_that_comes_with_it)
{
    const Rig rig = rig_with_keys(DASH_ON, "......@..\n#########\n");
    const float from = rig.hero->center.x;

    rig_press(rig, BUTTON_LEFT);
    dash(rig);
    assert_int_equal(columns_from(rig, from), -12);
}

TEST(test_without_the_level_key_the_second_action_is_like_any_other_key)
{
    Rig rig = rig_from_map(FLAT);

    rig_type(rig, "R.....S......");
    const uint64_t expected = PLATFORMER.fingerprint(rig.state);
    rig = rig_from_map(FLAT);
    rig_type(rig, "R.....X......");
    assert_int_equal(PLATFORMER.fingerprint(rig.state), expected);
}

TEST(test_a_flight_has_one_dash_and_the_floor_gives_it_back)
{
    const Rig rig = rig_with_keys(DASH_ON, FLAT);

    rig_press(rig, BUTTON_ACTION);
    rig_wait(rig, 20);
    dash(rig);
    rig.hero->dash.rest_ticks = 0;
    rig_hold(rig, BUTTON_SECOND, 1);
    assert_int_equal(rig.hero->dash.ticks, 0);
    assert_contains(rig_picture(rig), ".@.");
    rig_wait(rig, 40);
    assert_true(dash_is_ready(rig.hero, rig.level));
    assert_null(strstr(rig_picture(rig), ".@."));
}

TEST(test_on_plain_keys_a_run_goes_on_after_a_dash)
{
    const Rig rig = rig_with_keys(DASH_ON, FLAT);

    rig_type(rig, "R.....X.....");
    assert_true(rig.hero->velocity.x >= RUN_SPEED);
}

TEST(test_a_dash_keeps_the_run_going_in_a_level_that_follows_one_without_it)
{
    Source levels[] = {
        source_of("plain", span_of("map:\n@..E\n####\n")),
        source_of("dash", span_of(DASH_ON "\nmap:\n@.................E\n###################\n")),
    };
    const LevelSet set = {.game = &PLATFORMER, .levels = levels, .count = 2};
    const Start start = usual_start(1);
    Run run = {.set = &set};

    assert_true(run_open_level(&run, 1, &start, &(Error){0}));
    assert_true(run_open_level(&run, 2, &start, &(Error){0}));
    run.play->unaided = true;
    for (const char *move = "R.....X..."; *move; move++)
        play_beat(run.play, (Move)*move);
    assert_int_equal(run.play->last_input.x.direction, 1);
    run_free(&run);
}

TEST(test_a_guessed_jump_is_not_cut_short_while_a_dash_can_finish_it)
{
    const Rig rig = rig_with_keys(DASH_ON, WIDE_PIT);

    rig_type(rig, "R.......A...X......");
    assert_int_equal(rig.state->deaths, 0);
    assert_true(hero_tile_pos(rig.hero).column > 12);
}

TEST(test_a_guessed_hop_with_no_dash_lands_before_the_pit)
{
    const Rig rig = rig_with_keys(DASH_ON, "@..................E..\n"
                                           "########.....#########\n");

    rig_type(rig, "R.....A..........");
    assert_int_equal(rig.state->deaths, 0);
    assert_int_equal(rig.hero->stance, STANCE_GROUND);
    assert_true(hero_box(rig.hero).min.x < 8 * TILE_COLUMNS);
}

TEST(test_a_leap_with_a_dash_runs_on_although_its_arrow_never_repeated)
{
    Rig rig = rig_with_keys(DASH_ON, FLAT);

    rig_type(rig, "RA..X......");
    assert_int_equal(rig.hero->stance, STANCE_GROUND);
    assert_true(rig.hero->velocity.x >= RUN_SPEED);

    rig = rig_with_keys(DASH_ON, FLAT);
    rig_type(rig, "RA.........");
    assert_true(rig.hero->velocity.x == 0);
}

TEST(test_a_crystal_gives_a_spent_dash_back_and_regrows)
{
    const Rig rig = rig_with_keys(DASH_ON, CRYSTAL);
    const TilePos pos = {6, rig.level->rows - 7};
    const float from = rig.hero->center.x;

    jump_to_the_top(rig);
    dash(rig);
    assert_int_equal(platformer_current_tile(rig.state, rig.level, pos), TILE_EMPTY);
    dash(rig);
    assert_int_equal(columns_from(rig, from), 24);
    rig_wait(rig, REGROW_TICKS - CRUMBLE_TICKS);
    assert_int_equal(platformer_current_tile(rig.state, rig.level, pos), TILE_CRYSTAL);
}

TEST(test_a_crystal_is_kept_for_a_hero_who_needs_it)
{
    const Rig rig = rig_with_keys(DASH_ON, "@.x.....\n########\n");

    rig_hold(rig, BUTTON_RIGHT, 40);
    assert_int_equal(rig.state->crumble_count, 0);
}

TEST(test_a_spring_and_an_updraft_give_the_dash_back)
{
    static const char *const MAPS[] = {"..@.......\n####SSSSSS\n", "..@...uuuu\n####..uuuu\n"};

    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const Rig rig = rig_with_keys(DASH_ON, MAPS[i]);
        jump_to_the_top(rig);
        dash(rig);
        assert_true(rig.hero->dash.spent);
        rig_until(rig, !rig.hero->dash.spent, 40);
        assert_int_equal(rig.hero->stance, STANCE_AIR);
    }
}

TEST(test_a_dash_breaks_a_wall_of_bricks_but_not_of_stone)
{
    const Rig rig = rig_with_keys(DASH_ON, "..B.X\n..B.X\n@.B.X\n#####\n");

    dash(rig);
    assert_int_equal(hero_tile_pos(rig.hero).column, 3);
    assert_int_equal(
        platformer_current_tile(rig.state, rig.level, (TilePos){2, rig.level->rows - 4}),
        TILE_EMPTY);
}

TEST(test_a_dash_leaves_a_trail_that_fades)
{
    const Rig rig = rig_with_keys(DASH_ON, FLAT);

    rig_wait(rig, TICKS_PER_SECOND);
    dash(rig);
    assert_contains(rig_picture(rig), "========");
    rig_wait(rig, DASH_TRAIL_TICKS);
    assert_null(strstr(rig_picture(rig), "=="));
}

static bool legend_names_dash(Rig rig)
{
    Legend legend = {0};

    PLATFORMER.legend(&rig.level->base, &legend);
    for (int i = 0; i < legend.count; i++)
        if (strstr(legend.rows[i].meaning, "dash"))
            return true;
    return false;
}

TEST(test_the_legend_names_the_dash_only_where_it_is_on)
{
    assert_true(legend_names_dash(rig_with_keys(DASH_ON, FLAT)));
    assert_false(legend_names_dash(rig_from_map(FLAT)));
}

TEST(test_the_bot_dashes_over_a_pit_that_no_jump_clears)
{
    static Proof proof;
    const Rig rig = rig_with_keys(DASH_ON, WIDE_PIT);
    const Start start = usual_start(1);

    PLATFORMER.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    assert_true(proof.solved);
    assert_contains(proof.detail, FORGIVING_JUMPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_dash_goes_twelve_columns_and_stays_level),
        cmocka_unit_test(test_a_dash_follows_the_arrow_that_comes_with_it),
        cmocka_unit_test(test_without_the_level_key_the_second_action_is_like_any_other_key),
        cmocka_unit_test(test_a_flight_has_one_dash_and_the_floor_gives_it_back),
        cmocka_unit_test(test_on_plain_keys_a_run_goes_on_after_a_dash),
        cmocka_unit_test(test_a_dash_keeps_the_run_going_in_a_level_that_follows_one_without_it),
        cmocka_unit_test(test_a_guessed_jump_is_not_cut_short_while_a_dash_can_finish_it),
        cmocka_unit_test(test_a_guessed_hop_with_no_dash_lands_before_the_pit),
        cmocka_unit_test(test_a_leap_with_a_dash_runs_on_although_its_arrow_never_repeated),
        cmocka_unit_test(test_a_crystal_gives_a_spent_dash_back_and_regrows),
        cmocka_unit_test(test_a_crystal_is_kept_for_a_hero_who_needs_it),
        cmocka_unit_test(test_a_spring_and_an_updraft_give_the_dash_back),
        cmocka_unit_test(test_a_dash_breaks_a_wall_of_bricks_but_not_of_stone),
        cmocka_unit_test(test_a_dash_leaves_a_trail_that_fades),
        cmocka_unit_test(test_the_legend_names_the_dash_only_where_it_is_on),
        cmocka_unit_test(test_the_bot_dashes_over_a_pit_that_no_jump_clears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
