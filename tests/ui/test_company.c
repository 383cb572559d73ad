/* Watching and racing, with each visitor's scenes on a rig of its own. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/games.h"
#include "engine/themes.h"
#include "engine/verify.h"
#include "store/feed.h"
#include "store/runs.h"
#include "store/solutions.h"
#include "store/visitors.h"
#include "ui/frame.h"
#include "ui/resume.h"
#include "ui/scenes/play.h"
#include "ui/ui_rig.h"

#define RIGHT "\033[C"

enum { ADA, BEA, CAL, DOT, EVE, STEP_MS = 34, COUNTDOWN_MS = 3200, CARD_LOCK_MS = 2200 };

static const char *const NAMES[UI_RIG_COUNT] = {"Ada", "Bea", "Cal", "Dot", "Eve"};
static Ui *visitors[UI_RIG_COUNT];

static Ui *as(int who)
{
    ui_rig_select(who);
    return visitors[who];
}

/* The seat is made by hand, because one process's locks do not exclude each other. */
static void arrive_with_key_of(const Home *folder, int who, int owner)
{
    const Path *arcade = &folder->state;
    const ArcadeLimits limits = {.remembered = UI_RIG_COUNT};
    char text[64];

    snprintf(text, sizeof text, "publickey ssh-ed25519 %s", NAMES[owner]);
    const Home home = visitors_home(arcade, &limits, span_of(text));
    const int descriptor = open(path_join(arcade, ".seats").text, O_RDWR | O_CREAT, 0600);

    ui_rig_select(who);
    visitors[who] = ui_rig_open(&home, "", true);
    assert_true(visitors_rename(arcade, home.visitor, span_of(NAMES[owner]), &(Error){0}));
    player_load(visitors[who]->player, &home);
    visitors[who]->player->seat =
        (Seat){.is_taken = true, .descriptor = descriptor, .presence.occupant = {who, getpid()}};
    visitors[who]->seed = -1;
    scene_enter(visitors[who]->top);
}

static void arrive(const Home *folder, int who)
{
    arrive_with_key_of(folder, who, who);
}

static void leave(int who)
{
    Seat seat = as(who)->player->seat;

    ui_rig_close();
    seat_leave(&seat);
    visitors[who] = NULL;
}

static void all_leave(void)
{
    for (int who = 0; who < UI_RIG_COUNT; who++)
        if (visitors[who])
            leave(who);
    ui_rig_select(0);
}

static void all_wait(int ms)
{
    for (; ms > 0; ms -= STEP_MS)
        for (int who = 0; who < UI_RIG_COUNT; who++)
            if (as(who))
                ui_rig_wait(STEP_MS);
}

static void choose(int who, const char *row)
{
    as(who);
    ui_rig_seek(row);
    ui_rig_send(" ");
    all_wait(1300);
    as(who);
}

static void expect(int who, const char *text)
{
    as(who);
    ui_rig_expect(text);
}

static PlayScene *play_of(int who)
{
    return (PlayScene *)visitors[who]->top;
}

static void start_playing(int who, const char *game)
{
    choose(who, game);
    choose(who, "Play");
}

/* Stands in for the keyboard: during the countdown, it plays all of the bot's inputs. */
static void finish_like_the_bot(int who)
{
    PlayScene *play = play_of(who);
    const Run *run = &play->saved.run;
    const Start start = solutions_trial_start(run->position, DIFFICULTY_NORMAL);
    InputLog inputs = {0};

    assert_true(solutions_find(run->set, &start, &inputs));
    for (int i = 0; i < inputs.count; i++) {
        for (int left = inputs.runs[i].ticks; left > 0; left--) {
            play_apply_input(run->play, input_unpack(inputs.runs[i].input));
            recorder_tick(&play->saved.recorder, run, run->play->last_input, false);
        }
    }
    input_log_free(&inputs);
    assert_int_equal(run->play->status.outcome, OUTCOME_WON);
}

static void meet_and_count_down(const Home *home)
{
    arrive(home, ADA);
    arrive(home, BEA);
    choose(ADA, "Race");
    choose(BEA, "Race");
    for (int who = ADA; who <= BEA; who++) {
        as(who);
        ui_rig_send(" ");
    }
    all_wait(300);
}

HOME_TEST(test_the_menu_shows_who_plays_what)
{
    arrive(home, ADA);
    expect(ADA, "You have the arcade to yourself.");
    arrive(home, BEA);
    start_playing(BEA, "Breakout");
    expect(ADA, "Bea plays: breakout, wall 1");
    expect(ADA, "1 live");
    leave(BEA);
    all_wait(1100);
    expect(ADA, "You have the arcade to yourself.");
    all_leave();
}

