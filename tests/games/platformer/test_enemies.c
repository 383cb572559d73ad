#include <stdio.h>

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/combat.h"

#define BOSS_ROOM "..@.C..X.........Z......GE\n##########################\n"

static PatrollerPose pose_now(Rig rig)
{
    return platformer_patroller_pose(&rig.level->patrollers[0], platformer_enemy_time(rig.state));
}

static void drop_hero_on(Rig rig, Box target)
{
    *rig.hero = (Hero){.center = {box_center(target).x, target.min.y - 1.2f},
                       .velocity = {0, HERO_MAX_FALL_SPEED},
                       .stance = STANCE_AIR};
    rig_wait(rig, 5);
}

/* The box that the first patroller's centre covers in 20 seconds. */
static Box ground_covered(Rig rig)
{
    Box covered = {{HUGE_VALF, HUGE_VALF}, {0, 0}};

    for (int time = 0; time < 1200; time++) {
        const Vec2 at = box_center(platformer_patroller_pose(&rig.level->patrollers[0], time).box);
        covered = (Box){{min_float(covered.min.x, at.x), min_float(covered.min.y, at.y)},
                        {max_float(covered.max.x, at.x), max_float(covered.max.y, at.y)}};
    }
    return covered;
}

TEST(test_smooth_enemies_are_stomped_and_the_rest_hurt)
{
    for (const char *tile = "bfasw"; *tile; tile++) {
        char map[64];
        snprintf(map, sizeof map, "@X......%c...\n############\n", *tile);
        const Rig rig = rig_from_map(map);
        const bool smooth = strchr("bfa", *tile);
        rig_until(rig, pose_now(rig).box.max.y < 21.1f, 200);
        drop_hero_on(rig, pose_now(rig).box);
        assert_int_equal(rig.play->status.hits_taken, !smooth);
        assert_int_equal(rig.play->status.carry.score, smooth ? STOMP_POINTS : 0);
        assert_true(!smooth || rig.hero->velocity.y < 0);
    }
}

TEST(test_a_beetle_hurts_from_the_side_but_not_just_after_a_respawn)
{
    const Rig rig = rig_from_map("@.b\n###\n");

    rig_until(rig, rig.play->status.hits_taken == 1, 120);
    rig_wait(rig, HERO_DYING_TICKS + HERO_SHIELD_TICKS - 1);
    assert_int_equal(rig.play->status.hits_taken, 1);
    rig_until(rig, rig.play->status.outcome == OUTCOME_LOST, 2000);
    assert_int_equal(rig.play->status.hits_taken, 5);
}

TEST(test_a_walker_turns_at_a_wall_and_at_a_ledge)
{
    const Box covered = ground_covered(rig_from_map("@X..b...\n######..\n"));
    assert_near(covered.min.x, 7.5, 0.1);
    assert_near(covered.max.x, 16.5, 0.1);
    assert_near(covered.max.y, covered.min.y, 0);
}

TEST(test_each_enemy_moves_in_its_own_way)
{
    static const struct {
        const char *map;
        Vec2 extent;
    } CASES[] = {
        {"@X....f....\n###########\n", {24, 4}},
        {"......a....\n@..........\n###########\n", {18, 2}},
        {"..n\n@.P\n###\n", {0, 2}},
        {"@.e\n##~\n", {0, 9}},
        {"@X....r\n#######\n", {12, 0}},
        {"..d\n...\n...\n@..\n###\n", {0, 3}},
        {"@....w\n######\n", {14, 7}},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Rig rig = rig_from_map(CASES[i].map);
        const Box covered = ground_covered(rig);
        assert_near(covered.max.x - covered.min.x, CASES[i].extent.x, 0.35);
        assert_near(covered.max.y - covered.min.y, CASES[i].extent.y, 0.35);
        const Box range = rig.level->patrollers[0].range;
        assert_true(range.min.x < covered.min.x && range.max.x > covered.max.x &&
                    range.min.y < covered.min.y && range.max.y > covered.max.y);
    }
}

TEST(test_a_hidden_snapper_is_harmless_until_it_comes_out)
{
    const Rig rig = rig_from_map("..n\n@.P\n###\n");
    const float rim = 20;

    rig_until(rig, pose_now(rig).box.min.y < rim - 1, 200);
    rig_until(rig, pose_now(rig).box.min.y >= rim - 0.01f, 200);
    drop_hero_on(rig, tile_pos_box((TilePos){2, 20}));
    rig_wait(rig, 40);
    assert_int_equal(rig.play->status.hits_taken, 0);
    rig_until(rig, rig.play->status.hits_taken == 1, 100);
}

