/* No run is ever lost: other runs, other terminals, kills, silence and locks. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/scratch.h"
#include "terminal/scenario.h"

/* Chasing plants, and no way out. */
#define PLANTS                                                                                     \
    "game = platformer\nmap:\n"                                                                    \
    "..............................\n..............................\n............................" \
    "..\n"                                                                                         \
    ".E.....p.......@.......p......\n##############################\n"

#define OPEN(home, ...)                                                                            \
    terminal_open(&(TerminalSetup){.arguments = {__VA_ARGS__}, .home = (home)->state.text})

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* How often `--runs --json` prints this. */
static int count_in_runs(const Home *home, const char *part)
{
    Terminal *terminal = run_to_exit(
        (TerminalSetup){.arguments = {"--runs", "--json"}, .home = home->state.text}, 0);
    const int count = count_in(terminal_output(terminal), part);

    terminal_close(terminal);
    return count;
}

static bool has_scored(Terminal *terminal, const void *context)
{
    (void)context;
    return shown_score(terminal) > 0;
}

/* Leaves an unfinished ranked run of the breakout, and gives the words that name it on a card. */
static void leave_a_run(const Home *home, char words[32])
{
    Terminal *terminal = OPEN(home, "breakout");

    begin_play(terminal);
    terminal_send(terminal, " ");
    insist(terminal, terminal_wait(terminal, has_scored, NULL), "a score");
    press_and_await(terminal, "p", "Your game is saved");
    snprintf(words, 32, "wall 1, score %d,", shown_score(terminal));
    finish(terminal);
}

static void start_with(Terminal *terminal, const char *card, const char *key)
{
    await(terminal, card);
    press_and_await(terminal, key, "SCORE");
    await_gone(terminal, "Esc menu");
    finish(terminal);
}

HOME_TEST(test_starting_anything_leaves_a_ranked_run_alone)
{
    char words[32];

    leave_a_run(home, words);
    start_with(OPEN(home, "breakout", "--start", "3"), "Saved run", " ");
    start_with(OPEN(home, "breakout", "--seed", "7"), "Saved run", " ");

    Terminal *terminal = OPEN(home, "breakout", "--demo");
    await(terminal, "DEMO");
    press_and_await(terminal, " ", words);
    await(terminal, "Practice");
    choose_row(terminal, "Map");
    choose_row(terminal, " 3 Toadstool");
    await(terminal, "Wall 3");
    finish(terminal);

    start_with(OPEN(home, "breakout"), words, "n");
    assert_int_equal(count_in_runs(home, "\"ranked\": true, \"finished\": false"), 3);
    assert_int_equal(count_in_runs(home, "\"kind\": \"trial\""), 1);

    terminal = OPEN(home, "breakout");
    choose_row(terminal, "Runs");
    await(terminal, "the latest 100 are kept");
    press_and_await(terminal, "\033[F ", words);
    choose_row(terminal, "Resume");
    await(terminal, "READY");
    assert_true(shown_score(terminal) > 0);
    finish(terminal);
}

HOME_TEST(test_a_run_is_deleted_only_after_a_question)
{
    char words[32];

    leave_a_run(home, words);
    Terminal *terminal = OPEN(home, NULL);
    choose_row(terminal, "Runs");
    await(terminal, "unfinished");
    press_and_await(terminal, "\033[3~", "Delete this run");
    terminal_send(terminal, " ");
    await_gone(terminal, "Delete this run");
    assert_int_equal(count_in_runs(home, "\"file\""), 1);

    terminal_send(terminal, " ");
    choose_row(terminal, "Mark to keep");
    await(terminal, "unfinished*");
    terminal_send(terminal, " ");
    choose_row(terminal, "Delete");
    choose_row(terminal, "Yes");
    await(terminal, "No runs yet");
    finish(terminal);
}

HOME_TEST(test_a_run_that_is_resumed_elsewhere_stops_and_can_be_taken_back)
{
    Terminal *first =
        play_calm(SUBJECTS, (TerminalSetup){.home = home->state.text, .traits.mute = true});
    Terminal *second = OPEN(home, "--levels", SUBJECTS->calm);

    await(second, "Resume");
    press_and_await(second, " ", "READY");
    press_and_await(second, "p", "PAUSED");
    await(first, "resumed");
    insist(first, !terminal_shows(first, "is saved"), "no promise of a save");

    press_and_await(first, "t", "READY");
    press_and_await(second, "p", "resumed");
    finish(second);
    finish(first);
    assert_int_equal(count_in_runs(home, "\"file\""), 1);
}