HOME_TEST(test_a_spectator_is_at_most_four_ticks_behind_and_the_player_knows)
{
    arrive(home, ADA);
    arrive(home, BEA);
    start_playing(ADA, "Shooter");
    choose(BEA, "Watch");
    expect(BEA, "LIVE  Ada");
    expect(ADA, "1 watching");

    Follower follower = {0};
    assert_true(follower_open(&follower, GAMES, &play_of(ADA)->saved.file.path));
    for (int i = 0; i < 300; i++) {
        as(ADA);
        ui_rig_wait(17);
        follower_tick(&follower, INPUT_LOG_MAX_TICKS);
        assert_in_range(play_of(ADA)->saved.run.play->ticks - follower.playback.play->ticks, 0, 4);
    }
    follower_catch_up(&follower);
    assert_int_equal(GAMES[0]->fingerprint(follower.playback.play->state),
                     GAMES[0]->fingerprint(play_of(ADA)->saved.run.play->state));
    follower_close(&follower);

    leave(BEA);
    all_wait(1500);
    as(ADA);
    ui_rig_expect_no("watching");
    all_leave();
}

HOME_TEST(test_a_key_moves_between_games_and_a_player_may_refuse)
{
    arrive(home, ADA);
    arrive(home, BEA);
    arrive(home, CAL);
    start_playing(ADA, "Platformer");
    start_playing(BEA, "Breakout");
    choose(CAL, "Watch");
    expect(CAL, "LIVE  Ada");
    ui_rig_send(RIGHT);
    all_wait(600);
    expect(CAL, "LIVE  Bea");
    expect(BEA, "1 watching");

    ui_rig_send("p");
    choose(BEA, "Refuse watchers");
    expect(CAL, "Bea plays, but cannot be watched.");
    ui_rig_expect_no("SCORE");
    all_leave();
}

HOME_TEST(test_a_spectator_waits_for_a_game_and_follows_into_the_next_run)
{
    arrive(home, ADA);
    arrive(home, BEA);
    choose(BEA, "Watch");
    expect(BEA, "No game is on show now.");
    start_playing(ADA, "Breakout");
    expect(BEA, "Wall 1");

    as(ADA);
    ui_rig_send("p");
    all_wait(600);
    expect(BEA, "PAUSED  Ada");
    choose(ADA, "Menu");
    start_playing(ADA, "Shooter");
    expect(BEA, "Stage 1");
    all_leave();
}

HOME_TEST(test_alone_a_race_starts_at_once_against_pacers_and_the_bot_in_each_game)
{
    arrive(home, ADA);
    for (int game = 0; GAMES[game]; game++) {
        choose(ADA, "Race");
        choose(ADA, "Game");
        expect(ADA, "~bronze");
        choose(ADA, "Start");
        expect(ADA, "READY");
        assert_ptr_equal(play_of(ADA)->selection.set.game, GAMES[game]);
        for (int i = 0; i < MATCH_PLACES; i++)
            assert_int_equal(play_of(ADA)->standings.entrants[i].play->ticks, 0);
        finish_like_the_bot(ADA);
        all_wait(COUNTDOWN_MS + CARD_LOCK_MS);
        expect(ADA, "YOU WIN");
        expect(ADA, "1st  ~bot");
        expect(ADA, "3rd  ~silver");
        expect(ADA, "4th  ~bronze");
        choose(ADA, "Menu");
    }
    all_leave();
}

HOME_TEST(test_all_in_a_lobby_get_the_same_race_whoever_changes_or_starts_it)
{
    for (int who = ADA; who <= EVE; who++) {
        arrive(home, who);
        choose(who, "Race");
    }
    expect(ADA, "Dot ");
    ui_rig_expect_no("~bronze");
    expect(EVE, "~bronze");
    choose(CAL, "Game");
    choose(BEA, "Stage");
    for (int who = ADA; who <= DOT; who++)
        choose(who, "Start");
    for (int who = ADA; who <= DOT; who++) {
        expect(who, "Stage 2");
        assert_int_equal(match_count_live(&play_of(who)->standings.match), 4);
        assert_int_equal(play_of(who)->standings.match.starts_at,
                         play_of(DOT)->standings.match.starts_at);
    }
    expect(EVE, "> Start");
    all_leave();
}

