/* How the three ships differ. */
#include "games/shooter/shooter_rig.h"

#define TARGETS SITTER "hp = 1000\n" BLOCK QUIET

static Rig rig_with(const char *text, int character)
{
    Start start = usual_start(1);
    start.character = character;
    return shooter_rig_from(text, start);
}

static float columns_in_half_a_second(ShipTypeId type)
{
    const Rig rig = rig_with(QUIET, (int)type);

    shooter_rig_run_with(rig, TICKS_PER_SECOND / 2, (Input){.x = {1, PACE_RUN}});
    return rig.state->ship.position.x - SHIP_START_COLUMN;
}

TEST(test_the_kestrel_is_the_fastest_and_the_condor_the_slowest)
{
    assert_true(columns_in_half_a_second(SHIP_KESTREL) > columns_in_half_a_second(SHIP_FALCON) + 2);
    assert_true(columns_in_half_a_second(SHIP_CONDOR) < columns_in_half_a_second(SHIP_FALCON) - 2);
}

static int gun_damage(ShipTypeId type, int column, int row)
{
    const Rig rig = rig_with(TARGETS, (int)type);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", column, row);

    shooter_rig_run(rig, 5 * TICKS_PER_SECOND);
    return 1000 - enemy->hp;
}

TEST(test_the_kestrels_guns_are_rapid_and_short_and_the_condors_wide)
{
    assert_true(2 * gun_damage(SHIP_KESTREL, 0, -8) > 3 * gun_damage(SHIP_FALCON, 0, -8));
    assert_true(gun_damage(SHIP_KESTREL, 0, -16) == 0 && gun_damage(SHIP_FALCON, 0, -16) > 0);
    assert_true(gun_damage(SHIP_CONDOR, POD_COLUMNS, -16) > 0);
    assert_int_equal(gun_damage(SHIP_FALCON, POD_COLUMNS, -16), 0);
}

static bool bomb_reaches(ShipTypeId type, int column, int row)
{
    const Rig rig = rig_with(TARGETS, (int)type);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", column, row);

    shooter_rig_hold_fire(rig);
    shooter_rig_bullet(rig, column, row);
    shooter_rig_run_with(rig, 1, (Input){.second = true});
    assert_int_equal(rig.state->bullet_count == 0, enemy->hp < 1000);
    return enemy->hp < 1000;
}

TEST(test_each_bomb_clears_and_damages_its_own_area)
{
    for (ShipTypeId type = 0; type < SHIP_TYPE_COUNT; type++) {
        assert_int_equal(bomb_reaches(type, 9, 0), type != SHIP_CONDOR);
        assert_int_equal(bomb_reaches(type, 0, -17), type != SHIP_KESTREL);
        assert_int_equal(bomb_reaches(type, 20, -17), type == SHIP_FALCON);
    }
}

TEST(test_each_ship_has_a_drawing_of_its_own_round_the_cockpit)
{
    static const char *const HULLS[SHIP_TYPE_COUNT] = {"/=H=\\", "\\=H=/", "[=H=]"};

    for (int type = 0; type < SHIP_TYPE_COUNT; type++)
        assert_contains(shooter_rig_picture(rig_with(QUIET, type)), HULLS[type]);
}

TEST(test_the_classic_plane_and_an_unknown_choice_fly_as_the_falcon)
{
    assert_int_equal(rig_with(PLANE QUIET, SHIP_CONDOR).state->ship.type, SHIP_FALCON);
    assert_int_equal(rig_with(QUIET, CHARACTER_MAX).state->ship.type, SHIP_FALCON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_kestrel_is_the_fastest_and_the_condor_the_slowest),
        cmocka_unit_test(test_the_kestrels_guns_are_rapid_and_short_and_the_condors_wide),
        cmocka_unit_test(test_each_bomb_clears_and_damages_its_own_area),
        cmocka_unit_test(test_each_ship_has_a_drawing_of_its_own_round_the_cockpit),
        cmocka_unit_test(test_the_classic_plane_and_an_unknown_choice_fly_as_the_falcon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
