/* The map, trials, ghosts, chapters and endings, as a player meets them. */
#include <stdlib.h>

#include "app/games.h"
#include "engine/verify.h"
#include "os/locale.h"
#include "store/runs.h"
#include "ui/scenes/play.h"
#include "ui/ui_rig.h"

#define RIGHT "\033[C"
#define ESC "\033"
#define TRACK(row)                                                                                 \
    "map:\n....................\n....................\n" row "\n####################\nend\n"
#define LEVEL(title, keys, row) "game = platformer\ntitle = " title "\n" keys TRACK(row)

enum { LONG_ENOUGH_TO_WIN_MS = 9000 };

static Ui *open_set(const Home *home)
{
    const Path folder = path_join(&home->state, "set");

    scratch_write(folder.text, "1.txt",
                  LEVEL("One", "chapter = Hills\nmedals = 60 7 1\n", "..@.....C..*.......E"));
    scratch_write(folder.text, "2.txt", LEVEL("Two", "", "..@...............E."));
    scratch_write(
        folder.text, "3.txt",
        LEVEL("Three", "chapter = Caves\nending = Home at last.\n", "..@..............E.."));
    scratch_write(folder.text, "4.txt",
                  LEVEL("Four", "chapter = Extra\nneeds_gems = 2\n", "..@.............E..."));
    return ui_rig_open_level(home, "", true, folder.text);
}

static const Run *run_of(const Ui *ui)
{
    return &((const PlayScene *)ui->top)->saved.run;
}

static void choose(const char *row)
{
    ui_rig_seek(row);
    ui_rig_send(" ");
}

/* Stands for a while, and then holds Right until the card that follows takes keys. */
static void win_after(int ms)
{
    ui_rig_wait(ms);
    ui_rig_send(RIGHT);
    ui_rig_wait(LONG_ENOUGH_TO_WIN_MS);
}

static Ui *open_first_trial(const Home *home)
{
    Ui *ui = open_set(home);

    choose("Map");
    choose(" 1 One");
    return ui;
}

static int count_true_runs(const Home *home)
{
    const Path folder = runs_folder(home);
    RunList list = runs_list(home, GAMES);
    const int count = list.count;

    for (int i = 0; i < count; i++) {
        Replay replay;
        Error error;
        require(runs_read_strictly(&replay, GAMES,
                                   path_join(&folder, "%s", list.runs[i].file_name).text, &error) &&
                    verify_replay(&replay, &error),
                "%s", error.cause);
        assert_true(verify_has_usual_start(&replay));
        replay_free(&replay);
    }
    runs_list_free(&list);
    return count;
}

HOME_TEST(test_the_map_shows_locked_levels_and_plays_the_one_that_is_chosen)
{
    const Ui *ui = ui_rig_open(home, "", false);

    ui_rig_tap("3");
    choose("Map");
    ui_rig_expect("0% complete");
    choose(" 2 Beetle Lane");
    ui_rig_expect("Locked: clear the level before it.");
    ui_rig_send("\033[A");
    ui_rig_tap(" ");
    assert_int_equal(run_of(ui)->position, 1);
    assert_int_equal(run_of(ui)->kind, RUN_TRIAL);
    ui_rig_close();
}

HOME_TEST(test_the_map_plays_level_1_although_a_saved_run_is_further)
{
    Ui *ui = open_set(home);

    ui->seed = -1;
    ui_rig_send(" ");
    win_after(0);
    choose("Play the next");
    ui_rig_tap("p");
    choose("Map");
    choose(" 1 One");
    assert_int_equal(run_of(ui)->position, 1);
    ui_rig_tap("p");
    choose("Map");
    ui_rig_tap(ESC);
    ui_rig_expect("> Resume      level 2");
    ui_rig_close();
}