HOME_TEST(test_one_who_drops_out_holds_nobody_up_and_comes_back)
{
    meet_and_count_down(home);
    all_wait(COUNTDOWN_MS);
    leave(BEA);
    all_wait(1000);
    expect(ADA, "Bea away");

    const int ticks = play_of(ADA)->saved.run.play->ticks;
    arrive(home, BEA);
    assert_true(resume_race(as(BEA), 0));
    all_wait(1000);
    expect(ADA, "Bea paused");
    assert_true(play_of(ADA)->saved.run.play->ticks > ticks);

    choose(BEA, "Continue");
    expect(BEA, "Ada #");
    expect(ADA, "Bea #");
    /* Ada is shown where she was at Bea's time. */
    assert_int_equal(play_of(BEA)->standings.entrants[0].play->ticks,
                     play_of(BEA)->saved.run.play->ticks);
    all_leave();
}

HOME_TEST(test_a_race_has_a_result_and_a_rematch_of_one_press_each)
{
    meet_and_count_down(home);
    const Path run = play_of(ADA)->saved.file.path;

    finish_like_the_bot(ADA);
    as(ADA);
    ui_rig_wait(COUNTDOWN_MS + CARD_LOCK_MS);
    expect(ADA, "still racing");
    choose(ADA, "Rematch");
    finish_like_the_bot(BEA);
    all_wait(COUNTDOWN_MS + CARD_LOCK_MS);
    expect(BEA, "A DRAW");
    expect(BEA, "1st  Ada");
    expect(BEA, "wants a rematch");
    all_wait(10000);
    expect(ADA, "when the others are ready");
    choose(BEA, "Rematch");
    expect(ADA, "READY");
    expect(BEA, "READY");
    assert_int_equal(match_count_live(&play_of(ADA)->standings.match), 2);

    assert_null(strstr(scratch_read(home->state.text, "feed.txt"), " race "));

    Replay replay;
    assert_true(runs_read_strictly(&replay, GAMES, run.text, &(Error){0}));
    assert_true(verify_replay(&replay, &(Error){0}));
    replay_free(&replay);

    arrive(home, CAL);
    choose(CAL, "Race");
    expect(CAL, "~Ada           a recorded run");
    all_leave();
}

HOME_TEST(test_nobody_is_started_unready_and_nobody_waits_long)
{
    arrive(home, ADA);
    arrive(home, BEA);
    choose(ADA, "Race");
    choose(BEA, "Race");
    choose(ADA, "Start");
    expect(BEA, "is ready: press Space to race too");
    expect(BEA, "starts without you in 5 s");
    all_wait(2000);
    expect(BEA, "starts without you in 3 s");
    choose(BEA, "Level");
    expect(ADA, "press Space when you are ready");
    ui_rig_expect_no("without you");

    choose(ADA, "Start");
    all_wait(6000);
    expect(ADA, "SCORE");
    assert_int_equal(match_count_live(&play_of(ADA)->standings.match), 1);
    expect(BEA, "> Level");
    all_leave();
}

HOME_TEST(test_asking_for_a_friend_does_not_lead_back_into_a_race_without_them)
{
    meet_and_count_down(home);
    all_wait(COUNTDOWN_MS);
    leave(BEA);
    arrive(home, BEA);
    arrive(home, CAL);
    choose(CAL, "Race");
    race_page_open(as(BEA), visitors[CAL]->player->home.visitor);
    all_wait(300);
    expect(BEA, "Cal            is here");

    arrive(home, DOT);
    race_page_open(as(DOT), visitors[ADA]->player->home.visitor);
    all_wait(300);
    expect(DOT, "Ada plays: platformer race, level 1.");
    choose(DOT, "Watch");
    expect(DOT, "LIVE  Ada");
    all_leave();
}

HOME_TEST(test_friends_who_ask_for_each_other_meet)
{
    arrive(home, ADA);
    arrive(home, BEA);
    arrive(home, CAL);
    choose(CAL, "Race");
    race_page_open(as(ADA), visitors[BEA]->player->home.visitor);
    all_wait(300);
    expect(ADA, "Bea is in the menu. You will meet");
    race_page_open(as(BEA), visitors[ADA]->player->home.visitor);
    all_wait(300);
    expect(BEA, "Ada            is here");
    ui_rig_expect_no("Cal            is here");
    all_leave();
}

