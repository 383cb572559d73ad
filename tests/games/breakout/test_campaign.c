/* The walls that we ship, and the bot. */
#include <glob.h>

#include "breakout_rig.h"

enum { WALL_COUNT = 40, WALLS_PER_CHAPTER = 8, FREE_ROWS = 8 };

static Court open_wall(int number)
{
    glob_t found;

    assert_int_equal(glob("levels/breakout/campaign/*.txt", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, WALL_COUNT);
    Level *level = level_from_file(&BREAKOUT, found.gl_pathv[number - 1]);
    globfree(&found);

    Start start = usual_start(1);
    start.number = number;
    return court_start(level, start);
}

/* Replays the bot's plan, checking every tick. Returns the most balls that were in play. */
static int prove(Court court, int number)
{
    static Proof proof;
    Start start = usual_start(1);
    int most_balls = 0;

    start.number = number;
    BREAKOUT.prove(court.play->level, &start, (ProgressHook){0}, &proof);
    require(proof.solved, "%s: %s", court.play->level->title, proof.detail);
    while (play_follow(court.play, &proof.plan)) {
        court_check(court.play);
        most_balls = max_int(most_balls, court.game->ball_count);
    }
    assert_int_equal(court.play->status.outcome, OUTCOME_WON);
    assert_int_equal(court.game->wall.left.bricks, 0);
    return most_balls;
}

TEST(test_the_bot_clears_every_wall_with_little_help)
{
    for (int number = 1; number <= WALL_COUNT; number++) {
        const Court court = open_wall(number);
        prove(court, number);
        assert_in_range(court.game->help.strikes, 0, LAST_BRICKS);
    }
}

TEST(test_the_bot_clears_the_starter_level)
{
    prove(court_open_file("levels/breakout/starter.txt"), 1);
}

TEST(test_sixteen_balls_and_chains_of_explosions_keep_the_invariants)
{
    assert_int_equal(prove(court_open_file("tests/bench/breakout-crowd.txt"), 1), BALLS_MAX);
}

TEST(test_the_crowd_gathers_for_a_player_who_only_launches)
{
    const Court court = court_open_file("tests/bench/breakout-crowd.txt");

    court_press(court, BUTTON_ACTION);
    court_run(court, 8 * TICKS_PER_SECOND);
    assert_int_equal(court.game->ball_count, BALLS_MAX);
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
        const Layout *layout = open_wall(number).layout;
        const char *hint = layout->level.hint;

        assert_true(layout->level.title[0] != '\0' && hint[0] != '\0');
        assert_non_null(strchr(".?", hint[strlen(hint) - 1]));
        assert_true(layout->rows <= PADDLE_ROW - FREE_ROWS);
    }
}

TEST(test_each_chapter_ends_with_a_core_that_moves)
{
    for (int number = WALLS_PER_CHAPTER; number <= WALL_COUNT; number += WALLS_PER_CHAPTER) {
        const Court court = open_wall(number);
        assert_true(court.game->wall.left.core_hits > 0 && court.layout->motion_count > 0);
    }
}

TEST(test_the_campaign_brings_in_every_trait_one_at_a_time_and_every_fair_bonus)
{
    unsigned traits_seen = TRAIT_PLAIN;
    bool bonuses_seen[BONUS_COUNT] = {false};

    for (int number = 1; number <= WALL_COUNT; number++) {
        const Layout *layout = open_wall(number).layout;
        int novelties = 0;

        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            /* A gate is nothing without its key. */
            const unsigned traits = BREAKOUT_BRICKS[layout->bricks[slot]].traits;
            novelties += (traits & ~traits_seen & ~(unsigned)TRAIT_GATE) != 0;
            traits_seen |= traits;
            bonuses_seen[layout->bonuses[slot]] = true;
        }
        for (int i = 0; i < layout->scatter_count; i++)
            bonuses_seen[layout->scatter[i]] = true;
        assert_in_range(novelties, 0, 1);
    }
    assert_int_equal(traits_seen, 2 * TRAIT_CORE - 1);
    for (int bonus = 1; bonus < BONUS_COUNT; bonus++)
        assert_int_equal(bonuses_seen[bonus], BREAKOUT_BONUSES[bonus].worth != WORTH_CRUEL);
}

TEST(test_the_legend_explains_what_is_in_the_wall_and_nothing_is_cut_short)
{
    const Court court = court_open("drop_percent = 1\ndrops = 500 gun\nbricks:\nd*\n");
    Legend legend = {0};

    BREAKOUT.legend(court.play->level, &legend);
    assert_int_equal(legend.count, 4);
    assert_string_equal(legend.rows[0].glyphs, "<**>");
    assert_string_equal(legend.rows[1].glyphs, "(GUN)");
    for (int kind = 0; kind < BRICK_KIND_COUNT; kind++)
        assert_true(strlen(BREAKOUT_BRICKS[kind].meaning) < sizeof legend.rows[0].meaning);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        assert_true(strlen(BREAKOUT_BONUSES[bonus].meaning) < sizeof legend.rows[0].meaning);
}

TEST(test_random_play_on_the_last_wall_keeps_the_invariants_and_repeats)
{
    soak(&BREAKOUT, open_wall(WALL_COUNT).play->level, 100000, court_check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_bot_clears_every_wall_with_little_help),
        cmocka_unit_test(test_the_bot_clears_the_starter_level),
        cmocka_unit_test(test_sixteen_balls_and_chains_of_explosions_keep_the_invariants),
        cmocka_unit_test(test_the_crowd_gathers_for_a_player_who_only_launches),
        cmocka_unit_test(test_the_bot_gives_up_when_told_to),
        cmocka_unit_test(test_every_wall_is_named_and_leaves_eight_free_rows),
        cmocka_unit_test(test_each_chapter_ends_with_a_core_that_moves),
        cmocka_unit_test(
            test_the_campaign_brings_in_every_trait_one_at_a_time_and_every_fair_bonus),
        cmocka_unit_test(test_the_legend_explains_what_is_in_the_wall_and_nothing_is_cut_short),
        cmocka_unit_test(test_random_play_on_the_last_wall_keeps_the_invariants_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
