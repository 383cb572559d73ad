/* The pace and the difficulty of the breakout's campaign and gauntlet, for the ordinary player on
 * normal. */
#include "games/breakout/breakout.h"
#include "games/breakout/rules/state.h"
#include "playtest/player.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"

enum { WALL_COUNT = 40, WALLS_PER_CHAPTER = 8, TRIES = 24, IDLE_TRIES = 8, GAUNTLET_RUNS = 24 };

/* Sums over all tries of a wall, on plain keys unless the name says otherwise. */
typedef struct {
    int cleared, cleared_ticks, cleared_points, deaths, key_up_deaths;
    int bricks, strikes;
    int longest_stall_ticks;
} Tally;

static Tally tallies[WALL_COUNT];

/* The try in progress. It compares bricks, and does not trust the rules' own count of a stall. */
static struct {
    Wall wall;
    int stall_ticks, longest_stall_ticks, strikes;
} watched;

static void watch(const Play *play)
{
    const BreakoutState *state = (const BreakoutState *)play->state;
    bool harmed = false;

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        harmed |= state->wall.bricks[slot].hits_left < watched.wall.bricks[slot].hits_left;
    watched.wall = state->wall;
    watched.stall_ticks =
        harmed || state->phase != BREAKOUT_PHASE_RALLY ? 0 : watched.stall_ticks + 1;
    watched.longest_stall_ticks = max_int(watched.longest_stall_ticks, watched.stall_ticks);
    watched.strikes = state->assist.strikes;
}

static Level *load_wall(int number)
{
    LevelSet set;
    Error error;

    assert_true(set_open_built_in(&set, &BREAKOUT, SET_DEFAULT));
    Level *level = set_load(&set, number, &error);
    set_close(&set);
    assert_non_null(level);
    return level;
}

static Start start_of(int number, int seed)
{
    return (Start){.seed = (uint32_t)seed, .number = number, .difficulty = DIFFICULTY_NORMAL};
}

static void try_wall(const Level *level, const Start *start, Tally *tally)
{
    memset(&watched, 0, sizeof watched);
    const Attempt attempt = player_attempt(&BREAKOUT, level, start, (Setup){.watcher = watch});

    tally->cleared += attempt.cleared;
    tally->cleared_ticks += attempt.cleared ? attempt.ticks : 0;
    tally->cleared_points += attempt.cleared ? attempt.carry.score : 0;
    tally->deaths += attempt.deaths;
    tally->key_up_deaths += player_attempt(&BREAKOUT, level, start, (Setup){.key_up = true}).deaths;
    tally->bricks += watched.wall.initial.bricks;
    tally->strikes += watched.strikes;
    tally->longest_stall_ticks = max_int(tally->longest_stall_ticks, watched.longest_stall_ticks);
}

static int play_campaign(void **unused)
{
    (void)unused;
    for (int number = 1; number <= WALL_COUNT; number++) {
        Level *level = load_wall(number);
        for (int seed = 1; seed <= TRIES; seed++) {
            const Start start = start_of(number, seed);
            try_wall(level, &start, &tallies[number - 1]);
        }
        free(level);
    }
    return 0;
}

static int mean_ticks(const Tally *tally)
{
    return tally->cleared_ticks / max_int(tally->cleared, 1);
}

TEST(test_the_first_wall_takes_under_40_seconds_and_the_median_wall_under_60)
{
    int quick_walls = 0;

    for (int i = 0; i < WALL_COUNT; i++)
        quick_walls += mean_ticks(&tallies[i]) < 60 * TICKS_PER_SECOND;
    assert_in_range(mean_ticks(&tallies[0]), 1, 40 * TICKS_PER_SECOND - 1);
    assert_in_range(quick_walls, WALL_COUNT / 2 + 1, WALL_COUNT);
}

TEST(test_no_rally_goes_six_seconds_without_harming_a_brick)
{
    for (int i = 0; i < WALL_COUNT; i++)
        require(tallies[i].longest_stall_ticks <= 6 * TICKS_PER_SECOND, "wall %d: %d ticks", i + 1,
                tallies[i].longest_stall_ticks);
}

TEST(test_arcs_take_less_than_a_fifth_of_any_wall)
{
    for (int i = 0; i < WALL_COUNT; i++)
        require(5 * tallies[i].strikes < tallies[i].bricks, "wall %d: %d of %d bricks", i + 1,
                tallies[i].strikes, tallies[i].bricks);
}

TEST(test_every_wall_is_cleared_eight_times_in_ten)
{
    for (int i = 0; i < WALL_COUNT; i++)
        require(10 * tallies[i].cleared >= 8 * TRIES, "wall %d: %d", i + 1, tallies[i].cleared);
}