HOME_TEST(test_a_visitor_without_a_name_is_a_newcomer_until_they_leave)
{
    arrive(home, ADA);
    arrive(home, BEA);
    visitors_free_name(&home->state, as(BEA)->player->home.visitor);
    all_wait(2200);
    expect(ADA, "A newcomer is in the menu");
    leave(BEA);
    all_wait(1100);
    expect(ADA, "You have the arcade to yourself");
    all_leave();
}

HOME_TEST(test_a_watcher_is_counted_again_after_another_page)
{
    arrive(home, ADA);
    arrive(home, BEA);
    start_playing(ADA, "Breakout");
    choose(BEA, "Watch");
    expect(ADA, "1 watching");

    scores_open(as(BEA));
    all_wait(1500);
    as(ADA);
    ui_rig_expect_no("watching");
    scene_pop(as(BEA)->top);
    all_wait(500);
    expect(ADA, "1 watching");
    all_leave();
}

HOME_TEST(test_the_menus_first_frame_has_the_others)
{
    arrive(home, ADA);
    start_playing(ADA, "Breakout");
    arrive(home, BEA);
    expect(BEA, "Ada plays");
    expect(BEA, "1 live");
    all_leave();
}

static void begin_daily(int who)
{
    choose(who, "Daily");
    choose(who, "Shooter");
    choose(who, "Play");
    assert_true(play_of(who)->saved.recorder.ranked);
}

static void expect_practice(int who, const Path *run, bool is_open)
{
    viewer_open_file(as(who), run);
    ui_rig_expect("REPLAY");

    Scene *viewer = visitors[who]->top;
    ui_rig_tap("c");
    ui_rig_expect(is_open ? "This is practice" : "Finish your own ranked try");
    assert_int_equal(visitors[who]->top != viewer, is_open);
    scene_pop(viewer);
}

HOME_TEST(test_a_daily_cannot_be_played_on_from_a_replay_until_ones_own_try_is_spent)
{
    arrive(home, ADA);
    arrive(home, BEA);
    begin_daily(ADA);

    const Path others = play_of(ADA)->saved.file.path;
    leave(ADA);
    expect_practice(BEA, &others, false);

    begin_daily(BEA);
    SavedRun *own = &play_of(BEA)->saved;
    expect_practice(BEA, &others, false);
    expect_practice(BEA, &own->file.path, false);

    saved_run_end(own);
    expect_practice(BEA, &others, true);
    all_leave();
}

HOME_TEST(test_a_long_line_of_the_feed_keeps_its_result_in_view)
{
    arrive(home, ADA);
    feed_note(&home->state, &(FeedEvent){FEED_RECORD, visitors[ADA]->player->home.visitor,
                                         .where = "platformer trial 12 The Long Way Round (hard)",
                                         .result = "1:31.20"});
    all_wait(1100);
    expect(ADA, "Ada leads with 1:31.20 in platformer");
    all_leave();
}

HOME_TEST(test_a_visitor_has_one_place_which_their_last_terminal_takes)
{
    arrive(home, ADA);
    arrive(home, BEA);
    arrive_with_key_of(home, CAL, ADA);
    choose(BEA, "Race");
    race_page_open(as(ADA), visitors[BEA]->player->home.visitor);
    all_wait(300);
    choose(CAL, "Race");
    expect(ADA, "Your other terminal");
    as(CAL);
    ui_rig_expect_no("Ada            is here");
    choose(BEA, "Start");
    choose(CAL, "Start");
    expect(CAL, "READY");
    assert_int_equal(match_count_live(&play_of(CAL)->standings.match), 2);
    expect(ADA, "> Start");
    all_leave();
}

static void play_until_near_the_limit(int who)
{
    SavedRun *saved = &play_of(who)->saved;

    while (saved->run.play->ticks < MATCH_TICKS - TICKS_PER_SECOND)
        saved_run_tick(saved);
}

HOME_TEST(test_a_race_ends_at_its_time_limit_and_people_are_placed_among_people)
{
    meet_and_count_down(home);
    const Path run = play_of(ADA)->saved.file.path;

    all_wait(COUNTDOWN_MS);
    as(ADA);
    ui_rig_hold(RIGHT, 30, 30, 600);
    play_until_near_the_limit(ADA);
    play_until_near_the_limit(BEA);
    all_wait(2000 + CARD_LOCK_MS);
    expect(ADA, "YOU WIN");
    expect(ADA, "1st  Ada");
    expect(ADA, "you, out of time");
    expect(ADA, "     ~silver");
    expect(BEA, "SECOND");
    assert_false(path_exists(run.text));

    FeedLine news[4];
    assert_true(feed_latest(&home->state, news, 4) > 0);
    assert_contains(news[0].text, "Ada won a race of 2");

    choose(ADA, "Another race");
    expect(BEA, "wants a rematch");
    choose(ADA, "Start");
    expect(BEA, "wants a rematch in ");
    all_leave();
}

