/* Checking, packing and handing on a set, from the shell. */

#include "support/scratch.h"
#include "terminal/scenario.h"

#define WALL "game = breakout\nauthor = Ann\nhint = Aim.\nbricks:\ndd\n"
#define MAP "game = platformer\nmap:\n@.E\n###\n"
#define INSTALLED "data/cellcade/levels/"

/* Runs a script in the test's folder, with the program as `cellcade`. Valid until the next call. */
static const char *output_of(const Home *home, int status, const char *script)
{
    static char output[4096];
    Terminal *terminal = run_to_exit(
        (TerminalSetup){
            .program = "sh",
            .home = home->state.text,
            .arguments = {"-c", "cellcade() { \"$CELLCADE\" \"$@\"; }; cd; eval \"$0\"", script}},
        status);

    output[0] = '\0';
    text_append(output, sizeof output, "%s", terminal_output(terminal));
    terminal_close(terminal);
    return output;
}

#define PRINTS(status, script, text)                                                               \
    do {                                                                                           \
        const char *output = output_of(home, status, script);                                      \
        assert_contains(output, text);                                                             \
    } while (0)

HOME_TEST(test_a_packed_set_is_listed_and_played_by_its_name)
{
    scratch_write(home->state.text, "mine/1.txt", WALL);
    scratch_write(home->state.text, "mine/2.txt", WALL);
    PRINTS(0, "cellcade --pack mine", "title = mine\r\nauthor = Ann\r\n");

    scratch_write(home->state.text, "mine/set.txt", "[set]\ntitle = Quay\nblurb = Two walls.\n");
    scratch_write(home->state.text, INSTALLED "README.txt", "Sets go here.\n");
    PRINTS(0, "cellcade --pack mine >" INSTALLED "gift.txt && cellcade --list",
           "gift.txt\r\n      Quay, by Ann\r\n      Two walls.\r\n");
    PRINTS(0, "cellcade --list | grep -c README || :", "0");
    PRINTS(0, "cellcade --check --levels gift", "gift.txt, level 2: ok");

    Terminal *terminal = terminal_open(
        &(TerminalSetup){.home = home->state.text, .arguments = {"--levels", "gift"}});
    await(terminal, "Quay by Ann ...");
    press_and_await(terminal, DOWN, "Two walls.");
    press_and_await(terminal, " ", "Level sets");
    await(terminal, "> Quay");
    await(terminal, "Two walls.");
    finish(terminal);
}

HOME_TEST(test_a_set_with_an_error_is_not_packed)
{
    scratch_write(home->state.text, "mine/1.txt", WALL "d~\n");
    PRINTS(0, "cellcade --pack mine >out || test ! -s out", "mine/1.txt:6:2: unknown brick");
}

HOME_TEST(test_a_set_is_not_packed_into_its_own_folder)
{
    scratch_write(home->state.text, "mine/1.txt", WALL);
    PRINTS(0, "cellcade --pack mine >mine/all.txt || test ! -s mine/all.txt", "set's own folder");
}

HOME_TEST(test_checking_and_playing_agree_on_a_folder)
{
    scratch_write(home->state.text, "mine/1.txt", WALL);
    scratch_write(home->state.text, "mine/README.txt", "My walls.\n");
    scratch_write(home->state.text, "mine/2.lvl", WALL);
    PRINTS(0, "cellcade --check mine", "README.txt: not a level");
    PRINTS(0, "cellcade --check mine", "2.lvl: warning: this level is not played");

    const Path folder = path_join(&home->state, "mine");
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.home = home->state.text, .arguments = {"--levels", folder.text}});
    await(terminal, "Only *.txt files are played");
    finish(terminal);

    scratch_write(home->state.text, "mine/3.txt", MAP);
    PRINTS(1, "cellcade --check mine", "3.txt:1:1: a platformer level among breakout levels");
    PRINTS(1, "cellcade --levels mine", "3.txt:1:1: a platformer level among breakout levels");
}

HOME_TEST(test_files_that_play_out_of_their_numbered_order_warn)
{
    scratch_write(home->state.text, "mine/wall2.txt", WALL);
    scratch_write(home->state.text, "mine/wall10.txt", WALL);
    PRINTS(0, "cellcade --check mine", "wall2.txt: warning: this is played after wall10.txt");
}

HOME_TEST(test_a_title_that_is_cut_off_warns)
{
    scratch_write(home->state.text, "set.txt",
                  "[set]\ntitle = The harbour and its seven lighthouses\n[level]\n" WALL);
    PRINTS(0, "cellcade --check set.txt", "set.txt:2:40: warning: 'title' is cut off");
}

HOME_TEST(test_the_folder_of_installed_sets_may_mix_games)
{
    scratch_write(home->state.text, INSTALLED "a.txt", WALL);
    scratch_write(home->state.text, INSTALLED "b.txt", MAP);
    PRINTS(0, "cellcade --check " INSTALLED, "b.txt: ok");
}

HOME_TEST(test_a_game_may_be_named_with_the_paths_to_check)
{
    scratch_write(home->state.text, "wall.txt", WALL);
    PRINTS(0, "cellcade breakout --check wall.txt", "wall.txt: ok");
    PRINTS(1, "cellcade shooter --check wall.txt", "holds breakout levels, not shooter");
}

HOME_TEST(test_a_folder_that_links_to_itself_is_checked_once)
{
    scratch_write(home->state.text, "mine/1.txt", WALL);
    assert_string_equal(
        output_of(home, 0, "ln -s . mine/a; ln -s ../mine mine/b.txt; cellcade --check mine"),
        "mine/1.txt: ok, breakout \"\"\r\n");
}

