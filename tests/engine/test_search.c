/* The search, on a game in which each nudge moves a token one place along a line. */
#include "engine/search.h"
#include "support/check.h"

enum { HUGE_STATE = 12 << 20 };

typedef struct {
    int goal, pit; /* places; the pit is a dead end */
    int rated, reports;
    bool by_time; /* the same place at a later time is a new position */
} Puzzle;

static void start(void *state, const Level *level, const Start *how)
{
    (void)level;
    (void)how;
    *(int *)state = 0;
}

static void tick(void *state, const Level *level, Input input)
{
    (void)level;
    if (input.x.pace == PACE_STEP)
        *(int *)state += input.x.direction;
}

static Status status(const void *state)
{
    return (Status){.stats[0] = *(const int *)state};
}

static const Game LINE = {
    .state_size = sizeof(int), .start = start, .tick = tick, .status = status};

static Rating rate(void *context, const Play *play)
{
    Puzzle *puzzle = context;
    const int at = play->status.stats[0];
    const Verdict verdict = at == puzzle->goal  ? VERDICT_GOAL
                            : at == puzzle->pit ? VERDICT_DEAD_END
                                                : VERDICT_OPEN;

    puzzle->rated++;
    return (Rating){verdict, (float)abs(puzzle->goal - at),
                    (uint64_t)(at + 100000) * 1000000 +
                        (uint64_t)(puzzle->by_time ? play->ticks : 0)};
}

static Search search_for(Puzzle *puzzle, int budget)
{
    return (Search){.moves = ".lr", .rate = rate, .context = puzzle, .budget = budget};
}

/* Returns the place at which the search left the play. */
static int run(const Game *game, const Search *search, Plan *plan, bool should_find)
{
    const Level level = {0};
    Play *play = play_new(game, &level, &(Start){0});
    require(play, "out of memory");
    const bool found = search_run(search, play, plan);
    const int place = play->status.stats[0];

    free(play);
    assert_int_equal(found, should_find);
    return place;
}

TEST(test_the_way_to_the_goal_is_appended_and_played)
{
    Puzzle puzzle = {.goal = 3, .pit = -9};
    const Search search = search_for(&puzzle, 100);
    Plan plan = {2, "AA"};

    assert_int_equal(run(&LINE, &search, &plan, true), 3);
    assert_string_equal(plan.moves, "AArrr");
    assert_int_equal(plan.length, 5);
}

TEST(test_without_a_way_it_goes_as_near_as_it_can_and_spends_only_its_budget)
{
    Puzzle puzzle = {.goal = 9, .pit = 5};
    const Search search = search_for(&puzzle, 200);
    Plan plan = {0};

    assert_int_equal(run(&LINE, &search, &plan, false), 4);
    assert_int_equal(puzzle.rated, 200);
}

static bool stays_right_of_the_start(void *context, const Play *play, Move move)
{
    (void)context;
    return move != MOVE_NUDGE_LEFT || play->status.stats[0] > 0;
}

TEST(test_a_place_is_tried_once_and_only_with_the_moves_allowed)
{
    Puzzle puzzle = {.goal = -2, .pit = 4};
    Search search = search_for(&puzzle, 1000);
    Plan plan = {0};

    search.allows = stays_right_of_the_start;
    run(&LINE, &search, &plan, false);
    assert_in_range(puzzle.rated, 4, 15);
}

TEST(test_a_price_on_presses_makes_it_sit_still)
{
    Puzzle puzzle = {.goal = 5, .pit = -9, .by_time = true};
    Search search = search_for(&puzzle, 60);
    Plan plan = {0};

    search.press_cost = 2;
    assert_int_equal(run(&LINE, &search, &plan, false), 0);
}

TEST(test_a_full_frontier_keeps_its_better_half)
{
    Game bulky = LINE;
    Puzzle puzzle = {.goal = 6, .pit = -9, .by_time = true};
    const Search search = search_for(&puzzle, 100);
    Plan plan = {0};

    bulky.state_size = HUGE_STATE;
    assert_int_equal(run(&bulky, &search, &plan, true), 6);
    assert_int_equal(plan.length, 6);
}

TEST(test_a_plan_never_overflows)
{
    Puzzle puzzle = {.goal = 9, .pit = -9};
    const Search search = search_for(&puzzle, 100);
    Plan plan = {.length = PLAN_MAX_BEATS - 2};

    assert_int_equal(run(&LINE, &search, &plan, false), 2);
    assert_int_equal(plan.length, PLAN_MAX_BEATS);
}

static bool give_up(void *context, int percent)
{
    Puzzle *puzzle = context;
    assert_in_range(percent, 0, 100);
    puzzle->reports++;
    return false;
}

TEST(test_the_caller_can_give_up)
{
    Puzzle puzzle = {.goal = 9, .pit = 5};
    Search search = search_for(&puzzle, 100000);
    Plan plan = {0};

    search.progress = (ProgressHook){give_up, &puzzle};
    run(&LINE, &search, &plan, false);
    assert_int_equal(puzzle.reports, 1);
    assert_true(puzzle.rated < 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_way_to_the_goal_is_appended_and_played),
        cmocka_unit_test(test_without_a_way_it_goes_as_near_as_it_can_and_spends_only_its_budget),
        cmocka_unit_test(test_a_place_is_tried_once_and_only_with_the_moves_allowed),
        cmocka_unit_test(test_a_price_on_presses_makes_it_sit_still),
        cmocka_unit_test(test_a_full_frontier_keeps_its_better_half),
        cmocka_unit_test(test_a_plan_never_overflows),
        cmocka_unit_test(test_the_caller_can_give_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