HOME_TEST(test_a_races_result_offers_to_watch_only_those_who_allow_it)
{
    meet_and_count_down(home);
    finish_like_the_bot(ADA);
    all_wait(COUNTDOWN_MS + CARD_LOCK_MS);
    expect(ADA, "Watch Bea");
    as(BEA)->player->settings.watchers = false;
    all_wait(1000);
    expect(ADA, "still racing");
    ui_rig_expect_no("Watch Bea");
    all_leave();
}

HOME_TEST(test_confetti_stays_out_of_the_lanes)
{
    enum { WIDTH = 80, HEIGHT = 23 };
    static Cell cells[WIDTH * HEIGHT];

    meet_and_count_down(home);
    PlayScene *play = play_of(ADA);
    Ui *ui = visitors[ADA];

    finish_like_the_bot(ADA);
    all_wait(COUNTDOWN_MS + CARD_LOCK_MS);
    expect(ADA, "FINISHED");
    for (ui->top->ticks = 0; ui->top->ticks < 200; ui->top->ticks++) {
        ui->screen = canvas_new(cells, WIDTH, HEIGHT, theme_for(LOOK_FULL, NULL, NULL));
        frame_draw(ui);

        const Canvas strip = hud_strip(&ui->screen, play->selection.set.game);
        for (int x = 0; x < strip.width; x++)
            assert_null(strchr("*+%", strip.cells[x].glyph));
    }
    all_leave();
}

HOME_TEST(test_a_daily_that_was_cut_off_is_on_the_menu_and_still_ranked)
{
    arrive(home, ADA);
    begin_daily(ADA);
    visitors[ADA]->is_cut_off = true;
    leave(ADA);
    arrive(home, ADA);
    ui_rig_seek("Resume");
    ui_rig_expect("Your shooter daily is saved");
    ui_rig_expect_no("1 of 3");
    ui_rig_tap(" ");
    assert_true(play_of(ADA)->saved.recorder.ranked);

    ui_rig_send("p");
    choose(ADA, "Menu");
    ui_rig_expect("> Daily");
    ui_rig_expect_no("Resume");
    all_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_visitor_without_a_name_is_a_newcomer_until_they_leave),
        IN_A_HOME(test_a_daily_cannot_be_played_on_from_a_replay_until_ones_own_try_is_spent),
        IN_A_HOME(test_a_watcher_is_counted_again_after_another_page),
        IN_A_HOME(test_the_menus_first_frame_has_the_others),
        IN_A_HOME(test_the_menu_shows_who_plays_what),
        IN_A_HOME(test_a_spectator_is_at_most_four_ticks_behind_and_the_player_knows),
        IN_A_HOME(test_a_key_moves_between_games_and_a_player_may_refuse),
        IN_A_HOME(test_a_spectator_waits_for_a_game_and_follows_into_the_next_run),
        IN_A_HOME(test_alone_a_race_starts_at_once_against_pacers_and_the_bot_in_each_game),
        IN_A_HOME(test_all_in_a_lobby_get_the_same_race_whoever_changes_or_starts_it),
        IN_A_HOME(test_one_who_drops_out_holds_nobody_up_and_comes_back),
        IN_A_HOME(test_a_race_has_a_result_and_a_rematch_of_one_press_each),
        IN_A_HOME(test_nobody_is_started_unready_and_nobody_waits_long),
        IN_A_HOME(test_asking_for_a_friend_does_not_lead_back_into_a_race_without_them),
        IN_A_HOME(test_friends_who_ask_for_each_other_meet),
        IN_A_HOME(test_a_long_line_of_the_feed_keeps_its_result_in_view),
        IN_A_HOME(test_a_visitor_has_one_place_which_their_last_terminal_takes),
        IN_A_HOME(test_a_race_ends_at_its_time_limit_and_people_are_placed_among_people),
        IN_A_HOME(test_a_races_result_offers_to_watch_only_those_who_allow_it),
        IN_A_HOME(test_confetti_stays_out_of_the_lanes),
        IN_A_HOME(test_a_daily_that_was_cut_off_is_on_the_menu_and_still_ranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
