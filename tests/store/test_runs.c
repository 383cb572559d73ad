/* Listing and pruning the folder of runs. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#include "store/process.h"

#define SHORT "game = platformer\nmap:\n.....\n.....\n.....\n.@E..\n#####\n"

/* Files are dated by hand, because many are made within one tick of the file system's clock. */
static Path play(Process *process, bool ranked, bool finish, int age_seconds)
{
    const struct timespec then = {2000000000 - age_seconds, 0};

    process_begin(process, ranked);
    if (finish)
        process_finish_level(process);
    assert_int_equal(
        utimensat(AT_FDCWD, process->saved.file.path.text, (struct timespec[]){then, then}, 0), 0);
    return process->saved.file.path;
}

HOME_TEST(test_runs_are_listed_newest_first_and_a_copy_is_practice)
{
    Process process;

    process_open_level(&process, home, SHORT);
    play(&process, true, false, 30);
    const Path won = play(&process, true, true, 20);
    play(&process, false, false, 10);
    scratch_write(runs_folder(home).text, "copy.txt",
                  scratch_read(runs_folder(home).text, path_name(won.text)));
    scratch_write(runs_folder(home).text, "notes.txt", "hello\n");

    RunList list = runs_list(home, GAMES);
    const RunSummary *runs = list.runs;
    assert_true(list.count == 4 && list.unreadable == 1);
    assert_true(!runs[0].status.ranked && runs[0].status.outcome == OUTCOME_PLAYING);
    assert_true(runs[1].status.ranked && runs[1].status.outcome == OUTCOME_WON &&
                runs[1].status.score > 0);
    assert_true(runs[2].status.ranked && runs[2].status.outcome == OUTCOME_PLAYING);
    assert_true(runs[3].is_copy && !runs[3].status.ranked);
    runs_list_free(&list);
    process_kill(&process);
}

HOME_TEST(test_pruning_keeps_the_protected_and_the_latest_hundred_others)
{
    Process process;
    Path in_table[SCORES_KEPT];
    Path latest[RUNS_KEPT];

    process_open_level(&process, home, SHORT);
    for (int i = 0; i < SCORES_KEPT; i++)
        in_table[i] = play(&process, true, true, 1000);
    const Path beaten = play(&process, true, true, 1000);
    const Path unfinished = play(&process, true, false, 1000);
    const Path marked = play(&process, false, true, 1000);
    const Path abandoned = play(&process, false, false, 1000);
    for (int i = 0; i < RUNS_KEPT; i++)
        latest[i] = play(&process, false, i % 2, i);
    assert_true(runs_set_kept(marked.text, true, &(Error){0}));

    runs_prune(home, GAMES);
    assert_false(path_exists(beaten.text) || path_exists(abandoned.text));
    assert_true(path_exists(unfinished.text) && path_exists(marked.text));
    for (int i = 0; i < RUNS_KEPT; i++)
        assert_true(path_exists(latest[i].text) && path_exists(in_table[i % SCORES_KEPT].text));

    /* Without its row, the first still holds the level's record. */
    const Path elsewhere = path_join(&home->state, "elsewhere");
    assert_int_equal(rename(home->scores.text, elsewhere.text), 0);
    runs_prune(home, GAMES);
    assert_true(path_exists(in_table[0].text) && !path_exists(in_table[1].text));
    process_kill(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_runs_are_listed_newest_first_and_a_copy_is_practice),
        IN_A_HOME(test_pruning_keeps_the_protected_and_the_latest_hundred_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
