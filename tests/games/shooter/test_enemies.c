/* How the parts of a stage file behave in play: patterns, paths, formations, parts and phases. */
#include <stdio.h>

#include "games/shooter/shooter_rig.h"

#define TWO_PHASES                                                                                 \
    "[enemy pod]\nhp = 2\nsprite:\nP\nend\n"                                                       \
    "[pattern gun]\ndelay = 0\n"                                                                   \
    "[boss big]\ntitle = Big One\nscore = 900\npart = pod 8 0\n" BLOCK                             \
    "[phase First]\nhp = 4\npath = hold\nfires = gun\n"                                            \
    "[phase Second]\nhp = 4\n"

/* An enemy 14 rows above a ship that holds its fire, just after the first tick of its gun. */
static Rig firing(const char *pattern, int column, Difficulty difficulty)
{
    char text[400];
    Start start = usual_start(1);

    start.difficulty = difficulty;
    snprintf(text, sizeof text, "[pattern p]\ndelay = 0\n%s\n" SITTER "fires = p\n" BLOCK QUIET,
             pattern);
    const Rig rig = shooter_rig_from(text, start);
    shooter_rig_hold_fire(rig);
    shooter_rig_enemy(rig, "sitter", column, -14);
    shooter_rig_run(rig, 1);
    return rig;
}

/* Clockwise from straight down. */
static double degrees_of(Rig rig, int bullet)
{
    const Vec2 velocity = rig.state->bullets[bullet].velocity;
    return atan2f(-velocity.x, velocity.y * CELL_ASPECT) * 180 / M_PI;
}

TEST(test_an_aimed_bullet_hits_a_ship_that_stands_still)
{
    for (int column = -27; column <= 27; column++) {
        const Rig rig = firing("speed = 60\ncooldown = 99", column, DIFFICULTY_NORMAL);
        shooter_rig_run(rig, 60);
        assert_int_equal(rig.play->status.hits_taken, 1);
    }
}

TEST(test_a_fan_spreads_about_straight_down)
{
    const Rig rig = firing("shape = fan\ncount = 3\nspread = 60", 9, DIFFICULTY_NORMAL);
    for (int i = 0; i < 3; i++)
        assert_near(degrees_of(rig, i), 30 * (i - 1), 0.1);
}

TEST(test_a_ring_goes_all_around_and_the_next_fills_its_gaps)
{
    const Rig rig = firing("shape = ring\ncount = 4\nvolleys = 2\nspeed = 4", 9, DIFFICULTY_NORMAL);

    shooter_rig_run(rig, 12);
    assert_int_equal(rig.state->bullet_count, 8);
    assert_near(degrees_of(rig, 1), 90, 0.1);
    assert_near(degrees_of(rig, 3), -90, 0.1);
    assert_near(degrees_of(rig, 4), 45, 0.1);
}

TEST(test_a_spiral_turns_with_each_volley)
{
    const Rig rig = firing("shape = spiral\nturn = 20\nvolleys = 9", 9, DIFFICULTY_NORMAL);

    shooter_rig_run(rig, 24);
    for (int i = 0; i < 3; i++)
        assert_near(degrees_of(rig, i), 20 * i, 0.1);
}

TEST(test_a_stream_keeps_its_first_aim_and_aimed_fire_follows_the_ship)
{
    const Input away = {.x = {1, PACE_RUN}};
    Rig rig = firing("shape = stream\nvolleys = 2", 0, DIFFICULTY_NORMAL);

    shooter_rig_run_with(rig, 12, away);
    assert_near(degrees_of(rig, 1), 0, 0.1);
    rig = firing("shape = aimed\nvolleys = 2", 0, DIFFICULTY_NORMAL);
    shooter_rig_run_with(rig, 12, away);
    assert_true(degrees_of(rig, 1) < -5);
}

TEST(test_rain_falls_straight_within_its_spread)
{
    const Rig rig = firing("shape = rain\ncount = 30\nspread = 10", 9, DIFFICULTY_NORMAL);

    assert_int_equal(rig.state->bullet_count, 30);
    for (int i = 0; i < 30; i++) {
        assert_near(degrees_of(rig, i), 0, 0);
        assert_in_range(cell_of(rig.state->bullets[i].position.x), 33, 43);
    }
}

