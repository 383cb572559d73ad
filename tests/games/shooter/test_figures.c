/* The keys that give a volley its shape. */
#include "games/shooter/shooter_rig.h"

#define FIRING(keys)                                                                               \
    "[pattern p]\ndelay = 0\ncooldown = 60\nspeed = 6\n" keys SITTER "fires = p\n" BLOCK QUIET
#define CUP "shape = figure\nbullets:\nQ...Y\n.*&*.\nend\n"

static Rig fire_for(const char *text, int ticks)
{
    const Rig rig = shooter_rig(text);

    shooter_rig_hold_fire(rig);
    shooter_rig_enemy(rig, "sitter", -10, -17);
    shooter_rig_run(rig, ticks);
    return rig;
}

TEST(test_a_figure_unfolds_into_its_picture_and_keeps_it)
{
    const Rig rig = fire_for(FIRING(CUP), FIGURE_UNFOLD_TICKS + 5);

    for (int second = 0; second < 3; second++) {
        const char *top = strstr(shooter_rig_picture(rig), "Q   Y");
        assert_non_null(top);
        assert_memory_equal(top + FIELD_COLUMNS + 1, " *&* ", 5);
        shooter_rig_run(rig, TICKS_PER_SECOND);
    }
}

TEST(test_a_figure_that_aims_reaches_the_ship_and_another_falls_past_it)
{
    assert_int_equal(fire_for(FIRING("aims = yes\n" CUP), 600).state->hits_taken, 1);
    assert_int_equal(fire_for(FIRING(CUP), 600).state->hits_taken, 0);
}

TEST(test_an_arc_puts_bullets_side_by_side)
{
    const Rig rig = fire_for(FIRING("shape = fan\ncount = 2\nspread = 90\narc = 5\n"), 2);
    const EnemyBullet *bullets = rig.state->bullets;

    assert_int_equal(rig.state->bullet_count, 10);
    for (int i = 1; i < 5; i++) {
        const Vec2 next = vec_turned(bullets[i - 1].velocity, ARC_STEP_DEGREES);
        assert_true(vec_length(vec_sub(next, bullets[i].velocity)) < 0.001f);
    }
}

TEST(test_a_sway_swings_a_burst_to_both_sides)
{
    const Rig rig = fire_for(FIRING("shape = fan\nvolleys = 4\nsway = 30\n"), TICKS_PER_SECOND);
    const EnemyBullet *bullets = rig.state->bullets;

    assert_true(fabsf(bullets[0].velocity.x) < 0.001f && fabsf(bullets[1].velocity.x) > 0.04f);
    assert_true(fabsf(bullets[1].velocity.x + bullets[3].velocity.x) < 0.001f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_figure_unfolds_into_its_picture_and_keeps_it),
        cmocka_unit_test(test_a_figure_that_aims_reaches_the_ship_and_another_falls_past_it),
        cmocka_unit_test(test_an_arc_puts_bullets_side_by_side),
        cmocka_unit_test(test_a_sway_swings_a_burst_to_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
