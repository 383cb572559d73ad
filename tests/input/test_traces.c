/* Real keyboards, as captured in xterm and kitty, through the decoder and into the platformer. */
#include <stdio.h>

#include "input/bindings.h"
#include "input/open_ground.h"
#include "support/check.h"
#include "support/games.h"
#include "term/decoder.h"

enum { TRACE_TICKS = 180 };

typedef struct {
    int columns[TRACE_TICKS];
} Track;

static void feed(Decoder *decoder, Keyboard *keyboard, unsigned char byte)
{
    static const Stroke STROKES[] = {[KEY_PHASE_TYPED] = STROKE_TYPED,
                                     [KEY_PHASE_DOWN] = STROKE_DOWN,
                                     [KEY_PHASE_REPEAT] = STROKE_DOWN,
                                     [KEY_PHASE_UP] = STROKE_UP};
    const Bindings bindings = bindings_default();
    const Event event = decoder_feed(decoder, byte);

    if (event.kind == EVENT_KEY)
        keyboard_stroke(keyboard, (Button)bindings_command(&bindings, event.key),
                        STROKES[event.phase]);
}

static void feed_escaped(Decoder *decoder, Keyboard *keyboard, Span bytes)
{
    for (const char *c = bytes.start; c < bytes.start + bytes.length; c++) {
        uint64_t byte = (unsigned char)*c;
        if (*c == '\\' && *++c == 'e') {
            byte = 0x1b;
        } else if (byte == '\\' && *c == 'x') {
            assert_true(span_to_unsigned((Span){c + 1, 2}, 16, &byte));
            c += 2;
        }
        feed(decoder, keyboard, (unsigned char)byte);
    }
}

static Track follow(const char *name)
{
    char file[128];
    snprintf(file, sizeof file, "tests/input/traces/%s.txt", name);
    char *text = read_whole_file(file);
    require(text, "cannot read %s", file);

    OpenGround ground = open_ground_new(2, (KeyRepeat){0});
    Decoder decoder = {.key_up = name[0] == 'k'};
    const int start = open_ground_column(&ground);
    Span rest = span_of(text);
    Track track;
    for (int tick = 0; tick < TRACE_TICKS; tick++) {
        Span line;
        uint64_t ms;
        for (Span next = rest; span_next_line(&next, &line); rest = next) {
            if (!span_to_unsigned(span_next_word(&line), 10, &ms))
                continue;
            if ((int)ms * 60 / 1000 > tick)
                break;
            feed_escaped(&decoder, &ground.play->keyboard, span_trimmed(line));
        }
        play_tick(ground.play);
        track.columns[tick] = open_ground_column(&ground) - start;
    }
    open_ground_free(&ground);
    free(text);
    return track;
}

/* Checks that between these times the hero moves a cell in `direction` in every 150 ms. */
static void check_moves(const Track *track, int direction, int from_ms, int to_ms)
{
    for (int tick = from_ms * 60 / 1000; tick + 9 <= to_ms * 60 / 1000; tick++)
        require((track->columns[tick + 9] - track->columns[tick]) * direction > 0,
                "still from tick %d", tick);
}

static void check_rests(const Track *track, int from_ms)
{
    assert_int_equal(track->columns[from_ms * 60 / 1000], track->columns[TRACE_TICKS - 1]);
}

TEST(test_a_held_key_moves_until_it_is_released)
{
    static const struct {
        const char *name;
        int released_ms;
    } HOLDS[] = {{"xterm-hold-right", 1500},      {"xterm-hold-right-660-25", 1500},
                 {"xterm-hold-d-capslock", 1200}, {"kitty-hold-right", 1500},
                 {"kitty-hold-d-capslock", 1200}, {"kitty-hold-right-tap-space", 2200}};

    for (size_t i = 0; i < COUNT_OF(HOLDS); i++) {
        const Track track = follow(HOLDS[i].name);
        check_moves(&track, 1, 0, HOLDS[i].released_ms);
        check_rests(&track, HOLDS[i].released_ms + 150);
    }
}

TEST(test_a_tap_moves_a_little)
{
    assert_in_range(follow("xterm-tap-right").columns[TRACE_TICKS - 1], 1, 5);
    assert_in_range(follow("kitty-tap-right").columns[TRACE_TICKS - 1], 1, 3);
}

TEST(test_a_jump_does_not_end_the_run_though_it_ends_the_repeats)
{
    const Track track = follow("xterm-hold-right-tap-space");
    check_moves(&track, 1, 0, 2200);
}

TEST(test_rolling_from_one_key_to_the_other_turns_without_a_stall)
{
    static const char *const NAMES[] = {"xterm-hold-right-press-left-release-right",
                                        "kitty-hold-right-press-left-release-right"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Track track = follow(NAMES[i]);
        check_moves(&track, 1, 0, 980);
        check_moves(&track, -1, 1000, 2200);
        check_rests(&track, 2350);
    }
}

TEST(test_with_key_up_the_first_key_takes_over_again)
{
    const Track track = follow("kitty-hold-right-tap-left");
    check_moves(&track, 1, 1120, 2000);
    check_rests(&track, 2150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_held_key_moves_until_it_is_released),
        cmocka_unit_test(test_a_tap_moves_a_little),
        cmocka_unit_test(test_a_jump_does_not_end_the_run_though_it_ends_the_repeats),
        cmocka_unit_test(test_rolling_from_one_key_to_the_other_turns_without_a_stall),
        cmocka_unit_test(test_with_key_up_the_first_key_takes_over_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
