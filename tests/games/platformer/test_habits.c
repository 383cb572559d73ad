/* What a newcomer's habits do on a terminal without key-up. */
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/projectiles.h"

#define PLAIN                                                                                      \
    "..@.................................................................\n"                       \
    "####################################################################\n"

/* Right is held until its repeats have confirmed it. */
#define RUN_UP "R....."

static int deaths(Rig rig)
{
    return rig.play->status.hits_taken;
}

static void land(Rig rig)
{
    rig_until(rig, rig.hero->stance == STANCE_GROUND, 90);
}

static float columns_in(Rig rig, int ticks)
{
    const float before = rig.hero->center.x;

    rig_wait(rig, ticks);
    return rig.hero->center.x - before;
}

static Rig after_a_run_has_ended(void)
{
    const Rig rig = rig_from_map(PLAIN);

    rig_type(rig, RUN_UP "A");
    land(rig);
    assert_true(columns_in(rig, 60) > 19);
    rig_wait(rig, 28);
    assert_near(columns_in(rig, 2), 0, 0);
    return rig;
}

TEST(test_a_direction_that_was_never_confirmed_lasts_for_one_jump)
{
    const Rig rig = rig_from_map(PLAIN);
    const float start = rig.hero->center.x;

    rig_type(rig, "RA");
    land(rig);
    assert_true(rig.hero->center.x - start > 14);
    assert_near(columns_in(rig, 300), 0, 0.5);
}

TEST(test_a_run_ends_within_a_second_and_a_half_of_landing)
{
    assert_near(columns_in(after_a_run_has_ended(), 300), 0, 0);
}

TEST(test_a_press_or_a_jump_soon_after_a_run_goes_on_at_full_speed)
{
    for (const char *move = "RA"; *move; move++) {
        const Rig rig = after_a_run_has_ended();
        play_move(rig.play, (Move)*move);
        assert_true(columns_in(rig, 30) > 9);
    }
}

TEST(test_a_jump_long_after_a_run_goes_straight_up)
{
    const Rig rig = after_a_run_has_ended();

    rig_wait(rig, 60);
    play_move(rig.play, MOVE_ACTION);
    assert_near(columns_in(rig, 60), 0, 0);
}

TEST(test_an_assumed_run_goes_down_a_harmless_drop)
{
    const Rig rig = rig_from_map("@.......................\n"
                                 "#############...........\n"
                                 "#############...........\n"
                                 "########################\n");

    rig_type(rig, RUN_UP "A..................");
    assert_near(rig_height(rig), 1, 0.01);
}

TEST(test_an_assumed_run_waits_above_spikes_and_before_an_enemy)
{
    static const char *const MAPS[] = {
        "@................\n#############....\n#############^^..\n#################\n",
        "@.............s..\n#############.#..\n", "@............X...\n#############X###\n"};

    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const Rig rig = rig_from_map(MAPS[i]);
        rig_type(rig, RUN_UP "A..................");
        assert_true(deaths(rig) == 0 && rig.hero->center.x < 39);
    }
}

TEST(test_a_second_press_at_a_pit_does_not_kill)
{
    const Rig rig = rig_from_map("@.................\n#############....#\n");

    rig_type(rig, RUN_UP "A..........");
    assert_true(rig.hero->waiting);
    rig_type(rig, "R-........");
    assert_int_equal(deaths(rig), 0);
}

TEST(test_a_guess_does_not_overshoot_a_narrow_floor)
{
    const Rig rig = rig_from_map(".@............\n###..#........\n");

    rig_type(rig, "RA..........");
    assert_int_equal(deaths(rig), 0);
    assert_near(rig.hero->center.x, 17.5, 0.8);
}

#define SPIKES_AT_LANDING ".@....^^^...\n############\n"

TEST(test_a_guessed_jump_ends_early_where_its_full_length_would_kill)
{
    const Rig rig = rig_from_map(SPIKES_AT_LANDING);

    rig_type(rig, "RA..........");
    assert_true(deaths(rig) == 0 && rig.hero->center.x > 12);
}