TEST(test_a_curtain_has_one_opening)
{
    const Rig rig = firing("shape = curtain\nspread = 9", 0, DIFFICULTY_NORMAL);
    assert_int_equal(shooter_rig_glyph_count(rig, '*'), FIELD_COLUMNS - 9);
    assert_contains(shooter_rig_picture(rig), "*         *");
}

TEST(test_a_laser_shows_its_line_before_it_burns)
{
    const Rig rig = firing("shape = laser\nwarn = 0\ngap = 1", 0, DIFFICULTY_NORMAL);

    shooter_rig_run(rig, LASER_WARN_TICKS_MIN - 1);
    assert_true(shooter_rig_glyph_count(rig, ':') > 10);
    assert_int_equal(rig.play->status.hits_taken, 0);
    shooter_rig_run(rig, 1);
    assert_true(shooter_rig_glyph_count(rig, '#') > 10);
    assert_int_equal(rig.play->status.hits_taken, 1);
}

TEST(test_a_tracker_stands_still_while_its_laser_is_lit)
{
    const Rig rig = shooter_rig("[wave]\nsend = lancer at 5\nwait = 600\n");
    const ShooterEnemy *lancer = rig.state->enemies;
    int lit_ticks = 0;

    shooter_rig_hold_fire(rig);
    for (int i = 0; i < 7 * TICKS_PER_SECOND; i++) {
        const float before = lancer->position.x;
        shooter_rig_run(rig, 1);
        if (shooter_rig_glyph_count(rig, ':') + shooter_rig_glyph_count(rig, '#') > 0) {
            assert_true(lancer->position.x == before);
            lit_ticks++;
        }
    }
    assert_true(lit_ticks > TICKS_PER_SECOND && lancer->position.x > 12);
}

TEST(test_each_difficulty_takes_its_own_value)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Rig rig = firing("shape = aimed fan ring\ncount = 0 2 4", 9, (Difficulty)difficulty);
        assert_int_equal(rig.state->bullet_count, 2 * difficulty);
    }
}

TEST(test_nothing_spawns_beside_the_ship)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_enemy(rig, "mine", 0, -2)->hp = 1;
    shooter_rig_run(rig, 10);
    shooter_rig_enemy(rig, "splitter", 0, -3)->hp = 1;
    shooter_rig_run(rig, 10);
    assert_int_equal(rig.state->kills, 2);
    assert_int_equal(rig.state->bullet_count + shooter_rig_enemy_count(rig), 0);
}

TEST(test_a_splitter_leaves_shards_that_fly_apart)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_enemy(rig, "splitter", 0, -12)->hp = 1;
    shooter_rig_run(rig, 14);
    assert_int_equal(shooter_rig_enemy_count(rig), 2);
    assert_true(rig.state->enemies[0].velocity.x * rig.state->enemies[1].velocity.x < 0);
}

TEST(test_what_a_gun_launches_cannot_be_farmed_for_score)
{
    const Rig rig = firing("shape = launch\nenemy = splitter\ncooldown = 99", 0, DIFFICULTY_NORMAL);

    rig.state->enemies[0].alive = rig.state->enemies[0].on_field = false;
    shooter_rig_arm(rig, WEAPON_HOMING, WEAPON_POWER_MAX);
    rig.state->ship.reload = 0;
    shooter_rig_run(rig, 180);
    assert_int_equal(rig.state->kills, 3);
    assert_int_equal(rig.play->status.carry.score, 0);
}

static int bullets_after(const char *enemy, int column)
{
    const Rig rig = shooter_rig(QUIET);
    shooter_rig_enemy(rig, enemy, column, -10);
    int most = 0;
    for (int i = 0; i < 180; i++) {
        shooter_rig_run(rig, 1);
        most = max_int(most, rig.state->bullet_count);
    }
    return most;
}

TEST(test_a_mine_bursts_if_shot_and_a_shell_unless_shot)
{
    assert_int_equal(bullets_after("mine", 0), 8);
    assert_int_equal(bullets_after("mine", 9), 0);
    assert_int_equal(bullets_after("shell", 0), 0);
    assert_int_equal(bullets_after("shell", 9), 8);
}

