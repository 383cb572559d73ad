/* The gauntlet and the daily, as a player meets them. The breakout stands for all games. */
#include <stdlib.h>

#include "app/games.h"
#include "engine/verify.h"
#include "os/clock.h"
#include "os/locale.h"
#include "store/daily.h"
#include "store/runs.h"
#include "ui/run_text.h"
#include "ui/scenes/play.h"
#include "ui/ui_rig.h"

#define ESC "\033"

static const Game *breakout(void)
{
    return game_find(GAMES, span_of("breakout"));
}

static void choose(const char *row)
{
    ui_rig_seek(row);
    ui_rig_send(" ");
}

static Ui *open_card(const Home *home, const char *mode)
{
    Ui *ui = ui_rig_open(home, "", false);

    choose(mode);
    choose("Breakout");
    return ui;
}

/* The bot's finger plays the level, and then the card that follows takes keys. */
static void win_level(Ui *ui)
{
    static Proof proof;
    PlayScene *scene = (PlayScene *)ui->top;
    const Run *run = &scene->saved.run;
    Play *fresh = play_new(breakout(), run->level, &run->start);

    proof = (Proof){0};
    breakout()->prove(run->level, &run->start, (ProgressHook){0}, &proof);
    assert_true(proof.solved);
    run->play->keyboard = fresh->keyboard;
    scene->countdown = 0;
    free(fresh);
    while (ui->top == &scene->scene) {
        assert_true(run->play->ticks < (proof.plan.length + 1) * BEAT_TICKS);
        if (run->play->ticks % BEAT_TICKS == 0)
            play_move(run->play, (Move)proof.plan.moves[run->play->ticks / BEAT_TICKS]);
        ui_tick(ui);
    }
    ui_rig_wait(1500);
}

static void take_upgrades(void)
{
    ui_rig_expect("CHOOSE AN UPGRADE");
    ui_rig_send(" ");
    if (ui_rig_shows("Take one more"))
        ui_rig_send("\r");
    ui_rig_expect("READY");
}

static void give_up_all_lives(void)
{
    for (int lives = 0; lives < LIVES_MAX && !ui_rig_shows("GAME OVER"); lives++) {
        ui_rig_tap("r");
        ui_rig_tap("r");
        ui_rig_wait(3000);
    }
}

static bool verify_file(const char *path, Error *error)
{
    Replay replay;
    const bool holds =
        runs_read_strictly(&replay, GAMES, path, error) && verify_replay(&replay, error);

    replay_free(&replay);
    return holds;
}

HOME_TEST(test_a_winner_goes_on_and_the_replay_is_true)
{
    Ui *ui = open_card(home, "Gauntlet");
    Error error;

    ui_rig_send(" ");

    const SavedRun *saved = &((PlayScene *)ui->top)->saved;
    for (int number = 1; number < saved->run.set->count; number++) {
        win_level(ui);
        take_upgrades();
    }
    win_level(ui);
    ui_rig_expect("The gauntlet is beaten");
    choose("Go on");
    ui_rig_wait(1500);
    take_upgrades();
    assert_int_equal(saved->run.position, saved->run.set->count + 1);
    ui_rig_wait(2500);
    give_up_all_lives();
    ui_rig_expect("YOU WIN");
    require(verify_file(saved->file.path.text, &error), "%s", error.cause);

    RunSummary run;
    assert_true(runs_summarise(&run, ui->games, saved->file.path.text, &error));
    assert_contains(run_text_details(&run).text, "won");
    ui_rig_close();
}

HOME_TEST(test_a_dropped_line_gets_the_same_offer_and_keeps_the_upgrades)
{
    Ui *ui = open_card(home, "Gauntlet");

    ui_rig_send(" ");
    win_level(ui);

    const int offered = ui->top->menu.items[0].id;
    ui_rig_close();
    ui = open_card(home, "Gauntlet");
    choose("Resume");
    ui_rig_wait(4000);
    assert_int_equal(ui->top->menu.items[0].id, offered);
    take_upgrades();
    ui_rig_close();

    ui = open_card(home, "Gauntlet");
    choose("Upgrades");
    ui_rig_expect(breakout()->gauntlet->upgrades[offered].blurb);
    ui_rig_expect("???");
    ui_rig_tap(ESC);
    choose("Resume");
    assert_int_equal(((PlayScene *)ui->top)->saved.run.play->build.counts[offered], 1);
    ui_rig_close();
}

HOME_TEST(test_a_replay_with_an_upgrade_that_was_not_offered_is_false)
{
    Ui *ui = open_card(home, "Gauntlet");
    Build build = {{0}};
    Error error;

    ui_rig_send(" ");

    SavedRun *saved = &((PlayScene *)ui->top)->saved;
    const Path path = saved->file.path;
    int upgrade = 0;
    win_level(ui);
    while (menu_seek_id(&ui->top->menu, upgrade))
        upgrade++;
    build.counts[upgrade] = 1;
    assert_true(saved_run_advance(saved, &build, &error));
    ui_rig_close();
    assert_false(verify_file(path.text, &error));
    assert_non_null(strstr(error.cause, "not offered"));
}

