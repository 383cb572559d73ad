/* The classic rules, by number. */
#include "games/shooter/shooter_rig.h"

static const Axis FORWARD = {1, PACE_RUN}, BACKWARD = {-1, PACE_RUN};

TEST(test_rule_1_the_plane_moves_in_all_four_directions)
{
    const Rig rig = shooter_rig(PLANE QUIET);
    const Vec2 start = rig.state->ship.position;

    shooter_rig_run_with(rig, 48, (Input){.x = FORWARD, .y = BACKWARD});
    assert_near(rig.state->ship.position.x, start.x + 20, 0.01);
    assert_near(rig.state->ship.position.y, start.y - 10, 0.01);
    shooter_rig_run_with(rig, 48, (Input){.x = BACKWARD, .y = FORWARD});
    assert_near(vec_length(vec_sub(rig.state->ship.position, start)), 0, 0.01);
}

TEST(test_rule_1_the_background_scrolls)
{
    const Rig rig = shooter_rig(PLANE "scroll = 2\nbackdrop:\n~\n.\n.\n.\nend\n" QUIET);

    assert_int_equal(shooter_rig_picture(rig)[0], '~');
    shooter_rig_run(rig, 31);
    assert_int_equal(shooter_rig_picture(rig)[0], ' ');
    assert_int_equal(shooter_rig_picture(rig)[FIELD_COLUMNS + 1], '~');
}

TEST(test_rule_1_the_plane_fires_upward_with_a_cooldown)
{
    const Rig rig = shooter_rig(PLANE QUIET);

    shooter_rig_run(rig, 10);
    assert_int_equal(rig.state->shot_count, 1);
    assert_true(rig.state->shots[0].position.y < SHIP_START_ROW - 10);
    assert_int_equal(cell_of(rig.state->shots[0].position.x), SHIP_START_COLUMN);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.state->shot_count, 2);
}

TEST(test_rule_2_planes_carriers_and_the_boss_enter_from_the_top)
{
    const char *const texts[] = {PLANE "[wave]\nsend = fighter\n", PLANE "[wave]\nsend = carrier\n",
                                 PLANE "[boss big]\npath = hold\n" BLOCK "[wave]\nboss = big\n"};

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const Rig rig = shooter_rig(texts[i]);
        while (rig.play->ticks < 300 && !rig.state->enemies[0].on_field)
            shooter_rig_run(rig, 1);
        assert_near(rig.state->enemies[0].cells.max.y, 1, 0);
        shooter_rig_hold_fire(rig);
        shooter_rig_run(rig, 60);
        assert_true(rig.state->enemies[0].cells.max.y > 2);
    }
}

TEST(test_rule_2_each_enemy_fires_with_its_own_cooldown)
{
    const Rig rig = shooter_rig(
        PLANE "[pattern quick]\nspeed = 2\ndelay = 0\ncooldown = 0.8\n"
              "[pattern slow]\nspeed = 2\ndelay = 0\ncooldown = 1.8\n" SITTER
              "fires = quick\n" BLOCK "[enemy other]\npath = sit\nfires = slow\n" BLOCK QUIET);

    shooter_rig_enemy(rig, "sitter", -10, -15);
    shooter_rig_run(rig, 230);
    assert_int_equal(rig.state->bullet_count, 4);
    rig.state->enemies[0].alive = rig.state->enemies[0].on_field = false;
    shooter_rig_enemy(rig, "other", 10, -15);
    shooter_rig_run(rig, 230);
    assert_int_equal(rig.state->bullet_count, 4 + 2);
}

TEST(test_rule_2_the_score_is_paid_when_the_hit_points_are_spent)
{
    const Rig rig = shooter_rig(PLANE SITTER "hp = 6\nscore = 70\n" BLOCK QUIET);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", 0, -5);

    shooter_rig_run(rig, 20);
    assert_int_equal(enemy->hp, 2);
    assert_int_equal(rig.play->status.carry.score, 0);
    shooter_rig_run(rig, 10);
    assert_false(enemy->alive);
    assert_int_equal(rig.play->status.carry.score, 70);
}

