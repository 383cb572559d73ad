/* The playtest's own parts, and the promise that it measures. */
#include "app/games.h"
#include "playtest/hands.h"
#include "playtest/player.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"

enum { TRIES = 10 };

static Level *first_level(const Game *game)
{
    LevelSet set;
    Error error;

    assert_true(set_open_built_in(&set, game, SET_DEFAULT));
    Level *level = set_load(&set, 1, &error);
    set_close(&set);
    require(level, "the first level does not load");
    return level;
}

static Pace pace_after(Hands *hands, Keyboard *keyboard, Keys keys, int ticks)
{
    Input input = {0};

    while (ticks-- > 0) {
        hands_hold(hands, keys, keyboard);
        input = keyboard_tick(keyboard);
    }
    return input.x.pace;
}

TEST(test_a_second_key_stops_the_first_only_on_a_plain_terminal)
{
    const Keys right = KEY_OF(BUTTON_RIGHT);

    for (int key_up = 0; key_up <= 1; key_up++) {
        Hands hands = {.key_up = key_up, .repeat = {30, 2}};
        Keyboard keyboard =
            keyboard_new((Controls){.glide_percent = 100}, SCHEME_HOLD, hands.repeat);
        assert_int_equal(pace_after(&hands, &keyboard, right, 5), key_up ? PACE_RUN : PACE_WAIT);
        assert_int_equal(pace_after(&hands, &keyboard, right, 60), PACE_RUN);
        pace_after(&hands, &keyboard, right | KEY_OF(BUTTON_ACTION), 5);
        assert_int_equal(pace_after(&hands, &keyboard, right, 60), key_up ? PACE_RUN : PACE_REST);
    }
}

TEST(test_a_seed_gives_the_same_attempt)
{
    for (GameList game = GAMES; *game; game++) {
        Level *level = first_level(*game);
        const Start start = usual_start(7);
        const Attempt first = player_attempt(*game, level, &start, (Setup){0});
        const Attempt second = player_attempt(*game, level, &start, (Setup){0});
        assert_true(first.ticks == second.ticks && first.carry.score == second.carry.score);
        free(level);
    }
}

TEST(test_on_plain_keys_each_first_level_is_cleared_nine_times_in_ten)
{
    for (GameList game = GAMES; *game; game++) {
        Level *level = first_level(*game);
        int cleared = 0;
        for (uint32_t seed = 1; seed <= TRIES; seed++) {
            const Start start = usual_start(seed);
            cleared += player_attempt(*game, level, &start, (Setup){0}).cleared;
        }
        free(level);
        require(cleared >= TRIES * 9 / 10, "%s: %d of %d", (*game)->name, cleared, TRIES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_second_key_stops_the_first_only_on_a_plain_terminal),
        cmocka_unit_test(test_a_seed_gives_the_same_attempt),
        cmocka_unit_test(test_on_plain_keys_each_first_level_is_cleared_nine_times_in_ten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
