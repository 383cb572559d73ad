/* What a record, an unlocked level and a run belong to. */
#include <stdio.h>

#include "store/process.h"
#include "store/progress.h"

#define LEVEL(title, runway)                                                                       \
    "game = platformer\ntitle = " title "\nmap:\n...........\n...........\n...........\n" runway   \
    "\n###########\n"

static SetProgress progress;

static Path write_set(const Home *home)
{
    scratch_write(home->levels.text, "mine/2.txt", LEVEL("Two", ".@...E....."));
    scratch_write(home->levels.text, "mine/3.txt", LEVEL("Three", ".@.......E."));
    return path_folder(
        scratch_write(home->levels.text, "mine/1.txt", LEVEL("One", ".@E........")).text);
}

static void load_progress(const Process *process, Difficulty difficulty)
{
    SetIndex index;

    memset(&progress, 0, sizeof progress);
    assert_true(set_index_build(&index, &process->set, &(Error){0}));
    assert_true(progress_load(
        &progress, &(ProgressQuery){&process->player.home, &process->set, &index, difficulty},
        &(Error){0}));
    set_index_free(&index);
}

/* Wins the first level, and stops at the start of the second. */
static Path play_the_set(const Home *home, bool ranked)
{
    const Path folder = write_set(home);
    Process process;

    process_open(&process, home, NULL, folder.text);
    process_begin(&process, ranked);
    process_finish_level(&process);
    process_kill(&process);
    return folder;
}

static void reopen(Process *process, const Home *home, const Path *folder)
{
    process_open(process, home, NULL, folder->text);
    load_progress(process, DIFFICULTY_NORMAL);
}

HOME_TEST(test_a_record_belongs_to_one_difficulty)
{
    const Path folder = play_the_set(home, true);
    Process process;

    reopen(&process, home, &folder);
    assert_true(progress.levels[1].best.ticks > 0 && !progress.levels[1].best.is_old);
    assert_true(path_exists(runs_path(&home->state, progress.levels[1].best.run).text));
    load_progress(&process, DIFFICULTY_HARD);
    assert_true(progress.levels[1].best.ticks == 0 && progress.levels[2].reached);
    process_kill(&process);
}

HOME_TEST(test_practice_unlocks_levels_but_sets_no_record)
{
    const Path folder = play_the_set(home, false);
    Process process;

    reopen(&process, home, &folder);
    assert_true(progress.levels[1].best.ticks == 0);
    assert_true(progress.levels[2].reached && !progress.levels[3].reached);
    process_kill(&process);
}

HOME_TEST(test_only_a_better_attempt_replaces_a_record)
{
    const Path folder = play_the_set(home, true);
    Process process;

    reopen(&process, home, &folder);
    const LevelRecord first = progress.levels[1].best;
    process_begin(&process, true);
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        saved_run_tick(&process.saved);
    process_finish_level(&process);
    assert_int_equal(process.saved.record.run, first.run);
    assert_int_equal(process.saved.record.ticks, first.ticks);
    process_kill(&process);
}

HOME_TEST(test_a_record_under_other_rules_is_shown_as_old)
{
    const Path folder = play_the_set(home, true);
    Process process;

    process_open(&process, home, NULL, folder.text);
    Game newer = *process.set.game;
    newer.rules_version++;
    process.set.game = &newer;
    load_progress(&process, DIFFICULTY_NORMAL);
    assert_true(progress.levels[1].best.ticks > 0 && progress.levels[1].best.is_old);
    process_kill(&process);
}

HOME_TEST(test_an_edit_ends_a_record_but_the_level_stays_unlocked)
{
    const Path folder = play_the_set(home, true);
    Process process;

    scratch_write(folder.text, "1.txt", "# Only a comment.\n" LEVEL("One", ".@E........"));
    reopen(&process, home, &folder);
    assert_true(progress.levels[1].best.ticks > 0);
    process_kill(&process);

    scratch_write(folder.text, "1.txt", LEVEL("One", ".@.E......."));
    scratch_write(folder.text, "2.txt", LEVEL("Two", ".@....E...."));
    reopen(&process, home, &folder);
    assert_true(progress.levels[1].best.ticks == 0 && progress.levels[2].reached);
    process_kill(&process);
}

HOME_TEST(test_a_new_first_level_inherits_nothing_and_the_run_follows_its_level)
{
    const Path folder = play_the_set(home, true);
    Process process;

    scratch_write(folder.text, "0.txt", LEVEL("Zero", ".@......E.."));
    reopen(&process, home, &folder);
    assert_true(progress.levels[1].best.ticks == 0 && progress.levels[2].best.ticks > 0);
    assert_true(progress.levels[3].reached && !progress.levels[4].reached);

    assert_true(process_resume(&process));
    assert_string_equal(process.saved.run.level->title, "Two");
    process_finish_level(&process);
    assert_string_equal(process.saved.run.level->title, "Three");
    process_kill(&process);
}

HOME_TEST(test_a_renamed_folder_keeps_its_run_its_rank_its_scores_and_its_progress)
{
    const Path folder = play_the_set(home, true);
    const Path moved = path_join(&home->state, "moved");
    Process process;

    assert_int_equal(rename(folder.text, moved.text), 0);
    reopen(&process, home, &moved);
    assert_true(progress.levels[1].best.ticks > 0 && progress.levels[2].reached);
    assert_true(process_resume(&process) && process.saved.recorder.ranked);
    assert_int_equal(process.saved.run.position, 2);
    assert_int_equal(process_scores(&process).current_count, 1);
    process_kill(&process);

    /* Another set in the old place is a stranger. */
    scratch_write(folder.text, "1.txt", LEVEL("One", ".@.....E..."));
    reopen(&process, home, &folder);
    assert_false(progress.levels[1].reached || process_resume(&process));
    process_kill(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_record_belongs_to_one_difficulty),
        IN_A_HOME(test_practice_unlocks_levels_but_sets_no_record),
        IN_A_HOME(test_only_a_better_attempt_replaces_a_record),
        IN_A_HOME(test_a_record_under_other_rules_is_shown_as_old),
        IN_A_HOME(test_an_edit_ends_a_record_but_the_level_stays_unlocked),
        IN_A_HOME(test_a_new_first_level_inherits_nothing_and_the_run_follows_its_level),
        IN_A_HOME(test_a_renamed_folder_keeps_its_run_its_rank_its_scores_and_its_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
