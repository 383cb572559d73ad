/* Every key that the screen names does what it says, and keys can be bound anew. */
#include "os/locale.h"
#include "ui/scenes/play.h"
#include "ui/ui_rig.h"

#define CALM "tests/terminal/levels/calm/platformer.txt"
#define FIRST_STEPS "levels/platformer/campaign/01-first-steps.txt"

static const Keyboard *keyboard_of(const Ui *ui)
{
    return &((const PlayScene *)ui->top)->saved.run.play->keyboard;
}

static Ui *open_key_row(const Home *home, bool has_key_up, const char *row)
{
    Ui *ui = ui_rig_open(home, "", has_key_up);

    ui_rig_seek("Settings");
    ui_rig_tap(" ");
    ui_rig_seek(row);
    return ui;
}

static void expect_stored(const Home *home, const char *line)
{
    assert_contains(scratch_read(home->config.text, "settings.txt"), line);
}

HOME_TEST(test_a_russian_layout_works_on_a_plain_terminal)
{
    const Ui *ui = ui_rig_open_level(home, "", false, CALM);

    ui_rig_tap(" ");
    ui_rig_send("В");
    assert_int_equal(keyboard_of(ui)->typed.button, BUTTON_RIGHT);
    ui_rig_tap("з");
    ui_rig_expect("PAUSED");
    ui_rig_tap("ь");
    ui_rig_expect("Arrows, then Space");
    ui_rig_tap("й");
    assert_true(ui->quit);
    ui_rig_close();
}

HOME_TEST(test_the_german_question_mark_opens_the_help)
{
    ui_rig_open_level(home, "", true, CALM);
    ui_rig_send("\033[57441;2u\033[223:63:45;2u");
    ui_rig_expect("Help 1/");
    ui_rig_close();
}

HOME_TEST(test_a_keys_letter_beats_its_position)
{
    const Ui *ui = ui_rig_open_level(home, "", true, CALM);

    ui_rig_tap(" ");
    /* French: the a is where a US keyboard has q, the z where it has w, and the q where a. */
    ui_rig_send("\033[97::113u\033[122::119u");
    assert_true(keyboard_of(ui)->down[BUTTON_LEFT] && keyboard_of(ui)->down[BUTTON_UP]);
    ui_rig_send("\033[113::97u");
    ui_rig_expect("PAUSED");
    ui_rig_close();
}

HOME_TEST(test_a_hotkey_beats_a_key_that_moves)
{
    ui_rig_open_level(home, "down = m\n", false, CALM);
    ui_rig_tap(" ");
    ui_rig_tap("p");
    ui_rig_tap("m");
    ui_rig_expect("Arrows, then Space");
    ui_rig_close();
}

HOME_TEST(test_no_two_rows_name_the_same_key)
{
    ui_rig_open_level(home, "pause = m\nhelp = F1\n", false, CALM);
    ui_rig_tap(" ");
    ui_rig_tap("m");
    ui_rig_expect("Continue                m ");
    ui_rig_expect("Menu                    e ");
    ui_rig_expect(" F1 ");
    ui_rig_tap("\033OP");
    ui_rig_expect("Help 1/");
    ui_rig_close();
}

HOME_TEST(test_a_row_whose_command_has_no_key_in_lists_gets_a_free_one)
{
    ui_rig_open_level(home, "pause = Esc\nhelp = none\n", false, CALM);
    ui_rig_tap(" ");
    ui_rig_tap("q");
    ui_rig_expect("Continue                o ");
    ui_rig_expect("Help                    e ");
    ui_rig_tap("e");
    ui_rig_expect("Help 1/");
    ui_rig_close();
}

HOME_TEST(test_a_cyrillic_key_keeps_its_letter_and_works_in_both_layouts)
{
    open_key_row(home, false, "Pause");
    ui_rig_tap("r");
    ui_rig_tap("ф");
    ui_rig_expect("? was a key for \"Left\""); /* the rig shows only ASCII */
    expect_stored(home, "left = Left h\n");
    expect_stored(home, "pause = ф\n");
    ui_rig_close();

    ui_rig_open_level(home, "left = Left h\npause = ф\n", false, CALM);
    ui_rig_tap(" ");
    ui_rig_tap("a");
    ui_rig_expect("Continue                ? ");
    ui_rig_tap("ф");
    ui_rig_expect_no("PAUSED");
    ui_rig_close();
}

HOME_TEST(test_space_chooses_in_a_list_whatever_it_is_bound_to)
{
    ui_rig_open_level(home, "help = Space\n", false, CALM);
    ui_rig_expect_no("Space help");
    ui_rig_tap(" ");
    ui_rig_expect("SCORE");
    ui_rig_close();
}

