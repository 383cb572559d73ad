/* The campaign's ship: its controls, hitbox, weapons, power-ups and chain. */
#include "games/shooter/rules/tick.h"
#include "games/shooter/shooter_rig.h"

#define TOUGH SITTER "hp = 1000\n"

static int column_of(Rig rig)
{
    return cell_of(rig.state->ship.position.x);
}

static int gear_of(Rig rig, int gear)
{
    return rig.play->status.carry.gear[gear];
}

TEST(test_a_press_moves_the_ship_one_cell_in_the_first_tick)
{
    const Rig rig = shooter_rig(QUIET);

    keyboard_stroke(&rig.play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
    play_tick(rig.play);
    const char *picture = shooter_rig_picture(rig);
    assert_int_equal(strstr(picture, "=H=") + 1 - picture,
                     SHIP_START_ROW * (FIELD_COLUMNS + 1) + SHIP_START_COLUMN + 1);
}

TEST(test_the_mouse_leads_the_ship_at_a_capped_speed)
{
    const Rig rig = shooter_rig(QUIET);
    const Input input = {.pointing = true, .pointer_x = 4, .pointer_y = 10};

    shooter_rig_run_with(rig, 12, input);
    assert_int_equal(column_of(rig), SHIP_START_COLUMN - 10);
    shooter_rig_run_with(rig, 60, input);
    assert_int_equal(column_of(rig), 4);
    assert_int_equal(cell_of(rig.state->ship.position.y), 10);
}

TEST(test_only_the_core_can_be_hit_and_the_ship_stays_readable)
{
    for (int row = -1; row <= 1; row++) {
        for (int column = -3; column <= 3; column++) {
            const Rig rig = shooter_rig(QUIET);
            shooter_rig_bullet(rig, column, row);
            shooter_rig_run(rig, 1);
            assert_int_equal(rig.play->status.hits_taken, row == 0 && column == 0);
            assert_contains(shooter_rig_picture(rig), "=H=");
        }
    }
}

TEST(test_the_ship_cannot_trade_places_with_a_bullet)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_bullet(rig, 1, 0);
    rig.state->bullets[0].velocity.x = -1;
    shooter_rig_run_with(rig, 1, (Input){.x = {1, PACE_STEP}});
    assert_int_equal(rig.play->status.hits_taken, 1);
}

static int damage_in_five_seconds(ShipWeapon weapon, int power)
{
    const Rig rig = shooter_rig(TOUGH "sprite:\nWWWWWWWWWWWWWWW\nend\n" QUIET);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", 0, -6);

    shooter_rig_arm(rig, weapon, power);
    shooter_rig_run(rig, 5 * TICKS_PER_SECOND);
    return 1000 - enemy->hp;
}

TEST(test_each_power_level_of_each_weapon_does_more_damage)
{
    for (int weapon = WEAPON_DOUBLE; weapon < WEAPON_COUNT; weapon++) {
        int before = damage_in_five_seconds(WEAPON_SINGLE, 1);
        for (int power = 1; power <= WEAPON_POWER_MAX; power++) {
            const int damage = damage_in_five_seconds((ShipWeapon)weapon, power);
            require(damage > before, "weapon %d at %d: %d after %d", weapon, power, damage, before);
            before = damage;
        }
    }
}

TEST(test_the_beam_harms_each_enemy_in_its_way_once_and_stops_at_armor)
{
    const Rig rig = shooter_rig(TOUGH "sprite:\nW\nW\nW\nend\n" QUIET);
    const ShooterEnemy *near = shooter_rig_enemy(rig, "sitter", 0, -5);
    const ShooterEnemy *far = shooter_rig_enemy(rig, "sitter", 0, -9);
    const ShooterEnemy *covered = shooter_rig_enemy(rig, "sitter", 0, -17);

    shooter_rig_enemy(rig, "slag", 0, -13);
    shooter_rig_arm(rig, WEAPON_BEAM, 1);
    shooter_rig_run(rig, 17);
    assert_int_equal(near->hp, 995);
    assert_int_equal(far->hp, 995);
    assert_int_equal(covered->hp, 1000);
}

TEST(test_missiles_find_an_enemy_off_to_the_side)
{
    const Rig rig = shooter_rig(TOUGH BLOCK QUIET);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", 22, -10);

    shooter_rig_arm(rig, WEAPON_HOMING, 1);
    shooter_rig_run(rig, 60);
    assert_true(enemy->hp < 1000);
}

