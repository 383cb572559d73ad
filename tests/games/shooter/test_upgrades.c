/* What each of the gauntlet's upgrades does. */
#include "base/hash.h"
#include "engine/themes.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/rules/weapon.h"
#include "games/shooter/shooter_rig.h"

enum { WALL_HP = 5000 };

#define STAGE                                                                                      \
    "risk = yes\ndaring = 2\n" SITTER "hp = 1\n" BLOCK                                             \
    "[enemy wall]\npath = sit\nhp = 5000\n" BLOCK QUIET

static Rig rig_of(Build build)
{
    Start start = usual_start(1);

    start.build = build;
    return shooter_rig_from(STAGE, start);
}

static Build only(ShooterUpgrade upgrade)
{
    Build build = {{0}};

    build.counts[upgrade] = 1;
    return build;
}

static Rig armed(ShooterUpgrade upgrade)
{
    return rig_of(only(upgrade));
}

/* The ship's own gun holds its fire. */
static Rig unarmed(ShooterUpgrade upgrade)
{
    const Rig rig = armed(upgrade);

    shooter_rig_hold_fire(rig);
    return rig;
}

static int *gear(Rig rig, int which)
{
    return &rig.state->carry.gear[which];
}

/* What a wall at this place loses in three seconds. */
static int harm_at(Rig rig, int column, int row)
{
    const ShooterEnemy *wall = shooter_rig_enemy(rig, "wall", column, row);
    const int before = wall->hp;

    shooter_rig_run(rig, 3 * TICKS_PER_SECOND);
    return before - wall->hp;
}

static int usual_harm_at(int column, int row)
{
    return harm_at(rig_of((Build){{0}}), column, row);
}

/* The ship shoots at a victim ten rows above it. */
static Rig with_victim(Rig rig, const char *victim)
{
    shooter_rig_enemy(rig, victim, 0, -10);
    return rig;
}

static void take_a_hit(Rig rig)
{
    rig.state->ship.invincible = 0;
    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 2);
}

TEST(test_extra_guns_reach_what_the_ships_own_gun_does_not)
{
    static const struct {
        ShooterUpgrade upgrade;
        int column, row;
    } REACHES[] = {
        {SHOOTER_UP_WINGMEN, WINGMAN_COLUMNS, -12},
        {SHOOTER_UP_FLANK_GUNS, -6, -10},
        {SHOOTER_UP_HORNETS, 15, -12},
        {SHOOTER_UP_TESLA, 15, 0},
        {SHOOTER_UP_MINES, 4, -10},
        {SHOOTER_UP_GLAIVE, 2, -GLAIVE_ROWS},
        {SHOOTER_UP_SEEKER, 4, -15},
        {SHOOTER_UP_HEAVY_SHELLS, 2, -10},
        {SHOOTER_UP_ORBIT, 6, 0},
    };

    for (size_t i = 0; i < COUNT_OF(REACHES); i++) {
        assert_int_equal(usual_harm_at(REACHES[i].column, REACHES[i].row), 0);
        require(harm_at(armed(REACHES[i].upgrade), REACHES[i].column, REACHES[i].row) > 0, "%s",
                SHOOTER_UPGRADES[REACHES[i].upgrade].name);
    }
}

TEST(test_payloads_reach_past_the_enemy_that_was_hit)
{
    assert_int_equal(harm_at(with_victim(rig_of((Build){{0}}), "wall"), 0, -14), 0);
    assert_true(harm_at(with_victim(armed(SHOOTER_UP_DRILL), "wall"), 0, -14) > 0);
    assert_true(harm_at(with_victim(armed(SHOOTER_UP_FORK), "wall"), 9, -10) > 0);
    assert_true(harm_at(with_victim(armed(SHOOTER_UP_WARHEADS), "wall"), 4, -11) > 0);
    assert_true(harm_at(with_victim(armed(SHOOTER_UP_SHRAPNEL), "sitter"), 9, -10) > 0);
}

TEST(test_an_echo_fires_from_where_the_ship_was)
{
    const Rig rig = armed(SHOOTER_UP_ECHO);

    rig.state->ship.position.x += 20;
    assert_true(harm_at(rig, -19, -10) > 0);
}