TEST(test_a_bot_gets_no_help_with_a_guessed_jump)
{
    const Rig rig = rig_from_map(SPIKES_AT_LANDING);

    rig.play->unaided = true;
    rig_type(rig, "RA..........");
    assert_int_equal(deaths(rig), 1);
}

TEST(test_a_jump_with_key_up_is_never_corrected)
{
    const Rig rig = rig_from_map(SPIKES_AT_LANDING);

    rig_press(rig, BUTTON_RIGHT);
    rig_hold(rig, BUTTON_ACTION, 60);
    assert_int_equal(deaths(rig), 1);
}

/* Right is tapped, and the game reads the glide that follows its first step. */
static void glide(Rig rig, int ticks)
{
    if (rig.play->keyboard.typed.button != BUTTON_RIGHT) {
        rig.play->keyboard.repeat = (KeyRepeat){2 * TICKS_PER_SECOND, 2};
        keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
        keyboard_tick(&rig.play->keyboard);
    }
    rig_wait(rig, ticks);
}

static void drop_bomb(Rig rig, Vec2 from_hero)
{
    platformer_projectile_add(rig.state, PROJECTILE_BOMB, vec_add(rig.hero->center, from_hero), 0,
                              0);
    rig.hero->shield_ticks = 0;
}

TEST(test_a_glide_hurries_from_under_a_bomb_but_a_hero_at_rest_stays)
{
    for (int glides = 0; glides <= 1; glides++) {
        const Rig rig = rig_from_map(PLAIN);
        drop_bomb(rig, (Vec2){1.5f, -4.5f});
        if (glides)
            glide(rig, 40);
        else
            rig_wait(rig, 40);
        assert_int_equal(deaths(rig), !glides);
    }
}

TEST(test_an_arrow_that_a_jump_silenced_carries_the_next_jump_over_a_pit)
{
    for (int stops = 0; stops <= 1; stops++) {
        const Rig rig = rig_from_map(".@..........\n########...#\n");
        rig_type(rig, "RA");
        land(rig);
        rig_type(rig, stops ? "D-" : "..");
        rig.hero->center.x = 9 * TILE_COLUMNS; /* just past the ledge */
        rig_type(rig, "A");
        rig_wait(rig, 90);
        assert_int_equal(deaths(rig), stops);
    }
}

TEST(test_a_silenced_arrow_moves_the_hero_only_from_harm_and_not_for_long)
{
    for (int late = 0; late <= 1; late++) {
        const Rig rig = rig_from_map(PLAIN);
        rig_type(rig, "RA");
        land(rig);
        assert_near(columns_in(rig, late ? GUESSED_WALK_TICKS : 10), 0, 0.5);
        drop_bomb(rig, (Vec2){0, -6});
        rig_wait(rig, 60);
        assert_int_equal(deaths(rig), late);
    }
}

TEST(test_a_tap_back_does_not_drop_a_flight_into_the_pit)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        const Rig rig = rig_from_map("..@.........\n###....#####\n");
        rig_type(rig, "RA");
        rig_until(rig, rig.hero->center.x > 6.2f * TILE_COLUMNS, 60);
        keyboard_stroke(&rig.play->keyboard, BUTTON_LEFT, STROKE_TYPED);
        rig_wait(rig, 1);
        if (jumps)
            keyboard_stroke(&rig.play->keyboard, BUTTON_ACTION, STROKE_TYPED);
        land(rig);
        assert_int_equal(deaths(rig), 0);
        assert_true(rig.hero->center.x > 6 * TILE_COLUMNS);
    }
}

TEST(test_a_typed_jump_stays_low_under_spikes_but_a_held_one_does_not)
{
    for (int key_up = 0; key_up <= 1; key_up++) {
        const Rig rig = rig_from_map("^^^\n...\n...\n...\n...\n...\n.@.\n###\n");
        if (key_up)
            rig_press(rig, BUTTON_ACTION);
        else
            rig_type(rig, "A");
        rig_wait(rig, 60);
        assert_int_equal(deaths(rig), key_up);
    }
}

