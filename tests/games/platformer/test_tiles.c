#include "games/platformer/platformer_rig.h"

TEST(test_a_plank_lets_a_jump_through_and_then_holds)
{
    const Rig rig = rig_from_map("===\n...\n...\n.@.\n###\n");
    rig_jump(rig, 99);
    assert_near(rig_height(rig), 5, 0.01);
}

TEST(test_a_moving_platform_carries_a_hero_who_waits_at_its_edge)
{
    const Rig rig = rig_from_map("@............\n#MMM-------##\n");

    rig_hold(rig, BUTTON_RIGHT, 15);
    rig_wait(rig, 150);
    assert_near(rig_height(rig), 1, 0.01);
    assert_true(rig.hero->center.x > 24);
}

TEST(test_a_rising_platform_takes_the_hero_up_and_down_without_a_fall)
{
    const Rig rig = rig_from_map(".|.\n.|.\n@|.\n#MM\n");
    float top = 0;

    rig_hold(rig, BUTTON_RIGHT, 12);
    for (int tick = 0; tick < 300; tick++) {
        rig_wait(rig, 1);
        top = max_float(top, rig_height(rig));
        assert_int_equal(rig.hero->stance, STANCE_GROUND);
    }
    assert_near(top, 4, 0.01);
}

TEST(test_a_piston_crushes_against_the_floor)
{
    const Rig rig = rig_from_map("NNN\n|..\n|..\n|@.\n###\n");
    rig_until(rig, rig.play->status.hits_taken == 1, 120);
}

TEST(test_loose_rock_gives_way_and_grows_back)
{
    const Rig rig = rig_from_map(".@.\n%%%\n...\n...\n###\n");

    rig_wait(rig, CRUMBLE_TICKS - 2);
    assert_near(rig_height(rig), 4, 0.01);
    rig_wait(rig, 30);
    assert_near(rig_height(rig), 1, 0.01);
    rig_wait(rig, REGROW_TICKS);
    rig_jump(rig, 99);
    assert_near(rig_height(rig), 4, 0.01);
}

TEST(test_blinking_blocks_take_turns)
{
    const Rig rig = rig_from_map(".@.\n(((\n...\n)))\n...\n###\n");

    rig_wait(rig, BLINK_TICKS);
    assert_near(rig_height(rig), 5, 0.01);
    rig_wait(rig, BLINK_TICKS);
    assert_near(rig_height(rig), 3, 0.01);
    rig_wait(rig, BLINK_TICKS);
    assert_near(rig_height(rig), 1, 0.01);
}

TEST(test_a_spring_throws_ten_rows_and_an_updraft_carries)
{
    Rig rig = rig_from_map("@.\n#S\n");

    rig_hold(rig, BUTTON_RIGHT, 10);
    rig_until(rig, rig.hero->velocity.y >= 0, 60);
    assert_near(rig_height(rig) - 1, 10, 0.3);
    rig = rig_from_map(".u\n.u\n.u\n.u\n.u\n.u\n.u\n@u\n##\n");
    rig_hold(rig, BUTTON_RIGHT, 120);
    assert_true(rig_height(rig) > 6);
}

TEST(test_spikes_lava_and_pits_each_cost_a_life)
{
    static const char *const MAPS[] = {"@.^.\n####\n", "..v.\n@...\n####\n", "@...\n##~~\n####\n",
                                       "@...\n##..\n"};

    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const Rig rig = rig_from_map(MAPS[i]);
        rig_hold(rig, BUTTON_RIGHT, 50);
        assert_int_equal(rig.play->status.hits_taken, 1);
    }
}

TEST(test_a_ladder_is_climbed_stood_on_and_climbed_down)
{
    const Rig rig = rig_from_map(".H#\n.H.\n.H.\n.H.\n.H.\n.H.\n@H.\n###\n");

    rig_hold(rig, BUTTON_RIGHT, 3);
    rig_hold(rig, BUTTON_UP, 15);
    rig_wait(rig, 30);
    assert_int_equal(rig.hero->stance, STANCE_LADDER);
    rig_type(rig, "U.........-...");
    assert_int_equal(rig.hero->stance, STANCE_GROUND);
    assert_near(rig_height(rig), 8, 0.01);
    rig_hold(rig, BUTTON_DOWN, 90);
    assert_near(rig_height(rig), 1, 0.01);
}

TEST(test_a_conveyor_moves_whoever_stands_on_it)
{
    const Rig rig = rig_from_map("....@\n<<<<<\n");
    const float start = rig.hero->center.x;

    rig_wait(rig, TICKS_PER_SECOND);
    assert_near(start - rig.hero->center.x, CONVEYOR_SPEED, 0.01);
}

