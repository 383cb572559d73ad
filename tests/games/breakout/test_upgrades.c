/* Each of the gauntlet's upgrades, and the level keys that came with them. */
#include "breakout_rig.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/missiles.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/powers.h"

#define ROW "dddddddddddddd\n"
#define GAP "..............\n"
#define BLOCK "bricks:\n" GAP GAP ROW ROW ROW ROW ROW "end\n"

enum { BLOCK_BRICKS = 70, BLOCK_BOTTOM = 7, NO_UPGRADE = -1 };

static BreakoutRig open_with(const char *text, int upgrade, int count)
{
    Start start = usual_start(1);

    if (upgrade != NO_UPGRADE)
        start.build.counts[upgrade] = (uint8_t)count;
    return breakout_rig_start(level_from_text(&BREAKOUT, text), start);
}

static int broken(BreakoutRig rig)
{
    return rig.state->wall.initial.bricks - rig.state->wall.remaining.bricks;
}

/* Time passes, while the only ball stays where it meets nothing. */
static void idle(BreakoutRig rig, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        breakout_rig_place_ball(rig, 3, 15, 0);
        breakout_rig_run(rig, 1);
    }
}

static void hit_from_below(BreakoutRig rig, int column)
{
    breakout_rig_place_ball(rig, (float)(3 + 4 * column), BLOCK_BOTTOM + 0.3f, 0);
    breakout_rig_run(rig, 1);
}

static void catch_at(BreakoutRig rig, float offset)
{
    breakout_rig_place_ball(rig, breakout_paddle_x(&rig.state->paddle) + offset, 20, 180);
    breakout_rig_run_to_bounce(rig);
}

/* From the top left on, so that one row's bricks go first. */
static void break_bricks(BreakoutRig rig, int count)
{
    for (int slot = 0; count > 0; slot++)
        count -= breakout_bricks_hit(rig.state, rig.level, slot, BRICK_HIT_NORMAL);
    idle(rig, 1);
}

/* Lets the only ball fall straight down. Returns whether it came back. */
static bool is_saved_at(BreakoutRig rig, float x)
{
    const int misses = rig.state->misses;

    breakout_rig_place_ball(rig, x, 20, 180);
    breakout_rig_run(rig, TICKS_PER_SECOND / 2);
    return rig.state->misses == misses;
}

static void require_shown(BreakoutRig rig, const char *glyphs)
{
    const char *picture = breakout_rig_picture(rig);
    require(strstr(picture, glyphs), "no '%s' in:\n%s", glyphs, picture);
}

static int broken_by_hits(int upgrade, int count, int hits)
{
    const BreakoutRig rig = open_with(BLOCK, upgrade, count);

    for (int i = 0; i < hits; i++)
        hit_from_below(rig, 2 + 3 * i);
    idle(rig, 2 * TICKS_PER_SECOND);
    return broken(rig);
}

static int broken_by_catches(int upgrade, int catches)
{
    const BreakoutRig rig = open_with(BLOCK, upgrade, 1);

    for (int i = 0; i < catches; i++)
        catch_at(rig, 3);
    idle(rig, 2 * TICKS_PER_SECOND);
    return broken(rig);
}

static void clear_wall(BreakoutRig rig)
{
    break_bricks(rig, rig.state->wall.remaining.bricks);
    assert_int_equal(rig.state->phase, BREAKOUT_PHASE_CLEARED);
}

TEST(test_twin_serves_one_more_ball_each_time_that_it_is_taken)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_TWIN, 2);

    breakout_rig_press(rig, BUTTON_ACTION);
    assert_int_equal(rig.state->ball_count, 3);
}

TEST(test_splitter_splits_a_ball_off_at_the_sixteenth_brick)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_SPLITTER, 1);

    break_bricks(rig, 15);
    assert_int_equal(rig.state->ball_count, 1);
    break_bricks(rig, 1);
    assert_int_equal(rig.state->ball_count, 2);
}

TEST(test_powers_add_no_ball_or_drop_to_a_full_field)
{
    BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_SPLITTER, 3);

    break_bricks(rig, 60);
    assert_int_equal(rig.state->ball_count, POWER_BALLS_MAX);
    rig = open_with(BLOCK, BREAKOUT_UP_GOLD_RUSH, 2);
    break_bricks(rig, 60);
    assert_int_equal(rig.state->drop_count, POWER_DROPS_MAX);
}