HOME_TEST(test_sigkill_does_not_give_back_a_life)
{
    const Path level = scratch_write(home->state.text, "plants.txt", PLANTS);
    Terminal *terminal = OPEN(home, "--levels", level.text);

    begin_play(terminal);
    await(terminal, "LIVES 4");
    terminal_signal(terminal, SIGKILL);
    terminal_wait_for_exit(terminal);
    terminal_close(terminal);

    terminal = OPEN(home, "--levels", level.text);
    await(terminal, "Resume");
    press_and_await(terminal, " ", "READY");
    await(terminal, "LIVES 4");
    finish(terminal);
}

HOME_TEST(test_silence_in_a_multiplexer_pauses_once_before_the_last_life)
{
    Terminal *terminal =
        terminal_open(&(TerminalSetup){.arguments = {"--levels", SUBJECTS[2].brief},
                                       .environment = {"ZELLIJ=0"},
                                       .home = home->state.text});

    begin_play(terminal);
    await(terminal, "No key came");
    await(terminal, "LIVES 1");
    continue_play(terminal);
    await(terminal, "GAME OVER");
    finish(terminal);

    terminal = run_to_exit(
        (TerminalSetup){.program = "sh",
                        .arguments = {"-c", "\"$CELLCADE\" --verify ~/state/cellcade/runs/*"},
                        .home = home->state.text},
        0);
    assert_contains(terminal_output(terminal), "pauses for silence: 1");
    terminal_close(terminal);
}

HOME_TEST(test_locks_that_others_hold_delay_nothing)
{
    static const char *const LOCKS[] = {"state/cellcade/scores/.lock",
                                        "state/cellcade/progress/.lock",
                                        "state/cellcade/runs/.lock", "config/cellcade/.lock"};
    int held[COUNT_OF(LOCKS)];

    for (size_t i = 0; i < COUNT_OF(LOCKS); i++) {
        held[i] = open(scratch_write(home->state.text, LOCKS[i], "").text, O_RDWR);
        assert_int_equal(fcntl(held[i], F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    }
    Terminal *terminal = OPEN(home, "--levels", SUBJECTS[0].brief);
    begin_play(terminal);
    play_to_the_end(terminal);
    finish(terminal);

    terminal = run_to_exit(
        (TerminalSetup){.arguments = {"--scores", "--json"}, .home = home->state.text}, 0);
    assert_contains(
        terminal_output(terminal),
        "\"game\": \"shooter\", \"set\": \"shooter\", \"difficulty\": \"normal\", \"rank\": 1");
    terminal_close(terminal);
    for (size_t i = 0; i < COUNT_OF(LOCKS); i++)
        close(held[i]);
}

HOME_TEST(test_the_game_over_card_has_the_whole_runs_figures)
{
    const char *level = "game = platformer\nmap:\n......\n......\n......\n.@oE..\n######\n";

    scratch_write(home->state.text, "set/1.txt", level);
    const Path set = path_folder(scratch_write(home->state.text, "set/2.txt", level).text);
    Terminal *terminal = OPEN(home, "--levels", set.text, "--keys", "steer");

    begin_play(terminal);
    press_and_await(terminal, RIGHT, "Play the next");
    terminal_send(terminal, " ");
    await_gone(terminal, "Play the next");
    press_and_await(terminal, RIGHT, "YOU WIN");
    await(terminal, "CLEARED 2 levels");
    await(terminal, "COINS 2");
    finish(terminal);
}

HOME_TEST(test_the_start_card_warns_before_an_edit_costs_a_run_its_rank)
{
    const Path level = scratch_write(home->state.text, "wall.txt",
                                     "game = breakout\ntitle = Before\nbricks:\nd\n");

    start_with(OPEN(home, "--levels", level.text), "press Space", " ");
    scratch_write(home->state.text, "wall.txt", "game = breakout\ntitle = After\nbricks:\ndd\n");
    Terminal *terminal = OPEN(home, "--levels", level.text);
    await(terminal, "Resume makes the run practice");
    press_and_await(terminal, DOWN, "Before");
    finish(terminal);
    assert_int_equal(count_in_runs(home, "\"ranked\": true"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_starting_anything_leaves_a_ranked_run_alone),
        IN_A_HOME(test_a_run_is_deleted_only_after_a_question),
        IN_A_HOME(test_a_run_that_is_resumed_elsewhere_stops_and_can_be_taken_back),
        IN_A_HOME(test_sigkill_does_not_give_back_a_life),
        IN_A_HOME(test_silence_in_a_multiplexer_pauses_once_before_the_last_life),
        IN_A_HOME(test_locks_that_others_hold_delay_nothing),
        IN_A_HOME(test_the_game_over_card_has_the_whole_runs_figures),
        IN_A_HOME(test_the_start_card_warns_before_an_edit_costs_a_run_its_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
