/* The rules of the classic arena, by their numbers. */
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/terrain.h"

#define CLASSIC "levels/platformer/classic/01-survival.txt"
#define BARE_ARENA ".........@.........\n###################\n"

enum { WHOLE_JUMP = 99 };

TEST(test_rule_1_keys_move_while_held_and_space_jumps)
{
    const Rig rig = rig_from_file(CLASSIC, usual_start(1));
    const float start = rig.hero->center.x;

    rig_hold(rig, BUTTON_LEFT, 30);
    rig_wait(rig, 2);
    const float stop = rig.hero->center.x;
    assert_near(start - stop, RUN_SPEED / 2, 1);
    rig_wait(rig, 20);
    assert_near(rig.hero->center.x, stop, 0);
    rig_hold(rig, BUTTON_RIGHT, 30);
    assert_near(rig.hero->center.x, start, 1);
    assert_true(rig_jump(rig, WHOLE_JUMP) > 5);
}

TEST(test_rule_2_a_jump_starts_only_from_the_ground_rises_and_falls)
{
    const Rig rig = rig_from_map(BARE_ARENA);

    rig_hold(rig, BUTTON_ACTION, 28);
    assert_near(rig_height(rig) - 1, 5.3, 0.3);
    rig_press(rig, BUTTON_ACTION);
    while (rig.hero->stance == STANCE_AIR) {
        const float before = rig_height(rig);
        rig_wait(rig, 1);
        assert_true(rig_height(rig) < before);
    }
    rig_wait(rig, 5);
    assert_near(rig_height(rig), 1, 0.01);
}

TEST(test_rule_2_a_block_overhead_ends_the_jump_at_once)
{
    const Rig rig = rig_from_map("XXX\n...\n...\n.@.\n###\n");

    rig_hold(rig, BUTTON_ACTION, 4);
    assert_true(rig.hero->velocity.y >= 0);
    assert_near(rig_height(rig) + HERO_SIZE.y, 4, 0.05);
}

TEST(test_rule_3_blocks_are_solid_on_all_four_sides)
{
    const Rig rig = rig_from_map(".@.XXX.....\n###########\n");

    rig_hold(rig, BUTTON_RIGHT, 60);
    assert_near(hero_box(rig.hero).max.x, 9, 0.01);
    rig_press(rig, BUTTON_RIGHT);
    rig_jump(rig, 1);
    assert_near(rig_height(rig), 2, 0.01);
    rig_wait(rig, 60);
    rig_release(rig, BUTTON_RIGHT);
    rig_hold(rig, BUTTON_LEFT, 90);
    assert_near(hero_box(rig.hero).min.x, 18, 0.01);
}

static void check_invariants(const Play *play)
{
    const PlatformerState *state = (const void *)play->state;
    const PlatformerLevel *level = platformer_level_of(play->level);
    const Box box = hero_box(&state->hero);
    const TileRange range = platformer_tiles_under(box);

    assert_true(box.min.x >= 0 && box.max.x <= (float)(level->columns * TILE_COLUMNS));
    assert_true(box.min.y >= 0 && box.max.y < (float)level->rows + 2);
    assert_true(state->projectile_count < PROJECTILES_MAX && state->crumble_count < CRUMBLES_MAX);
    assert_in_range(play->status.carry.lives, 0, LIVES_MAX);
    for (int column = range.first_column; column <= range.last_column; column++)
        for (int row = range.first_row; row <= range.last_row; row++)
            if (tile_def(platformer_current_tile(state, level, (TilePos){column, row}))->solidity ==
                SOLIDITY_FULL)
                assert_false(box_overlaps(box, tile_pos_box((TilePos){column, row})));
}

TEST(test_rule_3_random_keys_never_put_the_hero_in_a_block_or_out_of_the_world)
{
    soak(&PLATFORMER, rig_from_file(CLASSIC, usual_start(1)).play->level, 100000, check_invariants);
}

TEST(test_rule_3_holds_among_all_the_campaigns_tiles)
{
    const Rig rig = rig_with_keys("boss = golem\nbomb_every = 9\ncoin_every = 1",
                                  "....BB?B..H==.........c...................\n"
                                  "..........H....vv.........................\n"
                                  ".k..(((...H..%%%...NN....a................\n"
                                  "11........H........|...w...u..............\n"
                                  "PP..D.@...H.b......|.......u11.....Z.....r\n"
                                  "###########>>S<<#######MM--###############\n");
    soak(&PLATFORMER, rig.play->level, 30000, check_invariants);
}

TEST(test_rule_4_the_arena_has_two_platforms_and_a_solid_pipe)
{
    const Rig rig = rig_from_file(CLASSIC, usual_start(1));
    int platforms = 0;

    for (int column = 1; column < rig.level->columns; column++)
        for (int row = 0; row < rig.level->rows; row++)
            platforms += level_tile(rig.level, column, row) == TILE_STONE &&
                         level_tile(rig.level, column - 1, row) != TILE_STONE;
    assert_int_equal(platforms, 2);
    rig_hold(rig, BUTTON_RIGHT, 90);
    assert_int_equal(
        level_tile(rig.level, hero_tile_pos(rig.hero).column + 1, hero_tile_pos(rig.hero).row),
        TILE_PIPE);
}