TEST(test_juggler_launches_a_ball_at_the_third_catch_and_losing_one_ends_the_combo)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_JUGGLER, 1);

    for (int catches = 1; catches <= 3; catches++) {
        catch_at(rig, 3);
        assert_int_equal(rig.state->ball_count, catches < 3 ? 1 : 2);
    }
    rig.state->streak = 9;
    rig.state->balls[0] = (Ball){.position = {2, 21.5f}, .heading = vec_heading(180, 1)};
    breakout_rig_run(rig, 5);
    assert_true(rig.state->ball_count == 1 && rig.state->streak == 0);
}

TEST(test_drill_bores_through_as_many_bricks_as_it_was_taken)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_DRILL, 2);

    catch_at(rig, 0);
    require_shown(rig, "0");
    rig.state->balls[0].position = (Vec2){11, 9};
    breakout_rig_run_to_bounce(rig);
    assert_int_equal(broken(rig), 3);
}

TEST(test_sweet_spot_makes_one_bomb_of_a_ball_caught_in_the_middle)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_SWEET_SPOT, 1);

    catch_at(rig, 2);
    assert_false(rig.state->balls[0].is_bomb);
    catch_at(rig, 1);
    require_shown(rig, "Q");
    rig.state->balls[0].position = (Vec2){11, 9};
    breakout_rig_run_to_bounce(rig);
    assert_false(rig.state->balls[0].is_bomb);
    idle(rig, TICKS_PER_SECOND);
    assert_int_equal(broken(rig), 6);
}

TEST(test_wrecker_smashes_a_tough_brick_and_dents_both_sides_with_a_faster_ball)
{
    const BreakoutRig rig =
        open_with("bricks:\n" GAP GAP GAP GAP GAP GAP "cccccccccccccc\n", BREAKOUT_UP_WRECKER, 1);

    hit_from_below(rig, 5);
    assert_int_equal(broken(rig), 1);
    assert_int_equal(breakout_rig_brick(rig, 4, 6)->hits_left, 2);
    assert_int_equal(breakout_rig_brick(rig, 6, 6)->hits_left, 2);
    assert_near(breakout_rig_speed(rig), 1.15f * BALL_DEFAULT_SPEED, 0.01);
    require_shown(rig, "8");
}

TEST(test_glass_cannon_explodes_every_second_hit_and_shortens_the_paddle)
{
    assert_int_equal(broken_by_hits(BREAKOUT_UP_GLASS_CANNON, 1, 1), 1);
    assert_int_equal(broken_by_hits(BREAKOUT_UP_GLASS_CANNON, 1, 2), 7);
    assert_int_equal(open_with(BLOCK, BREAKOUT_UP_GLASS_CANNON, 1).state->paddle.length,
                     PADDLE_DEFAULT_LENGTH - 2);
}

TEST(test_seeker_curves_to_a_brick_that_it_would_miss_and_smashes_it)
{
    for (int taken = 0; taken <= 1; taken++) {
        const BreakoutRig rig = open_with("bricks:\nd.............\n" GAP "..........c...\n",
                                          BREAKOUT_UP_SEEKER, taken);

        breakout_rig_place_ball(rig, 32, 20, 0)->target = WALL_NO_SLOT;
        breakout_rig_run(rig, TICKS_PER_SECOND / 2);
        assert_int_equal(strstr(breakout_rig_picture(rig), "><") != NULL, taken);
        breakout_rig_run(rig, TICKS_PER_SECOND);
        assert_int_equal(broken(rig), taken);
    }
}

TEST(test_trampoline_sends_a_ball_back_up_after_every_second_catch)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_TRAMPOLINE, 1);

    catch_at(rig, 0);
    assert_int_equal(rig.state->balls[0].bounces, 0);
    catch_at(rig, 0);
    require_shown(rig, "~  ~  ~");
    breakout_rig_run(rig, 3 * TICKS_PER_SECOND / 2);
    assert_int_equal(broken(rig), 2);
    assert_true(rig.state->balls[0].position.y > BLOCK_BOTTOM + 1 &&
                rig.state->balls[0].heading.y > 0);
}

