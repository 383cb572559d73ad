/* Saving, resuming and scoring, without a terminal. */
#include <unistd.h>

#include "app/games.h"
#include "base/random.h"
#include "store/saved_run.h"
#include "support/games.h"
#include "support/scratch.h"

static const char WALL[] = "game = breakout\nbricks:\ndddddddddddddd\ndddddddddddddd\n";

typedef struct {
    Player player;
    LevelSet set;
    SavedRun run;
} Process;

static void open_process(Process *process, const Home *home, const Game *game, const char *path)
{
    Error error;
    *process = (Process){0};
    player_load(&process->player, home, false);
    assert_true(game ? set_open_built_in(&process->set, game, path)
                     : set_open_path(&process->set, GAMES, path, &error));
}

static void close_process(Process *process)
{
    saved_run_free(&process->run);
    set_close(&process->set);
}

static void begin(Process *process, bool ranked)
{
    const Start start = usual_start(7);
    assert_true(saved_run_begin(&process->run, &process->player, &process->set, &start, ranked,
                                &(Error){0}));
}

static bool resume(Process *process)
{
    return saved_run_resume(&process->run, &process->player, &process->set, &(Error){0});
}

static void play_at_random(SavedRun *run, int ticks)
{
    Random random = random_seeded(3, 0);

    while (ticks-- > 0 && run_state(&run->run) == RUN_PLAYING) {
        if (random_percent(&random, 10))
            keyboard_stroke(&run->run.play->keyboard, (Button)random_int(&random, 0, BUTTON_ACTION),
                            STROKE_TYPED);
        else if (random_percent(&random, 2))
            keyboard_point(&run->run.play->keyboard, random_int(&random, 0, 57), 18);
        run_tick(&run->run);
    }
}

static void play_until_it_scores(SavedRun *run)
{
    const int score = run->run.play->status.carry.score;
    while (run->run.play->status.carry.score == score && run_state(&run->run) == RUN_PLAYING) {
        keyboard_stroke(&run->run.play->keyboard, BUTTON_ACTION, STROKE_TYPED);
        run_tick(&run->run);
    }
    assert_true(run->run.play->status.carry.score > score);
}

static ScoreTable scores_of(const Process *process)
{
    const Path path = scores_path(&process->player.home, &process->set, DIFFICULTY_NORMAL);
    ScoreTable table;
    assert_true(scores_load(&table, &path, &(Error){0}));
    return table;
}

static void open_wall(Process *process, const Home *home, const char *text)
{
    open_process(process, home, NULL, scratch_write(home->state.text, "wall.txt", text).text);
}

HOME_TEST(test_every_game_resumes_at_the_same_tick_in_the_same_state)
{
    for (GameList game = GAMES; *game; game++) {
        Process first;
        Process second;
        open_process(&first, home, *game, SET_DEFAULT);
        open_process(&second, home, *game, SET_DEFAULT);
        begin(&first, true);
        play_at_random(&first.run, 600);
        saved_run_save(&first.run);

        assert_true(resume(&second));
        assert_string_equal(second.player.notice, "");
        assert_int_equal(second.run.run.play->ticks, 600);
        assert_memory_equal(second.run.run.play->state, first.run.run.play->state,
                            (*game)->state_size);
        close_process(&first);
        close_process(&second);
    }
}

HOME_TEST(test_a_changed_level_starts_again_and_its_score_is_in_the_table)
{
    Process process;
    open_wall(&process, home, WALL);
    begin(&process, true);
    play_until_it_scores(&process.run);
    saved_run_save(&process.run);
    const int score = process.run.run.play->status.carry.score;
    close_process(&process);

    open_wall(&process, home,
              "game = breakout\r\n\r\nbricks:\r\ndddddddddddddd \r\ndddddddddddddd");
    assert_true(resume(&process));
    assert_int_equal(process.run.run.play->status.carry.score, score);
    assert_int_equal(unlink(scores_path(home, &process.set, DIFFICULTY_NORMAL).text), 0);
    close_process(&process);

    open_wall(&process, home, "game = breakout\nbricks:\nddd\n");
    assert_true(resume(&process));
    assert_contains(process.player.notice, "starts again");
    assert_int_equal(process.run.run.play->ticks, 0);
    assert_int_equal(scores_of(&process).rows[0].score, score);
    close_process(&process);
}