TEST(test_rule_5_two_plants_chase_the_hero_and_their_touch_ends_the_run)
{
    assert_int_equal(rig_from_file(CLASSIC, usual_start(1)).level->chaser_count, 2);
    const Rig rig = rig_with_keys("survival = yes", "p........@......P.p\n###################\n");

    rig_until(rig, rig.play->status.outcome == OUTCOME_LOST, 1800);
    assert_true(rig.state->chasers[0].center.x > 20 && rig.state->chasers[1].center.x < 48);
}

TEST(test_rule_5_bombs_fall_from_the_sky_and_end_the_run)
{
    const Rig rig = rig_with_keys("survival = yes\nbomb_every = 1", BARE_ARENA);

    rig_until(rig, rig.state->projectile_count > 0, 600);
    assert_true(rig.state->projectiles[0].center.y < 1);
    assert_contains(rig_picture(rig), ">!<");
    rig_until(rig, rig.play->status.outcome == OUTCOME_LOST, 3600);
}

TEST(test_rule_5_rockets_come_from_the_sides_after_a_warning_and_end_the_run)
{
    const Rig rig = rig_with_keys("survival = yes\nrocket_every = 9", BARE_ARENA);

    rig_until(rig, rig.state->projectile_count > 0, 900);
    assert_true(fabsf(rig.state->projectiles[0].center.x - rig.hero->center.x) > 25);
    assert_contains(rig_picture(rig), "!");
    rig_until(rig, rig.play->status.outcome == OUTCOME_LOST, 200);
}

TEST(test_rule_6_coins_fall_at_random_places_and_a_touch_collects_one)
{
    const Rig rig = rig_with_keys("survival = yes\ncoin_every = 1", BARE_ARENA);

    rig_wait(rig, 100);
    assert_true(rig.state->projectile_count >= 2);
    assert_true(rig.state->projectiles[0].center.x != rig.state->projectiles[1].center.x);
    rig.hero->center = rig.state->projectiles[0].center;
    const int before = rig.state->projectile_count;
    rig_wait(rig, 1);
    assert_int_equal(rig.play->status.stats[PLATFORMER_STAT_COINS], 1);
    assert_int_equal(rig.state->projectile_count, before - 1);
}

TEST(test_rule_7_coins_and_time_are_shown_and_kept)
{
    const Rig rig = rig_with_keys("survival = yes", "...@oo.^\n########\n");

    rig_wait(rig, 61 * TICKS_PER_SECOND);
    rig_hold(rig, BUTTON_RIGHT, 20);
    assert_string_equal(report_of(rig.play), "COINS 2\nTIME 1:01\n");
    rig_hold(rig, BUTTON_RIGHT, 90);
    assert_int_equal(rig.play->status.outcome, OUTCOME_LOST);
    assert_true(rig.level->base.survival);
    assert_int_equal(rig.play->status.carry.score, 61 + 2 * COIN_POINTS);
    assert_string_equal(report_of(rig.play), "COINS 2\nTIME 1:01\n");
}

TEST(test_standing_still_is_safe_for_the_first_six_seconds)
{
    static const char *const PATHS[] = {CLASSIC, "levels/platformer/grotto/01-grotto.txt",
                                        "levels/platformer/furnace/01-furnace.txt",
                                        "levels/platformer/campaign/01-first-steps.txt"};

    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        rig_from_file(PATHS[i], usual_start(0));
        for (uint32_t seed = 0; seed < 30; seed++) {
            const Rig rig =
                rig_restart((Start){.seed = seed, .number = 1, .difficulty = DIFFICULTY_HARD});
            rig_wait(rig, 6 * TICKS_PER_SECOND);
            assert_int_equal(rig.play->status.hits_taken, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rule_1_keys_move_while_held_and_space_jumps),
        cmocka_unit_test(test_rule_2_a_jump_starts_only_from_the_ground_rises_and_falls),
        cmocka_unit_test(test_rule_2_a_block_overhead_ends_the_jump_at_once),
        cmocka_unit_test(test_rule_3_blocks_are_solid_on_all_four_sides),
        cmocka_unit_test(test_rule_3_random_keys_never_put_the_hero_in_a_block_or_out_of_the_world),
        cmocka_unit_test(test_rule_3_holds_among_all_the_campaigns_tiles),
        cmocka_unit_test(test_rule_4_the_arena_has_two_platforms_and_a_solid_pipe),
        cmocka_unit_test(test_rule_5_two_plants_chase_the_hero_and_their_touch_ends_the_run),
        cmocka_unit_test(test_rule_5_bombs_fall_from_the_sky_and_end_the_run),
        cmocka_unit_test(test_rule_5_rockets_come_from_the_sides_after_a_warning_and_end_the_run),
        cmocka_unit_test(test_rule_6_coins_fall_at_random_places_and_a_touch_collects_one),
        cmocka_unit_test(test_rule_7_coins_and_time_are_shown_and_kept),
        cmocka_unit_test(test_standing_still_is_safe_for_the_first_six_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
