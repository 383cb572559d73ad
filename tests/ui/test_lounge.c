/* What an arcade's menu says of the other visitors. */
#include "store/feed.h"
#include "store/visitors.h"
#include "ui/arcade_rig.h"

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

HOME_TEST(test_the_menus_first_frame_has_the_others)
{
    arrive(home, ADA);
    start_playing(ADA, "Breakout");
    arrive(home, BEA);
    expect(BEA, "Ada plays");
    expect(BEA, "1 live");
    all_leave();
}

HOME_TEST(test_a_long_line_of_the_feed_keeps_its_result_in_view)
{
    arrive(home, ADA);
    feed_note(&home->state, &(FeedEvent){FEED_RECORD, ui_of(ADA)->player->home.visitor,
                                         .where = "platformer trial 12 The Long Way Round (hard)",
                                         .result = "1:31.20"});
    all_wait(1100);
    expect(ADA, "Ada leads with 1:31.20 in platformer");
    all_leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_the_menu_shows_who_plays_what),
        IN_A_HOME(test_a_visitor_without_a_name_is_a_newcomer_until_they_leave),
        IN_A_HOME(test_the_menus_first_frame_has_the_others),
        IN_A_HOME(test_a_long_line_of_the_feed_keeps_its_result_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