HOME_TEST(test_all_errors_are_printed_and_only_they_fail_the_check)
{
    scratch_write(home->state.text, "two.txt", "game = breakout\nsped = 1\nlifes = 2\nbricks:\nd");
    scratch_write(home->state.text, "slip.txt", "game = breakout\nbricks:\ndK\n");
    PRINTS(1, "cellcade --check two.txt", "'speed'?\r\ntwo.txt:3:1: unknown key 'lifes'");
    PRINTS(0, "cellcade --check slip.txt", "slip.txt:3:2: warning: a key");
}

HOME_TEST(test_a_boss_without_hit_points_fails_the_check_but_packs_and_plays)
{
    const Path file = scratch_write(home->state.text, "mine/1.txt",
                                    "game = shooter\n[boss crab]\npath = pace\nsprite:\n(oo)\nend\n"
                                    "[wave]\nboss = crab\n");

    PRINTS(1, "cellcade --check mine", "1.txt:2:2: the boss 'crab' has no 'hp'");
    PRINTS(0, "cellcade --check mine 2>&1 | grep -c ': ok' | sed s/^/passed:/", "passed:0");
    PRINTS(0, "cellcade --pack mine >out", "1.txt:2:2: warning: the boss");

    Terminal *terminal = terminal_open(
        &(TerminalSetup){.home = home->state.text, .arguments = {"--levels", file.text}});
    begin_play(terminal);
    terminal_close(terminal);
}

/* The wall of fire soon ends the search. */
HOME_TEST(test_a_proof_names_a_line_and_column_of_the_file)
{
    scratch_write(home->state.text, "set.txt",
                  "[set]\n[level]\ngame = platformer\nblaze = 15\nmap:\n##\n..\n@.\n##\nend\n"
                  "map:\n####\n..#.\n..#E\n####\n");
    PRINTS(1, "cellcade --prove set.txt 2>/dev/null", "set.txt:14:2: not proved");
}

HOME_TEST(test_the_last_of_many_levels_is_on_the_map_and_open)
{
    output_of(home, 0,
              "i=0; while [ $((i += 1)) -le 600 ]; do "
              "printf '[level]\\ngame = breakout\\ntitle = No. %d\\nbricks:\\nd\\n' $i; "
              "done >many.txt");

    const Path path = path_join(&home->state, "many.txt");
    Terminal *terminal = terminal_open(
        &(TerminalSetup){.home = home->state.text, .arguments = {"--levels", path.text}});
    await(terminal, "Level set");
    choose_row(terminal, "Map");
    await(terminal, "No. 2");
    press_and_await(terminal, "\033[F", "No. 600");
    press_and_await(terminal, " ", "SCORE");
    await(terminal, "No. 600");
    finish(terminal);
}

HOME_TEST(test_packing_warns_as_a_check_does_and_says_how_to_give_a_title)
{
    scratch_write(home->state.text, "mine/2.txt", WALL);
    scratch_write(home->state.text, "mine/10.txt", WALL);
    scratch_write(home->state.text, "mine/README.txt", "My walls.\n");
    PRINTS(0, "cellcade --pack mine >out", "2.txt: warning: this is played after 10.txt");
    PRINTS(0, "cellcade --pack mine >out", "a set.txt");
    PRINTS(0, "head -c 13 out", "# A level set");
}

HOME_TEST(test_help_and_errors_say_where_sets_go_and_how_to_edit)
{
    scratch_write(home->state.text, "my.txt", WALL);
    PRINTS(0, "cellcade --help", "data/cellcade/levels");
    PRINTS(1, "cellcade --levels hills", "data/cellcade/levels");
    PRINTS(2, "cellcade my.txt", "--edit");
}

HOME_TEST(test_a_comment_after_a_value_and_a_word_for_medals_are_explained)
{
    scratch_write(home->state.text, "a.txt", "par = 20 # secs\n" MAP);
    PRINTS(1, "cellcade --check a.txt", "a comment needs a line of its own");
    scratch_write(home->state.text, "a.txt", "drops = ball # one\n" WALL);
    PRINTS(1, "cellcade --check a.txt", "a comment needs a line of its own");
    scratch_write(home->state.text, "a.txt", "medals = abc\n" MAP);
    PRINTS(1, "cellcade --check a.txt", "give the seconds for bronze");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_packed_set_is_listed_and_played_by_its_name),
        IN_A_HOME(test_a_set_with_an_error_is_not_packed),
        IN_A_HOME(test_a_set_is_not_packed_into_its_own_folder),
        IN_A_HOME(test_checking_and_playing_agree_on_a_folder),
        IN_A_HOME(test_files_that_play_out_of_their_numbered_order_warn),
        IN_A_HOME(test_a_title_that_is_cut_off_warns),
        IN_A_HOME(test_the_folder_of_installed_sets_may_mix_games),
        IN_A_HOME(test_a_game_may_be_named_with_the_paths_to_check),
        IN_A_HOME(test_a_folder_that_links_to_itself_is_checked_once),
        IN_A_HOME(test_all_errors_are_printed_and_only_they_fail_the_check),
        IN_A_HOME(test_a_boss_without_hit_points_fails_the_check_but_packs_and_plays),
        IN_A_HOME(test_a_proof_names_a_line_and_column_of_the_file),
        IN_A_HOME(test_the_last_of_many_levels_is_on_the_map_and_open),
        IN_A_HOME(test_packing_warns_as_a_check_does_and_says_how_to_give_a_title),
        IN_A_HOME(test_help_and_errors_say_where_sets_go_and_how_to_edit),
        IN_A_HOME(test_a_comment_after_a_value_and_a_word_for_medals_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
