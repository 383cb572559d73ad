/* Recording, resuming and scoring a run, without a terminal. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/verify.h"
#include "store/process.h"

#define BRICKS "bricks:\ndddddddddddddd\ndddddddddddddd\n"
#define WALL "game = breakout\n" BRICKS
#define PIT "game = platformer\nmap:\n.........\n.........\n.........\n.@......E\n###...###\n"

static void check_is_true(const Path *path)
{
    Replay replay;
    Error error;

    require(runs_read_strictly(&replay, GAMES, path->text, &error) &&
                verify_replay(&replay, &error),
            "line %d: %s", error.line, error.cause);
    replay_free(&replay);
}

HOME_TEST(test_every_game_resumes_at_the_same_tick_in_the_same_state)
{
    for (GameList game = GAMES; *game; game++) {
        Process first;
        Process second;
        process_open(&first, home, *game, SET_DEFAULT);
        process_open(&second, home, *game, SET_DEFAULT);
        process_begin(&first, true);
        process_play_at_random(&first, 600);
        saved_run_save(&first.saved);

        assert_true(process_resume(&second));
        assert_string_equal(second.player.notice, "");
        assert_int_equal(process_play(&second)->ticks, 600);
        assert_memory_equal(process_play(&second)->state, process_play(&first)->state,
                            (*game)->state_size);
        check_is_true(&second.saved.file.path);
        process_kill(&first);
        process_kill(&second);
    }
}

HOME_TEST(test_a_kill_at_any_tick_loses_under_a_second_and_no_death)
{
    Process process;
    int deaths = 0;

    process_open_level(&process, home, PIT);
    for (int ticks = 1; ticks < 200; ticks += 3) {
        process_begin(&process, true);
        keyboard_stroke(&process.saved.run.play->keyboard, BUTTON_RIGHT, STROKE_DOWN);
        for (int i = 0; i < ticks; i++)
            saved_run_tick(&process.saved);
        deaths = process_play(&process)->status.hits_taken;

        assert_true(process_resume(&process));
        assert_in_range(ticks - process_play(&process)->ticks, 0, TICKS_PER_SECOND - 1);
        assert_int_equal(process_play(&process)->status.hits_taken, deaths);
    }
    assert_true(deaths > 0);
    process_kill(&process);
}

HOME_TEST(test_a_level_of_over_two_hours_resumes_at_its_tick)
{
    enum { TICKS = 130 * 60 * TICKS_PER_SECOND };
    Process process;

    process_open_level(&process, home, WALL);
    process_begin(&process, true);
    for (int i = 0; i < TICKS; i++)
        saved_run_tick(&process.saved);
    saved_run_save(&process.saved);
    assert_true(process_resume(&process));
    assert_int_equal(process_play(&process)->ticks, TICKS);
    process_kill(&process);
}

HOME_TEST(test_a_minute_of_busy_plain_keys_takes_under_5_kb)
{
    Process process;
    struct stat before;
    struct stat after;

    process_open_level(&process, home, WALL);
    process_begin(&process, true);
    assert_int_equal(stat(process.saved.file.path.text, &before), 0);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        if (tick % 15 == 0)
            keyboard_stroke(&process.saved.run.play->keyboard,
                            tick % 30 ? BUTTON_LEFT : BUTTON_RIGHT, STROKE_TYPED);
        saved_run_tick(&process.saved);
    }
    assert_int_equal(stat(process.saved.file.path.text, &after), 0);
    assert_in_range(after.st_size - before.st_size, 1000, 5000);
    process_kill(&process);
}

HOME_TEST(test_a_comment_or_other_line_endings_cost_neither_the_tick_nor_the_rank)
{
    Process process;
    process_open_level(&process, home, WALL);
    process_begin(&process, true);
    process_play_until_it_scores(&process);
    saved_run_save(&process.saved);
    const int ticks = process_play(&process)->ticks;
    process_kill(&process);

    process_open_level(&process, home,
                       "# New\r\nGAME = breakout\r\ntitle = New\r\n\r\nbricks:\r\ndddddddddddddd "
                       "\r\ndddddddddddddd");
    assert_true(process_resume(&process));
    assert_int_equal(process_play(&process)->ticks, ticks);
    assert_true(process.saved.recorder.ranked);
    assert_int_equal(process_scores(&process).current_count, 1);
    process_kill(&process);
}

HOME_TEST(test_an_edited_level_goes_on_as_it_was_and_as_practice)
{
    Process process;
    RunSummary summary;
    process_open_level(&process, home, WALL);
    process_begin(&process, true);
    process_play_until_it_scores(&process);
    saved_run_save(&process.saved);
    const Carry carry = process_play(&process)->status.carry;
    process_kill(&process);

    process_open_level(&process, home, "game = breakout\nlives = 99\n" BRICKS);
    assert_true(process_resume(&process));
    assert_contains(process.player.notice, "practice");
    assert_memory_equal(&process_play(&process)->status.carry, &carry, sizeof carry);
    process_play_until_it_scores(&process);
    saved_run_save(&process.saved);
    assert_true(runs_summarise(&summary, GAMES, process.saved.file.path.text, &(Error){0}));
    assert_false(summary.status.ranked);

    /* What it had scored stays in view, as an old row. */
    const ScoreTable table = process_scores(&process);
    assert_true(table.count == 1 && table.current_count == 0 && table.rows[0].score == carry.score);
    process_kill(&process);

    process_open_level(&process, home, WALL);
    assert_true(process_resume(&process));
    assert_false(process.saved.recorder.ranked);
    process_kill(&process);
}