TEST(test_rule_3_touching_edges_do_not_collide)
{
    const Rig rig = shooter_rig(PLANE SITTER "hp = 99\n" BLOCK QUIET);

    shooter_rig_enemy(rig, "sitter", 3, 0);
    shooter_rig_run(rig, 5);
    assert_contains(shooter_rig_picture(rig), "=H=WWW");
    assert_int_equal(rig.play->status.hits_taken, 0);
    shooter_rig_run_with(rig, 1, (Input){.x = {1, PACE_STEP}});
    assert_int_equal(rig.play->status.hits_taken, 1);
}

TEST(test_rule_4_the_nose_and_body_are_hit_exactly_where_they_are_drawn)
{
    const char *const drawn[] = {"     ", "  A  ", " =H= ", " /^\\ ", "     "};

    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column <= 2; column++) {
            const Rig rig = shooter_rig(PLANE QUIET);
            const char glyph = shooter_rig_picture(
                rig)[(SHIP_START_ROW + row) * (FIELD_COLUMNS + 1) + SHIP_START_COLUMN + column];
            assert_int_equal(glyph, drawn[row + 2][column + 2]);
            shooter_rig_bullet(rig, column, row);
            shooter_rig_run(rig, 1);
            assert_int_equal(rig.play->status.hits_taken, glyph != ' ');
        }
    }
}

TEST(test_rule_5_a_bullet_that_hits_disappears_and_costs_a_life)
{
    const Rig rig = shooter_rig(PLANE QUIET);

    shooter_rig_bullet(rig, 1, 1);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.state->bullet_count, 0);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL - 1);
}

TEST(test_rule_5_ramming_damages_both)
{
    const Rig rig = shooter_rig(PLANE SITTER "hp = 50\n" BLOCK QUIET);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", 2, 1);

    shooter_rig_run(rig, 1);
    assert_int_equal(enemy->hp, 50 - RAM_DAMAGE);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL - 1);
}

TEST(test_rule_6_an_invincible_plane_absorbs_bullets_and_rams_unharmed)
{
    const Rig rig = shooter_rig(PLANE SITTER "hp = 4\n" BLOCK QUIET);

    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, SHIP_HURT_INVINCIBLE_TICKS - 1);
    shooter_rig_bullet(rig, 0, 0);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", 2, 1);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.state->bullet_count, 0);
    assert_false(enemy->alive);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL - 1);

    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL - 2);
}

TEST(test_rule_7_a_shot_damages_one_enemy_and_disappears)
{
    const Rig rig = shooter_rig(PLANE SITTER "hp = 10\n" BLOCK QUIET);
    const ShooterEnemy *first = shooter_rig_enemy(rig, "sitter", 0, -5);
    const ShooterEnemy *second = shooter_rig_enemy(rig, "sitter", 0, -5);

    shooter_rig_run(rig, 9);
    assert_int_equal(first->hp + second->hp, 18);
    assert_int_equal(rig.state->shot_count, 0);
}

TEST(test_rule_8_a_carrier_leaves_a_powerup_that_falls_and_sets_the_weapon)
{
    const Rig rig = shooter_rig(PLANE QUIET);

    shooter_rig_enemy(rig, "carrier", 0, -8);
    shooter_rig_run(rig, 40);
    assert_contains(shooter_rig_picture(rig), "[D]");
    shooter_rig_run(rig, 120);
    assert_int_equal(rig.play->status.carry.gear[SHIP_GEAR_WEAPON], WEAPON_DOUBLE);
    shooter_rig_powerup(rig, POWERUP_SPREAD);
    assert_int_equal(rig.play->status.carry.gear[SHIP_GEAR_WEAPON], WEAPON_SPREAD);
    assert_int_equal(rig.play->status.carry.gear[SHIP_GEAR_POWER], 1);
}

TEST(test_rule_9_whatever_leaves_the_field_is_removed)
{
    const Rig rig = shooter_rig(PLANE "[wave]\nsend = fighter at 5 on fall\nwait = 600\n");

    rig.state->powerups[rig.state->powerup_count++] = (PowerUp){{50, 5}, POWERUP_SPREAD};
    rig.state->ship.invincible = 1000;
    shooter_rig_run(rig, 60);
    assert_true(rig.state->bullet_count > 0 && rig.state->shot_count > 0);
    shooter_rig_hold_fire(rig);
    shooter_rig_run(rig, 600);
    assert_int_equal(shooter_rig_enemy_count(rig), 0);
    assert_int_equal(rig.state->bullet_count + rig.state->shot_count + rig.state->powerup_count, 0);
    assert_int_equal(rig.play->status.carry.score, 0);
}

