/* What each of the gauntlet's upgrades does. */
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/score.h"

static const char FLAT[] = "..@...................\n"
                           "######################\n";

/* The urchin cannot leave its hollow, but it hurts a hero who drops in. */
static const char HOLLOW[] = "..@.............\n"
                             "####s###########\n"
                             "################\n";

static const char LANE[] = ".@.............s......\n"
                           "######################\n";

static Rig rig_with(Perk perk, int count, const char *map)
{
    Start start = usual_start(1);

    start.build.counts[perk] = (uint8_t)count;
    rig_with_keys("par = 60", map);

    const Rig rig = rig_restart(start);
    rig_wait(rig, 1);
    return rig;
}

static bool is_felled(Rig rig)
{
    return bit_is_set(rig.state->stomped_patrollers, 0);
}

/* Presses jump at the top of each of `presses` rises, and returns the height gained. */
static float height_after(Rig rig, int presses)
{
    const float floor = rig_height(rig);

    for (int i = 0; i < presses; i++) {
        rig_wait(rig, 1);
        rig_hold(rig, BUTTON_ACTION, 24);
    }
    return rig_height(rig) - floor;
}

static void drop_into_hollow(Rig rig)
{
    rig.hero->center =
        vec_add(tile_pos_standing((TilePos){4, rig.level->rows - 2}, HERO_SIZE), (Vec2){0, -3});
    rig_wait(rig, 30);
}

TEST(test_each_pair_of_wings_is_one_jump_in_the_air_until_a_landing)
{
    assert_true(height_after(rig_with(PERK_WINGS, 0, FLAT), 2) < 5);
    assert_true(height_after(rig_with(PERK_WINGS, 1, FLAT), 3) < 10);
    assert_true(height_after(rig_with(PERK_WINGS, 2, FLAT), 3) > 14);

    const Rig rig = rig_with(PERK_WINGS, 1, FLAT);
    assert_true(height_after(rig, 2) > 9);
    rig_wait(rig, 90);
    assert_true(height_after(rig, 2) > 9);
}

TEST(test_the_parasol_floats_until_down_is_pressed)
{
    const Rig rig = rig_with(PERK_PARASOL, 1, FLAT);

    assert_true(height_after(rig, 2) > 3);
    assert_contains(rig_picture(rig), "/^T^\\");
    rig_hold(rig, BUTTON_DOWN, 24);
    assert_int_equal(rig.hero->stance, STANCE_GROUND);
}

TEST(test_claws_jump_from_a_wall_but_not_from_thin_air)
{
    assert_true(height_after(rig_with(PERK_CLAWS, 1, "@.....\n######\n"), 3) > 14);
    assert_true(height_after(rig_with(PERK_CLAWS, 1, FLAT), 2) < 5);
}

TEST(test_each_pogo_is_one_bounce_off_spikes)
{
    const Rig rig = rig_with(PERK_POGO, 2, "..@......\n####^####\n#########\n");

    drop_into_hollow(rig);
    assert_contains(report_of(rig.play), "POGO 1");
    rig_until(rig, rig.state->perks.pogos_used == 2, 90);
    assert_int_equal(rig.state->deaths, 0);
    rig_until(rig, rig.state->deaths == 1, 90);
}

TEST(test_a_flag_gives_a_bubble_only_once)
{
    const Rig rig = rig_with(PERK_BUBBLE, 1, "@.C......\n#########\n");

    rig_hold(rig, BUTTON_RIGHT, 40);
    assert_true(rig.state->has_shield);
    rig.state->has_shield = false;
    rig_hold(rig, BUTTON_LEFT, 60);
    assert_false(rig.state->has_shield);
}

TEST(test_iron_boots_stomp_an_urchin)
{
    for (int count = 0; count <= 1; count++) {
        const Rig rig = rig_with(PERK_IRON_BOOTS, count, HOLLOW);
        drop_into_hollow(rig);
        assert_int_equal(rig.state->deaths, 1 - count);
        assert_int_equal(is_felled(rig), count);
    }
}

TEST(test_a_quake_follows_a_full_jump_but_not_a_hop)
{
    const Rig rig = rig_with(PERK_QUAKE, 1, HOLLOW);

    rig_jump(rig, 1);
    assert_false(is_felled(rig));
    rig_jump(rig, 30);
    assert_true(is_felled(rig));
}

TEST(test_a_jump_throws_the_boomerang_at_foes_and_coins)
{
    const Rig rig = rig_with(PERK_BOOMERANG, 1, "..@..oXsX....\n#############\n");

    rig_wait(rig, 60);
    assert_int_equal(rig.state->coins, 0);
    rig_jump(rig, 30);
    assert_true(is_felled(rig) && rig.state->coins == 1);
}