TEST(test_what_looked_like_a_first_repeat_may_be_a_press_that_is_held)
{
    const Rig rig = rig_from_map(PLAIN);

    rig.play->keyboard.repeat = (KeyRepeat){40, 2};
    keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
    rig_wait(rig, 40);
    keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
    rig_wait(rig, 10);
    assert_near(columns_in(rig, 2), 0, 0);
    drop_bomb(rig, (Vec2){0, -6});
    rig_wait(rig, 60);
    assert_int_equal(deaths(rig), 0);
}

TEST(test_a_guess_with_no_safe_reading_puts_the_death_off)
{
    const Rig rig = rig_from_map("@.....X\n#######\n");
    const Vec2 behind = {2 * TILE_COLUMNS, rig.hero->center.y};

    platformer_projectile_add((PlatformerState *)(void *)rig.play->state, PROJECTILE_ROCKET, behind,
                              1, 0);
    rig.hero->shield_ticks = 0;
    rig.hero->center.x = 4 * TILE_COLUMNS;
    glide(rig, 28);
    assert_int_equal(deaths(rig), 0);
    glide(rig, 40);
    assert_int_equal(deaths(rig), 1);
}

TEST(test_a_guess_crosses_a_pit_on_an_updraft)
{
    const Rig rig = rig_from_map("..@uuuuuu.........\n###uuuuuu#########\n###uuuuuu#########\n");

    rig.hero->center.x += 2 * TILE_COLUMNS;
    rig_wait(rig, 10);
    glide(rig, 120);
    assert_true(deaths(rig) == 0 && rig.hero->center.x > 9 * TILE_COLUMNS);
}

TEST(test_a_held_arrow_leaves_an_updraft_before_it_repeats)
{
    const Rig rig = rig_from_map(
        "@.u......\n#.u......\n#.u......\n#.u......\n#.u......\n#.u......\n#.u......\n#.u...###\n");

    rig.hero->center.x += 2 * TILE_COLUMNS;
    rig_wait(rig, 10);
    rig.play->keyboard.repeat = (KeyRepeat){10, 2};
    keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
    assert_true(columns_in(rig, 15) > 2.5f);
}

TEST(test_a_run_whose_repeat_is_overdue_stops_at_a_pit)
{
    const Rig rig = rig_from_map("@.................\n#############....#\n");

    play_move(rig.play, MOVE_RIGHT);
    rig_until(rig, rig.hero->center.x > 37.5f, 300);
    rig_type(rig, "-........");
    assert_true(deaths(rig) == 0 && rig.hero->center.x < 39);
}

TEST(test_up_in_a_jump_keeps_the_flight_and_catches_a_ladder)
{
    const Rig rig = rig_from_map("......HX\n......HX\n......HX\n......HX\n......HX\n......HX\n"
                                 ".@....HX\n###^^^^X\n");

    rig_type(rig, "RA.U...");
    assert_true(deaths(rig) == 0 && rig.hero->stance == STANCE_LADDER);
    rig_type(rig, "-........");
    assert_int_equal(deaths(rig), 0);
}

TEST(test_a_tap_back_in_the_air_is_a_brake)
{
    const Rig rig = rig_from_map(PLAIN);

    rig_type(rig, RUN_UP "A..");
    const float turn = rig.hero->center.x;
    rig_type(rig, "L-");
    land(rig);
    assert_near(turn - rig.hero->center.x, 2.5, 0.6);
}

TEST(test_a_key_held_through_a_respawn_waits_for_a_new_press)
{
    for (int key_up = 0; key_up <= 1; key_up++) {
        const Rig rig = rig_from_map("@........\n####....#\n");
        if (key_up)
            rig_press(rig, BUTTON_RIGHT);
        else
            play_move(rig.play, MOVE_RIGHT);
        rig_wait(rig, 7 * TICKS_PER_SECOND);
        assert_int_equal(deaths(rig), 1);

        rig_release(rig, BUTTON_RIGHT);
        rig_type(rig, "-.");
        play_move(rig.play, MOVE_RIGHT);
        assert_true(columns_in(rig, 1) > 0);
    }
}