HOME_TEST(test_a_trial_wins_a_medal_marks_and_a_row)
{
    open_first_trial(home)->seed = -1;
    ui_rig_tap("r");
    ui_rig_expect("BRONZE 1:00.00");
    win_after(8000);
    ui_rig_expect("New record!");
    ui_rig_expect("[x] bronze");
    ui_rig_expect("[ ] silver");
    ui_rig_send("r");
    win_after(0);
    ui_rig_expect("New record!");
    ui_rig_expect("[x] silver");
    ui_rig_expect("* 1.");
    ui_rig_send("r");
    win_after(1000);
    ui_rig_expect_no("New record!");
    ui_rig_expect("behind");
    ui_rig_expect("* 2.");
    ui_rig_tap(ESC);
    ui_rig_expect("silver gem no death");
    ui_rig_expect("1 of 1 gems");
    ui_rig_expect("41% complete");
    ui_rig_close();
    assert_int_equal(count_true_runs(home), 3);
}

HOME_TEST(test_a_trial_shows_no_lives_in_any_game)
{
    for (const char *const *key = (const char *const[]){"1", "2", "3", NULL}; *key; key++) {
        ui_rig_open(home, "", false);
        ui_rig_tap(*key);
        choose("Map");
        ui_rig_tap(" ");
        ui_rig_wait(3000);
        ui_rig_expect("SCORE");
        ui_rig_expect_no("LIVES");
        ui_rig_close();
    }
}

HOME_TEST(test_the_map_says_what_a_death_costs_in_a_trial)
{
    static const char *const NOTES[][2] = {
        {"1", "a death costs points"}, {"2", "a death costs points"}, {"3", "a death costs time"}};

    for (size_t i = 0; i < COUNT_OF(NOTES); i++) {
        ui_rig_open(home, "", false);
        ui_rig_tap(NOTES[i][0]);
        choose("Map");
        ui_rig_expect(NOTES[i][1]);
        ui_rig_expect("Right scores and ghosts   Esc back");
        ui_rig_close();
    }
}

HOME_TEST(test_the_footer_offers_a_retry_only_in_a_trial)
{
    ui_rig_open(home, "", false);
    ui_rig_tap("2");
    choose("Map");
    ui_rig_tap(" ");
    ui_rig_expect("r retry");
    ui_rig_close();

    ui_rig_open(home, "", false);
    ui_rig_tap("1");
    ui_rig_tap(" ");
    ui_rig_expect("r give up a life");
    ui_rig_expect_no("retry");
    ui_rig_close();
}

HOME_TEST(test_a_seeded_trial_is_practice)
{
    open_first_trial(home);
    win_after(0);
    ui_rig_expect("practice");
    ui_rig_expect_no("[x]");
    ui_rig_close();
}

HOME_TEST(test_the_best_try_runs_as_a_ghost_and_sets_the_splits)
{
    open_first_trial(home)->seed = -1;
    ui_rig_send("r");
    win_after(0);
    ui_rig_send("r");
    ui_rig_expect("BEST 0:0");
    ui_rig_wait(500);
    ui_rig_expect(":':");
    ui_rig_wait(500);
    ui_rig_send(RIGHT);
    ui_rig_wait(1200);
    ui_rig_expect("SPLIT 0:01.");
    ui_rig_expect(" +0.9");
    ui_rig_wait(LONG_ENOUGH_TO_WIN_MS);
    choose("Ghost");
    ui_rig_tap(RIGHT);
    ui_rig_expect("< none >");
    ui_rig_send("r");
    ui_rig_wait(500);
    ui_rig_expect_no(":':");
    ui_rig_close();
}

HOME_TEST(test_a_row_of_the_table_can_be_raced)
{
    open_first_trial(home)->seed = -1;
    ui_rig_send("r");
    win_after(0);
    ui_rig_send("r");
    win_after(20000);
    ui_rig_tap(ESC);
    ui_rig_tap(RIGHT);
    choose(" 2.");
    ui_rig_expect("GHOST 0:2");
    ui_rig_close();
}