TEST(test_a_crusher_drops_when_the_hero_is_near_and_rises_again)
{
    const Rig rig = rig_from_map("......c.\n........\n........\n........\n@.......\n########\n");
    const Chaser *crusher = &rig.state->chasers[0];
    const float home = crusher->center.y;

    rig_wait(rig, 60);
    assert_near(crusher->center.y, home, 0);
    rig_hold(rig, BUTTON_RIGHT, 34);
    rig_until(rig, crusher->center.y > home + 3.9f, 40);
    rig_hold(rig, BUTTON_LEFT, 30);
    rig_wait(rig, 120);
    assert_near(crusher->center.y, home, 0);
    assert_int_equal(rig.play->status.hits_taken, 0);
}

TEST(test_a_runner_who_sees_a_crusher_wake_has_time_to_stop)
{
    const Rig rig = rig_from_map("..........c.\n............\n............\n@...........\n"
                                 "############\n");

    rig_press(rig, BUTTON_RIGHT);
    rig_until(rig, rig.state->chasers[0].mode == CHASER_WARNING, 200);
    rig_wait(rig, TICKS_PER_SECOND * 4 / 10);
    rig_release(rig, BUTTON_RIGHT);
    rig_wait(rig, 60);
    assert_int_equal(rig.play->status.hits_taken, 0);
}

TEST(test_a_plant_crouches_for_half_a_second_before_it_leaps)
{
    const Rig rig = rig_from_map("@....\nXX...\nXX...\nXX..p\n#####\n");
    const Chaser *plant = &rig.state->chasers[0];

    rig_until(rig, plant->mode == CHASER_WARNING, 100);
    const Vec2 crouched = plant->center;
    rig_wait(rig, TICKS_PER_SECOND / 2);
    assert_near(vec_length(vec_sub(plant->center, crouched)), 0, 0);
    rig_until(rig, plant->center.y < crouched.y - 3, 40);
}

TEST(test_a_plant_outside_an_arena_sleeps_until_the_hero_is_near)
{
    const Rig rig = rig_from_map("@.............p\n###############\n");
    const float home = rig.state->chasers[0].center.x;

    rig_wait(rig, 300);
    assert_near(rig.state->chasers[0].center.x, home, 0);
    rig_hold(rig, BUTTON_RIGHT, 60);
    assert_true(rig.state->chasers[0].center.x < home - 1);
}

/* The hero waits above the boss's room, out of reach, until the boss rests. */
static void wait_for_rest(Rig rig)
{
    rig.state->boss.awake = true;
    while (platformer_boss_action(rig.state, rig.level) != BOSS_ACTION_REST) {
        *rig.hero = (Hero){.center = {50, 2}, .stance = STANCE_AIR};
        rig_wait(rig, 1);
    }
    rig.state->projectile_count = 0;
}

TEST(test_each_boss_falls_to_three_stomps_at_rest_and_opens_its_gate)
{
    for (int type = 0; type < PLATFORMER_BOSS_COUNT; type++) {
        char keys[32];
        snprintf(keys, sizeof keys, "boss = %s", PLATFORMER_BOSSES[type].name);
        const Rig rig = rig_with_keys(keys, BOSS_ROOM);
        for (int hit = 0; hit < 3; hit++) {
            assert_contains(picture_of(rig.play, 80, FIELD_ROWS), "|+|");
            wait_for_rest(rig);
            drop_hero_on(rig, box_around(rig.state->boss.center, BOSS_SIZE));
        }
        rig_hold(rig, BUTTON_RIGHT, 400);
        assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
        assert_int_equal(rig.play->status.hits_taken, 0);
    }
}

TEST(test_an_armed_boss_hurts_from_above)
{
    const Rig rig = rig_from_map(BOSS_ROOM);

    assert_false(rig.play->status.boss_reached);
    drop_hero_on(rig, box_around(rig.state->boss.center, BOSS_SIZE));
    assert_true(rig.play->status.boss_reached);
    assert_int_equal(rig.play->status.hits_taken, 1);
}

static void stomp_boss(Rig rig)
{
    wait_for_rest(rig);
    drop_hero_on(rig, box_around(rig.state->boss.center, BOSS_SIZE));
    assert_int_equal(rig.state->boss.hits, 1);
}

