/* The level key "medals", and which result earns which. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "engine/medals.h"
#include "support/check.h"

static const char RUN[] = "map:\n....\n.@.E\n####\nend\n";
static const char WALL[] = "bricks:\ndddddddddddddd\nend\n";

static Level *load(const char *game, const char *keys, const char *rest, Error *error)
{
    char text[256];

    snprintf(text, sizeof text, "game = %s\n%s\n%s", game, keys, rest);

    const Source source = source_of("level.txt", span_of(text));
    const Source library = source_of("", span_of(""));
    return level_load(game_find(GAMES, span_of(game)), &source, &library, error);
}

TEST(test_a_time_earns_a_medal_if_it_is_shown_as_that_time_or_less)
{
    Level *level = load("platformer", "medals = 40 30.5 20.01 10", RUN, &(Error){0});
    const Medals *medals = &level->medals[DIFFICULTY_HARD];

    assert_int_equal(medal_for(medals, true, 2401), MEDAL_NONE);
    assert_int_equal(medal_for(medals, true, 2400), MEDAL_BRONZE);
    assert_int_equal(medal_for(medals, true, 1830), MEDAL_SILVER);
    assert_string_equal(time_text(1201, true).text, "0:20.01");
    assert_int_equal(medal_for(medals, true, 1201), MEDAL_GOLD);
    assert_int_equal(medal_for(medals, true, 1202), MEDAL_SILVER);
    assert_int_equal(medal_for(medals, true, 600), MEDAL_BOT);
    free(level);
}

TEST(test_a_difficulty_has_its_own_scores_and_the_fourth_medal_is_optional)
{
    Level *level = load("breakout", "Medals = HARD 5 6 7\nmedals = 10 20 30", WALL, &(Error){0});

    assert_int_equal(medal_for(&level->medals[DIFFICULTY_EASY], false, 9), MEDAL_NONE);
    assert_int_equal(medal_for(&level->medals[DIFFICULTY_EASY], false, 20), MEDAL_SILVER);
    assert_int_equal(medal_for(&level->medals[DIFFICULTY_HARD], false, SCORE_MAX), MEDAL_GOLD);
    assert_int_equal(medal_for(&level->medals[DIFFICULTY_HARD], false, 6), MEDAL_SILVER);
    assert_int_equal(medal_after(&level->medals[DIFFICULTY_HARD], MEDAL_GOLD), MEDAL_NONE);
    free(level);
}

TEST(test_a_bad_line_is_named_with_its_cause)
{
    const char *const cases[][2] = {
        {"medals = 10 20 30", "silver must need less time than bronze"},
        {"medals = 30 20", "give the seconds for bronze, silver and gold"},
        {"medals = 5 4 3 2 1", "four medals at most"},
        {"medals = norml 3 2 1", "normal"},
        {"medals = 0:45 0:40 0:30", "seconds"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(load("platformer", cases[i][0], RUN, &error));
        assert_int_equal(error.line, 2);
        require(strstr(error.cause, cases[i][1]), "%s gave: %s", cases[i][0], error.cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_time_earns_a_medal_if_it_is_shown_as_that_time_or_less),
        cmocka_unit_test(test_a_difficulty_has_its_own_scores_and_the_fourth_medal_is_optional),
        cmocka_unit_test(test_a_bad_line_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
