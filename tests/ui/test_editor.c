/* The editor's scenes, on real files. */

#include <sys/stat.h>

#include "base/random.h"
#include "edit/editing.h"
#include "engine/embedded.h"
#include "store/drafts.h"
#include "ui/ui_rig.h"

#define UP "\033[A"
#define RIGHT "\033[C"
#define HOME "\033[H"
#define ESCAPE "\033"
#define SAVE "\023"

#define MAP_KEYS "\xef\xbb\xbf# Mine\r\nGame = platformer\r\ntitle = Flat\r\n\r\n"
#define MAP(row) "map:\r\n" row "\r\n########\r\nend"
#define FLAT MAP_KEYS MAP("@......E")

static Ui *open_path(const Home *home, const char *name)
{
    Ui *ui = ui_rig_open(home, "", false);

    assert_true(
        editor_open(ui, path_join(&home->state, "%s", name).text, span_of(""), &(Error){0}));
    return ui;
}

static void write_level(const Home *home, const char *text)
{
    scratch_write(home->state.text, "level.txt", text);
}

/* The cursor is in the first column. */
static Ui *open_level(const Home *home, const char *text)
{
    write_level(home, text);

    Ui *ui = open_path(home, "level.txt");
    ui_rig_send(HOME);
    return ui;
}

static void expect_file(const Home *home, const char *text)
{
    assert_string_equal(scratch_read(home->state.text, "level.txt"), text);
}

static void expect_saved(const Home *home, const char *text)
{
    ui_rig_send(SAVE);
    ui_rig_expect("Saved");
    expect_file(home, text);
    ui_rig_close();
}

HOME_TEST(test_an_untouched_file_is_saved_byte_for_byte)
{
    open_level(home, FLAT);
    ui_rig_send(RIGHT "3 u");
    expect_saved(home, FLAT);
}

HOME_TEST(test_painting_changes_only_its_cells)
{
    open_level(home, FLAT);
    ui_rig_send(RIGHT "3l" RIGHT RIGHT " ");
    ui_rig_expect("$");
    ui_rig_send(RIGHT RIGHT "t^" ESCAPE);
    expect_saved(home, MAP_KEYS MAP("@ooo.^.E"));
}