TEST(test_pipes_lead_both_ways_and_a_held_key_does_not_lead_back)
{
    const Rig rig = rig_from_map(".@.X.PP\n11.X.11\nPP.X...\nPP.X...\n#######\n");

    rig_type(rig, "D...............-...");
    assert_near(rig.hero->center.x, 18, 0);
    rig_type(rig, "U...............");
    assert_near(rig.hero->center.x, 3, 0);
    rig_type(rig, "-.");
    rig.hero->center.x = 4;
    rig_type(rig, "D..");
    assert_near(rig.hero->center.x, 18, 0);
}

TEST(test_a_key_opens_one_whole_door)
{
    const Rig rig = rig_from_map("..D...D..D.\n.@D.k.D..D.\n###########\n");

    rig_hold(rig, BUTTON_RIGHT, 60);
    assert_int_equal(hero_tile_pos(rig.hero).column, 1);
    rig.hero->center.x = 11;
    rig_hold(rig, BUTTON_RIGHT, 15);
    assert_contains(report_of(rig.play), "KEYS 1\n");
    rig_hold(rig, BUTTON_RIGHT, 90);
    assert_int_equal(hero_tile_pos(rig.hero).column, 8);
    assert_int_equal(rig.state->keys, 0);
}

TEST(test_a_bumped_block_gives_one_coin_and_a_brick_breaks)
{
    Rig rig = rig_from_map("???\n...\n...\n.@.\n###\n");

    rig_jump(rig, 99);
    rig_jump(rig, 99);
    assert_int_equal(rig.play->status.stats[PLATFORMER_STAT_COINS], 1);
    rig = rig_from_map("BBB\n...\n...\n.@.\n###\n");
    assert_true(rig_jump(rig, 99) < 2);
    assert_true(rig_jump(rig, 99) > 5);
}

TEST(test_a_hundredth_coin_and_a_heart_each_give_a_life_up_to_the_limit)
{
    Start start = usual_start(1);

    rig_from_map("@o+..+\n######\n");
    start.carry = (Carry){SCORE_MAX, LIVES_MAX - 2, {COINS_PER_LIFE - 1}};
    const Rig rig = rig_restart(start);
    rig_hold(rig, BUTTON_RIGHT, 20);
    assert_int_equal(rig.play->status.carry.lives, LIVES_MAX);
    rig_hold(rig, BUTTON_RIGHT, 60);
    assert_int_equal(rig.play->status.carry.lives, LIVES_MAX);
    assert_int_equal(rig.play->status.carry.score, SCORE_MAX);
}

TEST(test_the_results_show_time_par_coins_gem_and_deaths)
{
    const Rig rig =
        rig_with_keys("par = 75", "o.........\n..........\n..........\n@o*..^..E.\n##########\n");

    rig_hold(rig, BUTTON_RIGHT, 60);
    rig_wait(rig, 60);
    rig_hold(rig, BUTTON_RIGHT, 20);
    rig_press(rig, BUTTON_RIGHT);
    rig_jump(rig, 99);
    rig_until(rig, rig.play->status.outcome == OUTCOME_WON, 200);
    assert_string_equal(report_of(rig.play),
                        "TIME 0:02\nBONUS UNDER 1:15\nCOINS 1 of 2\nGEM found\nDEATHS 1\n");
    assert_int_equal(rig.play->status.goals_left, 0);
    assert_int_equal(rig.play->status.stats[PLATFORMER_STAT_COINS], 1);
    assert_int_equal(rig.play->status.stats[PLATFORMER_STAT_GEMS], 1);
    assert_int_equal(rig.play->status.stats[PLATFORMER_STAT_DEATHS], 1);
    assert_int_equal(rig.play->ticks - rig.play->status.untimed_ticks, rig.state->clock);
}

TEST(test_a_sign_is_read_only_nearby)
{
    const Rig rig = rig_with_keys("sign = Mind the step", "@.......!..\n###########\n");

    assert_null(strstr(rig_picture(rig), "Mind"));
    rig_hold(rig, BUTTON_RIGHT, 50);
    assert_contains(rig_picture(rig), "Mind the step");
}

TEST(test_the_wall_of_fire_keeps_up_and_catches_whoever_stops)
{
    const Rig rig = rig_with_keys(
        "blaze = 9", "@.............................\n##############################\n");

    rig_hold(rig, BUTTON_RIGHT, 240);
    assert_int_equal(rig.play->status.hits_taken, 0);
    rig_until(rig, rig.play->status.hits_taken == 1, 4 * TICKS_PER_SECOND);
}

