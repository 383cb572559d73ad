/* Free lives, checkpoints and giving up. */
#include "games/shooter/shooter_rig.h"

#define BOSS_STAGE                                                                                 \
    "[boss b]\npath = hold\nhp = 9000\n" BLOCK "[wave]\nsend = dart\nwait = 2\nboss = b\n"

enum { TICKS_TO_BOSS = 6 * TICKS_PER_SECOND };

static Rig trial_rig(const char *text)
{
    Start start = usual_start(1);
    start.trial = true;
    return shooter_rig_from(text, start);
}

static void give_up(Rig rig)
{
    shooter_rig_run_with(rig, 1, (Input){.give_up = true});
}

TEST(test_a_free_death_is_counted_but_costs_no_life_and_gives_no_bombs)
{
    const Rig rig = trial_rig(QUIET);

    rig.state->carry.gear[SHIP_GEAR_BOMBS] = 0;
    for (int i = 0; i < 10; i++) {
        shooter_rig_bullet(rig, 0, 0);
        shooter_rig_run(rig, SHIP_HURT_INVINCIBLE_TICKS);
        give_up(rig);
    }
    assert_int_equal(rig.play->status.deaths, 20);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL);
    assert_int_equal(rig.play->status.carry.gear[SHIP_GEAR_BOMBS], 0);
}

TEST(test_a_lost_shield_is_no_death)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_powerup(rig, POWERUP_SHIELD);
    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.play->status.hits_taken, 1);
    assert_int_equal(rig.play->status.deaths, 0);
}

TEST(test_giving_up_takes_a_life_through_any_protection_and_all_that_was_won)
{
    const Rig rig = shooter_rig(BOSS_STAGE);
    Carry expected = rig.play->status.carry;

    shooter_rig_run(rig, TICKS_PER_SECOND);
    for (int kind = POWERUP_DOUBLE; kind < POWERUP_COUNT; kind++)
        shooter_rig_powerup(rig, (PowerUpKind)kind);
    assert_true(rig.play->status.carry.score > 0);
    rig.state->ship.invincible = SHIP_HURT_INVINCIBLE_TICKS;
    give_up(rig);
    expected.lives--;
    assert_memory_equal(&rig.play->status.carry, &expected, sizeof expected);
    assert_int_equal(rig.state->step, 0);
}

TEST(test_giving_up_at_the_boss_goes_back_to_it_with_the_score_held_there)
{
    const Rig rig = shooter_rig(BOSS_STAGE);

    assert_int_equal(rig.play->status.checkpoint, 0);
    shooter_rig_run(rig, TICKS_TO_BOSS);
    const int held = rig.play->status.carry.score;
    shooter_rig_enemy(rig, "dart", 0, -4);
    shooter_rig_run(rig, 2 * TICKS_PER_SECOND);
    assert_true(held > 0 && rig.play->status.carry.score > held);
    assert_true(rig.state->enemies[rig.state->boss].hp < 9000);

    give_up(rig);
    shooter_rig_run(rig, BOSS_BANNER_TICKS + 2);
    assert_int_equal(rig.play->status.checkpoint, 1);
    assert_int_equal(rig.play->status.carry.score, held);
    assert_int_equal(rig.state->enemies[rig.state->boss].hp, 9000);
}

TEST(test_giving_up_the_last_life_ends_the_game_and_no_other_does)
{
    Start start = usual_start(1);
    start.carry.lives = 1;
    const Rig rig = shooter_rig_from(QUIET, start);

    shooter_rig_powerup(rig, POWERUP_LIFE);
    give_up(rig);
    assert_int_equal(rig.play->status.carry.lives, 1);
    give_up(rig);
    shooter_rig_run(rig, STAGE_LOST_TICKS);
    assert_int_equal(rig.play->status.outcome, OUTCOME_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_free_death_is_counted_but_costs_no_life_and_gives_no_bombs),
        cmocka_unit_test(test_a_lost_shield_is_no_death),
        cmocka_unit_test(test_giving_up_takes_a_life_through_any_protection_and_all_that_was_won),
        cmocka_unit_test(test_giving_up_at_the_boss_goes_back_to_it_with_the_score_held_there),
        cmocka_unit_test(test_giving_up_the_last_life_ends_the_game_and_no_other_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
