#include "games/platformer/bot/bot.h"
#include "games/platformer/platformer_rig.h"

static Proof proof;

static void prove(Rig rig)
{
    const Start start = usual_start(1);
    PLATFORMER.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    assert_int_equal(plan_proves(&proof.plan, &PLATFORMER, rig.play->level, &start), proof.solved);
}

TEST(test_the_starter_and_some_of_the_campaign_are_proved_with_forgiving_jumps)
{
    static const char *const PATHS[] = {"levels/platformer/starter.txt",
                                        "levels/platformer/campaign/01-first-steps.txt",
                                        "levels/platformer/campaign/06-the-toad-king.txt"};

    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        prove(rig_from_file(PATHS[i], usual_start(1)));
        assert_true(proof.solved);
        assert_contains(proof.detail, "gem and exit");
        assert_contains(proof.detail, FORGIVING_JUMPS);
    }
}

TEST(test_the_bot_survives_a_minute_in_the_arena)
{
    prove(rig_from_file("levels/platformer/classic/01-survival.txt", usual_start(1)));
    assert_true(proof.solved);
    assert_contains(proof.detail, "lived 60 s");
}

TEST(test_the_bot_turns_back_for_a_key_and_takes_a_pipe)
{
    prove(rig_from_map("........X.....X.....\n"
                       "........D.....X.....\n"
                       "k....@..D..11.X.11.E\n"
                       "#########.......####\n"));
    assert_true(proof.solved);
}

static bool is_patient(void *context, int percent)
{
    (void)percent;
    return ++*(int *)context < 20;
}

TEST(test_the_bot_can_be_cancelled_and_says_how_far_it_got)
{
    const Rig rig = rig_from_map("@...................E\n######............###\n");
    const Start start = usual_start(1);
    int reports = 0;

    PLATFORMER.prove(rig.play->level, &start, (ProgressHook){is_patient, &reports}, &proof);
    assert_false(proof.solved);
    assert_int_equal(reports, 20);
    assert_contains(proof.detail, "got stuck on the way");
    assert_true(proof.has_place);
}

/* The belt leaves no time to wait, and a jump only just spans the spikes. */
TEST(test_a_jump_that_needs_exact_timing_is_solved_but_named)
{
    prove(rig_with_keys("blaze = 15", "@......^^^^^...E\n#>>>>>>#########\n"));
    assert_true(proof.solved);
    assert_contains(proof.detail, "may need exact timing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_starter_and_some_of_the_campaign_are_proved_with_forgiving_jumps),
        cmocka_unit_test(test_the_bot_survives_a_minute_in_the_arena),
        cmocka_unit_test(test_the_bot_turns_back_for_a_key_and_takes_a_pipe),
        cmocka_unit_test(test_the_bot_can_be_cancelled_and_says_how_far_it_got),
        cmocka_unit_test(test_a_jump_that_needs_exact_timing_is_solved_but_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
