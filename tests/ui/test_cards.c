/* What opens and closes the cards. */
#include "os/locale.h"
#include "ui/scenes/play.h"
#include "ui/ui_rig.h"

#define CALM "tests/terminal/levels/calm/platformer.txt"
#define BRIEF "tests/terminal/levels/brief/platformer.txt"

/* Delay and interval: X11, GNOME, macOS, and a quick setting. */
static const int REPEATS[][2] = {{660, 40}, {500, 30}, {500, 83}, {200, 20}};

static Ui *play(const Home *home, const char *level)
{
    Ui *ui = ui_rig_open_level(home, "", false, level);

    ui_rig_tap(ui_rig_shows("Resume") ? "n" : " ");
    return ui;
}

HOME_TEST(test_a_held_key_keeps_the_card_that_it_opened)
{
    const char *const cases[][2] = {
        {"p", "PAUSED"}, {"q", "PAUSED"}, {"\033", "PAUSED"}, {"?", "Help 1/"}};

    for (size_t r = 0; r < COUNT_OF(REPEATS); r++) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            const Ui *ui = play(home, CALM);
            ui_rig_hold(cases[i][0], REPEATS[r][0], REPEATS[r][1], 2000);
            ui_rig_expect(cases[i][1]);
            assert_false(ui->quit);
            ui_rig_close();
        }
    }
}

HOME_TEST(test_a_held_key_does_not_reopen_the_card_that_it_closed)
{
    play(home, CALM);
    ui_rig_tap("p");
    ui_rig_hold("p", 660, 40, 2000);
    ui_rig_expect_no("PAUSED");
    ui_rig_close();
}

HOME_TEST(test_a_key_held_into_game_over_does_nothing_there)
{
    const char *const keys[] = {" ", DOWN};

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        play(home, BRIEF);
        ui_rig_hold(keys[i], 500, 30, 30000);
        ui_rig_expect("> Play again");
        ui_rig_close();
    }
}

HOME_TEST(test_a_first_game_is_two_keys_away_and_is_not_the_daily)
{
    const Ui *ui = ui_rig_open(home, "", false);

    ui_rig_tap(" ");
    ui_rig_tap(" ");
    assert_int_equal(((const PlayScene *)ui->top)->saved.run.kind, RUN_CAMPAIGN);
    ui_rig_expect("SCORE");
    ui_rig_close();
    ui_rig_open(home, "", false);
    ui_rig_expect("> Daily");
    ui_rig_close();
}

HOME_TEST(test_a_held_space_goes_one_page_deep)
{
    play(home, CALM);
    ui_rig_tap("p");
    ui_rig_tap("m");
    ui_rig_seek("Runs");
    ui_rig_hold(" ", 660, 40, 2000);
    ui_rig_expect("Del delete");
    ui_rig_tap(" ");
    ui_rig_seek("Delete");
    ui_rig_hold(" ", 660, 40, 2000);
    ui_rig_expect("Delete this run for good?");
    ui_rig_close();
}

HOME_TEST(test_a_second_press_counts_however_soon_it_comes)
{
    for (int gap = 0; gap <= 1300; gap += 50) {
        const Ui *ui = play(home, CALM);
        ui_rig_send("q");
        ui_rig_wait(gap);
        ui_rig_send("q");
        ui_rig_wait(120);
        assert_true(ui->quit);
        ui_rig_close();
    }
}

HOME_TEST(test_a_press_that_is_kept_back_still_comes_before_the_next_key)
{
    play(home, CALM);
    ui_rig_send("p");
    ui_rig_wait(300);
    ui_rig_send("p?");
    ui_rig_expect("Help 1/");
    ui_rig_close();
}

HOME_TEST(test_a_held_arrow_still_runs_down_a_list)
{
    ui_rig_open(home, "", false);
    ui_rig_hold(DOWN, 500, 100, 900);
    ui_rig_expect("> Runs");
    ui_rig_close();
}

HOME_TEST(test_losing_focus_pauses)
{
    play(home, CALM);
    ui_rig_send("\033[O");
    ui_rig_expect("PAUSED");
    ui_rig_close();
}

HOME_TEST(test_settings_from_the_pause_card_apply_to_the_run)
{
    const PlayScene *scene = (const PlayScene *)play(home, CALM)->top;

    ui_rig_tap("p");
    ui_rig_seek("Settings");
    ui_rig_tap(" ");
    ui_rig_seek("Keys");
    ui_rig_tap(" ");
    ui_rig_tap("\033");
    ui_rig_expect("PAUSED");
    ui_rig_tap("p");
    assert_int_equal(scene->saved.run.play->keyboard.scheme, SCHEME_STEER);
    ui_rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_held_key_keeps_the_card_that_it_opened),
        IN_A_HOME(test_a_held_key_does_not_reopen_the_card_that_it_closed),
        IN_A_HOME(test_a_key_held_into_game_over_does_nothing_there),
        IN_A_HOME(test_a_first_game_is_two_keys_away_and_is_not_the_daily),
        IN_A_HOME(test_a_held_space_goes_one_page_deep),
        IN_A_HOME(test_a_second_press_counts_however_soon_it_comes),
        IN_A_HOME(test_a_press_that_is_kept_back_still_comes_before_the_next_key),
        IN_A_HOME(test_a_held_arrow_still_runs_down_a_list),
        IN_A_HOME(test_losing_focus_pauses),
        IN_A_HOME(test_settings_from_the_pause_card_apply_to_the_run),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
