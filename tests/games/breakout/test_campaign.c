/* The walls that we ship, and the bot. */
#include <glob.h>

#include "breakout_rig.h"
#include "games/breakout/draw/looks.h"

enum { WALL_COUNT = 40, WALLS_PER_CHAPTER = 8, FREE_ROWS = 8 };

static BreakoutRig open_wall(int number)
{
    glob_t found;

    assert_int_equal(glob("levels/breakout/campaign/*.txt", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, WALL_COUNT);
    Level *level = level_from_file(&BREAKOUT, found.gl_pathv[number - 1]);
    globfree(&found);

    Start start = usual_start(1);
    start.number = number;
    return breakout_rig_start(level, start);
}

/* Replays the bot's plan, checking every tick. Returns the most balls that were in play. */
static int prove(BreakoutRig rig, int number)
{
    static Proof proof;
    Start start = usual_start(1);
    int most_balls = 0;

    start.number = number;
    BREAKOUT.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    require(proof.solved, "%s: %s", rig.play->level->title, proof.detail);
    while (play_follow(rig.play, &proof.plan)) {
        breakout_rig_check(rig.play);
        most_balls = max_int(most_balls, rig.state->ball_count);
    }
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
    assert_int_equal(rig.state->wall.remaining.bricks, 0);
    return most_balls;
}

TEST(test_the_bot_clears_every_wall_with_few_lightning_strikes)
{
    for (int number = 1; number <= WALL_COUNT; number++) {
        const BreakoutRig rig = open_wall(number);
        prove(rig, number);
        assert_in_range(rig.state->assist.strikes, 0, LIGHTNING_FEW_BRICKS);
    }
}

TEST(test_the_bot_clears_the_starter_level)
{
    prove(breakout_rig_open_file("levels/breakout/starter.txt"), 1);
}

TEST(test_sixteen_balls_and_chains_of_explosions_keep_the_invariants)
{
    assert_int_equal(prove(breakout_rig_open_file("tests/bench/breakout-crowd.txt"), 1), BALLS_MAX);
}

TEST(test_the_benchmark_wall_reaches_sixteen_balls_after_one_launch)
{
    const BreakoutRig rig = breakout_rig_open_file("tests/bench/breakout-crowd.txt");

    breakout_rig_press(rig, BUTTON_ACTION);
    breakout_rig_run(rig, 8 * TICKS_PER_SECOND);
    assert_int_equal(rig.state->ball_count, BALLS_MAX);
}

static bool refuse(void *calls, int percent)
{
    assert_in_range(percent, 0, 100);
    ++*(int *)calls;
    return false;
}

TEST(test_the_bot_gives_up_when_told_to)
{
    static Proof proof;
    const Start start = usual_start(1);
    int calls = 0;

    BREAKOUT.prove(open_wall(1).play->level, &start, (ProgressHook){refuse, &calls}, &proof);
    assert_false(proof.solved);
    assert_int_equal(calls, 1);
}

TEST(test_every_wall_is_named_and_leaves_eight_free_rows)
{
    for (int number = 1; number <= WALL_COUNT; number++) {
        const BreakoutLevel *level = open_wall(number).level;
        const char *hint = level->base.hint;

        assert_true(level->base.title[0] != '\0' && hint[0] != '\0');
        assert_non_null(strchr(".?", hint[strlen(hint) - 1]));
        assert_true(level->rows <= PADDLE_ROW - FREE_ROWS);
    }
}

TEST(test_each_chapter_ends_with_a_core_that_moves)
{
    for (int number = WALLS_PER_CHAPTER; number <= WALL_COUNT; number += WALLS_PER_CHAPTER) {
        const BreakoutRig rig = open_wall(number);
        assert_true(rig.state->wall.remaining.core_hits > 0 && rig.level->motion_count > 0);
    }
}

TEST(test_the_campaign_brings_in_every_brick_flag_one_at_a_time_and_every_fair_bonus)
{
    unsigned flags_seen = BRICK_FLAG_PLAIN;
    bool bonuses_seen[BONUS_COUNT] = {false};

    for (int number = 1; number <= WALL_COUNT; number++) {
        const BreakoutLevel *level = open_wall(number).level;
        int novelties = 0;

        for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
            /* A gate always comes with a key, so the two count as one novelty. */
            const unsigned flags = BREAKOUT_BRICKS[level->bricks[slot]].flags;
            novelties += (flags & ~flags_seen & ~(unsigned)BRICK_FLAG_GATE) != 0;
            flags_seen |= flags;
            bonuses_seen[level->bonuses[slot]] = true;
        }
        for (int i = 0; i < level->random_drop_count; i++)
            bonuses_seen[level->random_drops[i]] = true;
        assert_in_range(novelties, 0, 1);
    }
    assert_int_equal(flags_seen, 2 * BRICK_FLAG_CORE - 1);
    for (int bonus = 1; bonus < BONUS_COUNT; bonus++)
        assert_int_equal(bonuses_seen[bonus],
                         BREAKOUT_BONUSES[bonus].category != BONUS_CATEGORY_UNFAIR);
}

TEST(test_the_legend_explains_what_is_in_the_wall_and_nothing_is_cut_short)
{
    const BreakoutRig rig = breakout_rig_open("drop_percent = 1\ndrops = 500 gun\nbricks:\nd*\n");
    Legend legend = {0};

    BREAKOUT.legend(rig.play->level, &legend);
    assert_int_equal(legend.count, 5);
    assert_string_equal(legend.rows[0].glyphs, "<**>");
    assert_string_equal(legend.rows[1].glyphs, "(GUN)");
    for (int kind = 0; kind < BRICK_KIND_COUNT; kind++)
        assert_true(strlen(BREAKOUT_BRICK_LOOKS[kind].meaning) < sizeof legend.rows[0].meaning);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        assert_true(strlen(BREAKOUT_BONUS_LOOKS[bonus].meaning) < sizeof legend.rows[0].meaning);
}

TEST(test_random_play_on_the_last_wall_keeps_the_invariants_and_repeats)
{
    soak(&BREAKOUT, open_wall(WALL_COUNT).play->level, 100000, breakout_rig_check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_bot_clears_every_wall_with_few_lightning_strikes),
        cmocka_unit_test(test_the_bot_clears_the_starter_level),
        cmocka_unit_test(test_sixteen_balls_and_chains_of_explosions_keep_the_invariants),
        cmocka_unit_test(test_the_benchmark_wall_reaches_sixteen_balls_after_one_launch),
        cmocka_unit_test(test_the_bot_gives_up_when_told_to),
        cmocka_unit_test(test_every_wall_is_named_and_leaves_eight_free_rows),
        cmocka_unit_test(test_each_chapter_ends_with_a_core_that_moves),
        cmocka_unit_test(
            test_the_campaign_brings_in_every_brick_flag_one_at_a_time_and_every_fair_bonus),
        cmocka_unit_test(test_the_legend_explains_what_is_in_the_wall_and_nothing_is_cut_short),
        cmocka_unit_test(test_random_play_on_the_last_wall_keeps_the_invariants_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