HOME_TEST(test_the_demo_names_the_players_keys)
{
    Ui *ui = ui_rig_open(home, "pause = o\naction = f\n", false);
    Selection selection = {.number = 1};

    set_open_built_in(&selection.set, ui->games[0], SET_DEFAULT);
    demo_open(ui, &selection);
    ui_rig_expect("Space play   o pause   q quit");
    ui_rig_tap("o");
    ui_rig_expect("PAUSED");
    ui_rig_tap(" ");
    ui_rig_expect("Esc menu");
    ui_rig_close();
}

HOME_TEST(test_a_sign_names_the_players_keys)
{
    ui_rig_open_level(home, "left = o\nright = F5\n", false, FIRST_STEPS);
    ui_rig_tap(" ");
    ui_rig_expect(" o and F5 run. ");
    ui_rig_expect_no("A and D");
    ui_rig_close();
}

HOME_TEST(test_keys_can_be_added_replaced_and_cleared)
{
    open_key_row(home, false, "Left");
    ui_rig_tap(" ");
    ui_rig_tap("\033[15~");
    expect_stored(home, "left = F5 Left a h\n");
    ui_rig_tap("r");
    ui_rig_tap("ö");
    expect_stored(home, "left = ö\n");
    ui_rig_tap("c");
    expect_stored(home, "left = none\n");
    ui_rig_close();
}

HOME_TEST(test_a_key_that_cannot_be_taken_is_refused_aloud)
{
    open_key_row(home, true, "Left");
    ui_rig_tap(" ");
    ui_rig_tap("\033[57358u");
    ui_rig_expect("That key cannot be used");
    ui_rig_send("\033[57442;5u\033[101;5u\033[57442;1:3u");
    ui_rig_expect("A key with Ctrl cannot be used");
    ui_rig_expect("press the new key");
    ui_rig_close();
}

HOME_TEST(test_shift_is_taken_alone_but_not_on_the_way_to_a_symbol)
{
    open_key_row(home, true, "Left");
    ui_rig_tap("r");
    ui_rig_send("\033[57441;2u\033[49:33;2u\033[57441;1:3u");
    expect_stored(home, "left = !\n");
    ui_rig_tap("r");
    ui_rig_send("\033[57441;2u\033[57441;1:3u");
    expect_stored(home, "left = Shift\n");
    ui_rig_close();
}

HOME_TEST(test_a_bound_modifier_does_not_change_the_other_keys)
{
    const Ui *ui = ui_rig_open_level(home, "action = Shift\nsecond = Ctrl\n", true, CALM);

    ui_rig_tap(" ");
    ui_rig_send("\033[57441;2u\033[1;2C\033[57442;6u\033[119:87;6u");
    const bool *down = keyboard_of(ui)->down;
    assert_true(down[BUTTON_ACTION] && down[BUTTON_RIGHT] && down[BUTTON_UP]);
    ui_rig_close();
}

HOME_TEST(test_the_mouse_reaches_every_row_and_turns_a_dial_both_ways)
{
    open_key_row(home, false, "Name");
    ui_rig_send("\033[<64;30;10M\033[<65;30;10M");
    ui_rig_expect("> Keys");
    ui_rig_click("< hold >", 0);
    ui_rig_expect("< step >");
    ui_rig_click("< step >", 7);
    ui_rig_expect("< hold >");
    ui_rig_click("v  |", 0);
    ui_rig_expect_no("press the new key");
    ui_rig_expect("^  |");
    ui_rig_send("\033[<2;30;10M");
    ui_rig_expect("Arrows, then Space");
    ui_rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_russian_layout_works_on_a_plain_terminal),
        IN_A_HOME(test_the_german_question_mark_opens_the_help),
        IN_A_HOME(test_a_keys_letter_beats_its_position),
        IN_A_HOME(test_a_hotkey_beats_a_key_that_moves),
        IN_A_HOME(test_no_two_rows_name_the_same_key),
        IN_A_HOME(test_a_row_whose_command_has_no_key_in_lists_gets_a_free_one),
        IN_A_HOME(test_a_cyrillic_key_keeps_its_letter_and_works_in_both_layouts),
        IN_A_HOME(test_space_chooses_in_a_list_whatever_it_is_bound_to),
        IN_A_HOME(test_the_demo_names_the_players_keys),
        IN_A_HOME(test_a_sign_names_the_players_keys),
        IN_A_HOME(test_keys_can_be_added_replaced_and_cleared),
        IN_A_HOME(test_a_key_that_cannot_be_taken_is_refused_aloud),
        IN_A_HOME(test_shift_is_taken_alone_but_not_on_the_way_to_a_symbol),
        IN_A_HOME(test_a_bound_modifier_does_not_change_the_other_keys),
        IN_A_HOME(test_the_mouse_reaches_every_row_and_turns_a_dial_both_ways),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