TEST(test_a_mirror_image_fires_from_the_other_side_but_slower)
{
    const int usual = usual_harm_at(0, -10);
    const Rig rig = armed(SHOOTER_UP_MIRROR);

    rig.state->ship.position.x = 10.5f;
    assert_in_range(harm_at(rig, FIELD_COLUMNS - 21, -10), 1, usual - 1);
}

TEST(test_a_railgun_fires_only_while_the_ship_holds_still)
{
    Rig rig = unarmed(SHOOTER_UP_RAILGUN);

    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        rig.state->ship.position.x += i % 2 == 0 ? 0.1f : -0.1f;
        shooter_rig_run(rig, 1);
    }
    assert_int_equal(rig.state->effects.arsenal.rail_until, 0);
    shooter_rig_bullet(rig, 0, -5);
    assert_int_equal(harm_at(rig, 0, -15), 2 * RAIL_DAMAGE);
    assert_int_equal(rig.state->bullet_count, 0);
}

TEST(test_a_graze_launches_missiles_for_a_daredevil)
{
    const Rig rig = unarmed(SHOOTER_UP_DAREDEVIL);

    shooter_rig_bullet(rig, 2, 0);
    shooter_rig_run(rig, 3);
    assert_int_equal(rig.state->shot_count, 2);
}

TEST(test_a_magnet_draws_in_far_gold_and_makes_missiles_of_it)
{
    const Rig rig = unarmed(SHOOTER_UP_MAGNET);

    rig.state->risk.gold[rig.state->risk.gold_count++] = (Vec2){2, 18};
    rig.state->risk.tally.gold = GOLD_PER_MISSILE - 1;
    assert_true(harm_at(rig, 10, -10) > 0);
    assert_int_equal(rig.state->risk.tally.gold, GOLD_PER_MISSILE);
}

TEST(test_napalm_burns_on_after_the_last_shot_and_then_goes_out)
{
    const Rig rig = with_victim(armed(SHOOTER_UP_NAPALM), "wall");

    shooter_rig_run(rig, TICKS_PER_SECOND);
    shooter_rig_hold_fire(rig);
    shooter_rig_run(rig, TICKS_PER_SECOND);
    const int burning = rig.state->enemies[0].hp;
    shooter_rig_run(rig, BURN_TICKS);
    const int burnt = rig.state->enemies[0].hp;
    shooter_rig_run(rig, TICKS_PER_SECOND);
    assert_true(burnt < burning && rig.state->enemies[0].hp == burnt);
}

TEST(test_a_glass_cannon_doubles_damage_and_a_hit_takes_its_bombs)
{
    const int usual = usual_harm_at(0, -10);
    const Rig rig = armed(SHOOTER_UP_GLASS_CANNON);

    assert_int_equal(harm_at(rig, 0, -10), 2 * usual);
    take_a_hit(rig);
    assert_int_equal(*gear(rig, SHIP_GEAR_BOMBS), 0);
}

TEST(test_point_blank_doubles_damage_only_within_its_range)
{
    const int near = usual_harm_at(0, -5);
    const int far = usual_harm_at(0, -15);

    assert_int_equal(harm_at(armed(SHOOTER_UP_POINT_BLANK), 0, -5), 2 * near);
    assert_int_equal(harm_at(armed(SHOOTER_UP_POINT_BLANK), 0, -15), far);
}

TEST(test_a_kill_starts_a_frenzy_that_passes)
{
    const Rig rig = with_victim(armed(SHOOTER_UP_FRENZY), "sitter");

    shooter_rig_run(rig, TICKS_PER_SECOND);
    assert_true(shooter_upgraded_reload(rig.state, 32) == 20);
    shooter_rig_run(rig, KILL_FRENZY_TICKS);
    assert_true(shooter_upgraded_reload(rig.state, 32) == 32);
}

TEST(test_strafing_fires_faster_than_standing)
{
    const Rig rig = armed(SHOOTER_UP_STRAFE);

    shooter_rig_run(rig, TICKS_PER_SECOND);
    assert_true(shooter_upgraded_reload(rig.state, 32) == 32);
    rig.state->ship.position.x++;
    shooter_rig_run(rig, 1);
    assert_true(shooter_upgraded_reload(rig.state, 32) == 20);
}

