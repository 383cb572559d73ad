/* How the hero responds to the keys, with key-up and without. */
#include "games/platformer/platformer_rig.h"

#define PLAIN "..@.....................................\n########################################\n"
#define GAP "..@...........\n######....####\n"

TEST(test_a_press_changes_the_picture_in_its_own_tick_from_the_first)
{
    static const Move MOVES[] = {MOVE_LEFT, MOVE_RIGHT, MOVE_ACTION};

    rig_from_map(PLAIN);
    for (size_t i = 0; i < 2 * COUNT_OF(MOVES); i++) {
        const Rig rig = rig_restart(usual_start(1));
        rig_wait(rig, (int)(i % 2) * 30);
        char *before = strdup(rig_picture(rig));
        play_move(rig.play, MOVES[i / 2]);
        rig_wait(rig, 1);
        assert_string_not_equal(rig_picture(rig), before);
        free(before);
    }
}

TEST(test_a_jump_lifts_the_head_a_row_in_its_first_tick)
{
    const Rig rig = rig_from_map(PLAIN);
    const size_t before = strcspn(rig_picture(rig), "@");

    rig_hold(rig, BUTTON_ACTION, 1);
    assert_int_equal(strcspn(rig_picture(rig), "@"), before - (FIELD_COLUMNS + 1));
}

TEST(test_a_run_gathers_speed)
{
    const Rig rig = rig_from_map(PLAIN);

    rig_press(rig, BUTTON_RIGHT);
    rig_wait(rig, 2);
    assert_true(rig.hero->velocity.x > 0 && rig.hero->velocity.x < RUN_SPEED * 0.7f);
    rig_wait(rig, 6);
    assert_near(rig.hero->velocity.x, RUN_SPEED, 0);
}

TEST(test_without_key_up_a_hold_never_stalls_and_a_tap_moves_four_cells)
{
    Rig rig = rig_from_map(PLAIN);
    const float start = rig.hero->center.x;

    rig_type(rig, "R-........");
    assert_near(rig.hero->center.x - start, 4, 0);
    rig = rig_from_map(PLAIN);
    play_move(rig.play, MOVE_RIGHT);
    for (int cell = 0; cell < 40; cell++) {
        const int column = cell_of(rig.hero->center.x);
        rig_until(rig, cell_of(rig.hero->center.x) > column, 9);
    }
}

TEST(test_letting_go_or_typing_down_cuts_a_jump_short)
{
    const Rig rig = rig_from_map(PLAIN);

    assert_near(rig_jump(rig, 4), 2.1, 0.4);
    rig_type(rig, "AD");
    assert_true(rig_height(rig) - 1 < 4 && rig.hero->velocity.y > -APEX_SPEED);
}

TEST(test_the_apex_hangs)
{
    const Rig rig = rig_from_map(PLAIN);
    int slow_ticks = 0;

    rig_press(rig, BUTTON_ACTION);
    for (int tick = 0; tick < 40; tick++) {
        rig_wait(rig, 1);
        slow_ticks += fabsf(rig.hero->velocity.y) < APEX_SPEED;
    }
    assert_true((float)slow_ticks > 1.5f * 2 * APEX_SPEED / RISE_GRAVITY * TICKS_PER_SECOND);
}

static bool jumps_after_leaving_the_ledge(int ticks_later)
{
    const Rig rig = rig_from_map(GAP);

    rig_press(rig, BUTTON_RIGHT);
    rig_until(rig, rig.hero->stance == STANCE_AIR, 60);
    rig_wait(rig, ticks_later - 1);
    rig_hold(rig, BUTTON_ACTION, 1);
    return rig.hero->velocity.y < 0;
}

TEST(test_a_jump_works_for_a_tenth_of_a_second_after_a_ledge)
{
    assert_true(jumps_after_leaving_the_ledge(6));
    assert_false(jumps_after_leaving_the_ledge(9));
}

static bool jumps_on_landing(int ticks_early)
{
    Rig rig = rig_from_map(PLAIN);
    rig_jump(rig, 20);
    const int landing = rig.play->ticks;

    rig = rig_from_map(PLAIN);
    rig_hold(rig, BUTTON_ACTION, 20);
    rig_wait(rig, landing - ticks_early - rig.play->ticks);
    rig_hold(rig, BUTTON_ACTION, ticks_early + 4);
    return rig.hero->velocity.y < 0;
}

TEST(test_a_jump_is_remembered_for_a_tenth_of_a_second_before_landing)
{
    assert_true(jumps_on_landing(6));
    assert_false(jumps_on_landing(10));
}

TEST(test_a_head_that_clips_a_corner_slides_round_it)
{
    Rig rig = rig_from_map("..X\n...\n...\n.@.\n###\n");

    rig.hero->center.x = 5.7f;
    assert_true(rig_jump(rig, 99) > 5);
    rig = rig_from_map("..X\n...\n...\n.@.\n###\n");
    rig.hero->center.x = 6.3f;
    assert_true(rig_jump(rig, 99) < 2);
}

TEST(test_feet_that_fall_just_short_are_helped_onto_the_ledge)
{
    const Rig rig = rig_from_map(GAP);

    rig.hero->center = (Vec2){28.7f, rig.hero->center.y + 0.3f};
    rig.hero->stance = STANCE_AIR;
    rig_hold(rig, BUTTON_RIGHT, 20);
    assert_near(rig_height(rig), 1, 0.01);
}