TEST(test_a_firefly_stings_one_foe_and_then_rests)
{
    const Rig rig = rig_with(PERK_FIREFLY, 1, "..@....\ns###s##\n#######\n");

    rig_wait(rig, FIREFLY_REST_TICKS - 10);
    assert_int_equal(rig.state->stomped_patrollers[0], 1);
    rig_wait(rig, 20);
    assert_int_equal(rig.state->stomped_patrollers[0], 3);
}

TEST(test_each_magnet_reaches_further_but_leaves_the_gem)
{
    static const char ROW[] = "@Xo*o...\n########\n";

    assert_int_equal(rig_with(PERK_MAGNET, 1, ROW).state->coins, 1);

    const Rig strong = rig_with(PERK_MAGNET, 3, ROW);
    assert_true(strong.state->coins == 2 && !strong.play->status.excelled);
}

TEST(test_the_gem_is_the_feat_and_with_an_heirloom_a_life)
{
    for (int count = 0; count <= 1; count++) {
        const Rig rig = rig_with(PERK_HEIRLOOM, count, "@.*...\n######\n");
        const int lives = rig.state->carry.lives;

        rig_hold(rig, BUTTON_RIGHT, 30);
        assert_true(rig.play->status.excelled);
        assert_int_equal(rig.state->carry.lives, lives + count);
    }
}

TEST(test_a_sure_foot_stands_on_a_belt_and_loosens_a_plank_only_by_standing)
{
    const Rig belt = rig_with(PERK_SURE_FOOT, 1, "..@....\n>>>>>>>\n");

    rig_wait(belt, 60);
    assert_int_equal(hero_tile_pos(belt.hero).column, 2);

    const Rig planks = rig_with(PERK_SURE_FOOT, 1, "@.........\n#%%%%%%%%%\n");
    rig_hold(planks, BUTTON_RIGHT, 40);
    assert_int_equal(planks.state->crumble_count, 0);
    rig_until(planks, planks.state->crumble_count > 0, STRIDE_TICKS + 2 * STILL_TICKS);
}

TEST(test_a_foe_passes_a_statue_but_not_a_runner)
{
    const Rig rig = rig_with(PERK_STATUE, 1, ".@..s.\n######\n");

    rig_wait(rig, 600);
    assert_int_equal(rig.state->deaths, 0);

    const Rig runner = rig_with(PERK_STATUE, 1, LANE);
    rig_hold(runner, BUTTON_RIGHT, 150);
    assert_int_equal(runner.state->deaths, 1);
}

TEST(test_the_toll_saves_a_hero_who_can_pay_it)
{
    for (int short_by = 0; short_by <= 1; short_by++) {
        const Rig rig = rig_with(PERK_TOLL, 1, HOLLOW);

        platformer_gain_coins(rig.state, rig.level, TOLL_COINS - short_by);
        drop_into_hollow(rig);
        assert_int_equal(rig.state->deaths, short_by);
        assert_int_equal(rig.state->carry.gear[PLATFORMER_GEAR_COINS] == 0, !short_by);
    }
}

TEST(test_a_level_may_set_the_first_lives_for_every_difficulty)
{
    Start start = usual_start(1);

    assert_int_equal(rig_with_keys("lives = 3", FLAT).state->carry.lives, 3);
    start.difficulty = DIFFICULTY_HARD;
    assert_int_equal(rig_restart(start).state->carry.lives, 2);
}

TEST(test_a_foe_pays_its_bounty_once)
{
    const Rig rig = rig_with(PERK_BOUNTY, 2, "..@......\n####b####\n#########\n");

    drop_into_hollow(rig);
    rig.state->stomped_patrollers[0] = 0;
    drop_into_hollow(rig);
    assert_true(is_felled(rig));
    assert_int_equal(rig.state->coins, 2 * BOUNTY_COINS);
}

TEST(test_a_gold_rush_fells_by_touch_and_ends)
{
    const Rig rig = rig_with(PERK_GOLD_RUSH, 1, HOLLOW);

    platformer_gain_coins(rig.state, rig.level, HERO_GOLD_RUSH_COINS - 1);
    assert_int_equal(rig.state->perks.rush_ticks, 0);
    platformer_gain_coins(rig.state, rig.level, 1);
    drop_into_hollow(rig);
    assert_true(is_felled(rig) && rig.state->deaths == 0);
    rig_until(rig, rig.state->perks.rush_ticks == 0, 2 * GOLD_RUSH_TICKS);
}