TEST(test_a_boss_keeps_its_wounds_after_a_death_except_on_hard)
{
    static const int HEALTH[DIFFICULTY_COUNT] = {1, 2, 4};

    rig_from_map(BOSS_ROOM);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Rig rig = rig_restart((Start){.number = 1, .difficulty = (Difficulty)difficulty});
        stomp_boss(rig);
        platformer_kill_hero(rig.state);
        rig_wait(rig, HERO_DYING_TICKS);
        assert_int_equal(rig.state->boss.health, HEALTH[difficulty]);
    }
}

TEST(test_a_stomped_boss_does_not_recover_under_the_hero)
{
    const Rig rig = rig_from_map(BOSS_ROOM);

    stomp_boss(rig);
    rig_until(rig, platformer_boss_action(rig.state, rig.level) == BOSS_ACTION_LEAP, 300);
    assert_int_equal(rig.play->status.hits_taken, 0);
    assert_true(fabsf(rig.state->boss.center.x - rig.hero->center.x) > 15);
}

TEST(test_a_boss_shows_where_it_will_land_and_when_its_rest_ends)
{
    const Rig rig = rig_from_map(".@......Z.......GE\n##################\n");

    rig_until(rig, platformer_boss_action(rig.state, rig.level) == BOSS_ACTION_LEAP, 100);
    assert_contains(rig_picture(rig), "XXXXXXX");
    wait_for_rest(rig);
    assert_contains(rig_picture(rig), "STOMP");
    rig_until(rig, strstr(rig_picture(rig), "! ! !"), 300);
    assert_int_equal(platformer_boss_action(rig.state, rig.level), BOSS_ACTION_REST);
}

TEST(test_a_gate_shuts_behind_the_hero_for_the_fight_only)
{
    const Rig rig = rig_from_map(".g..............\n@g.........Z....\n################\n");

    rig_hold(rig, BUTTON_RIGHT, 30);
    rig_hold(rig, BUTTON_LEFT, 30);
    assert_int_equal(hero_tile_pos(rig.hero).column, 2);
    rig.state->boss.health = 0;
    rig_hold(rig, BUTTON_LEFT, 30);
    assert_int_equal(hero_tile_pos(rig.hero).column, 0);
}

TEST(test_the_exit_is_shut_while_the_boss_lives)
{
    const Rig rig = rig_from_map("@E.X.....Z....\n##############\n");
    rig_hold(rig, BUTTON_RIGHT, 120);
    assert_int_equal(rig.play->status.outcome, OUTCOME_PLAYING);
}

TEST(test_boss_practice_starts_at_the_last_checkpoint_before_it)
{
    Start start = usual_start(1);

    rig_from_map(BOSS_ROOM);
    start.at_boss = true;
    assert_int_equal(hero_tile_pos(rig_restart(start).hero).column, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_smooth_enemies_are_stomped_and_the_rest_hurt),
        cmocka_unit_test(test_a_beetle_hurts_from_the_side_but_not_just_after_a_respawn),
        cmocka_unit_test(test_a_walker_turns_at_a_wall_and_at_a_ledge),
        cmocka_unit_test(test_each_enemy_moves_in_its_own_way),
        cmocka_unit_test(test_a_hidden_snapper_is_harmless_until_it_comes_out),
        cmocka_unit_test(test_a_crusher_drops_when_the_hero_is_near_and_rises_again),
        cmocka_unit_test(test_a_runner_who_sees_a_crusher_wake_has_time_to_stop),
        cmocka_unit_test(test_a_plant_crouches_for_half_a_second_before_it_leaps),
        cmocka_unit_test(test_a_plant_outside_an_arena_sleeps_until_the_hero_is_near),
        cmocka_unit_test(test_each_boss_falls_to_three_stomps_at_rest_and_opens_its_gate),
        cmocka_unit_test(test_an_armed_boss_hurts_from_above),
        cmocka_unit_test(test_a_boss_keeps_its_wounds_after_a_death_except_on_hard),
        cmocka_unit_test(test_a_stomped_boss_does_not_recover_under_the_hero),
        cmocka_unit_test(test_a_boss_shows_where_it_will_land_and_when_its_rest_ends),
        cmocka_unit_test(test_a_gate_shuts_behind_the_hero_for_the_fight_only),
        cmocka_unit_test(test_the_exit_is_shut_while_the_boss_lives),
        cmocka_unit_test(test_boss_practice_starts_at_the_last_checkpoint_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