TEST(test_tesla_arcs_through_two_more_bricks_and_twice_as_often_when_stacked)
{
    assert_int_equal(broken_by_hits(BREAKOUT_UP_TESLA, 1, 1), 1);
    assert_int_equal(broken_by_hits(BREAKOUT_UP_TESLA, 1, 2), 4);
    assert_int_equal(broken_by_hits(BREAKOUT_UP_TESLA, 2, 1), 3);
}

TEST(test_wildfire_burns_three_bricks_one_after_another)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_WILDFIRE, 1);

    for (int i = 0; i < 4; i++)
        hit_from_below(rig, 3 * i);
    require_shown(rig, "^^^^");
    for (int burnt = 0; burnt <= WILDFIRE_BRICKS; burnt++) {
        assert_int_equal(broken(rig), 4 + burnt);
        idle(rig, WILDFIRE_STEP_TICKS);
    }
}

TEST(test_shrapnel_throws_three_shards_at_every_second_hit)
{
    assert_int_equal(broken_by_hits(BREAKOUT_UP_SHRAPNEL, 1, 1), 1);
    assert_int_equal(broken_by_hits(BREAKOUT_UP_SHRAPNEL, 1, 2), 2 + SHRAPNEL_SHARDS);
}

TEST(test_crosscut_takes_the_rest_of_the_row_at_the_ninth_brick)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_CROSSCUT, 1);

    break_bricks(rig, 9);
    assert_int_equal(broken(rig), WALL_COLUMNS);
    require_shown(rig, "--------");
}

TEST(test_frenzy_gives_the_energy_ball_at_the_sixteenth_brick)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_FRENZY, 1);

    break_bricks(rig, 15);
    assert_false(breakout_bonus_is_active(rig.state, BONUS_ENERGY));
    break_bricks(rig, 1);
    assert_true(breakout_bonus_is_active(rig.state, BONUS_ENERGY));
}

static int broken_by_bounce(int upgrade, Vec2 from, float degrees)
{
    const BreakoutRig rig = open_with(BLOCK, upgrade, 1);

    breakout_rig_place_ball(rig, from.x, from.y, degrees);
    breakout_rig_run_to_bounce(rig);
    idle(rig, TICKS_PER_SECOND);
    return broken(rig);
}

TEST(test_hail_comes_from_the_top_and_a_ricochet_from_a_side)
{
    const Vec2 above = {29, 1};
    const Vec2 beside = {55, 14};

    assert_int_equal(broken_by_bounce(BREAKOUT_UP_HAIL, above, 0), HAIL_SHARDS);
    assert_int_equal(broken_by_bounce(BREAKOUT_UP_HAIL, beside, 60), 0);
    assert_int_equal(broken_by_bounce(BREAKOUT_UP_RICOCHET, above, 0), 0);
    assert_int_equal(broken_by_bounce(BREAKOUT_UP_RICOCHET, beside, 60), 1);
}

TEST(test_farewell_strikes_when_a_ball_is_lost_but_not_when_the_player_gives_up)
{
    BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_FAREWELL, 1);

    assert_false(is_saved_at(rig, 3));
    assert_int_equal(broken(rig), FAREWELL_BRICKS);
    rig = open_with(BLOCK, BREAKOUT_UP_FAREWELL, 1);
    idle(rig, 1);
    play_apply_input(rig.play, (Input){.give_up = true});
    assert_true(rig.state->misses == 1 && broken(rig) == 0);
}

TEST(test_turret_fires_by_itself_but_only_in_a_rally)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_TURRET, 1);

    breakout_rig_run(rig, 3 * TICKS_PER_SECOND);
    assert_int_equal(broken(rig), 0);
    idle(rig, 3 * TICKS_PER_SECOND);
    assert_int_equal(broken(rig), 2);
    require_shown(rig, "^");
}

TEST(test_lance_takes_two_bricks_at_each_catch)
{
    assert_int_equal(broken_by_catches(BREAKOUT_UP_LANCE, 2), 2 * LANCE_BRICKS);
}