TEST(test_weapon_powerups_raise_the_power_and_a_lost_life_lowers_it)
{
    const Rig rig = shooter_rig(QUIET);
    const PowerUpKind powerups[] = {POWERUP_BEAM, POWERUP_HOMING, POWERUP_HOMING};

    for (int i = 0; i < WEAPON_POWER_MAX; i++) {
        shooter_rig_powerup(rig, powerups[i]);
        assert_int_equal(gear_of(rig, SHIP_GEAR_WEAPON), powerups[i]);
        assert_int_equal(gear_of(rig, SHIP_GEAR_POWER), i + 1);
    }
    shooter_rig_powerup(rig, POWERUP_HOMING);
    assert_int_equal(rig.play->status.carry.score, SPARE_POWERUP_SCORE);
    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(gear_of(rig, SHIP_GEAR_POWER), WEAPON_POWER_MAX - 1);
}

TEST(test_lost_power_falls_as_a_powerup_that_a_ship_has_to_fly_to)
{
    for (int flies = 0; flies <= 1; flies++) {
        const Rig rig = shooter_rig(QUIET);
        shooter_rig_arm(rig, WEAPON_BEAM, WEAPON_POWER_MAX);
        shooter_rig_bullet(rig, 0, 0);
        shooter_rig_run(rig, 1);
        assert_int_equal(rig.state->powerup_count, 1);

        const Input chase = {.pointing = flies,
                             .pointer_x = (uint8_t)cell_of(rig.state->powerups[0].position.x),
                             .pointer_y = SHIP_START_ROW};
        shooter_rig_run_with(rig, 5 * TICKS_PER_SECOND, chase);
        assert_int_equal(gear_of(rig, SHIP_GEAR_WEAPON), WEAPON_BEAM);
        assert_int_equal(gear_of(rig, SHIP_GEAR_POWER), WEAPON_POWER_MAX - 1 + flies);
    }
}

TEST(test_the_lowest_power_drops_no_powerup)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_arm(rig, WEAPON_BEAM, 1);
    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.play->status.hits_taken, 1);
    assert_int_equal(rig.state->powerup_count, 0);
}

TEST(test_powerups_give_a_life_and_a_bomb)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_powerup(rig, POWERUP_LIFE);
    shooter_rig_powerup(rig, POWERUP_BOMB);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL + 1);
    assert_int_equal(gear_of(rig, SHIP_GEAR_BOMBS), SHIP_START_BOMBS + 1);
}

TEST(test_the_shield_shows_and_takes_one_hit)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_rig_powerup(rig, POWERUP_SHIELD);
    assert_contains(shooter_rig_picture(rig), "(/=H=\\)");
    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, SHIP_SHIELD_INVINCIBLE_TICKS);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL);
    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.play->status.carry.lives, SHIP_LIVES_NORMAL - 1);
}

TEST(test_a_bomb_clears_the_bullets_and_harms_every_enemy)
{
    const Rig rig = shooter_rig(TOUGH BLOCK QUIET);
    const ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", 20, -15);

    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_bullet(rig, -20, -9);
    shooter_rig_run_with(rig, 1, (Input){.second = true});
    assert_int_equal(rig.state->bullet_count, 0);
    assert_int_equal(rig.play->status.hits_taken, 0);
    assert_int_equal(enemy->hp, 1000 - BOMB_DAMAGE);
    assert_int_equal(gear_of(rig, SHIP_GEAR_BOMBS), SHIP_START_BOMBS - 1);
}

TEST(test_no_bomb_is_spent_on_an_empty_field_or_while_one_protects)
{
    const Rig rig = shooter_rig(TOUGH BLOCK QUIET);

    shooter_rig_run_with(rig, 5, (Input){.second = true});
    assert_int_equal(gear_of(rig, SHIP_GEAR_BOMBS), SHIP_START_BOMBS);
    assert_contains(shooter_rig_picture(rig), "the bomb is kept");
    shooter_rig_enemy(rig, "sitter", 20, -15);
    shooter_rig_run_with(rig, SHIP_BOMB_TICKS, (Input){.second = true});
    assert_null(strstr(shooter_rig_picture(rig), "the bomb is kept"));
    assert_int_equal(gear_of(rig, SHIP_GEAR_BOMBS), SHIP_START_BOMBS - 1);
}

static int score_of_a_dart(Rig rig)
{
    const int before = rig.play->status.carry.score;
    shooter_rig_enemy(rig, "dart", 0, -4);
    shooter_rig_run(rig, 15);
    return rig.play->status.carry.score - before;
}

TEST(test_the_chain_multiplies_scores_until_a_hit)
{
    const Rig rig = shooter_rig(QUIET);

    for (int i = 0; i < 3 * CHAIN_STEP; i++)
        assert_int_equal(score_of_a_dart(rig), i < CHAIN_STEP ? 50 : 100);
    assert_int_equal(score_of_a_dart(rig), 150);
    shooter_rig_bullet(rig, 0, 0);
    assert_int_equal(score_of_a_dart(rig), 50);
}

