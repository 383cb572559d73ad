/* The difficulty of the shooter's campaign, for the ordinary player on plain keys. */
#include <stdlib.h>

#include "games/shooter/shooter.h"
#include "playtest/player.h"
#include "store/sets.h"
#include "support/check.h"

enum { TRIES = 12 };

typedef struct {
    int cleared, deaths;
} Tally;

static Tally try_stage(int number, Difficulty difficulty)
{
    LevelSet set;
    Tally tally = {0};

    assert_true(set_open_built_in(&set, &SHOOTER, SET_DEFAULT));
    Level *level = set_load(&set, number, &(Error){0});
    assert_non_null(level);
    for (uint32_t seed = 1; seed <= TRIES; seed++) {
        const Start start = {.seed = seed, .number = number, .difficulty = difficulty};
        const Attempt attempt = player_attempt(&SHOOTER, level, &start, (Setup){0});
        tally.cleared += attempt.cleared;
        tally.deaths += attempt.deaths;
    }
    free(level);
    set_close(&set);
    return tally;
}

/* Two stages are counted together, because a few tries cannot tell neighbours apart. */
TEST(test_even_on_hard_the_first_stages_are_cleared_and_later_ones_cost_more_lives)
{
    const Tally first = try_stage(1, DIFFICULTY_HARD);
    const Tally second = try_stage(2, DIFFICULTY_HARD);
    const int middle = try_stage(4, DIFFICULTY_HARD).deaths + try_stage(5, DIFFICULTY_HARD).deaths;
    const int end = try_stage(7, DIFFICULTY_HARD).deaths + try_stage(8, DIFFICULTY_HARD).deaths;

    assert_true(10 * first.cleared >= 9 * TRIES && 10 * second.cleared >= 8 * TRIES);
    assert_true(first.deaths + second.deaths < middle && middle < end);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_even_on_hard_the_first_stages_are_cleared_and_later_ones_cost_more_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