TEST(test_a_shockwave_wipes_only_the_bullets_near_a_kill)
{
    const Rig rig = with_victim(armed(SHOOTER_UP_SHOCKWAVE), "sitter");

    shooter_rig_bullet(rig, 5, -10);
    shooter_rig_bullet(rig, 20, -10);
    shooter_rig_run(rig, TICKS_PER_SECOND / 2);
    assert_true(rig.state->bullet_count == 1 && rig.state->risk.gold_count == 0);
}

TEST(test_midas_turns_the_bullets_of_every_third_kill_into_gold)
{
    const Rig rig = armed(SHOOTER_UP_MIDAS);

    for (int kill = 1; kill <= KILLS_PER_MIDAS; kill++) {
        assert_int_equal(rig.state->risk.gold_count, 0);
        with_victim(rig, "sitter");
        shooter_rig_bullet(rig, 20, -15);
        rig.state->bullets[rig.state->bullet_count - 1].owner = 0;
        shooter_rig_run(rig, TICKS_PER_SECOND / 2);
    }
    assert_int_equal(rig.state->risk.gold_count, 1);
    assert_true(shooter_rig_enemy(rig, "wall", 9, -9)->hp > WALL_HP);
}

TEST(test_salvage_drops_a_bomb_and_then_a_shield)
{
    const Rig rig = with_victim(armed(SHOOTER_UP_SALVAGE), "sitter");

    rig.state->kills = KILLS_PER_SALVAGE - 1;
    shooter_rig_run(rig, 4 * TICKS_PER_SECOND);
    assert_int_equal(*gear(rig, SHIP_GEAR_BOMBS), SHIP_START_BOMBS + 1);
    with_victim(rig, "sitter").state->kills = 2 * KILLS_PER_SALVAGE - 1;
    shooter_rig_run(rig, 4 * TICKS_PER_SECOND);
    assert_int_equal(*gear(rig, SHIP_GEAR_SHIELD), 1);
}

TEST(test_blades_and_the_glaive_cut_bullets)
{
    static const ShooterUpgrade CUTTERS[] = {SHOOTER_UP_ORBIT, SHOOTER_UP_GLAIVE};

    for (size_t i = 0; i < COUNT_OF(CUTTERS); i++) {
        const Rig rig = unarmed(CUTTERS[i]);
        shooter_rig_bullet(rig, 1, -3);
        shooter_rig_run(rig, 2 * TICKS_PER_SECOND);
        assert_int_equal(rig.state->bullet_count, 0);
    }
}

TEST(test_a_time_bubble_slows_only_the_bullets_inside_it)
{
    const Rig rig = unarmed(SHOOTER_UP_TIME_BUBBLE);
    EnemyBullet *bullets = rig.state->bullets;

    shooter_rig_bullet(rig, 4, -3);
    shooter_rig_bullet(rig, 14, -3);
    bullets[0].velocity.y = bullets[1].velocity.y = 0.1f;
    shooter_rig_run(rig, 30);
    assert_true(bullets[0].position.y < bullets[1].position.y - 1.5f);
}

TEST(test_a_pulse_wipes_close_bullets_and_must_then_charge)
{
    const Rig rig = unarmed(SHOOTER_UP_PULSE);

    shooter_rig_bullet(rig, 6, 0);
    take_a_hit(rig);
    assert_true(rig.state->bullet_count == 0 && rig.state->hits_taken == 0);
    take_a_hit(rig);
    assert_int_equal(rig.state->hits_taken, 1);
}

TEST(test_a_deflector_returns_a_bullet_and_must_then_charge)
{
    const Rig rig = unarmed(SHOOTER_UP_DEFLECTOR);

    for (int left = 0; left < 2; left++) {
        shooter_rig_bullet(rig, 0, -2);
        shooter_rig_run(rig, 1);
        assert_true(rig.state->bullet_count == left && rig.state->shot_count == 2);
    }
}