TEST(test_rockets_blow_a_hole_at_the_fourth_catch)
{
    assert_int_equal(broken_by_catches(BREAKOUT_UP_ROCKETS, 3), 0);
    assert_int_equal(broken_by_catches(BREAKOUT_UP_ROCKETS, 4), 6);
}

TEST(test_sapper_plants_dynamite_and_a_cannon)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_SAPPER, 2);
    int dynamite = 0;

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        dynamite += rig.state->wall.bricks[slot].kind == BRICK_EXPLOSIVE;
    assert_int_equal(dynamite, 2 * SAPPER_BRICKS);
    assert_int_equal(rig.state->wall.remaining.cannons, 2);
    assert_int_equal(rig.state->wall.remaining.bricks, BLOCK_BRICKS);
}

TEST(test_long_paddle_is_still_long_after_a_miss)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_LONG_PADDLE, 2);

    assert_false(is_saved_at(rig, 3));
    breakout_rig_run(rig, TICKS_PER_SECOND);
    require_shown(rig, "[=============]");
}

TEST(test_mirror_returns_balls_opposite_the_paddle)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_MIRROR, 1);

    breakout_rig_point(rig, 12);
    require_shown(rig, " ^^^^^^^^^^^^^^^ ");
    assert_true(is_saved_at(rig, FIELD_COLUMNS - 12));
    assert_false(is_saved_at(rig, 28));
}

TEST(test_bumpers_return_balls_in_both_corners_only)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_BUMPERS, 1);

    assert_true(is_saved_at(rig, 3));
    assert_true(is_saved_at(rig, FIELD_COLUMNS - 3));
    assert_false(is_saved_at(rig, BUMPER_LENGTH + 1));
}

TEST(test_net_saves_one_ball_and_is_not_spent_on_a_catch)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_NET, 1);

    catch_at(rig, 0);
    require_shown(rig, "xxxxxxxx[");
    assert_true(is_saved_at(rig, 3));
    assert_false(is_saved_at(rig, 3));
}

TEST(test_tractor_turns_a_near_miss_on_either_side_into_a_catch)
{
    for (int i = 0; i < 4; i++) {
        const BreakoutRig rig = open_with("help = no\n" BLOCK, BREAKOUT_UP_TRACTOR, i / 2);

        breakout_rig_place_ball(rig, breakout_paddle_x(&rig.state->paddle) + (i % 2 ? 7.5f : -7.5f),
                                8, 180);
        breakout_rig_run(rig, TICKS_PER_SECOND);
        assert_int_equal(rig.state->catches, i / 2);
    }
}

static void drop_bolt(BreakoutRig rig)
{
    rig.state->bolts.positions[rig.state->bolts.count++] =
        (Vec2){breakout_paddle_x(&rig.state->paddle), PADDLE_ROW};
    idle(rig, 1);
}

TEST(test_deflector_sends_a_bolt_back_and_must_then_recharge)
{
    const BreakoutRig rig = open_with("help = no\n" BLOCK, BREAKOUT_UP_DEFLECTOR, 1);

    require_shown(rig, "{[=========]}");
    drop_bolt(rig);
    assert_int_equal(rig.state->hits_taken, 0);
    drop_bolt(rig);
    assert_int_equal(rig.state->hits_taken, 1);
    idle(rig, DEFLECTOR_RECHARGE_TICKS);
    assert_int_equal(broken(rig), 6);
    drop_bolt(rig);
    assert_int_equal(rig.state->hits_taken, 1);
}

TEST(test_magnet_draws_good_drops_and_no_bad_ones)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_MAGNET, 1);

    breakout_drops_spawn(rig.state, BONUS_SLOW, (Vec2){50, 12});
    breakout_drops_spawn(rig.state, BONUS_WEAK, (Vec2){10, 12});
    idle(rig, 2 * TICKS_PER_SECOND);
    assert_true(breakout_bonus_is_active(rig.state, BONUS_SLOW));
    assert_false(breakout_bonus_is_active(rig.state, BONUS_WEAK));
}

TEST(test_pinata_drops_surprises_of_which_a_few_are_bad)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_PINATA, 1);
    int drops = 0;
    int bad = 0;

    for (int i = 0; i < 900; i++, rig.state->drop_count = 0) {
        breakout_powers_trigger(rig.state, rig.level, (PowerEvent){.trigger = POWER_ON_BREAK});
        drops += rig.state->drop_count;
        bad += rig.state->drop_count > 0 &&
               BREAKOUT_BONUSES[rig.state->drops[0].bonus].category == BONUS_CATEGORY_BAD;
    }
    assert_int_equal(drops, 100);
    assert_in_range(bad, 10, 30);
}