TEST(test_a_charge_rams_a_foe_and_ends_with_the_run)
{
    for (int count = 0; count <= 1; count++) {
        const Rig rig = rig_with(PERK_CHARGE, count, LANE);
        rig_hold(rig, BUTTON_RIGHT, 120);
        assert_int_equal(rig.state->deaths, 1 - count);
        assert_int_equal(is_felled(rig), count);
        rig_wait(rig, 20);
        assert_int_equal(rig.state->perks.run_ticks, 0);
    }
}

TEST(test_the_hourglass_slows_foes_and_costs_the_points_for_time)
{
    const Rig rig = rig_with(PERK_HOURGLASS, 2, "@E..\n####\n");

    assert_int_equal(platformer_tempo_percent(rig.state), 100 - 2 * HOURGLASS_TEMPO_PERCENT);
    rig_hold(rig, BUTTON_RIGHT, 30);
    assert_int_equal(rig.state->carry.score, EXIT_POINTS);
}

TEST(test_greed_multiplies_coins_and_hurries_foes)
{
    const Rig rig = rig_with(PERK_GREED, 2, "@o....\n######\n");

    rig_hold(rig, BUTTON_RIGHT, 20);
    assert_int_equal(rig.state->carry.gear[PLATFORMER_GEAR_COINS], 3);
    assert_true(platformer_tempo_percent(rig.state) > 100);
}

TEST(test_the_phoenix_spares_one_life_and_goes_back_to_the_start)
{
    const Rig rig = rig_with(PERK_PHOENIX, 1, "@.C......\n#########\n");
    const int lives = rig.state->carry.lives;

    for (int death = 0; death <= 1; death++) {
        rig_hold(rig, BUTTON_RIGHT, 40);
        platformer_kill_hero(rig.state);
        rig_wait(rig, HERO_DYING_TICKS + 1);
        assert_int_equal(rig.state->carry.lives, lives - death);
        assert_int_equal(hero_tile_pos(rig.hero).column, death == 0 ? 0 : 2);
    }
}

TEST(test_full_pools_of_decoration_lose_no_coin)
{
    const Rig rig =
        rig_with(PERK_MAGNET, 3, "ooooooooo\nooooooooo\n.........\n....@....\n#########\n");

    assert_true(rig.level->coin_count > STREAKS_MAX);
    assert_int_equal(rig.state->coins, rig.level->coin_count);
}

TEST(test_what_does_not_show_in_action_is_worn_above_the_head)
{
    assert_contains(rig_picture(rig_with(PERK_MAGNET, 1, FLAT)), "U");
    assert_null(strchr(rig_picture(rig_with(PERK_MAGNET, 0, FLAT)), 'U'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_pair_of_wings_is_one_jump_in_the_air_until_a_landing),
        cmocka_unit_test(test_the_parasol_floats_until_down_is_pressed),
        cmocka_unit_test(test_claws_jump_from_a_wall_but_not_from_thin_air),
        cmocka_unit_test(test_each_pogo_is_one_bounce_off_spikes),
        cmocka_unit_test(test_a_flag_gives_a_bubble_only_once),
        cmocka_unit_test(test_iron_boots_stomp_an_urchin),
        cmocka_unit_test(test_a_quake_follows_a_full_jump_but_not_a_hop),
        cmocka_unit_test(test_a_jump_throws_the_boomerang_at_foes_and_coins),
        cmocka_unit_test(test_a_firefly_stings_one_foe_and_then_rests),
        cmocka_unit_test(test_each_magnet_reaches_further_but_leaves_the_gem),
        cmocka_unit_test(test_the_gem_is_the_feat_and_with_an_heirloom_a_life),
        cmocka_unit_test(test_a_sure_foot_stands_on_a_belt_and_loosens_a_plank_only_by_standing),
        cmocka_unit_test(test_a_foe_passes_a_statue_but_not_a_runner),
        cmocka_unit_test(test_the_toll_saves_a_hero_who_can_pay_it),
        cmocka_unit_test(test_a_level_may_set_the_first_lives_for_every_difficulty),
        cmocka_unit_test(test_a_foe_pays_its_bounty_once),
        cmocka_unit_test(test_a_gold_rush_fells_by_touch_and_ends),
        cmocka_unit_test(test_a_charge_rams_a_foe_and_ends_with_the_run),
        cmocka_unit_test(test_the_hourglass_slows_foes_and_costs_the_points_for_time),
        cmocka_unit_test(test_greed_multiplies_coins_and_hurries_foes),
        cmocka_unit_test(test_the_phoenix_spares_one_life_and_goes_back_to_the_start),
        cmocka_unit_test(test_full_pools_of_decoration_lose_no_coin),
        cmocka_unit_test(test_what_does_not_show_in_action_is_worn_above_the_head),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