HOME_TEST(test_under_new_rules_the_level_starts_again_with_the_score)
{
    Game newer = *game_find(GAMES, span_of("breakout"));
    Process process;

    process_open(&process, home, &newer, SET_DEFAULT);
    process_begin(&process, true);
    process_play_until_it_scores(&process);
    saved_run_save(&process.saved);
    const int score = process_play(&process)->status.carry.score;

    newer.rules_version++;
    assert_true(process_resume(&process));
    assert_contains(process.player.notice, "rules have changed");
    assert_int_equal(process_play(&process)->ticks, 0);
    assert_int_equal(process_play(&process)->status.carry.score, score);

    const ScoreTable table = process_scores(&process);
    assert_true(table.count == 1 && table.current_count == 0);
    assert_contains(scores_format_row(&table, 0).text, "old ");
    process_kill(&process);
}

HOME_TEST(test_a_run_has_one_row_and_a_practice_run_has_none)
{
    Process process;
    process_open_level(&process, home, WALL);
    for (int ranked = 0; ranked < 2; ranked++) {
        process_begin(&process, ranked);
        for (int i = 0; i < 2; i++) {
            process_play_until_it_scores(&process);
            saved_run_save(&process.saved);
            assert_true(process_resume(&process));
        }
        assert_int_equal(process_scores(&process).count, ranked);
    }
    assert_int_equal(process_scores(&process).rows[0].score,
                     process_play(&process)->status.carry.score);
    process_kill(&process);
}

HOME_TEST(test_the_old_owner_of_a_resumed_run_stops_within_a_second_and_writes_nothing)
{
    Process old;
    Process fresh;
    process_open_level(&old, home, WALL);
    process_open_level(&fresh, home, WALL);
    process_begin(&old, true);
    assert_true(process_resume(&fresh));

    process_play_at_random(&old, TICKS_PER_SECOND);
    assert_int_equal(old.saved.save_result, SAVE_TAKEN_OVER);
    process_play_until_it_scores(&old);
    saved_run_save(&old.saved);
    assert_int_equal(process_scores(&old).count, 0);

    assert_false(saved_run_is_taken_over(&fresh.saved));
    assert_true(process_resume(&old));
    assert_int_equal(process_play(&old)->ticks, 0);
    assert_true(saved_run_is_taken_over(&fresh.saved));
    process_kill(&old);
    process_kill(&fresh);
}

HOME_TEST(test_two_runs_of_one_set_are_both_saved_and_both_score)
{
    Process both[2];

    for (int i = 0; i < 2; i++) {
        process_open_level(&both[i], home, WALL);
        process_begin(&both[i], true);
    }
    for (int i = 0; i < 2; i++) {
        process_play_until_it_scores(&both[i]);
        saved_run_save(&both[i].saved);
        assert_int_equal(both[i].saved.save_result, SAVE_DONE);
        check_is_true(&both[i].saved.file.path);
    }
    assert_int_equal(process_scores(&both[0]).count, 2);
    process_kill(&both[0]);
    process_kill(&both[1]);
}

HOME_TEST(test_a_run_adds_up_its_waves_across_a_resume)
{
    Process process;
    process_open_level(&process, home,
                       "game = shooter\nendless = yes\n[wave]\nsend = dart at ship\n");
    process_begin(&process, true);
    for (int wave = 1; wave <= 2; wave++) {
        while (run_state(&process.saved.run) == RUN_PLAYING)
            saved_run_tick(&process.saved);
        const Carry carry = process_play(&process)->status.carry;
        assert_true(saved_run_advance(&process.saved, &(Build){{0}}, &(Error){0}) &&
                    process_resume(&process));
        assert_int_equal(process.saved.run.position, wave + 1);
        assert_memory_equal(&process_play(&process)->status.carry, &carry, sizeof carry);
    }
    const RunTotals totals = run_totals(&process.saved.run);
    assert_true(totals.levels_won == 2 && totals.stats[0] == 2 && totals.ticks > 0);
    check_is_true(&process.saved.file.path);
    process_kill(&process);
}