TEST(test_an_assumed_run_waits_at_a_ledge_and_the_next_jump_goes_forward)
{
    const Rig rig = rig_from_map("@.................\n############....##\n");

    rig_type(rig, "R.....A..........");
    assert_true(rig.hero->waiting);
    assert_near(rig.hero->center.x, 35.8, 0.2);
    rig_type(rig, "A.......");
    assert_true(rig.hero->center.x > 48 && rig.play->status.hits_taken == 0);
}

TEST(test_an_assumed_run_stops_short_of_spikes_lava_and_springs)
{
    static const char *const MAPS[] = {"@............^..\n################\n",
                                       "@...............\n#############~~#\n",
                                       "@...............\n#############SS#\n"};

    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const Rig rig = rig_from_map(MAPS[i]);
        rig_type(rig, "R.....A..........");
        assert_true(rig.hero->waiting && rig.hero->center.x < 39 &&
                    rig.play->status.hits_taken == 0);
    }
}

TEST(test_a_held_key_does_run_off_a_ledge)
{
    const Rig rig = rig_from_map(GAP);
    rig_type(rig, "R..............");
    assert_int_equal(rig.play->status.hits_taken, 1);
}

TEST(test_a_press_in_the_air_steers_and_does_not_glide)
{
    const Rig rig = rig_from_map(PLAIN);
    const float start = rig.hero->center.x;

    rig_type(rig, "AR-...");
    assert_true(rig.hero->center.x - start > 7);
}

TEST(test_a_death_ends_the_assumed_run_and_the_hero_respawns_within_a_second)
{
    const Rig rig = rig_from_map("@.C.......s..\n#############\n");

    rig_type(rig, "RA");
    rig_until(rig, rig.play->status.hits_taken == 1, 200);
    rig_until(rig, rig.state->phase == PLATFORMER_PLAYING, TICKS_PER_SECOND - 1);
    rig_wait(rig, 30);
    assert_int_equal(hero_tile_pos(rig.hero).column, 2);
    assert_int_equal(rig.play->status.carry.lives, 4);
}

TEST(test_the_hero_has_frames_for_running_jumping_falling_and_dying)
{
    const Rig rig = rig_from_map("@.........^\n###########\n");

    assert_contains(rig_picture(rig), "/|\\");
    rig_press(rig, BUTTON_RIGHT);
    rig_wait(rig, 5);
    assert_contains(rig_picture(rig), "~@");
    rig_press(rig, BUTTON_ACTION);
    rig_wait(rig, 5);
    assert_contains(rig_picture(rig), "@/");
    rig_wait(rig, 30);
    assert_contains(rig_picture(rig), "\\@/");
    rig_until(rig, rig.state->phase == PLATFORMER_DYING, 200);
    assert_contains(rig_picture(rig), "@*");
}

TEST(test_difficulty_changes_lives_and_enemies_but_not_the_jump)
{
    Start start = usual_start(1);

    rig_from_map(PLAIN);
    start.difficulty = DIFFICULTY_EASY;
    Rig rig = rig_restart(start);
    const float rise = rig_jump(rig, 99);
    const int lives = rig.play->status.carry.lives;
    const int enemy_time = platformer_enemy_time(rig.state);
    start.difficulty = DIFFICULTY_HARD;
    rig = rig_restart(start);
    assert_near(rig_jump(rig, 99), rise, 0);
    assert_true(rig.play->status.carry.lives < lives &&
                platformer_enemy_time(rig.state) > enemy_time);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_press_changes_the_picture_in_its_own_tick_from_the_first),
        cmocka_unit_test(test_a_jump_lifts_the_head_a_row_in_its_first_tick),
        cmocka_unit_test(test_a_run_gathers_speed),
        cmocka_unit_test(test_without_key_up_a_hold_never_stalls_and_a_tap_moves_four_cells),
        cmocka_unit_test(test_letting_go_or_typing_down_cuts_a_jump_short),
        cmocka_unit_test(test_the_apex_hangs),
        cmocka_unit_test(test_a_jump_works_for_a_tenth_of_a_second_after_a_ledge),
        cmocka_unit_test(test_a_jump_is_remembered_for_a_tenth_of_a_second_before_landing),
        cmocka_unit_test(test_a_head_that_clips_a_corner_slides_round_it),
        cmocka_unit_test(test_feet_that_fall_just_short_are_helped_onto_the_ledge),
        cmocka_unit_test(test_an_assumed_run_waits_at_a_ledge_and_the_next_jump_goes_forward),
        cmocka_unit_test(test_an_assumed_run_stops_short_of_spikes_lava_and_springs),
        cmocka_unit_test(test_a_held_key_does_run_off_a_ledge),
        cmocka_unit_test(test_a_press_in_the_air_steers_and_does_not_glide),
        cmocka_unit_test(test_a_death_ends_the_assumed_run_and_the_hero_respawns_within_a_second),
        cmocka_unit_test(test_the_hero_has_frames_for_running_jumping_falling_and_dying),
        cmocka_unit_test(test_difficulty_changes_lives_and_enemies_but_not_the_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
