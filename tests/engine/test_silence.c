/* A player who stops pressing keys, in every game, from many moments and with few lives. */
#include "app/games.h"
#include "base/random.h"
#include "engine/silence.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"

static void play_at_random(Play *play, uint32_t seed)
{
    Random random = random_seeded(seed, 0);

    for (int ticks = random_int(&random, 0, 600); ticks > 0; ticks--) {
        if (random_percent(&random, 5))
            keyboard_stroke(&play->keyboard, (Button)random_int(&random, 0, BUTTON_ACTION),
                            STROKE_TYPED);
        play_tick(play);
    }
}

/* Returns whether it paused before a death. */
static bool check_silence(Play *play)
{
    const int lives = play->status.carry.lives;
    Silence silence = {0};
    int ticks = 0;
    bool paused = false;

    while (!paused && play->status.outcome == OUTCOME_PLAYING && play->status.carry.lives > 0) {
        play_tick(play);
        ticks++;
        paused = silence_tick(&silence, play);
    }
    silence_end(&silence);
    assert_true(play->status.carry.lives >= lives - 1);
    if (play->status.carry.lives == 0)
        assert_true(lives == 0 || (lives == 1 && ticks < SILENCE_LAST_LIFE_TICKS));
    if (!paused || ticks >= SILENCE_MAX_TICKS)
        return false;

    /* The death is real, and over a second away. */
    const int left = play->status.carry.lives;
    for (int i = 0; i <= SILENCE_LOOKAHEAD_TICKS; i++) {
        assert_true(i > TICKS_PER_SECOND || play->status.carry.lives == left);
        play_tick(play);
    }
    assert_true(play->status.carry.lives < left);
    return true;
}

TEST(test_a_silence_costs_at_most_one_life_and_pauses_a_second_before_the_next)
{
    for (GameList game = GAMES; *game; game++) {
        static const char *const SETS[] = {SET_DEFAULT, "classic"};
        int pauses = 0;

        for (uint32_t seed = 0; seed < 60; seed++) {
            LevelSet set;
            Start start = usual_start(seed);
            if (set_open_built_in(&set, *game, SETS[seed % 2])) {
                start.carry.lives = 1 + (int)seed % 3;
                Play *play =
                    only_play(*game, set_load(&set, 1 + (int)seed % 7, &(Error){0}), start);
                play_at_random(play, seed);
                pauses += check_silence(play);
            }
            set_close(&set);
        }
        require(pauses >= 5, "the %s paused only %d times", (*game)->name, pauses);
    }
}

TEST(test_a_harmless_silence_pauses_after_a_minute)
{
    const Game *game = game_find(GAMES, span_of("breakout"));
    Play *play =
        only_play(game, level_from_text(game, "game = breakout\nbricks:\nd\n"), usual_start(1));
    Silence silence = {0};

    do
        play_tick(play);
    while (!silence_tick(&silence, play));
    assert_int_equal(play->ticks, 60 * TICKS_PER_SECOND);
    silence_end(&silence);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_silence_costs_at_most_one_life_and_pauses_a_second_before_the_next),
        cmocka_unit_test(test_a_harmless_silence_pauses_after_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