HOME_TEST(test_a_run_has_one_row_and_a_practice_run_has_none)
{
    Process process;
    open_wall(&process, home, WALL);
    for (int ranked = 0; ranked < 2; ranked++) {
        begin(&process, ranked);
        for (int i = 0; i < 2; i++) {
            play_until_it_scores(&process.run);
            saved_run_save(&process.run);
            assert_true(resume(&process));
        }
        assert_int_equal(scores_of(&process).count, ranked);
    }
    assert_int_equal(scores_of(&process).rows[0].score, process.run.run.play->status.carry.score);
    saved_run_end(&process.run);
    assert_false(resume(&process));
    close_process(&process);
}

HOME_TEST(test_a_process_whose_run_was_resumed_elsewhere_neither_saves_nor_scores)
{
    Process old;
    Process fresh;
    open_wall(&old, home, WALL);
    open_wall(&fresh, home, WALL);
    begin(&old, true);
    assert_true(resume(&fresh));
    saved_run_end(&fresh.run);
    begin(&fresh, true);

    play_until_it_scores(&old.run);
    saved_run_end(&old.run);
    assert_contains(old.player.notice, "resumed elsewhere");
    assert_int_equal(scores_of(&old).count, 0);
    const uint64_t run = fresh.run.save.run;
    assert_true(resume(&fresh));
    assert_int_equal(fresh.run.save.run, run);
    close_process(&old);
    close_process(&fresh);
}

HOME_TEST(test_an_older_run_still_scores_but_leaves_the_newer_ones_save)
{
    Process old;
    Process fresh;
    open_wall(&old, home, WALL);
    open_wall(&fresh, home, WALL);
    begin(&old, true);
    begin(&fresh, true);

    play_until_it_scores(&old.run);
    saved_run_end(&old.run);
    assert_int_equal(scores_of(&old).count, 1);
    assert_true(resume(&fresh));
    assert_int_equal(fresh.run.run.play->ticks, 0);
    close_process(&old);
    close_process(&fresh);
}

HOME_TEST(test_each_endless_wave_is_a_level_with_a_save_at_its_start)
{
    const Path path = scratch_write(home->state.text, "waves.txt",
                                    "game = shooter\nendless = yes\n[wave]\nsend = dart at ship\n");
    Process process;
    open_process(&process, home, NULL, path.text);
    begin(&process, true);
    while (run_state(&process.run.run) == RUN_PLAYING)
        run_tick(&process.run.run);
    const Carry carry = process.run.run.play->status.carry;

    assert_int_equal(run_state(&process.run.run), RUN_LEVEL_WON);
    assert_true(saved_run_advance(&process.run, &(Error){0}));
    assert_true(resume(&process));
    assert_int_equal(process.run.save.start.number, 2);
    assert_true(carry.score > 0);
    assert_memory_equal(&process.run.run.play->status.carry, &carry, sizeof carry);
    close_process(&process);
}

HOME_TEST(test_a_damaged_save_keeps_its_level_and_its_damaged_line)
{
    const char *name = "saves/breakout.campaign.txt";
    Process process;

    scratch_write(
        home->state.text, name,
        "run = 5\nlevel = 3\nscore = 900\nlives = 2\ninputs = 1*9 0*zz\nlives = x\nhash = 1\n");
    open_process(&process, home, game_find(GAMES, span_of("breakout")), SET_DEFAULT);
    assert_true(resume(&process));
    assert_int_equal(process.run.save.start.number, 3);
    assert_int_equal(process.run.run.play->status.carry.score, 900);
    assert_contains(scratch_read(home->state.text, name), "inputs = 1*9 0*zz\n");

    /* And that line spoils no later save. */
    process.player.notice[0] = '\0';
    play_at_random(&process.run, 50);
    saved_run_save(&process.run);
    assert_true(resume(&process));
    assert_string_equal(process.player.notice, "");
    assert_int_equal(process.run.run.play->ticks, 50);
    close_process(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_every_game_resumes_at_the_same_tick_in_the_same_state),
        IN_A_HOME(test_a_changed_level_starts_again_and_its_score_is_in_the_table),
        IN_A_HOME(test_a_run_has_one_row_and_a_practice_run_has_none),
        IN_A_HOME(test_a_process_whose_run_was_resumed_elsewhere_neither_saves_nor_scores),
        IN_A_HOME(test_an_older_run_still_scores_but_leaves_the_newer_ones_save),
        IN_A_HOME(test_each_endless_wave_is_a_level_with_a_save_at_its_start),
        IN_A_HOME(test_a_damaged_save_keeps_its_level_and_its_damaged_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
