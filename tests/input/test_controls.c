/* What the hold scheme promises, in every game, for every common keyboard behind a jittery link. */
#include "app/games.h"
#include "base/random.h"
#include "input/open_ground.h"
#include "support/check.h"

enum { JITTER_MS = 50, ROUNDS = 6, LONGEST_STALL_TICKS = 9, MOST_KEYS = 64, PADDLE_LENGTH = 11 };

static const int DELAYS_MS[] = {250, 500, 660};
static const int RATES[] = {12, 25, 30, 40};

typedef struct {
    int delay_ms, rate;
    Random random;
} Typist;

typedef struct {
    int travel, longest_stall, ticks_to_stop;
    bool reached_wall;
} Motion;

static Motion hold_right(OpenGround *ground, Typist *typist, int held_ms)
{
    int arrivals[MOST_KEYS] = {0}; /* in ticks */
    int count = 0;
    for (int sent = 0; sent <= held_ms;
         sent = typist->delay_ms + (count - 1) * 1000 / typist->rate) {
        const int tick = (sent + random_int(&typist->random, 0, JITTER_MS)) * 60 / 1000;
        arrivals[count] = count > 0 ? max_int(tick, arrivals[count - 1]) : tick;
        count++;
    }

    const int start = open_ground_column(ground);
    const int last_arrival = arrivals[max_int(count, 1) - 1];
    Motion motion = {0};
    int moved_at = arrivals[0];
    for (int tick = arrivals[0], next = 0; tick < last_arrival + 50; tick++) {
        for (; next < count && arrivals[next] == tick; next++)
            keyboard_stroke(&ground->play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
        play_tick(ground->play);

        const int travel = open_ground_column(ground) - start;
        require(tick > arrivals[0] || travel == 1, "a press moves one cell in its own tick");
        motion.reached_wall |= start + travel >= ground->wall_column;
        if (tick <= last_arrival && !motion.reached_wall)
            motion.longest_stall = max_int(motion.longest_stall, tick - moved_at);
        moved_at = travel != motion.travel ? tick : moved_at;
        motion.travel = travel;
    }
    motion.ticks_to_stop = moved_at - last_arrival;
    return motion;
}

static KeyRepeat check_hold(int game, Typist *typist, KeyRepeat believed)
{
    OpenGround ground = open_ground_new(game, believed);
    const int repeating_ms = game == 1 && typist->rate > 12 ? 250 : 600;
    const Motion motion = hold_right(&ground, typist, typist->delay_ms + repeating_ms);
    const KeyRepeat learned = ground.play->keyboard.repeat;

    require(motion.longest_stall <= LONGEST_STALL_TICKS, "%s, %d ms, %d Hz: still for %d ticks",
            GAMES[game]->name, typist->delay_ms, typist->rate, motion.longest_stall);
    require(motion.ticks_to_stop <= max_int(LONGEST_STALL_TICKS, 120 / typist->rate),
            "%s, %d ms, %d Hz: went on for %d ticks", GAMES[game]->name, typist->delay_ms,
            typist->rate, motion.ticks_to_stop);
    open_ground_free(&ground);
    return learned;
}

static void check_tap(int game, Typist *typist, KeyRepeat believed)
{
    OpenGround ground = open_ground_new(game, believed);
    const int usual = believed.delay == 0 || typist->delay_ms == 660 ? 5 : 4;

    assert_in_range(hold_right(&ground, typist, 0).travel, 1, game == 1 ? PADDLE_LENGTH : usual);
    open_ground_free(&ground);
}

static void check_game(int game)
{
    for (size_t i = 0; i < COUNT_OF(DELAYS_MS) * COUNT_OF(RATES); i++) {
        Typist typist = {DELAYS_MS[i / COUNT_OF(RATES)], RATES[i % COUNT_OF(RATES)],
                         random_seeded((uint32_t)i, 0)};
        KeyRepeat believed = {0};
        for (int round = 0; round < ROUNDS; round++) {
            check_tap(game, &typist, believed);
            believed = check_hold(game, &typist, believed);
        }
        assert_in_range(believed.delay, typist.delay_ms * 60 / 1000 - 4,
                        typist.delay_ms * 60 / 1000 + 4);
    }
}

TEST(test_the_ship_never_stalls_taps_short_and_stops_soon)
{
    check_game(0);
}

TEST(test_the_paddle_never_stalls_taps_short_and_stops_soon)
{
    check_game(1);
}

TEST(test_the_hero_never_stalls_taps_short_and_stops_soon)
{
    check_game(2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_ship_never_stalls_taps_short_and_stops_soon),
        cmocka_unit_test(test_the_paddle_never_stalls_taps_short_and_stops_soon),
        cmocka_unit_test(test_the_hero_never_stalls_taps_short_and_stops_soon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