TEST(test_gold_rush_buys_a_life_with_six_coins)
{
    for (int taken = 0; taken <= 1; taken++) {
        const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_GOLD_RUSH, taken);
        const int lives = rig.state->carry.lives;

        for (int coins = 1; coins <= GOLD_RUSH_COINS; coins++) {
            breakout_rig_catch(rig, BREAKOUT_COIN);
            assert_int_equal(rig.state->carry.lives, lives + taken * (coins / GOLD_RUSH_COINS));
        }
    }
}

static int lives_after_wall(int second_wind, int misses)
{
    const BreakoutRig rig =
        open_with("life_back = no\n" BLOCK, BREAKOUT_UP_SECOND_WIND, second_wind);

    rig.state->carry.lives = 2;
    rig.state->misses = misses;
    clear_wall(rig);
    return rig.state->carry.lives;
}

TEST(test_second_wind_gives_a_life_back_only_without_a_miss)
{
    assert_int_equal(lives_after_wall(0, 0), 2);
    assert_int_equal(lives_after_wall(1, 0), 3);
    assert_int_equal(lives_after_wall(1, 1), 2);
}

TEST(test_only_beating_the_clock_earns_a_second_upgrade)
{
    for (int seconds = 1; seconds <= 2; seconds++) {
        const BreakoutRig rig = breakout_rig_open("par = 2\n" BLOCK);

        breakout_rig_run(rig, 5 * TICKS_PER_SECOND); /* it waits for the launch */
        idle(rig, seconds * TICKS_PER_SECOND);
        clear_wall(rig);
        assert_int_equal(rig.play->status.excelled, seconds < 2);
    }
}

TEST(test_a_wall_with_a_clock_cannot_be_left)
{
    const BreakoutRig rig = breakout_rig_open("par = 20\n" BLOCK);

    break_bricks(rig, BLOCK_BRICKS - 1);
    play_apply_input(rig.play, (Input){.skip = true});
    assert_int_equal(rig.state->phase, BREAKOUT_PHASE_RALLY);
}

TEST(test_armour_adds_hits_that_a_blast_takes_two_at_a_time)
{
    const BreakoutRig rig = breakout_rig_open("armour = 3\nbricks:\ndb*d\nend\nbonuses:\n...b\n");
    const int hits[] = {4, 5, 1, 1};

    for (int column = 0; column < 4; column++)
        assert_int_equal(breakout_rig_brick(rig, column, 0)->hits_left, hits[column]);
    require_shown(rig, "[#4][#5]");
    breakout_bricks_hit(rig.state, rig.level, 0, BRICK_HIT_BLAST);
    assert_int_equal(breakout_rig_brick(rig, 0, 0)->hits_left, 2);
    breakout_bricks_hit(rig.state, rig.level, 0, BRICK_HIT_BLAST);
    assert_int_equal(broken(rig), 1);
}

TEST(test_an_armoured_wall_still_falls_with_its_core)
{
    const BreakoutRig rig = breakout_rig_open("armour = 9\ncore_hits = 1\nbricks:\nOddc\n");

    break_bricks(rig, 1);
    breakout_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(rig.state->wall.remaining.bricks, 0);
}

TEST(test_a_core_rests_after_a_power_has_hit_it)
{
    const BreakoutRig rig = open_with("core_hits = 9\nbricks:\nO\n", BREAKOUT_UP_NET, 1);

    breakout_dent_brick(rig.state, rig.level, 0);
    breakout_dent_brick(rig.state, rig.level, 0);
    assert_int_equal(rig.state->wall.remaining.core_hits, 8);
    idle(rig, CORE_REST_TICKS);
    breakout_dent_brick(rig.state, rig.level, 0);
    assert_int_equal(rig.state->wall.remaining.core_hits, 7);
}

