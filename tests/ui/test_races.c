/* Races between an arcade's visitors: the lobby, the race and its result. */
#include "app/games.h"
#include "engine/themes.h"
#include "engine/verify.h"
#include "store/feed.h"
#include "store/runs.h"
#include "store/solutions.h"
#include "ui/arcade_rig.h"
#include "ui/frame.h"
#include "ui/resume.h"

enum { COUNTDOWN_MS = 3200, CARD_LOCK_MS = 2200 };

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
    expect(BEA, " of 2");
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
    race_page_open(as(BEA), ui_of(CAL)->player->home.visitor);
    all_wait(300);
    expect(BEA, "Cal            is here");

    arrive(home, DOT);
    race_page_open(as(DOT), ui_of(ADA)->player->home.visitor);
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
    race_page_open(as(ADA), ui_of(BEA)->player->home.visitor);
    all_wait(300);
    expect(ADA, "Bea is in the menu. You will meet");
    race_page_open(as(BEA), ui_of(ADA)->player->home.visitor);
    all_wait(300);
    expect(BEA, "Ada            is here");
    ui_rig_expect_no("Cal            is here");
    all_leave();
}

HOME_TEST(test_a_visitor_has_one_place_which_their_last_terminal_takes)
{
    arrive(home, ADA);
    arrive(home, BEA);
    arrive_with_key_of(home, CAL, ADA);
    choose(BEA, "Race");
    race_page_open(as(ADA), ui_of(BEA)->player->home.visitor);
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
    Ui *ui = ui_of(ADA);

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_alone_a_race_starts_at_once_against_pacers_and_the_bot_in_each_game),
        IN_A_HOME(test_all_in_a_lobby_get_the_same_race_whoever_changes_or_starts_it),
        IN_A_HOME(test_one_who_drops_out_holds_nobody_up_and_comes_back),
        IN_A_HOME(test_a_race_has_a_result_and_a_rematch_of_one_press_each),
        IN_A_HOME(test_nobody_is_started_unready_and_nobody_waits_long),
        IN_A_HOME(test_asking_for_a_friend_does_not_lead_back_into_a_race_without_them),
        IN_A_HOME(test_friends_who_ask_for_each_other_meet),
        IN_A_HOME(test_a_visitor_has_one_place_which_their_last_terminal_takes),
        IN_A_HOME(test_a_race_ends_at_its_time_limit_and_people_are_placed_among_people),
        IN_A_HOME(test_a_races_result_offers_to_watch_only_those_who_allow_it),
        IN_A_HOME(test_confetti_stays_out_of_the_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
