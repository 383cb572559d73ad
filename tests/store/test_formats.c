/* What each released format stored must open, whole, for ever. Never edit the fixtures: a new
 * format gets a folder of its own. */
#include "app/games.h"
#include "store/saved_run.h"
#include "store/visitors.h"
#include "support/games.h"
#include "support/scratch.h"

#define FORMAT_1 "tests/store/format-1"

static const Home HOME_1 = {{FORMAT_1}, {FORMAT_1}, {FORMAT_1 "/scores"}, {""}};

static LevelSet campaign(void)
{
    LevelSet set;
    assert_true(set_open_built_in(&set, game_find(GAMES, span_of("shooter")), SET_DEFAULT));
    return set;
}

TEST(test_format_1_settings)
{
    Settings settings;
    assert_true(settings_load(&settings, &HOME_1, &(Error){0}));
    assert_string_equal(settings.name, "Ada L");
    assert_true(settings.difficulty == DIFFICULTY_HARD && settings.scheme == SCHEME_STEER);
    assert_true(settings.color == COLOR_ON_BLACK && settings.bell && settings.fps == 20);
    assert_int_equal(bindings_command(&settings.bindings, 'q'), COMMAND_LEFT);
    assert_int_equal(bindings_command(&settings.bindings, 0xe9), COMMAND_ACTION);
}

TEST(test_format_1_scores)
{
    LevelSet set = campaign();
    const Path path = scores_path(&HOME_1, &set, DIFFICULTY_HARD);
    ScoreTable table;

    assert_true(scores_load(&table, &path, &(Error){0}));
    assert_string_equal(table.title, "shooter, campaign, hard");
    assert_int_equal(table.count, 2);
    assert_true(table.rows[0].score == 4300 && table.rows[0].level == 2);
    assert_true(table.rows[1].stat == 3 && table.rows[1].seconds == 61);
    assert_string_equal(table.rows[0].name, "Ada L");
    assert_string_equal(table.rows[0].date, "2027-01-02");
    set_close(&set);
}

TEST(test_format_1_progress_and_keyboard)
{
    static SetProgress progress;
    LevelSet set = campaign();

    assert_true(progress_load(&progress, &HOME_1, &set, &(Error){0}));
    assert_true(progress.levels[1].boss_reached && progress.levels[1].best_score == 4000);
    assert_int_equal(progress.levels[1].best_ticks, 9000);
    assert_true(progress.levels[2].reached && !progress.levels[3].reached);
    assert_int_equal(progress_load_repeat(&HOME_1).delay, 30);
    set_close(&set);
}

/* At its tick while the rules stand, and else at its level's start with its score. */
HOME_TEST(test_format_1_save)
{
    LevelSet set = campaign();
    Player player;
    SavedRun run = {0};
    Save save;

    assert_true(saves_load(&save, &HOME_1, &set, &(Error){0}));
    assert_true(save.ranked && save.start.difficulty == DIFFICULTY_HARD &&
                save.start.seed == 0xbeef);
    assert_true(save.start.carry.lives == 2 && save.start.carry.gear[1] == 1);
    assert_int_equal(save.inputs.ticks, 300);
    input_log_free(&save.inputs);

    scratch_write(home->state.text, "saves/shooter.campaign.txt",
                  scratch_read(FORMAT_1, "saves/shooter.campaign.txt"));
    player_load(&player, home, false);
    assert_true(saved_run_resume(&run, &player, &set, &(Error){0}));
    assert_int_equal(run.save.start.number, 2);
    assert_true(run.run.play->status.carry.score >= 4000);
    assert_int_equal(run.scores.rows[0].score, 4300);
    saved_run_free(&run);
    set_close(&set);
}

/* Stored names depend on the hash: of a visitor's key here, and of an outside set's path. */
TEST(test_format_1_visitor)
{
    const Path arcade = path_of(FORMAT_1);
    ArcadeLimits limits;

    assert_true(visitors_load_limits(&limits, &arcade, &(Error){0}));
    assert_true(limits.seats == 5 && limits.remembered == 0 && limits.idle_seconds == 60);
    const Home home = visitors_home(&arcade, &limits, span_of("publickey ssh-ed25519 AAAA\n"));
    assert_contains(home.state.text, "/visitors/");
}

HOME_TEST(test_progress_keeps_the_best_of_each_level)
{
    LevelSet set = campaign();
    LevelRecord records[] = {{true, true, 500, 900}, {true, false, 400, 800}, {.reached = true}};

    for (size_t i = 0; i < COUNT_OF(records); i++)
        assert_true(progress_note(home, &set, 4, false, &records[i], &(Error){0}));
    assert_true(records[2].boss_reached && records[2].best_score == 500);
    assert_int_equal(records[2].best_ticks, 800);
    set_close(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_format_1_settings),
        cmocka_unit_test(test_format_1_scores),
        cmocka_unit_test(test_format_1_progress_and_keyboard),
        IN_A_HOME(test_format_1_save),
        cmocka_unit_test(test_format_1_visitor),
        IN_A_HOME(test_progress_keeps_the_best_of_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
