#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/games.h"
#include "os/thread.h"
#include "store/scores.h"
#include "support/scratch.h"

#define FORMAT_1_FILE "shooter.t.easy.txt"
#define FOLDER "shooter.t.easy"

static const Edition CURRENT = {1, 5};

static ScoreTableId table_id(void)
{
    return (ScoreTableId){.game = GAMES[0], .set_key = "shooter.t"};
}

static bool enter_under(const Home *home, Edition edition, int run, int points)
{
    const Score score = {.run = (uint64_t)run,
                         .edition = edition,
                         .time = 100 + run,
                         .score = points,
                         .level = 1,
                         .date = "2027-01-02",
                         .name = "a b"};
    return scores_enter(&(ScoreTable){.id = table_id(), .heading.title = "t"}, home, &score,
                        edition, &(Error){0});
}

static bool enter(const Home *home, int run, int points)
{
    return enter_under(home, CURRENT, run, points);
}

static ScoreTable load_under(const Home *home, Edition edition)
{
    const ScoreTableId id = table_id();
    ScoreTable table;

    assert_true(scores_load(&table, home, &id, edition, &(Error){0}));
    return table;
}

static ScoreTable load(const Home *home)
{
    return load_under(home, CURRENT);
}

HOME_TEST(test_ten_are_kept_the_best_first_and_of_equals_the_earlier)
{
    for (int run = 1; run <= 14; run++)
        assert_true(enter(home, run, run % 7 * 10));

    const ScoreTable table = load(home);
    Listing files = folder_list(path_join(&home->scores, FOLDER).text);
    assert_true(table.count == 10 && files.count == 10);
    assert_true(table.rows[0].run == 6 && table.rows[1].run == 13 && table.rows[9].score == 20);
    assert_string_equal(table.rows[0].name, "a b");
    listing_free(&files);
}

HOME_TEST(test_a_run_keeps_its_best_only)
{
    assert_true(enter(home, 1, 50) && enter(home, 2, 70) && enter(home, 1, 90) &&
                enter(home, 1, 10));

    const ScoreTable table = load(home);
    assert_true(table.count == 2 && table.rows[0].score == 90 && table.rows[1].score == 70);
}

HOME_TEST(test_rows_of_earlier_rules_stay_and_take_no_place_from_new_ones)
{
    const Edition newer = {2, 5};

    scratch_write(home->scores.text, FORMAT_1_FILE, "row = 1 9000 1 0 0 2027-01-01 x\n");
    assert_true(enter(home, 2, 1));
    for (int run = 3; run <= 14; run++)
        assert_true(enter_under(home, newer, run, run));

    const ScoreTable table = load_under(home, newer);
    assert_true(table.current_count == 10 && table.count == 12);
    assert_true(table.rows[0].score == 14 && table.rows[10].score == 9000 &&
                table.rows[11].score == 1);
    assert_contains(scores_format_row(&table, 9).text, "10. a b");
    assert_contains(scores_format_row(&table, 10).text, "old x");
}

HOME_TEST(test_a_row_names_its_ship_and_one_of_format_1_has_none)
{
    const Score score = {
        2, 0, CURRENT, .score = 50, .level = 8, .character = 2, .date = "2027-01-02"};
    ScoreTable table = {.id = table_id(), .heading.title = "t"};

    scratch_write(home->scores.text, FORMAT_1_FILE, "row = 1 40 3 0 0 2027-01-01 x\n");
    assert_null(strstr(scores_format_row((ScoreTable[]){load(home)}, -1).text, "ship"));
    assert_true(scores_enter(&table, home, &score, CURRENT, &(Error){0}));
    table = load(home);
    assert_contains(scores_format_row(&table, -1).text, "score ship   level  date");
    assert_contains(scores_format_row(&table, 0).text, "   50 Kestrel    8  2027");
    assert_contains(scores_format_row(&table, 1).text, "   40            3  2027");
}

HOME_TEST(test_a_format_1_table_is_read_with_the_new_rows_and_never_changed)
{
    const char *text =
        "row = 1 5 1 0 0 2027-01-01 x\nrow = 2 9\n\xff junk\nrow = 4 6 1 0 0 2027-01-01 y\n";
    int count;

    scratch_write(home->scores.text, FORMAT_1_FILE, text);
    assert_true(enter(home, 3, 7) && enter(home, 1, 8));
    assert_true(load(home).count == 3 && load(home).rows[0].run == 1);
    assert_string_equal(scratch_read(home->scores.text, FORMAT_1_FILE), text);
    free(scores_list(home, GAMES, &count));
    assert_int_equal(count, 1);
}

HOME_TEST(test_a_newer_format_is_left_alone_with_a_message)
{
    const char *text = "format = 3\nrow = 1 5 1 0 0 2027-01-01 x\n";
    const char *name = FOLDER "/0000000000000001.txt";
    const ScoreTableId id = table_id();
    ScoreTable table;
    Error error;

    scratch_write(home->scores.text, name, text);
    assert_false(enter(home, 1, 7));
    assert_false(scores_load(&table, home, &id, CURRENT, &error));
    assert_contains(error.cause, "newer");
    assert_int_equal(table.count, 0);
    assert_string_equal(scratch_read(home->scores.text, name), text);
}

HOME_TEST(test_fifty_processes_at_once_leave_exactly_the_best_ten)
{
    int gate[2];
    int status;

    assert_int_equal(pipe(gate), 0);
    for (int run = 1; run <= 50; run++) {
        if (fork() == 0) {
            char byte;
            close(gate[1]);
            _exit(read(gate[0], &byte, 1) != 0 || !enter(home, run, run));
        }
    }
    close(gate[1]);
    close(gate[0]);
    while (wait(&status) > 0)
        assert_int_equal(status, 0);

    const ScoreTable table = load(home);
    assert_int_equal(table.count, 10);
    for (int row = 0; row < 10; row++)
        assert_int_equal(table.rows[row].score, 50 - row);
}

HOME_TEST(test_a_kill_in_mid_write_damages_nothing)
{
    for (int run = 1; run <= 10; run++)
        assert_true(enter(home, run, run));

    thread_finish_background();
    const pid_t writer = fork();
    if (writer == 0) {
        /* The kernel kills it at the 100th byte. */
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        _exit(enter(home, 10, 11));
    }
    int status;
    waitpid(writer, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_true(load(home).count == 10 && load(home).rows[0].score == 10);
    assert_true(enter(home, 12, 12));
    assert_int_equal(load(home).rows[0].score, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_ten_are_kept_the_best_first_and_of_equals_the_earlier),
        IN_A_HOME(test_a_run_keeps_its_best_only),
        IN_A_HOME(test_rows_of_earlier_rules_stay_and_take_no_place_from_new_ones),
        IN_A_HOME(test_a_row_names_its_ship_and_one_of_format_1_has_none),
        IN_A_HOME(test_a_format_1_table_is_read_with_the_new_rows_and_never_changed),
        IN_A_HOME(test_a_newer_format_is_left_alone_with_a_message),
        IN_A_HOME(test_fifty_processes_at_once_leave_exactly_the_best_ten),
        IN_A_HOME(test_a_kill_in_mid_write_damages_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