TEST(test_recharge_grows_a_shield_and_leaves_one_bomb)
{
    const Rig rig = unarmed(SHOOTER_UP_RECHARGE);

    shooter_rig_run(rig, RECHARGE_TICKS - 1);
    assert_int_equal(*gear(rig, SHIP_GEAR_SHIELD), 0);
    shooter_rig_run(rig, 1);
    assert_true(*gear(rig, SHIP_GEAR_SHIELD) == 1 && *gear(rig, SHIP_GEAR_BOMBS) == 1);
}

TEST(test_a_panic_button_spends_all_bombs_in_place_of_a_hit)
{
    const Rig rig = unarmed(SHOOTER_UP_PANIC_BUTTON);

    shooter_rig_bullet(rig, 20, -9);
    take_a_hit(rig);
    assert_true(rig.state->hits_taken == 0 && rig.state->bullet_count == 0);
    assert_int_equal(*gear(rig, SHIP_GEAR_BOMBS), 0);
    shooter_rig_run(rig, 2 * TICKS_PER_SECOND);
    take_a_hit(rig);
    assert_int_equal(rig.state->hits_taken, 1);
}

TEST(test_a_panic_button_does_not_save_a_ship_that_gives_up)
{
    const Rig rig = unarmed(SHOOTER_UP_PANIC_BUTTON);

    shooter_rig_run_with(rig, 1, (Input){.give_up = true});
    assert_int_equal(rig.state->deaths, 1);
}

TEST(test_a_full_daring_meter_excels_and_pays_a_blood_pact_once)
{
    const Rig rig = unarmed(SHOOTER_UP_BLOOD_PACT);

    for (int side = -1; side <= 1; side += 2) {
        assert_false(rig.play->status.excelled);
        shooter_rig_bullet(rig, 2 * side, 0);
        shooter_rig_run(rig, 1);
    }
    shooter_rig_run(rig, 12 * TICKS_PER_SECOND);
    assert_true(rig.play->status.excelled && rig.state->intensity > 100);
    assert_int_equal(rig.state->carry.lives, SHIP_LIVES_NORMAL + 1);
}

TEST(test_a_stage_with_a_daring_goal_gives_no_lives_for_score)
{
    const Rig rig = rig_of((Build){{0}});

    rig.state->carry.score = EXTRA_LIFE_STEP;
    shooter_rig_run(rig, 2);
    assert_int_equal(rig.state->carry.lives, SHIP_LIVES_NORMAL);
}

TEST(test_shots_beyond_the_pool_still_do_their_damage_and_leave_the_gun_room)
{
    const Rig rig = unarmed(SHOOTER_UP_BLOOD_PACT);
    const Vec2 ship = rig.state->ship.position;

    for (int i = 0; i < 3 * PLAYER_SHOTS_MAX; i++)
        shooter_add_extra_shot(rig.state, shooter_shot(rig.state, WEAPON_SINGLE, ship, 0));
    assert_int_equal(rig.state->shot_count, EXTRA_SHOTS_MAX);
    assert_int_equal(harm_at(rig, 0, -10), 3 * PLAYER_SHOTS_MAX * 2);
}

/* Something of everything happens: hits, kills, grazes, gold and a bullet on the nose. */
static Rig busy_scene(Build build)
{
    const Rig rig = with_victim(rig_of(build), "sitter");

    shooter_rig_enemy(rig, "wall", 0, -14);
    shooter_rig_enemy(rig, "wall", 9, -6);
    shooter_rig_bullet(rig, 2, 0);
    shooter_rig_bullet(rig, -2, 1);
    shooter_rig_bullet(rig, 6, -10);
    rig.state->bullets[2].owner = 0;
    rig.state->kills = KILLS_PER_MIDAS * KILLS_PER_SALVAGE - 1;
    rig.state->risk.gold[rig.state->risk.gold_count++] = (Vec2){2, 5};
    return rig;
}

static uint64_t film_of(Build build, int scale)
{
    static Cell cells[4 * FIELD_COLUMNS * FIELD_ROWS];
    const Rig rig = busy_scene(build);
    Canvas canvas = canvas_new(cells, FIELD_COLUMNS * scale, FIELD_ROWS * scale,
                               theme_for(LOOK_MONO, &SHOOTER, rig.play->level));
    uint64_t hash = 0;

    canvas.scale = scale;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick += 4) {
        shooter_rig_run(rig, 4);
        canvas_clear(&canvas);
        SHOOTER.draw(rig.state, rig.play->level, &canvas);
        for (int i = 0; i < canvas.width * canvas.height; i++)
            hash = hash_int(hash, cells[i].glyph);
    }
    return hash;
}