HOME_TEST(test_retries_leave_one_file_and_the_trial_can_be_resumed)
{
    Ui *ui = open_first_trial(home);

    ui->seed = -1;
    for (int i = 0; i < 5; i++)
        ui_rig_tap("r");
    assert_in_range(run_of(ui)->play->ticks, 60, 80);
    ui_rig_close();
    assert_int_equal(count_true_runs(home), 1);

    open_set(home)->seed = -1;
    scene_enter(ui->top);
    ui_rig_expect("normal, trial");
    ui_rig_tap(" ");
    win_after(0);
    ui_rig_expect("New record!");
    ui_rig_close();
}

HOME_TEST(test_a_trapped_player_gives_up_a_life_with_r_twice)
{
    const Path pit =
        scratch_write(home->state.text, "pit.txt",
                      "game = platformer\nmap:\n..........\n..........\n.@.......E\n###....###\n"
                      "###....###\n###....###\n###....###\n###....###\n###....###\n"
                      "###....###\n###....###\n##########\nend\n");

    ui_rig_open_level(home, "", true, pit.text);
    ui_rig_send(" ");
    win_after(0);
    ui_rig_tap("r");
    ui_rig_expect("> Give up a life");
    ui_rig_expect("LIVES 5");
    ui_rig_tap("r");
    ui_rig_wait(3000);
    ui_rig_expect_no("PAUSED");
    ui_rig_expect("LIVES 4");
    ui_rig_close();
    assert_int_equal(count_true_runs(home), 1);
}

HOME_TEST(test_r_reads_an_edited_trial_again)
{
    open_first_trial(home);
    scratch_write(home->state.text, "set/1.txt", LEVEL("Edited", "", "..@..E.............."));
    ui_rig_send("r");
    ui_rig_wait(2000);
    ui_rig_expect("Level 1: Edited");
    ui_rig_close();
}

HOME_TEST(test_a_chapter_ends_with_its_last_level_and_has_its_own_table)
{
    open_set(home)->seed = -1;
    choose("Map");
    choose("Hills");
    win_after(0);
    choose("Play the next");
    win_after(0);
    ui_rig_expect("YOU WIN");
    ui_rig_expect("* 1.");
    ui_rig_tap("m");
    choose("Scores");
    ui_rig_expect("Hills");
    ui_rig_expect_no("1 of");
    ui_rig_close();
    assert_int_equal(count_true_runs(home), 1);
}

HOME_TEST(test_a_ranked_chapter_is_offered_before_later_practice)
{
    for (int run = 0; run < 3; run++) {
        open_set(home)->seed = run == 0 ? -1 : run;
        choose("Map");
        choose(run == 0 ? "Hills" : " 1 One");
        ui_rig_send(RIGHT);
        ui_rig_wait(500);
        ui_rig_close();
    }
    open_set(home)->seed = -1;
    choose("Map");
    ui_rig_tap("\033");
    ui_rig_expect("normal, chapter");
    ui_rig_close();
}

HOME_TEST(test_a_campaign_ends_before_the_bonus_chapter_and_sets_the_next_pace)
{
    open_set(home)->seed = -1;
    ui_rig_send(" ");
    ui_rig_expect_no("BEST");
    for (int level = 1; level < 3; level++) {
        win_after(0);
        choose("Play the next");
    }
    win_after(0);
    ui_rig_expect("Home at last.");
    ui_rig_expect("3 levels");
    ui_rig_tap(" ");
    ui_rig_expect("GAME OVER");
    ui_rig_tap(" ");
    ui_rig_expect("AHEAD 0");
    ui_rig_wait(6000);
    ui_rig_expect("BEHIND 1");
    ui_rig_expect("BEST ");
    ui_rig_close();
}