TEST(test_the_statistics_count_kills_hits_and_the_longest_chain)
{
    const Rig rig = shooter_rig(QUIET);
    const int *stats = rig.play->status.stats;

    score_of_a_dart(rig);
    score_of_a_dart(rig);
    shooter_rig_bullet(rig, 0, 0);
    score_of_a_dart(rig);
    assert_int_equal(stats[SHOOTER_STAT_DESTROYED], 3);
    assert_int_equal(stats[SHOOTER_STAT_HITS_TAKEN], 1);
    assert_int_equal(stats[SHOOTER_STAT_BEST_CHAIN], 2);
}

TEST(test_a_stage_without_a_hit_pays_a_bonus)
{
    for (int hits = 0; hits <= 1; hits++) {
        const Rig rig = shooter_rig("[wave]\nwait = 1\n");
        if (hits > 0)
            shooter_rig_bullet(rig, 0, 0);
        shooter_rig_run(rig, 300);
        assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
        assert_int_equal(rig.play->status.carry.score,
                         STAGE_CLEAR_SCORE + (hits ? 0 : STAGE_NO_HIT_SCORE));
    }
}

TEST(test_a_finale_shows_after_the_win_and_before_the_outcome)
{
    const Rig rig = shooter_rig("finale:\nWell flown\nend\n[wave]\nwait = 1\n");

    shooter_rig_run(rig, TICKS_PER_SECOND + STAGE_WON_TICKS / 2);
    assert_null(strstr(shooter_rig_picture(rig), "Well"));
    assert_contains(shooter_rig_picture(rig), "Not a scratch!");
    shooter_rig_run(rig, STAGE_FINALE_TICKS);
    assert_contains(shooter_rig_picture(rig), "Well flown");
    assert_int_equal(rig.play->status.outcome, OUTCOME_PLAYING);
    shooter_rig_run(rig, STAGE_WON_TICKS);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
}

TEST(test_a_damaged_carry_is_brought_within_the_rules)
{
    Start start = usual_start(1);
    start.carry = (Carry){SCORE_MAX, LIVES_MAX, {GEAR_MAX, GEAR_MAX, GEAR_MAX, GEAR_MAX}};
    const Rig rig = shooter_rig_from(QUIET, start);

    shooter_rig_powerup(rig, POWERUP_LIFE);
    shooter_rig_run(rig, 60);
    shooter_check_invariants(rig.play);
}

TEST(test_a_continue_brings_gear_for_the_stage)
{
    Start start = usual_start(1);
    start.number = 6;
    const Rig rig = shooter_rig_from(QUIET, start);

    assert_int_equal(gear_of(rig, SHIP_GEAR_WEAPON), WEAPON_DOUBLE);
    assert_int_equal(gear_of(rig, SHIP_GEAR_POWER), WEAPON_POWER_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_press_moves_the_ship_one_cell_in_the_first_tick),
        cmocka_unit_test(test_the_mouse_leads_the_ship_at_a_capped_speed),
        cmocka_unit_test(test_only_the_core_can_be_hit_and_the_ship_stays_readable),
        cmocka_unit_test(test_the_ship_cannot_trade_places_with_a_bullet),
        cmocka_unit_test(test_each_power_level_of_each_weapon_does_more_damage),
        cmocka_unit_test(test_the_beam_harms_each_enemy_in_its_way_once_and_stops_at_armor),
        cmocka_unit_test(test_missiles_find_an_enemy_off_to_the_side),
        cmocka_unit_test(test_weapon_powerups_raise_the_power_and_a_lost_life_lowers_it),
        cmocka_unit_test(test_lost_power_falls_as_a_powerup_that_a_ship_has_to_fly_to),
        cmocka_unit_test(test_the_lowest_power_drops_no_powerup),
        cmocka_unit_test(test_powerups_give_a_life_and_a_bomb),
        cmocka_unit_test(test_the_shield_shows_and_takes_one_hit),
        cmocka_unit_test(test_a_bomb_clears_the_bullets_and_harms_every_enemy),
        cmocka_unit_test(test_no_bomb_is_spent_on_an_empty_field_or_while_one_protects),
        cmocka_unit_test(test_the_chain_multiplies_scores_until_a_hit),
        cmocka_unit_test(test_the_statistics_count_kills_hits_and_the_longest_chain),
        cmocka_unit_test(test_a_stage_without_a_hit_pays_a_bonus),
        cmocka_unit_test(test_a_finale_shows_after_the_win_and_before_the_outcome),
        cmocka_unit_test(test_a_damaged_carry_is_brought_within_the_rules),
        cmocka_unit_test(test_a_continue_brings_gear_for_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