TEST(test_blocks_look_alike_and_hold_a_life_or_a_gem)
{
    Rig rig = rig_from_map("L\n.\n.\n@\n#\n");
    const int lives = rig.state->carry.lives;

    assert_true(strstr(rig_picture(rig), "[?]"));
    rig_jump(rig, 99);
    rig_jump(rig, 99);
    assert_int_equal(rig.state->carry.lives, lives + 1);
    rig = rig_from_map("J\n.\n.\n@\n#\n");
    assert_int_equal(rig.play->status.goals_left, 1);
    rig_jump(rig, 99);
    assert_int_equal(rig.play->status.goals_left, 0);
}

TEST(test_a_shield_takes_one_touch_of_an_enemy)
{
    const Rig rig = rig_from_map("A...\n....\n....\n@..s\n####\n");

    rig_jump(rig, 99);
    assert_true(rig.state->has_shield);
    rig_until(rig, !rig.state->has_shield, 600);
    assert_int_equal(rig.state->deaths, 0);
    rig_until(rig, rig.state->deaths == 1, 600);
}

TEST(test_a_spring_block_springs_once_it_is_bumped)
{
    const Rig rig = rig_from_map("Y\n.\n.\n@\n#\n");

    rig_jump(rig, 99);
    rig.hero->center.y -= 5;
    rig_until(rig, rig_height(rig) > 14, 99);
}

TEST(test_a_secret_room_hides_its_gem_until_the_hero_enters)
{
    const Rig rig = rig_from_map("..########\n..VVVVVVV#\n@.VVVVV*V#\n##########\n");

    assert_true(!strstr(rig_picture(rig), "<*>"));
    assert_true(strstr(rig_picture(rig), ";;;:"));
    rig_hold(rig, BUTTON_RIGHT, 20);
    rig_wait(rig, 60);
    assert_true(strstr(rig_picture(rig), "<*>"));
}

TEST(test_a_conveyor_starts_slowly_in_a_level_that_warms_up)
{
    const Rig rig = rig_with_keys("warm_up = 2", "@.........\n>>>>>>>>>>\n");
    float from = rig.hero->center.x;

    rig_wait(rig, 6);
    assert_near(rig.hero->center.x - from, CONVEYOR_SPEED / 40, 0.05);
    rig_wait(rig, 2 * TICKS_PER_SECOND);
    from = rig.hero->center.x;
    rig_wait(rig, 6);
    assert_near(rig.hero->center.x - from, CONVEYOR_SPEED / 10, 0.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_plank_lets_a_jump_through_and_then_holds),
        cmocka_unit_test(test_a_moving_platform_carries_a_hero_who_waits_at_its_edge),
        cmocka_unit_test(test_a_rising_platform_takes_the_hero_up_and_down_without_a_fall),
        cmocka_unit_test(test_a_piston_crushes_against_the_floor),
        cmocka_unit_test(test_loose_rock_gives_way_and_grows_back),
        cmocka_unit_test(test_blinking_blocks_take_turns),
        cmocka_unit_test(test_a_spring_throws_ten_rows_and_an_updraft_carries),
        cmocka_unit_test(test_spikes_lava_and_pits_each_cost_a_life),
        cmocka_unit_test(test_a_ladder_is_climbed_stood_on_and_climbed_down),
        cmocka_unit_test(test_a_conveyor_moves_whoever_stands_on_it),
        cmocka_unit_test(test_pipes_lead_both_ways_and_a_held_key_does_not_lead_back),
        cmocka_unit_test(test_a_key_opens_one_whole_door),
        cmocka_unit_test(test_a_bumped_block_gives_one_coin_and_a_brick_breaks),
        cmocka_unit_test(test_a_hundredth_coin_and_a_heart_each_give_a_life_up_to_the_limit),
        cmocka_unit_test(test_the_results_show_time_par_coins_gem_and_deaths),
        cmocka_unit_test(test_a_sign_is_read_only_nearby),
        cmocka_unit_test(test_the_wall_of_fire_keeps_up_and_catches_whoever_stops),
        cmocka_unit_test(test_blocks_look_alike_and_hold_a_life_or_a_gem),
        cmocka_unit_test(test_a_shield_takes_one_touch_of_an_enemy),
        cmocka_unit_test(test_a_spring_block_springs_once_it_is_bumped),
        cmocka_unit_test(test_a_secret_room_hides_its_gem_until_the_hero_enters),
        cmocka_unit_test(test_a_conveyor_starts_slowly_in_a_level_that_warms_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