HOME_TEST(test_gems_open_the_fifth_world)
{
    Ui *ui = ui_rig_open(home, "", false);
    LevelSet set;
    SetIndex index;

    assert_true(set_open_built_in(&set, game_find(GAMES, span_of("platformer")), SET_DEFAULT));
    assert_true(set_index_build(&index, &set, &(Error){0}));

    const ProgressQuery query = {home, &set, &index, DIFFICULTY_NORMAL};
    Level *bonus = set_load(&set, 25, &(Error){0});
    ui_rig_tap("3");
    for (int number = 1; number <= bonus->needs_gems; number++) {
        ui_rig_tap("t");
        choose("25 ");
        ui_rig_expect("more gem");
        ui_rig_tap(ESC);
        assert_true(
            progress_note(&query, number, bonus, &(LevelProgress){.marks = MARK_GEM}, &(Error){0}));
    }
    ui_rig_tap("t");
    choose("25 ");
    assert_int_equal(run_of(ui)->position, 25);
    ui_rig_close();
    free(bonus);
    set_index_free(&index);
    set_close(&set);
}

HOME_TEST(test_the_boss_rush_goes_from_boss_to_boss_and_opens_no_level)
{
    Ui *ui = ui_rig_open(home, "", false);
    Error error;

    ui_rig_tap("3");
    ui_rig_tap("t");
    choose("Boss rush");

    Run *run = &((PlayScene *)ui->top)->saved.run;
    for (int position = 6; position <= 24; position += 6) {
        assert_int_equal(run->position, position);
        assert_true(run->start.at_boss);
        run->play->status.outcome = OUTCOME_WON;
        assert_int_equal(run_state(run), position < 24 ? RUN_LEVEL_WON : RUN_WON);
        assert_true(position == 24 || run_advance(run, &(Build){{0}}, &error));
    }
    ui_rig_close();
    ui_rig_open(home, "", false);
    ui_rig_tap("3");
    ui_rig_tap("t");
    choose(" 6 ");
    ui_rig_expect("Locked");
    ui_rig_close();
}

HOME_TEST(test_a_resumed_trial_races_the_same_ghost_and_stays_on_the_card)
{
    ui_rig_open(home, "", false)->seed = -1;
    ui_rig_tap("3");
    ui_rig_tap("t");
    ui_rig_tap(RIGHT);
    choose("Ghost");
    choose("Play");
    ui_rig_expect("BOT 0:");
    ui_rig_expect(" Trial");
    ui_rig_tap("?");
    ui_rig_tap(RIGHT);
    ui_rig_expect("a harmless ghost");
    ui_rig_close();

    ui_rig_open(home, "", false)->seed = -1;
    ui_rig_tap("3");
    ui_rig_tap("n");
    ui_rig_tap("p");
    ui_rig_tap("m");
    ui_rig_tap("3");
    choose("Trial");
    ui_rig_expect("BOT 0:");
    ui_rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_the_map_shows_locked_levels_and_plays_the_one_that_is_chosen),
        IN_A_HOME(test_the_map_plays_level_1_although_a_saved_run_is_further),
        IN_A_HOME(test_a_trial_wins_a_medal_marks_and_a_row),
        IN_A_HOME(test_a_trial_shows_no_lives_in_any_game),
        IN_A_HOME(test_the_map_says_what_a_death_costs_in_a_trial),
        IN_A_HOME(test_the_footer_offers_a_retry_only_in_a_trial),
        IN_A_HOME(test_a_seeded_trial_is_practice),
        IN_A_HOME(test_the_best_try_runs_as_a_ghost_and_sets_the_splits),
        IN_A_HOME(test_a_row_of_the_table_can_be_raced),
        IN_A_HOME(test_retries_leave_one_file_and_the_trial_can_be_resumed),
        IN_A_HOME(test_a_trapped_player_gives_up_a_life_with_r_twice),
        IN_A_HOME(test_r_reads_an_edited_trial_again),
        IN_A_HOME(test_a_chapter_ends_with_its_last_level_and_has_its_own_table),
        IN_A_HOME(test_a_ranked_chapter_is_offered_before_later_practice),
        IN_A_HOME(test_a_campaign_ends_before_the_bonus_chapter_and_sets_the_next_pace),
        IN_A_HOME(test_gems_open_the_fifth_world),
        IN_A_HOME(test_the_boss_rush_goes_from_boss_to_boss_and_opens_no_level),
        IN_A_HOME(test_a_resumed_trial_races_the_same_ghost_and_stays_on_the_card),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