HOME_TEST(test_the_daily_is_resumed_but_not_begun_again_and_then_is_practice)
{
    Ui *ui = open_card(home, "Daily");

    ui_rig_expect("your one ranked try");
    ui_rig_send(" ");
    win_level(ui);
    take_upgrades();
    ui_rig_close();

    ui = open_card(home, "Daily");
    ui_rig_expect_no("New game");
    choose("Resume");
    ui_rig_wait(2500);
    give_up_all_lives();
    ui_rig_expect("* 1.");
    assert_non_null(strstr(ui->share[0], "cellcade breakout daily 2"));
    assert_non_null(strstr(ui->share[1], "fell in 2 of"));
    assert_non_null(strstr(ui->share[1], "X.."));
    assert_null(strstr(ui->share[2], "No upgrades"));

    choose("Play again");
    const PlayScene *practice = (const PlayScene *)ui->top;
    assert_false(practice->saved.recorder.ranked);
    assert_non_null(practice->race.rival.playback.play);
    const uint64_t practice_id = practice->saved.header.id;
    ui_rig_tap(" ");
    ui_rig_tap("p");
    ui_rig_tap("m");
    ui_rig_expect_no("new!");
    choose("Daily");
    ui_rig_expect("Streak: 1 day");
    ui_rig_seek("Breakout");
    ui_rig_expect(" points");
    ui_rig_expect(" 1. ");
    ui_rig_tap(" ");
    ui_rig_expect("> Play");
    choose("Resume");
    assert_true(((const PlayScene *)ui->top)->saved.header.id == practice_id);
    ui_rig_close();
}

static void begin_daily(SavedRun *saved, Player *player, const LevelSet *set, int day)
{
    const RunOrigin origin = {.kind = RUN_DAILY,
                              .day = day,
                              .start = {.seed = daily_seed(day), .number = 1},
                              .ranked = true};
    assert_true(saved_run_begin(saved, player, set, &origin, &(Error){0}));
}

HOME_TEST(test_of_two_windows_one_is_ranked_and_yesterdays_run_stays_so)
{
    const int yesterday = clock_utc_day() - 1;
    SavedRun first;
    SavedRun second;
    Player player;
    LevelSet set;

    player_load(&player, home);
    assert_true(set_open_built_in(&set, breakout(), SET_GAUNTLET));
    begin_daily(&first, &player, &set, yesterday);
    begin_daily(&second, &player, &set, yesterday);
    assert_true(first.recorder.ranked && !second.recorder.ranked);
    saved_run_free(&first);
    saved_run_free(&second);
    set_close(&set);

    Ui *ui = ui_rig_open(home, "", false);
    choose("Daily");
    ui_rig_tap("\033[D");
    ui_rig_expect("under way: resume");
    choose("Breakout");
    choose("Resume");
    assert_true(((PlayScene *)ui->top)->saved.recorder.ranked);
    ui_rig_wait(2500);
    give_up_all_lives();
    ui_rig_close();
    assert_true(daily_attempt(home, breakout(), yesterday).finished);
    assert_int_equal(daily_attempt(home, breakout(), yesterday + 1).run, 0);
}

HOME_TEST(test_a_streak_outlasts_a_wrong_clock_and_ends_at_a_missed_day)
{
    const int days[] = {100, 102, 103, 5000, 104, 1};
    DailyLog log = {0};

    for (size_t i = 0; i < COUNT_OF(days); i++)
        assert_true(daily_note(home, breakout(), &(DailyAttempt){.day = days[i], .run = i + 1},
                               &(Error){0}));
    assert_true(daily_load(&log, home, breakout(), &(Error){0}));
    assert_int_equal(daily_streak(&log, 1, 104), 3);
    assert_int_equal(daily_streak(&log, 1, 105), 3);
    assert_int_equal(daily_streak(&log, 1, 106), 0);
    daily_free(&log);
}

TEST(test_a_day_has_the_same_date_and_twist_in_every_time_zone)
{
    setenv("TZ", "AAA+12", 1);
    assert_string_equal(clock_date_of_day(20822).text, "2027-01-04");
    assert_int_equal(daily_twist(20822), 1);
    assert_int_equal(daily_twist(20828), 7);
    unsetenv("TZ");
}

HOME_TEST(test_a_window_that_was_open_before_takes_the_daily_over_and_cannot_rehearse_it)
{
    const Ui *ui = open_card(home, "Daily");
    SavedRun other;
    Player player;
    LevelSet set;

    player_load(&player, home);
    assert_true(set_open_built_in(&set, breakout(), SET_GAUNTLET));
    begin_daily(&other, &player, &set, clock_utc_day());
    ui_rig_send(" ");
    assert_true(((const PlayScene *)ui->top)->saved.header.id == other.header.id);
    assert_true(saved_run_is_taken_over(&other));
    saved_run_free(&other);
    set_close(&set);
    ui_rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_winner_goes_on_and_the_replay_is_true),
        IN_A_HOME(test_a_dropped_line_gets_the_same_offer_and_keeps_the_upgrades),
        IN_A_HOME(test_a_replay_with_an_upgrade_that_was_not_offered_is_false),
        IN_A_HOME(test_the_daily_is_resumed_but_not_begun_again_and_then_is_practice),
        IN_A_HOME(test_of_two_windows_one_is_ranked_and_yesterdays_run_stays_so),
        IN_A_HOME(test_a_streak_outlasts_a_wrong_clock_and_ends_at_a_missed_day),
        cmocka_unit_test(test_a_day_has_the_same_date_and_twist_in_every_time_zone),
        IN_A_HOME(test_a_window_that_was_open_before_takes_the_daily_over_and_cannot_rehearse_it),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