TEST(test_full_pools_lose_no_hit)
{
    const BreakoutRig rig = open_with(BLOCK, BREAKOUT_UP_NET, 1);
    const int missiles = 3 * WALL_COLUMNS;

    for (int i = 0; i < missiles; i++) {
        const Vec2 from = {(float)(3 + 4 * (i % WALL_COLUMNS)), 12};
        breakout_missile_launch(rig.state, rig.level,
                                (BreakoutMissile){BREAKOUT_MISSILE_SHOT, from, vec_heading(0, 1)});
    }
    assert_int_equal(rig.state->powers.missile_count, BREAKOUT_MISSILES_MAX);
    idle(rig, TICKS_PER_SECOND);
    assert_int_equal(broken(rig), missiles);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_twin_serves_one_more_ball_each_time_that_it_is_taken),
        cmocka_unit_test(test_splitter_splits_a_ball_off_at_the_sixteenth_brick),
        cmocka_unit_test(test_powers_add_no_ball_or_drop_to_a_full_field),
        cmocka_unit_test(
            test_juggler_launches_a_ball_at_the_third_catch_and_losing_one_ends_the_combo),
        cmocka_unit_test(test_drill_bores_through_as_many_bricks_as_it_was_taken),
        cmocka_unit_test(test_sweet_spot_makes_one_bomb_of_a_ball_caught_in_the_middle),
        cmocka_unit_test(
            test_wrecker_smashes_a_tough_brick_and_dents_both_sides_with_a_faster_ball),
        cmocka_unit_test(test_glass_cannon_explodes_every_second_hit_and_shortens_the_paddle),
        cmocka_unit_test(test_seeker_curves_to_a_brick_that_it_would_miss_and_smashes_it),
        cmocka_unit_test(test_trampoline_sends_a_ball_back_up_after_every_second_catch),
        cmocka_unit_test(test_tesla_arcs_through_two_more_bricks_and_twice_as_often_when_stacked),
        cmocka_unit_test(test_wildfire_burns_three_bricks_one_after_another),
        cmocka_unit_test(test_shrapnel_throws_three_shards_at_every_second_hit),
        cmocka_unit_test(test_crosscut_takes_the_rest_of_the_row_at_the_ninth_brick),
        cmocka_unit_test(test_frenzy_gives_the_energy_ball_at_the_sixteenth_brick),
        cmocka_unit_test(test_hail_comes_from_the_top_and_a_ricochet_from_a_side),
        cmocka_unit_test(
            test_farewell_strikes_when_a_ball_is_lost_but_not_when_the_player_gives_up),
        cmocka_unit_test(test_turret_fires_by_itself_but_only_in_a_rally),
        cmocka_unit_test(test_lance_takes_two_bricks_at_each_catch),
        cmocka_unit_test(test_rockets_blow_a_hole_at_the_fourth_catch),
        cmocka_unit_test(test_sapper_plants_dynamite_and_a_cannon),
        cmocka_unit_test(test_long_paddle_is_still_long_after_a_miss),
        cmocka_unit_test(test_mirror_returns_balls_opposite_the_paddle),
        cmocka_unit_test(test_bumpers_return_balls_in_both_corners_only),
        cmocka_unit_test(test_net_saves_one_ball_and_is_not_spent_on_a_catch),
        cmocka_unit_test(test_tractor_turns_a_near_miss_on_either_side_into_a_catch),
        cmocka_unit_test(test_deflector_sends_a_bolt_back_and_must_then_recharge),
        cmocka_unit_test(test_magnet_draws_good_drops_and_no_bad_ones),
        cmocka_unit_test(test_pinata_drops_surprises_of_which_a_few_are_bad),
        cmocka_unit_test(test_gold_rush_buys_a_life_with_six_coins),
        cmocka_unit_test(test_second_wind_gives_a_life_back_only_without_a_miss),
        cmocka_unit_test(test_only_beating_the_clock_earns_a_second_upgrade),
        cmocka_unit_test(test_a_wall_with_a_clock_cannot_be_left),
        cmocka_unit_test(test_armour_adds_hits_that_a_blast_takes_two_at_a_time),
        cmocka_unit_test(test_an_armoured_wall_still_falls_with_its_core),
        cmocka_unit_test(test_a_core_rests_after_a_power_has_hit_it),
        cmocka_unit_test(test_full_pools_lose_no_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
