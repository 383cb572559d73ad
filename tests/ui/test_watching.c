/* Watching another visitor's live game. */
#include "app/games.h"
#include "ui/arcade_rig.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_spectator_is_at_most_four_ticks_behind_and_the_player_knows),
        IN_A_HOME(test_a_key_moves_between_games_and_a_player_may_refuse),
        IN_A_HOME(test_a_spectator_waits_for_a_game_and_follows_into_the_next_run),
        IN_A_HOME(test_a_watcher_is_counted_again_after_another_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