TEST(test_rule_9_with_no_lives_left_the_game_is_over)
{
    const Rig rig = shooter_rig(PLANE QUIET);

    for (int i = 0; i < SHIP_LIVES_NORMAL; i++) {
        assert_int_equal(rig.play->status.outcome, OUTCOME_PLAYING);
        shooter_rig_bullet(rig, 0, 0);
        shooter_rig_run(rig, SHIP_HURT_INVINCIBLE_TICKS);
    }
    assert_int_equal(rig.play->status.outcome, OUTCOME_LOST);
    assert_int_equal(rig.play->status.carry.lives, 0);
}

TEST(test_rule_10_each_hit_is_reported_once_for_the_bell)
{
    const Rig rig = shooter_rig(PLANE QUIET);

    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_bullet(rig, 1, 0);
    shooter_rig_run(rig, 10);
    assert_int_equal(rig.play->status.hits_taken, 1);
}

static Rig classic_wave(int number)
{
    Start start = usual_start(1);
    start.number = number;
    start.carry.lives = LIVES_MAX;
    return shooter_rig_file(SHOOTER_CLASSIC_FILE, start);
}

TEST(test_every_fourth_wave_has_a_boss)
{
    for (int number = 1; number <= 16; number++) {
        const Rig rig = classic_wave(number);
        while (rig.play->status.outcome == OUTCOME_PLAYING && rig.state->boss == NO_INDEX)
            shooter_rig_run(rig, 1);
        assert_int_equal(rig.state->boss != NO_INDEX, number % 4 == 0);
    }
}

TEST(test_later_waves_are_harder_up_to_a_limit)
{
    const int first_hp = shooter_rig_enemy(classic_wave(1), "bomber", 0, -9)->hp;

    assert_int_equal(shooter_rig_enemy(classic_wave(21), "bomber", 0, -9)->hp, 2 * first_hp);
    assert_int_equal(classic_wave(13).state->difficulty, DIFFICULTY_HARD);
    assert_int_equal(classic_wave(LEVEL_NUMBER_MAX).state->intensity, INTENSITY_MAX_PERCENT);
}

TEST(test_random_play_keeps_the_invariants_and_repeats)
{
    soak(&SHOOTER, classic_wave(1).play->level, 100000, shooter_check_invariants);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rule_1_the_plane_moves_in_all_four_directions),
        cmocka_unit_test(test_rule_1_the_background_scrolls),
        cmocka_unit_test(test_rule_1_the_plane_fires_upward_with_a_cooldown),
        cmocka_unit_test(test_rule_2_planes_carriers_and_the_boss_enter_from_the_top),
        cmocka_unit_test(test_rule_2_each_enemy_fires_with_its_own_cooldown),
        cmocka_unit_test(test_rule_2_the_score_is_paid_when_the_hit_points_are_spent),
        cmocka_unit_test(test_rule_3_touching_edges_do_not_collide),
        cmocka_unit_test(test_rule_4_the_nose_and_body_are_hit_exactly_where_they_are_drawn),
        cmocka_unit_test(test_rule_5_a_bullet_that_hits_disappears_and_costs_a_life),
        cmocka_unit_test(test_rule_5_ramming_damages_both),
        cmocka_unit_test(test_rule_6_an_invincible_plane_absorbs_bullets_and_rams_unharmed),
        cmocka_unit_test(test_rule_7_a_shot_damages_one_enemy_and_disappears),
        cmocka_unit_test(test_rule_8_a_carrier_leaves_a_powerup_that_falls_and_sets_the_weapon),
        cmocka_unit_test(test_rule_9_whatever_leaves_the_field_is_removed),
        cmocka_unit_test(test_rule_9_with_no_lives_left_the_game_is_over),
        cmocka_unit_test(test_rule_10_each_hit_is_reported_once_for_the_bell),
        cmocka_unit_test(test_every_fourth_wave_has_a_boss),
        cmocka_unit_test(test_later_waves_are_harder_up_to_a_limit),
        cmocka_unit_test(test_random_play_keeps_the_invariants_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
