/* Every built-in level, on every difficulty, is finished by the plan that its bot found. After a
 * change to the rules or the levels, `make solutions` finds them again. */
#include "app/games.h"
#include "engine/medals.h"
#include "engine/playback.h"
#include "solutions/results.h"
#include "store/catalog.h"
#include "store/solutions.h"
#include "support/check.h"

static void check_solution(const LevelSet *set, const Start *start)
{
    InputLog inputs = {0};
    Playback playback = {0};
    Error error;
    Level *level = set_load(set, start->number, &error);

    require(level, "%s:%d: %s", error.file, error.line, error.cause);
    solutions_find(set, start, &inputs);
    assert_true(playback_open(&playback, set->game, level, start, &inputs));
    playback_seek(&playback, inputs.ticks);
    require(play_is_proof(playback.play), "%s on %s has no solution that works; run make solutions",
            set_source(set, start->number)->name, DIFFICULTY_NAMES[start->difficulty]);
    playback_close(&playback);
    input_log_free(&inputs);
}

static void check_set(const LevelSet *set)
{
    for (int number = 1; number <= set->count; number++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const Start start = solutions_start(number, (Difficulty)difficulty);
            check_solution(set, &start);
        }
    }
}

TEST(test_every_level_is_finished_with_all_its_goals)
{
    Catalog catalog;

    for (GameList game = GAMES; *game; game++) {
        catalog_fill(&catalog, *game, GAMES, NULL);
        for (int i = 0; i < catalog.count && catalog.entries[i].origin == ORIGIN_BUILT_IN; i++) {
            LevelSet set;
            assert_true(set_open_built_in(&set, *game, catalog.entries[i].name));
            check_set(&set);
            set_close(&set);
        }
        catalog_free(&catalog);
    }
}

TEST(test_no_result_changes_without_the_rules_version)
{
    for (GameList game = GAMES; *game; game++) {
        char *stored = results_stored(*game);
        char *now = results_compute(*game);
        const Span change = results_unversioned_change(stored, now);

        require(change.length == 0,
                "the %s's rules have changed: raise its rules_version and run make results\n%.*s",
                (*game)->name, (int)change.length, change.start);
        require(strcmp(stored, now) == 0, "%s is out of date: run make results",
                results_path(*game).text);
        free(now);
        free(stored);
    }
}

TEST(test_a_new_case_or_version_may_change_a_result)
{
#define RESULTS(rules, name, score)                                                                \
    "#\nrules = " rules "\nset 1 easy = " name "123456789abcdef 7 " score "\n"
    const char *before = RESULTS("1", "0", "120");

    assert_int_equal(results_unversioned_change(before, before).length, 0);
    assert_int_equal(results_unversioned_change(before, RESULTS("2", "0", "12")).length, 0);
    assert_int_equal(results_unversioned_change(before, RESULTS("1", "f", "12")).length, 0);
    assert_int_not_equal(results_unversioned_change(before, RESULTS("1", "0", "12")).length, 0);
}

static void check_ghost(const LevelSet *set, const Start *start)
{
    InputLog inputs = {0};
    Playback playback = {0};
    Level *level = set_load(set, start->number, &(Error){0});

    solutions_find(set, start, &inputs);
    assert_true(level && playback_open(&playback, set->game, level, start, &inputs));
    playback_seek(&playback, inputs.ticks);

    const Play *play = playback.play;
    const bool timed = play->level->timed;
    require(play->status.outcome == OUTCOME_WON &&
                medal_for(&play->level->medals[start->difficulty], timed,
                          timed ? play_timer(play) : play->status.carry.score) == MEDAL_BOT,
            "%s on %s has no ghost that earns its medals; run make medals",
            set_source(set, start->number)->name, DIFFICULTY_NAMES[start->difficulty]);
    playback_close(&playback);
    input_log_free(&inputs);
}

TEST(test_every_medal_of_the_campaigns_is_won_by_its_ghost)
{
    for (GameList game = GAMES; *game; game++) {
        LevelSet set;
        assert_true(set_open_built_in(&set, *game, SET_DEFAULT));
        for (int number = 1; number <= set.count; number++) {
            for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
                const Start start = solutions_trial_start(number, (Difficulty)difficulty);
                check_ghost(&set, &start);
            }
        }
        set_close(&set);
    }
}

TEST(test_no_campaign_level_has_a_legend_that_is_cut_off)
{
    for (GameList game = GAMES; *game; game++) {
        LevelSet set;
        assert_true(set_open_built_in(&set, *game, SET_DEFAULT));
        for (int number = 1; number <= set.count; number++) {
            Level *level = set_load(&set, number, &(Error){0});
            Legend legend = {0};

            (*game)->legend(level, &legend);
            require(!legend.has_cut_a_meaning, "%s", set_source(&set, number)->name);
            free(level);
        }
        set_close(&set);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_level_is_finished_with_all_its_goals),
        cmocka_unit_test(test_no_result_changes_without_the_rules_version),
        cmocka_unit_test(test_a_new_case_or_version_may_change_a_result),
        cmocka_unit_test(test_every_medal_of_the_campaigns_is_won_by_its_ghost),
        cmocka_unit_test(test_no_campaign_level_has_a_legend_that_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