TEST(test_a_shield_stops_all_but_the_beam_until_it_opens)
{
    Rig rig = shooter_rig(QUIET);
    const ShooterEnemy *clam = shooter_rig_enemy(rig, "clam", 0, -8);

    shooter_rig_run(rig, 100);
    assert_int_equal(clam->hp, 8);
    assert_contains(shooter_rig_picture(rig), "\\##");
    shooter_rig_run(rig, 60);
    assert_false(clam->alive);

    rig = shooter_rig(QUIET);
    clam = shooter_rig_enemy(rig, "clam", 0, -8);
    shooter_rig_arm(rig, WEAPON_BEAM, 1);
    shooter_rig_run(rig, 40);
    assert_false(clam->alive);
}

TEST(test_the_blanks_of_a_sprite_are_harmless)
{
    const Rig rig = shooter_rig(SITTER "sprite:\nW . W\nend\n" QUIET);

    shooter_rig_enemy(rig, "sitter", 0, 0);
    shooter_rig_run_with(rig, 1, (Input){.x = {1, PACE_STEP}});
    assert_int_equal(rig.play->status.hits_taken, 0);
    shooter_rig_run_with(rig, 1, (Input){.x = {1, PACE_STEP}});
    assert_int_equal(rig.play->status.hits_taken, 1);
}

TEST(test_a_mirrored_flight_is_the_mirror_image)
{
    const Rig rig = shooter_rig("[path p]\nmove = 3 6 1\nturn = 200 1\nsway = 5 1 1\nto = 9 4 1\n"
                                "[wave]\nsend = slag at 15 on p\nsend = slag at 43 on p mirrored\n"
                                "wait = 9\n");
    const ShooterEnemy *enemies = rig.state->enemies;

    for (int i = 0; i < 240; i++) {
        shooter_rig_run(rig, 1);
        assert_near(enemies[0].position.x + enemies[1].position.x, 2 * 29.5, 0.01);
        assert_near(enemies[0].position.y, enemies[1].position.y, 0.01);
    }
    assert_near(enemies[0].position.x, 9.5, 0.01);
    assert_near(enemies[0].position.y, 4.5, 0.01);
}

TEST(test_a_formation_enters_from_its_lowest_row)
{
    const Rig rig = shooter_rig("[formation f]\ngap = 1\nplaces:\nx......\n......x\nend\n"
                                "[wave]\nsend = dart at 10 in f\n");

    shooter_rig_run(rig, 30);
    assert_int_equal(shooter_rig_glyph_count(rig, 'v'), 1);
    assert_int_equal(cell_of(rig.state->enemies[1].position.x), 13);
    assert_true(rig.state->enemies[1].on_field);
    shooter_rig_run(rig, 60);
    assert_int_equal(shooter_rig_glyph_count(rig, 'v'), 2);
}

TEST(test_what_enters_from_the_side_is_announced)
{
    const Rig rig = shooter_rig("[wave]\nsend = raider at 19\n");

    shooter_rig_run(rig, SIDE_WARNING_TICKS - 1);
    assert_contains(shooter_rig_picture(rig), "\n!> ");
    assert_false(rig.state->enemies[0].on_field);
}

TEST(test_an_enemy_that_never_enters_does_not_hold_up_the_stage)
{
    const Rig rig = shooter_rig("[path away]\nmove = 0 -1 1\n[wave]\nsend = dart on away\n");
    shooter_rig_run(rig, ENEMY_OFFSCREEN_TICKS + STAGE_WON_TICKS + 5);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
}

TEST(test_a_wave_waits_for_room_and_skips_no_enemy)
{
    const Rig rig = shooter_rig("[formation f]\nplaces:\nxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\nend\n"
                                "[wave]\nsend = slag in f\nsend = slag in f\nsend = slag in f\n"
                                "wait = 99\n");

    rig.state->ship.invincible = 1000;
    shooter_rig_run(rig, 10);
    assert_int_equal(shooter_rig_enemy_count(rig), 60);
    shooter_rig_run(rig, 330);
    assert_int_equal(shooter_rig_enemy_count(rig), 30);
}

