/* Free lives, giving up, and that neither pays. */
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/tick.h"

#define KEY_ROOM "@..k..C..\n#########\n"

static void give_up(Rig rig)
{
    platformer_tick(rig.state, rig.level, (Input){.give_up = true});
    rig_until(rig, rig.state->phase != PLATFORMER_DYING, 99);
}

TEST(test_giving_up_frees_a_shielded_hero_from_a_pit_for_a_life)
{
    const Rig rig = rig_from_map("@..\n#..\n#..\n#..\n#..\n#..\n#..\n#..\n###\n");
    const int lives = rig.state->carry.lives;

    rig_hold(rig, BUTTON_RIGHT, 20);
    rig_until(rig, rig_height(rig) < 2, 99);
    rig.state->has_shield = true;
    rig.hero->shield_ticks = HERO_SHIELD_TICKS;
    give_up(rig);
    assert_near(rig_height(rig), 8, 0.01);
    assert_int_equal(rig.state->carry.lives, lives - 1);
}

TEST(test_giving_up_the_last_life_ends_the_game)
{
    const Rig rig = rig_from_map("@\n#\n");

    rig.state->carry.lives = 1;
    give_up(rig);
    assert_int_equal(rig.state->outcome, OUTCOME_LOST);
}

TEST(test_a_free_death_is_quick_and_costs_only_time)
{
    const Rig rig = rig_with_keys("free_lives = yes", "@\n#\n");
    const int clock = rig.state->clock;

    rig.state->carry.lives = 1;
    give_up(rig);
    assert_int_equal(rig.state->carry.lives, 1);
    assert_int_equal(rig.play->status.deaths, 1);
    assert_int_equal(rig.state->clock - clock, QUICK_DYING_TICKS);
}

TEST(test_a_trial_has_free_lives_but_an_arena_never)
{
    const Start trial = {.number = 1, .trial = true};

    rig_from_map("@\n#\n");
    assert_true(rig_restart(trial).state->free_lives);
    rig_with_keys("survival = yes", "@\n#\n");
    assert_true(!rig_restart(trial).state->free_lives);
}

TEST(test_an_enemy_that_came_back_pays_nothing)
{
    const Rig rig = rig_with_keys("free_lives = yes", "@....\n#....\n#....\n#b###\n#####\n");

    for (int life = 0; life < 2; life++) {
        rig.hero->center.x += TILE_COLUMNS;
        rig_until(rig, bit_is_set(rig.state->stomped_patrollers, 0), 99);
        assert_int_equal(rig.state->carry.score, STOMP_POINTS);
        give_up(rig);
    }
}

TEST(test_giving_up_carries_no_key_home)
{
    const Rig rig = rig_from_map(KEY_ROOM);

    rig_hold(rig, BUTTON_RIGHT, 30);
    assert_int_equal(rig.state->keys, 1);
    give_up(rig);
    assert_int_equal(rig.state->keys, 0);
    rig_hold(rig, BUTTON_RIGHT, 70);
    give_up(rig);
    assert_int_equal(rig.state->keys, 1);
}

TEST(test_checkpoints_are_numbered_from_the_left)
{
    const Rig rig = rig_from_map("C..@..C\n#######\n");

    assert_int_equal(rig.play->status.checkpoint, 0);
    rig_hold(rig, BUTTON_RIGHT, 40);
    assert_int_equal(rig.play->status.checkpoint, 2);
    rig_hold(rig, BUTTON_LEFT, 80);
    assert_int_equal(rig.play->status.checkpoint, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_giving_up_frees_a_shielded_hero_from_a_pit_for_a_life),
        cmocka_unit_test(test_giving_up_the_last_life_ends_the_game),
        cmocka_unit_test(test_a_free_death_is_quick_and_costs_only_time),
        cmocka_unit_test(test_a_trial_has_free_lives_but_an_arena_never),
        cmocka_unit_test(test_an_enemy_that_came_back_pays_nothing),
        cmocka_unit_test(test_giving_up_carries_no_key_home),
        cmocka_unit_test(test_checkpoints_are_numbered_from_the_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
