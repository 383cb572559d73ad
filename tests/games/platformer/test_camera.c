#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/camera.h"

#define LONG_PLAIN                                                                                 \
    "....................@...........................................................\n"           \
    "################################################################################\n"

static ScrollOffset offset_of(Rig rig)
{
    return platformer_camera_offset(&rig.state->camera, rig.level, FIELD_COLUMNS, FIELD_ROWS);
}

static int screen_column(Rig rig)
{
    return cell_of(rig.hero->center.x) - offset_of(rig).column;
}

TEST(test_the_camera_leads_a_run_and_holds_the_hero_still_on_the_screen)
{
    const Rig rig = rig_from_map(LONG_PLAIN);

    rig_press(rig, BUTTON_RIGHT);
    for (int tick = 0; tick < 300; tick++) {
        rig_wait(rig, 1);
        assert_int_equal(screen_column(rig), FIELD_COLUMNS / 2 - CAMERA_LEAD);
    }
    rig_release(rig, BUTTON_RIGHT);
    rig_hold(rig, BUTTON_LEFT, 120);
    assert_int_equal(screen_column(rig), FIELD_COLUMNS / 2 + CAMERA_LEAD);
}

TEST(test_small_turns_and_jumps_leave_the_camera_alone)
{
    const Rig rig = rig_from_map(LONG_PLAIN);
    const ScrollCamera before = rig.state->camera;

    for (int i = 0; i < 3; i++) {
        rig_hold(rig, BUTTON_LEFT, 15);
        rig_jump(rig, 99);
        rig_hold(rig, BUTTON_RIGHT, 8);
        rig_wait(rig, 5);
        rig.hero->center.x = (float)before.furthest;
        assert_int_equal(rig.state->camera.column, before.column);
        assert_int_equal(rig.state->camera.row, before.row);
    }
}

TEST(test_a_large_screen_shows_more_and_centres_a_small_level)
{
    Rig rig = rig_from_map("@.............................o\n###############################\n");

    assert_null(strchr(rig_picture(rig), '$'));
    assert_non_null(strchr(picture_of(rig.play, 120, 40), '$'));
    rig = rig_with_keys("survival = yes", ".........@.........\n###################\n");
    const ScrollOffset corner = platformer_camera_offset(&rig.state->camera, rig.level, 157, 42);
    assert_int_equal(corner.column, -50);
    assert_int_equal(corner.row, -16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_camera_leads_a_run_and_holds_the_hero_still_on_the_screen),
        cmocka_unit_test(test_small_turns_and_jumps_leave_the_camera_alone),
        cmocka_unit_test(test_a_large_screen_shows_more_and_centres_a_small_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
