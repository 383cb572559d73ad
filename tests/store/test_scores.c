#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/scores.h"
#include "support/scratch.h"

static bool enter(const Path *path, int run, int points)
{
    const Score score = {(uint64_t)run, points, 1, .date = "2027-01-02", .name = "a b"};
    return scores_enter(&(ScoreTable){.title = "t"}, path, &score, &(Error){0});
}

static ScoreTable load(const Path *path)
{
    ScoreTable table;
    assert_true(scores_load(&table, path, &(Error){0}));
    return table;
}

HOME_TEST(test_ten_are_kept_the_best_first_and_of_equals_the_earlier)
{
    const Path path = path_join(&home->scores, "t.txt");
    for (int run = 1; run <= 14; run++)
        assert_true(enter(&path, run, run % 7 * 10));

    const ScoreTable table = load(&path);
    assert_int_equal(table.count, 10);
    assert_true(table.rows[0].run == 6 && table.rows[1].run == 13 && table.rows[9].score == 20);
    assert_string_equal(table.rows[0].name, "a b");
}

HOME_TEST(test_a_run_keeps_its_best_only)
{
    const Path path = path_join(&home->scores, "t.txt");
    assert_true(enter(&path, 1, 50) && enter(&path, 2, 70) && enter(&path, 1, 90));
    assert_true(enter(&path, 1, 10));

    const ScoreTable table = load(&path);
    assert_true(table.count == 2 && table.rows[0].score == 90 && table.rows[1].score == 70);
}

HOME_TEST(test_a_damaged_line_is_skipped_and_left_in_place)
{
    const Path path = scratch_write(home->scores.text, "t.txt",
                                    "row = 1 5 1 0 0 2027-01-01 x\nrow = 2 9\n\xff junk\n");
    assert_true(enter(&path, 3, 7));
    assert_int_equal(load(&path).count, 2);
    assert_contains(scratch_read(home->scores.text, "t.txt"), "row = 2 9\n\xff junk\n");
}

HOME_TEST(test_a_newer_format_is_left_alone_with_a_message)
{
    const char *text = "format = 2\nrow = 1 5 1 0 0 2027-01-01 x\n";
    const Path path = scratch_write(home->scores.text, "t.txt", text);
    ScoreTable table;
    Error error;

    assert_false(enter(&path, 3, 7));
    assert_false(scores_load(&table, &path, &error));
    assert_contains(error.cause, "newer");
    assert_int_equal(table.count, 0);
    assert_string_equal(scratch_read(home->scores.text, "t.txt"), text);
}

/* Ten to a table, so that every one of the fifty must be there. */
HOME_TEST(test_fifty_processes_at_once_lose_no_score)
{
    int gate[2];
    int status;

    assert_int_equal(pipe(gate), 0);
    for (int run = 0; run < 50; run++) {
        if (fork() == 0) {
            const Path path = path_join(&home->scores, "%d.txt", run % 5);
            char byte;
            close(gate[1]);
            _exit(read(gate[0], &byte, 1) != 0 || !enter(&path, run + 1, run + 1));
        }
    }
    close(gate[1]);
    close(gate[0]);
    while (wait(&status) > 0)
        assert_int_equal(status, 0);
    for (int i = 0; i < 5; i++) {
        const Path path = path_join(&home->scores, "%d.txt", i);
        assert_int_equal(load(&path).count, 10);
    }
}

HOME_TEST(test_a_kill_in_mid_write_damages_nothing)
{
    const Path path = path_join(&home->scores, "t.txt");
    for (int run = 1; run <= 10; run++)
        assert_true(enter(&path, run, run));

    const pid_t writer = fork();
    if (writer == 0) {
        /* The kernel kills it at the 200th byte. */
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){200, 200});
        _exit(enter(&path, 11, 11));
    }
    int status;
    waitpid(writer, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_true(load(&path).count == 10 && load(&path).rows[0].score == 10);
    assert_true(enter(&path, 12, 12));
    assert_int_equal(load(&path).rows[0].score, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_ten_are_kept_the_best_first_and_of_equals_the_earlier),
        IN_A_HOME(test_a_run_keeps_its_best_only),
        IN_A_HOME(test_a_damaged_line_is_skipped_and_left_in_place),
        IN_A_HOME(test_a_newer_format_is_left_alone_with_a_message),
        IN_A_HOME(test_fifty_processes_at_once_lose_no_score),
        IN_A_HOME(test_a_kill_in_mid_write_damages_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
