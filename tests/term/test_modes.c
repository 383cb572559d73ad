/* When key-up goes on and off. */
#include "support/check.h"
#include "term/modes.h"

static const InputNeeds PLAY = {.key_details = true};
static const InputNeeds MENU = {0};

static void see_key(Modes *modes, int code, KeyPhase phase, Time now)
{
    modes_see(modes, &(Event){.kind = EVENT_KEY, .code = code, .phase = phase}, now);
}

TEST(test_key_up_stays_on_until_the_last_pressed_key_is_released)
{
    Modes modes = {0};

    modes_change(&modes, PLAY, true, 0);
    see_key(&modes, 'd', KEY_PHASE_DOWN, 0);
    see_key(&modes, 'p', KEY_PHASE_DOWN, 0);
    for (Time now = 0; now < 5 * SECOND; now += SECOND / 2) {
        see_key(&modes, 'p', KEY_PHASE_REPEAT, now);
        see_key(&modes, 'd', KEY_PHASE_UP, now);
        assert_true(modes_change(&modes, MENU, true, now).retry_at != NEVER);
        assert_true(modes.key_up);
    }
    see_key(&modes, 'p', KEY_PHASE_UP, 5 * SECOND);
    assert_string_equal(modes_change(&modes, MENU, true, 5 * SECOND).sequence, MODES_KEY_UP_OFF);
}

TEST(test_a_terminal_without_key_up_is_not_sent_its_sequences_again)
{
    Modes modes = {0};

    assert_null(strchr(modes_change(&modes, PLAY, false, 0).sequence, 'u'));
    assert_null(strchr(modes_change(&modes, MENU, false, 0).sequence, 'u'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_key_up_stays_on_until_the_last_pressed_key_is_released),
        cmocka_unit_test(test_a_terminal_without_key_up_is_not_sent_its_sequences_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