TEST(test_up_jumps_where_there_is_nothing_to_climb)
{
    Rig rig = rig_from_map(PLAIN);

    rig_type(rig, "U-.");
    assert_true(rig_height(rig) > 5.5f);
    rig = rig_from_map(PLAIN);
    rig_hold(rig, BUTTON_UP, 22);
    assert_true(rig_height(rig) > 5.5f);
    rig = rig_from_map(PLAIN);
    rig_type(rig, RUN_UP "U-");
    assert_true(rig.hero->stance == STANCE_AIR && columns_in(rig, 15) > 4.5f);
}

TEST(test_up_held_to_the_top_of_a_ladder_does_not_jump)
{
    const Rig rig = rig_from_map("....\n.H##\n.H##\n@H##\n####\n");
    float highest = 0;

    rig_type(rig, "R-....");
    play_move(rig.play, MOVE_UP);
    for (int tick = 0; tick < 120; tick++, rig_wait(rig, 1))
        highest = max_float(highest, rig_height(rig));
    assert_near(highest, 4, 0.8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_direction_that_was_never_confirmed_lasts_for_one_jump),
        cmocka_unit_test(test_a_run_ends_within_a_second_and_a_half_of_landing),
        cmocka_unit_test(test_a_press_or_a_jump_soon_after_a_run_goes_on_at_full_speed),
        cmocka_unit_test(test_a_jump_long_after_a_run_goes_straight_up),
        cmocka_unit_test(test_an_assumed_run_goes_down_a_harmless_drop),
        cmocka_unit_test(test_an_assumed_run_waits_above_spikes_and_before_an_enemy),
        cmocka_unit_test(test_a_second_press_at_a_pit_does_not_kill),
        cmocka_unit_test(test_a_guess_does_not_overshoot_a_narrow_floor),
        cmocka_unit_test(test_a_guessed_jump_ends_early_where_its_full_length_would_kill),
        cmocka_unit_test(test_a_bot_gets_no_help_with_a_guessed_jump),
        cmocka_unit_test(test_a_jump_with_key_up_is_never_corrected),
        cmocka_unit_test(test_a_glide_hurries_from_under_a_bomb_but_a_hero_at_rest_stays),
        cmocka_unit_test(test_an_arrow_that_a_jump_silenced_carries_the_next_jump_over_a_pit),
        cmocka_unit_test(test_a_silenced_arrow_moves_the_hero_only_from_harm_and_not_for_long),
        cmocka_unit_test(test_a_tap_back_does_not_drop_a_flight_into_the_pit),
        cmocka_unit_test(test_a_typed_jump_stays_low_under_spikes_but_a_held_one_does_not),
        cmocka_unit_test(test_what_looked_like_a_first_repeat_may_be_a_press_that_is_held),
        cmocka_unit_test(test_a_guess_with_no_safe_reading_puts_the_death_off),
        cmocka_unit_test(test_a_guess_crosses_a_pit_on_an_updraft),
        cmocka_unit_test(test_a_held_arrow_leaves_an_updraft_before_it_repeats),
        cmocka_unit_test(test_a_run_whose_repeat_is_overdue_stops_at_a_pit),
        cmocka_unit_test(test_up_in_a_jump_keeps_the_flight_and_catches_a_ladder),
        cmocka_unit_test(test_a_tap_back_in_the_air_is_a_brake),
        cmocka_unit_test(test_a_key_held_through_a_respawn_waits_for_a_new_press),
        cmocka_unit_test(test_up_jumps_where_there_is_nothing_to_climb),
        cmocka_unit_test(test_up_held_to_the_top_of_a_ladder_does_not_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