HOME_TEST(test_painted_ground_shows_at_once)
{
    open_level(home, MAP_KEYS "map:\n@......E\n####..##\n");
    ui_rig_expect_no("\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"");
    ui_rig_send(DOWN "g" RIGHT RIGHT RIGHT RIGHT " " RIGHT RIGHT);
    ui_rig_expect("\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"");
    ui_rig_close();
}

HOME_TEST(test_n_says_how_to_reach_a_fault_outside_the_picture)
{
    open_level(home, MAP_KEYS "par = soon\n" MAP("@......E"));
    ui_rig_send("n");
    ui_rig_expect("k changes properties");
    ui_rig_close();
}

HOME_TEST(test_the_key_that_saves_also_answers_the_question_on_leaving)
{
    open_level(home, FLAT);
    ui_rig_send(RIGHT "3 q");
    ui_rig_expect("UNSAVED");
    ui_rig_tap(SAVE);
    expect_file(home, MAP_KEYS MAP("@o.....E"));
    ui_rig_close();
}

HOME_TEST(test_a_drag_of_the_mouse_is_one_step_to_undo)
{
    open_level(home, FLAT);
    ui_rig_send("3\033[<0;5;21M\033[<32;8;21M\033[<32;14;21M\033[<0;14;21m\033[<35;17;21M" SAVE);
    expect_file(home, MAP_KEYS MAP("@oooo..E"));
    ui_rig_send("u" SAVE);
    expect_file(home, FLAT);
    ui_rig_send("r\033[<2;8;21M");
    expect_saved(home, MAP_KEYS MAP("@o.oo..E"));
}

HOME_TEST(test_a_pasted_copy_brings_no_second_start)
{
    open_level(home, MAP_KEYS MAP("@o.....E"));
    ui_rig_send("c" RIGHT " " RIGHT RIGHT RIGHT "v ");
    expect_saved(home, MAP_KEYS MAP("@o..o..E"));
}

HOME_TEST(test_the_form_changes_keys_and_shows_a_bad_value)
{
    open_level(home, FLAT);
    ui_rig_send("k\r land\r");
    ui_rig_seek("par");
    ui_rig_send("\rsoon\r");
    ui_rig_expect("par must be a whole number");
    ui_rig_send("\033[3~");
    ui_rig_seek("dash");
    ui_rig_send(RIGHT);
    expect_saved(home, "\xef\xbb\xbf# Mine\r\nGame = platformer\r\ntitle = Flat land\r\ndash = "
                       "yes\r\n\r\n" MAP("@......E"));
}

HOME_TEST(test_a_level_that_does_not_load_can_be_mended_by_painting)
{
    open_level(home, MAP_KEYS MAP("@...Q"));
    ui_rig_expect("Error");
    ui_rig_send("p");
    ui_rig_expect("cannot be played");
    ui_rig_send(RIGHT RIGHT RIGHT RIGHT "\tE ");
    ui_rig_expect_no("Error");
    expect_saved(home, MAP_KEYS MAP("@...E..."));
}

HOME_TEST(test_a_text_that_is_no_level_shows_its_fault_until_it_is_mended)
{
    open_level(home, "game = plattformer\n");
    ui_rig_expect("did you mean");
    write_level(home, FLAT);
    ui_rig_wait(1000);
    ui_rig_expect("brush ground");
    ui_rig_close();
}

HOME_TEST(test_a_new_file_begins_as_any_built_in_level)
{
    const Span wall = embedded_file("breakout/classic/01-the-wall.txt").text;

    open_path(home, "level.txt");
    ui_rig_seek("Copy a built-in level");
    ui_rig_tap(" ");
    ui_rig_seek("breakout classic");
    ui_rig_tap(" ");
    ui_rig_seek("breakout classic 1");
    ui_rig_tap(" ");
    ui_rig_send(SAVE);
    assert_true(wall.length > 0);
    assert_memory_equal(scratch_read(home->state.text, "level.txt"), wall.start, wall.length);
    ui_rig_close();
}

HOME_TEST(test_a_change_on_disk_joins_edits_elsewhere_in_the_file)
{
    open_level(home, FLAT);
    ui_rig_send(RIGHT "3 ");
    write_level(home, "# Theirs\r\ngame = platformer\r\n" MAP("@......E"));
    expect_saved(home, "# Theirs\r\ngame = platformer\r\n" MAP("@o.....E"));
}

HOME_TEST(test_a_change_on_disk_is_never_overwritten_unasked)
{
    open_level(home, FLAT);
    ui_rig_send(RIGHT "3 ");
    write_level(home, MAP_KEYS MAP("@....b.E"));
    ui_rig_tap(SAVE);
    ui_rig_tap(" ");
    ui_rig_expect("CHANGED ON DISK");
    expect_file(home, MAP_KEYS MAP("@....b.E"));
    ui_rig_seek("Keep my edits");
    ui_rig_tap(" ");
    expect_saved(home, MAP_KEYS MAP("@o.....E"));
}

HOME_TEST(test_a_draft_comes_back_and_yields_to_no_newer_file_unasked)
{
    open_level(home, FLAT);
    ui_rig_send(RIGHT "3 ");
    ui_rig_close();
    open_level(home, MAP_KEYS MAP("@....b.E"));
    ui_rig_wait(1000);
    ui_rig_seek("Take the disk's text");
    ui_rig_tap(" ");
    ui_rig_expect_no("unsaved");
    ui_rig_send("u");
    expect_saved(home, MAP_KEYS MAP("@o.....E"));
}

HOME_TEST(test_leaving_asks_about_edits_and_discarding_them_leaves_no_draft)
{
    const Path file = path_join(&home->state, "level.txt");

    open_level(home, FLAT);
    ui_rig_tap(RIGHT "3 q");
    ui_rig_expect("UNSAVED");
    ui_rig_tap("d");
    ui_rig_expect("Settings");
    ui_rig_close();
    assert_false(draft_exists(home, &file));
    expect_file(home, FLAT);
}

HOME_TEST(test_one_level_of_a_set_file_is_edited_in_place)
{
#define SET(row)                                                                                   \
    "[set]\ntitle = Two\n[level]\ngame = breakout\nbricks:\ndd\n[level b]\ngame = breakout\n"      \
    "title = Second\nbricks:\n" row "\n[level]\ngame = breakout\nbricks:\nee\n"
    open_level(home, SET("dd"));
    ui_rig_expect("Second");
    ui_rig_seek("Level 2");
    ui_rig_tap(" ");
    ui_rig_send(UP "tkj" ESCAPE);
    expect_saved(home, SET("kj"));
}

HOME_TEST(test_a_folder_lists_its_levels_and_takes_a_new_one)
{
    scratch_write(home->state.text, "set/01.txt", FLAT);
    scratch_write(home->state.text, "set/README.txt", "Notes\n");
    open_path(home, "set");
    ui_rig_expect("Flat");
    ui_rig_expect_no("README");
    ui_rig_seek("New platformer level");
    ui_rig_tap(" ");
    ui_rig_tap("sq");
    ui_rig_expect("my-level-1.txt");
    assert_contains(scratch_read(home->state.text, "set/my-level-1.txt"), "game = platformer");
    ui_rig_close();
}

HOME_TEST(test_a_warning_shows_and_n_goes_to_it)
{
    open_level(home, "game = platformer\nmap:\n@...E\n##.##\n##.##\n##.##\n##.##\n##.##\n##.##\n"
                     "##.##\n##.##\n##.##\n#####\n");
    ui_rig_expect("Warning");
    ui_rig_send("n");
    ui_rig_expect("at 3,21");
    ui_rig_close();
}

HOME_TEST(test_play_begins_at_the_cursor_and_stores_nothing)
{
    open_level(home, FLAT);
    ui_rig_send("\033[F"
                "p");
    ui_rig_wait(5000);
    ui_rig_expect("WON");
    ui_rig_tap(ESCAPE);
    ui_rig_expect("brush ground");
    ui_rig_close();

    Listing files = folder_list(home->state.text);
    assert_int_equal(files.count, 2); /* the level and the settings */
    listing_free(&files);
}

/* The wall of fire keeps the search short. */
HOME_TEST(test_the_cursor_goes_to_where_the_bot_is_stuck)
{
    open_level(home, "game = platformer\nblaze = 15\nmap:\n#######\n....#..\n@...#.E\n#######\n");
    ui_rig_expect("at 1,21");
    ui_rig_send("w");
    while (ui_rig_shows("thinking"))
        ui_rig_wait(20);
    ui_rig_expect("The bot fails");
    ui_rig_expect("at 4,2");
    ui_rig_close();
}

HOME_TEST(test_a_stage_opens_the_text_editor_and_play_at_what_is_in_view)
{
    const Span stage = embedded_file("shooter/starter.txt").text;
    char text[4096] = "";

    text_append(text, sizeof text, "%.*s", (int)stage.length, stage.start);

    const Ui *ui = open_level(home, text);
    ui_rig_send("\033[F" UP RIGHT "e");
    ui_rig_expect("[phase It spins]");

    Span rest = stage;
    Span line = {0};
    for (int i = 0; i < ui->text_editor.line; i++)
        span_next_line(&rest, &line);
    assert_true(span_is(line, "[phase It spins]"));
    ui_rig_send("p");
    ui_rig_expect("SCORE");
    ui_rig_expect("It spins");
    ui_rig_close();
}

HOME_TEST(test_any_keys_can_be_undone_to_the_first_text)
{
    static const char *const KEYS[] = {
        UP,  DOWN, RIGHT, "\033[D", "\033[1;2C", "\033[1;2A", " ", " ", "d", "l", "b", "f", "c",
        "x", "v",  "i",   "a",      "o",         "O",         "X", "D", "g", "u", "r", "n", "\177"};
    static const char *const LEVELS[] = {FLAT, "game = breakout\nbricks:\nd.\nEK\n"};
    Random random = random_seeded(1, 0);

    for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
        open_level(home, LEVELS[level]);
        for (int step = 0; step < 400; step++) {
            ui_rig_send(KEYS[random_int(&random, 0, COUNT_OF(KEYS) - 1)]);
            if (random_percent(&random, 20))
                ui_rig_send((char[]){'\t', (char)random_int(&random, '!', '~'), ' ', '\0'});
        }
        while (!ui_rig_shows("Nothing to undo"))
            ui_rig_send("u");
        expect_saved(home, LEVELS[level]);
    }
}

HOME_TEST(test_a_visitor_cannot_open_the_editor)
{
    Ui *ui = ui_rig_open(home, "", false);

    ui->player->home.arcade = home->state;
    assert_false(editor_open(ui, NULL, span_of(""), &(Error){0}));
    assert_null(ui->top->below);
    ui_rig_close();
}

HOME_TEST(test_the_first_space_destroys_nothing)
{
    write_level(home, MAP_KEYS MAP("@o.....E"));
    open_path(home, "level.txt");
    ui_rig_send(" ");
    expect_saved(home, MAP_KEYS MAP("@o#....E"));
    write_level(home, "game = breakout\nbricks:\nkk.k\n");
    open_path(home, "level.txt");
    ui_rig_expect("at 3,1");
    ui_rig_close();
}

HOME_TEST(test_no_notice_hides_a_fault)
{
    open_level(home, MAP_KEYS MAP("@......."));
    ui_rig_send(SAVE);
    ui_rig_expect("Saved, but it cannot be played: ");
    ui_rig_expect("Error");
    ui_rig_close();
}

HOME_TEST(test_a_read_only_file_is_kept_and_saved_as_a_new_one)
{
    write_level(home, FLAT);
    chmod(path_join(&home->state, "level.txt").text, 0444);
    open_path(home, "level.txt");
    ui_rig_expect("read-only");
    ui_rig_send("3 " SAVE "\025");
    ui_rig_send(path_join(&home->state, "level.txt").text);
    ui_rig_tap("\r");
    ui_rig_expect("exists already");
    ui_rig_tap("2\r");
    ui_rig_send(RIGHT " ");
    expect_saved(home, FLAT);
    assert_string_equal(scratch_read(home->state.text, "level.txt2"), MAP_KEYS MAP("@oo....E"));
}

HOME_TEST(test_a_missing_folder_is_not_made_unasked)
{
    Ui *ui = ui_rig_open(home, "", false);
    Error error;

    assert_false(editor_open(ui, path_join(&home->state, "no/a.txt").text, span_of(FLAT), &error));
    assert_contains(error.cause, "no such folder");
    ui_rig_close();
}

HOME_TEST(test_the_list_offers_a_file_that_was_saved_elsewhere)
{
    open_level(home, FLAT);
    expect_saved(home, FLAT);
    assert_true(editor_open(ui_rig_open(home, "", false), NULL, span_of(""), &(Error){0}));
    ui_rig_expect("level.txt");
    ui_rig_close();
}

HOME_TEST(test_each_game_has_a_blank_level_and_explains_each_key)
{
    const Ui *ui = ui_rig_open(home, "", false);
    const GameList games = ui->games;

    ui_rig_close();
    for (GameList game = games; *game; game++) {
        const Editing *editing = (*game)->editing;
        const FieldTable table = editing->fields();

        for (size_t i = 0; i < table.count; i++)
            assert_true(strcmp(table.fields[i].key, "game") == 0 ||
                        key_help_find(editing->key_help, table.fields[i].key));
        write_level(home, editing->blank);
        open_path(home, "level.txt");
        if (editing->painting)
            ui_rig_send(" ");
        ui_rig_expect_no("Error");
        ui_rig_tap("k");
        ui_rig_expect("The level's name.");
        ui_rig_send(SAVE);
        ui_rig_close();
    }
}

HOME_TEST(test_the_list_says_how_to_share)
{
    editor_open(ui_rig_open(home, "", false), NULL, span_of(""), &(Error){0});
    ui_rig_seek("Share levels");
    ui_rig_tap(" ");
    ui_rig_expect("--pack");
    ui_rig_close();
}

HOME_TEST(test_a_wall_shows_which_rows_slide_and_why_it_cannot_grow)
{
    open_level(home, "game = breakout\nbricks:\n......dd......\nend\n[move sway]\nspeed = 4\n");
    ui_rig_expect("slides >");
    ui_rig_send("i");
    ui_rig_expect("at most 14 columns");
    ui_rig_close();
}

HOME_TEST(test_the_names_of_the_brush_and_the_cell_are_whole)
{
    open_level(home, MAP_KEYS MAP("@......E"));
    ui_rig_send(RIGHT "\t");
    while (!ui_rig_shows("> early blinking plank"))
        ui_rig_send(DOWN);
    ui_rig_send("  ");
    ui_rig_expect("early blinking plank  at 2,21 early blinking plank");
    ui_rig_close();
}

HOME_TEST(test_a_stage_shows_all_of_its_current_line_or_of_its_field)
{
    open_level(home, "game = shooter\n[wave]\nsend = dart at 15                                 "
                     "from easy mirrored\nclear = 9\n");
    ui_rig_send(RIGHT);
    ui_rig_expect("mirrored");
    ui_rig_send("f");
    ui_rig_expect("f back");
    ui_rig_expect_no("level.txt");
    ui_rig_close();
}

HOME_TEST(test_warnings_are_sought_once_the_keys_rest)
{
    open_level(home, "game = platformer\nmap:\n@...E\n##.##\n##.##\n##.##\n##.##\n##.##\n##.##\n"
                     "##.##\n##.##\n##.##\n#####\n");
    ui_rig_send(RIGHT "3 ");
    ui_rig_expect_no("Warning");
    ui_rig_wait(1500);
    ui_rig_expect("Warning");
    ui_rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_an_untouched_file_is_saved_byte_for_byte),
        IN_A_HOME(test_painting_changes_only_its_cells),
        IN_A_HOME(test_painted_ground_shows_at_once),
        IN_A_HOME(test_n_says_how_to_reach_a_fault_outside_the_picture),
        IN_A_HOME(test_the_key_that_saves_also_answers_the_question_on_leaving),
        IN_A_HOME(test_a_drag_of_the_mouse_is_one_step_to_undo),
        IN_A_HOME(test_a_pasted_copy_brings_no_second_start),
        IN_A_HOME(test_the_form_changes_keys_and_shows_a_bad_value),
        IN_A_HOME(test_a_level_that_does_not_load_can_be_mended_by_painting),
        IN_A_HOME(test_a_text_that_is_no_level_shows_its_fault_until_it_is_mended),
        IN_A_HOME(test_a_new_file_begins_as_any_built_in_level),
        IN_A_HOME(test_a_change_on_disk_joins_edits_elsewhere_in_the_file),
        IN_A_HOME(test_a_change_on_disk_is_never_overwritten_unasked),
        IN_A_HOME(test_a_draft_comes_back_and_yields_to_no_newer_file_unasked),
        IN_A_HOME(test_leaving_asks_about_edits_and_discarding_them_leaves_no_draft),
        IN_A_HOME(test_one_level_of_a_set_file_is_edited_in_place),
        IN_A_HOME(test_a_folder_lists_its_levels_and_takes_a_new_one),
        IN_A_HOME(test_a_warning_shows_and_n_goes_to_it),
        IN_A_HOME(test_play_begins_at_the_cursor_and_stores_nothing),
        IN_A_HOME(test_the_cursor_goes_to_where_the_bot_is_stuck),
        IN_A_HOME(test_a_stage_opens_the_text_editor_and_play_at_what_is_in_view),
        IN_A_HOME(test_any_keys_can_be_undone_to_the_first_text),
        IN_A_HOME(test_a_visitor_cannot_open_the_editor),
        IN_A_HOME(test_the_first_space_destroys_nothing),
        IN_A_HOME(test_no_notice_hides_a_fault),
        IN_A_HOME(test_a_read_only_file_is_kept_and_saved_as_a_new_one),
        IN_A_HOME(test_a_missing_folder_is_not_made_unasked),
        IN_A_HOME(test_the_list_offers_a_file_that_was_saved_elsewhere),
        IN_A_HOME(test_each_game_has_a_blank_level_and_explains_each_key),
        IN_A_HOME(test_the_list_says_how_to_share),
        IN_A_HOME(test_a_wall_shows_which_rows_slide_and_why_it_cannot_grow),
        IN_A_HOME(test_the_names_of_the_brush_and_the_cell_are_whole),
        IN_A_HOME(test_a_stage_shows_all_of_its_current_line_or_of_its_field),
        IN_A_HOME(test_warnings_are_sought_once_the_keys_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