TEST(test_a_boss_is_announced_and_so_is_each_phase_and_attack)
{
    const Rig rig = shooter_rig(TWO_PHASES "[wave]\nboss = big\n");

    shooter_rig_run(rig, BOSS_BANNER_TICKS);
    assert_contains(shooter_rig_picture(rig), "Big One");
    shooter_rig_hold_fire(rig);
    shooter_rig_run(rig, PHASE_INTRO_TICKS + BOSS_GUN_WARN_TICKS_MIN - 2);
    assert_contains(shooter_rig_picture(rig), "First");
    assert_contains(shooter_rig_picture(rig), "[##############|###############]");
    assert_int_equal(shooter_rig_glyph_count(rig, '!'), 1);
    assert_int_equal(rig.state->bullet_count, 0);

    rig.state->ship.reload = 0;
    shooter_rig_run(rig, 30);
    assert_contains(shooter_rig_picture(rig), "Second");
    assert_int_equal(rig.state->bullet_count, 0);
    assert_int_equal(rig.play->status.carry.score, 0);
    shooter_rig_run(rig, 2 * PHASE_INTRO_TICKS + STAGE_WON_TICKS);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
    assert_int_equal(rig.play->status.carry.score, 900 + STAGE_CLEAR_SCORE + STAGE_NO_HIT_SCORE);
}

TEST(test_a_guarded_enemy_is_safe_until_its_parts_break_off)
{
    const Rig rig = shooter_rig("[enemy pod]\nsprite:\nP\nend\n" SITTER
                                "guarded = yes\npart = pod 5 0\n" BLOCK QUIET);
    const ShooterEnemy *parent = shooter_rig_enemy(rig, "sitter", 0, -8);

    shooter_rig_run(rig, 60);
    shooter_rig_run_with(rig, 5, (Input){.x = {1, PACE_STEP}});
    assert_true(parent->alive);
    assert_int_equal(shooter_rig_glyph_count(rig, 'P'), 1);
    shooter_rig_run(rig, 60);
    assert_int_equal(shooter_rig_glyph_count(rig, 'P'), 0);
    shooter_rig_run_with(rig, 5, (Input){.x = {-1, PACE_STEP}});
    shooter_rig_run(rig, 30);
    assert_false(parent->alive);
}

TEST(test_practice_begins_at_the_boss)
{
    const char *text = TWO_PHASES "[wave]\nwait = 60\nboss = big\n";
    Start start = usual_start(1);

    for (int at_boss = 0; at_boss <= 1; at_boss++) {
        start.at_boss = at_boss;
        const Rig rig = shooter_rig_from(text, start);
        shooter_rig_run(rig, BOSS_BANNER_TICKS + 1);
        assert_true(rig.stage->level.has_boss);
        assert_int_equal(rig.play->status.boss_reached, at_boss);
        assert_int_equal(rig.state->boss != NO_INDEX, at_boss);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_aimed_bullet_hits_a_ship_that_stands_still),
        cmocka_unit_test(test_a_fan_spreads_about_straight_down),
        cmocka_unit_test(test_a_ring_goes_all_around_and_the_next_fills_its_gaps),
        cmocka_unit_test(test_a_spiral_turns_with_each_volley),
        cmocka_unit_test(test_a_stream_keeps_its_first_aim_and_aimed_fire_follows_the_ship),
        cmocka_unit_test(test_rain_falls_straight_within_its_spread),
        cmocka_unit_test(test_a_curtain_has_one_opening),
        cmocka_unit_test(test_a_laser_shows_its_line_before_it_burns),
        cmocka_unit_test(test_a_tracker_stands_still_while_its_laser_is_lit),
        cmocka_unit_test(test_each_difficulty_takes_its_own_value),
        cmocka_unit_test(test_nothing_spawns_beside_the_ship),
        cmocka_unit_test(test_a_splitter_leaves_shards_that_fly_apart),
        cmocka_unit_test(test_what_a_gun_launches_cannot_be_farmed_for_score),
        cmocka_unit_test(test_a_mine_bursts_if_shot_and_a_shell_unless_shot),
        cmocka_unit_test(test_a_shield_stops_all_but_the_beam_until_it_opens),
        cmocka_unit_test(test_the_blanks_of_a_sprite_are_harmless),
        cmocka_unit_test(test_a_mirrored_flight_is_the_mirror_image),
        cmocka_unit_test(test_a_formation_enters_from_its_lowest_row),
        cmocka_unit_test(test_what_enters_from_the_side_is_announced),
        cmocka_unit_test(test_an_enemy_that_never_enters_does_not_hold_up_the_stage),
        cmocka_unit_test(test_a_wave_waits_for_room_and_skips_no_enemy),
        cmocka_unit_test(test_a_boss_is_announced_and_so_is_each_phase_and_attack),
        cmocka_unit_test(test_a_guarded_enemy_is_safe_until_its_parts_break_off),
        cmocka_unit_test(test_practice_begins_at_the_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