HOME_TEST(test_a_finished_run_is_not_resumed)
{
    Process process;
    process_open_level(&process, home, PIT);
    process_begin(&process, true);
    const Path path = process.saved.file.path;
    process_finish_level(&process);

    assert_false(process_resume(&process));
    assert_false(
        saved_run_resume(&process.saved, &process.player, &process.set, &path, &(Error){0}));
    check_is_true(&path);
    process_kill(&process);
}

/* The disk fills up at each byte of a line in turn, and then has room again. */
HOME_TEST(test_after_a_full_disk_the_run_is_whole)
{
    struct rlimit unlimited;
    struct stat status;
    Process process;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &unlimited);
    process_open_level(&process, home, WALL);
    process_begin(&process, false);
    for (rlim_t room = 0; room < 80; room++) {
        assert_int_equal(stat(process.saved.file.path.text, &status), 0);
        setrlimit(RLIMIT_FSIZE,
                  &(struct rlimit){(rlim_t)status.st_size + room, unlimited.rlim_max});
        for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++)
            saved_run_tick(&process.saved);
        setrlimit(RLIMIT_FSIZE, &unlimited);
        assert_int_equal(process.saved.save_result, SAVE_FAILED);
        saved_run_save(&process.saved);
        assert_int_equal(process.saved.save_result, SAVE_DONE);
    }
    check_is_true(&process.saved.file.path);
    assert_true(process_resume(&process));
    assert_int_equal(process_play(&process)->ticks, 80 * 4 * TICKS_PER_SECOND);
    process_kill(&process);
}

/* A power cut may leave any part of the file's end, and zeros after it. */
HOME_TEST(test_a_file_that_is_cut_off_anywhere_resumes_and_stays_true)
{
    Process process;
    Bytes whole;

    process_open_level(&process, home, WALL);
    process_begin(&process, true);
    const Path path = process.saved.file.path;
    const off_t first = process.saved.file.known_size;
    process_play_at_random(&process, 330);
    assert_true(file_read(path.text, &whole, &(Error){0}));

    for (off_t size = first; size < (off_t)whole.length; size += 2) {
        assert_true(file_replace(path.text, (Span){whole.bytes, (size_t)size}, &(Error){0}));
        assert_int_equal(truncate(path.text, size + size % 3 * 20), 0);
        assert_true(process_resume(&process));
        assert_true(process.saved.recorder.ranked);
        process_play_at_random(&process, TICKS_PER_SECOND);
        check_is_true(&path);
    }
    free(whole.bytes);
    process_kill(&process);
}

HOME_TEST(test_a_run_whose_file_was_deleted_does_not_claim_to_be_saved)
{
    Process process;
    process_open_level(&process, home, WALL);
    process_begin(&process, true);
    assert_true(runs_delete(process.saved.file.path.text, &(Error){0}));
    process_play_at_random(&process, TICKS_PER_SECOND);
    assert_int_equal(process.saved.save_result, SAVE_FAILED);
    assert_contains(process.player.notice, "deleted");
    process_kill(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_every_game_resumes_at_the_same_tick_in_the_same_state),
        IN_A_HOME(test_a_kill_at_any_tick_loses_under_a_second_and_no_death),
        IN_A_HOME(test_a_level_of_over_two_hours_resumes_at_its_tick),
        IN_A_HOME(test_a_minute_of_busy_plain_keys_takes_under_5_kb),
        IN_A_HOME(test_a_comment_or_other_line_endings_cost_neither_the_tick_nor_the_rank),
        IN_A_HOME(test_an_edited_level_goes_on_as_it_was_and_as_practice),
        IN_A_HOME(test_under_new_rules_the_level_starts_again_with_the_score),
        IN_A_HOME(test_a_run_has_one_row_and_a_practice_run_has_none),
        IN_A_HOME(test_the_old_owner_of_a_resumed_run_stops_within_a_second_and_writes_nothing),
        IN_A_HOME(test_two_runs_of_one_set_are_both_saved_and_both_score),
        IN_A_HOME(test_a_run_adds_up_its_waves_across_a_resume),
        IN_A_HOME(test_a_finished_run_is_not_resumed),
        IN_A_HOME(test_after_a_full_disk_the_run_is_whole),
        IN_A_HOME(test_a_file_that_is_cut_off_anywhere_resumes_and_stays_true),
        IN_A_HOME(test_a_run_whose_file_was_deleted_does_not_claim_to_be_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