/* Glyphs are the same in every look. Two upgrades show in the HUD alone until they act. */
TEST(test_every_upgrade_shows_at_both_sizes)
{
    for (int scale = 1; scale <= 2; scale++) {
        const uint64_t plain = film_of((Build){{0}}, scale);
        for (ShooterUpgrade upgrade = 0; upgrade < SHOOTER_UP_COUNT; upgrade++)
            require(upgrade == SHOOTER_UP_RECHARGE || upgrade == SHOOTER_UP_PANIC_BUTTON ||
                        film_of(only(upgrade), scale) != plain,
                    "%s", SHOOTER_UPGRADES[upgrade].name);
    }
}

TEST(test_no_upgrade_hides_a_bullet_or_the_cockpit)
{
    Build build = {{0}};

    for (int i = 0; i < SHOOTER_UP_COUNT; i++)
        build.counts[i] = (uint8_t)SHOOTER_UPGRADES[i].max_count;

    const Rig rig = busy_scene(build);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        shooter_rig_run(rig, 1);
        rig.state->bullet_count = 0;
        for (int row = -12; row < 0; row++)
            shooter_rig_bullet(rig, 2, row);
        assert_int_equal(shooter_rig_glyph_count(rig, '*'), 12);
        assert_non_null(strstr(shooter_rig_picture(rig), "=H="));
        rig.state->bullet_count = 0;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_extra_guns_reach_what_the_ships_own_gun_does_not),
        cmocka_unit_test(test_payloads_reach_past_the_enemy_that_was_hit),
        cmocka_unit_test(test_an_echo_fires_from_where_the_ship_was),
        cmocka_unit_test(test_a_mirror_image_fires_from_the_other_side_but_slower),
        cmocka_unit_test(test_a_railgun_fires_only_while_the_ship_holds_still),
        cmocka_unit_test(test_a_graze_launches_missiles_for_a_daredevil),
        cmocka_unit_test(test_a_magnet_draws_in_far_gold_and_makes_missiles_of_it),
        cmocka_unit_test(test_napalm_burns_on_after_the_last_shot_and_then_goes_out),
        cmocka_unit_test(test_a_glass_cannon_doubles_damage_and_a_hit_takes_its_bombs),
        cmocka_unit_test(test_point_blank_doubles_damage_only_within_its_range),
        cmocka_unit_test(test_a_kill_starts_a_frenzy_that_passes),
        cmocka_unit_test(test_strafing_fires_faster_than_standing),
        cmocka_unit_test(test_a_shockwave_wipes_only_the_bullets_near_a_kill),
        cmocka_unit_test(test_midas_turns_the_bullets_of_every_third_kill_into_gold),
        cmocka_unit_test(test_salvage_drops_a_bomb_and_then_a_shield),
        cmocka_unit_test(test_blades_and_the_glaive_cut_bullets),
        cmocka_unit_test(test_a_time_bubble_slows_only_the_bullets_inside_it),
        cmocka_unit_test(test_a_pulse_wipes_close_bullets_and_must_then_charge),
        cmocka_unit_test(test_a_deflector_returns_a_bullet_and_must_then_charge),
        cmocka_unit_test(test_recharge_grows_a_shield_and_leaves_one_bomb),
        cmocka_unit_test(test_a_panic_button_spends_all_bombs_in_place_of_a_hit),
        cmocka_unit_test(test_a_panic_button_does_not_save_a_ship_that_gives_up),
        cmocka_unit_test(test_a_full_daring_meter_excels_and_pays_a_blood_pact_once),
        cmocka_unit_test(test_a_stage_with_a_daring_goal_gives_no_lives_for_score),
        cmocka_unit_test(test_shots_beyond_the_pool_still_do_their_damage_and_leave_the_gun_room),
        cmocka_unit_test(test_every_upgrade_shows_at_both_sizes),
        cmocka_unit_test(test_no_upgrade_hides_a_bullet_or_the_cockpit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