TEST(test_each_chapter_costs_more_lives_than_the_one_before)
{
    int before = -1;

    for (int first = 0; first < WALL_COUNT; first += WALLS_PER_CHAPTER) {
        int deaths = 0;
        for (int i = first; i < first + WALLS_PER_CHAPTER; i++)
            deaths += tallies[i].deaths;
        require(deaths > before, "from wall %d: %d after %d", first + 1, deaths, before);
        before = deaths;
    }
}

TEST(test_plain_keys_cost_at_most_a_quarter_more_lives_than_key_up)
{
    int plain = 0;
    int key_up = 0;

    for (int i = 0; i < WALL_COUNT; i++) {
        plain += tallies[i].deaths;
        key_up += tallies[i].key_up_deaths;
    }
    assert_in_range(4 * plain, 0, 5 * key_up);
}

TEST(test_in_a_trial_the_bot_saves_a_third_of_the_time_and_scores_a_fifth_more)
{
    static Proof proof;

    for (int number = 1; number <= WALL_COUNT; number += WALLS_PER_CHAPTER + 1) {
        const Tally *ordinary = &tallies[number - 1];
        Start start = start_of(number, 1);
        Level *level = load_wall(number);

        start.trial = true;
        BREAKOUT.prove(level, &start, (ProgressHook){0}, &proof);
        Play *play = only_play(&BREAKOUT, level, start);
        while (play_follow(play, &proof.plan))
            continue;
        assert_int_equal(play->status.outcome, OUTCOME_WON);
        assert_in_range(play->ticks - play->status.untimed_ticks, 0, mean_ticks(ordinary) * 2 / 3);
        assert_in_range(play->status.carry.score,
                        ordinary->cleared_points / ordinary->cleared * 6 / 5, SCORE_MAX);
    }
}

TEST(test_a_paddle_that_never_moves_seldom_clears_a_wall)
{
    for (int number = 1; number <= WALL_COUNT; number++) {
        int cleared = 0;

        for (int seed = 1; seed <= IDLE_TRIES; seed++) {
            Play *play = only_play(&BREAKOUT, load_wall(number), start_of(number, seed));
            while (play->status.outcome == OUTCOME_PLAYING)
                play_apply_input(play, (Input){.action = true});
            cleared += play->status.outcome == OUTCOME_WON;
        }
        require(4 * cleared <= IDLE_TRIES, "wall %d: %d times", number, cleared);
    }
}

TEST(test_no_rally_in_the_gauntlet_goes_six_seconds_without_harming_a_brick)
{
    LevelSet set;
    Error error;

    assert_true(set_open_built_in(&set, &BREAKOUT, SET_GAUNTLET));
    for (int seed = 1; seed <= GAUNTLET_RUNS; seed++) {
        Start start = start_of(1, seed);

        set_generate_from(&set, start.seed, seed % (TWIST_COUNT + 1));
        for (; start.number <= set.count; start.number++) {
            Level *level = set_load(&set, start.number, &error);
            const Offer offer = gauntlet_offer(BREAKOUT.gauntlet, &start, &(Status){0});

            memset(&watched, 0, sizeof watched);
            assert_false(
                player_attempt(&BREAKOUT, level, &start, (Setup){.watcher = watch}).gave_up);
            assert_in_range(watched.longest_stall_ticks, 1, 6 * TICKS_PER_SECOND);
            start.build.counts[offer.upgrades[0]]++;
            free(level);
        }
    }
    set_close(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_first_wall_takes_under_40_seconds_and_the_median_wall_under_60),
        cmocka_unit_test(test_no_rally_goes_six_seconds_without_harming_a_brick),
        cmocka_unit_test(test_arcs_take_less_than_a_fifth_of_any_wall),
        cmocka_unit_test(test_every_wall_is_cleared_eight_times_in_ten),
        cmocka_unit_test(test_each_chapter_costs_more_lives_than_the_one_before),
        cmocka_unit_test(test_plain_keys_cost_at_most_a_quarter_more_lives_than_key_up),
        cmocka_unit_test(test_in_a_trial_the_bot_saves_a_third_of_the_time_and_scores_a_fifth_more),
        cmocka_unit_test(test_a_paddle_that_never_moves_seldom_clears_a_wall),
        cmocka_unit_test(test_no_rally_in_the_gauntlet_goes_six_seconds_without_harming_a_brick),
    };
    return cmocka_run_group_tests(tests, play_campaign, NULL);
}
