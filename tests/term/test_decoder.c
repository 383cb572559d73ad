#include "os/locale.h"
#include "support/check.h"
#include "term/decoder.h"

typedef struct {
    Event events[8];
    int count;
} Events;

static Events feed(Decoder *decoder, const char *bytes)
{
    Events found = {0};
    for (; *bytes; bytes++) {
        const Event event = decoder_feed(decoder, (unsigned char)*bytes);
        if (event.kind != EVENT_NONE && found.count < 8)
            found.events[found.count++] = event;
    }
    return found;
}

static Event only_event(Decoder decoder, const char *bytes)
{
    const Events found = feed(&decoder, bytes);
    assert_int_equal(found.count, 1);
    assert_true(decoder_timeout(&decoder) == NEVER);
    return found.events[0];
}

static Event plain(const char *bytes)
{
    return only_event((Decoder){0}, bytes);
}

static Event kitty(const char *bytes)
{
    return only_event((Decoder){.key_up = true}, bytes);
}

TEST(test_arrows_come_in_both_forms)
{
    assert_int_equal(plain("\033[C").key, KEYCODE_RIGHT);
    assert_int_equal(plain("\033OA").key, KEYCODE_UP);
    assert_int_equal(plain("\033OA").phase, KEY_PHASE_TYPED);
    assert_true(plain("\033[1;2D").shift);
    assert_true(plain("\033[d").shift && plain("\033[d").key == KEYCODE_LEFT);
}

TEST(test_a_capital_is_its_key_but_stays_a_capital_in_text)
{
    assert_int_equal(plain("D").key, 'd');
    assert_int_equal(plain("D").character, 'D');
    assert_int_equal(plain("\xd1\x84").key, 0x444);
}

TEST(test_a_lone_escape_is_the_key_after_a_short_silence)
{
    Decoder decoder = {0};
    assert_int_equal(feed(&decoder, "\033").count, 0);
    assert_true(decoder_timeout(&decoder) <= 100 * MILLISECOND);
    assert_int_equal(decoder_flush(&decoder).key, KEYCODE_ESCAPE);
}

TEST(test_escape_just_before_a_reply_gives_both_events)
{
    const Events found = feed(&(Decoder){0}, "\033\033[0n");
    assert_int_equal(found.count, 2);
    assert_int_equal(found.events[0].key, KEYCODE_ESCAPE);
    assert_int_equal(found.events[1].kind, EVENT_STATUS);
}

TEST(test_unknown_sequences_leak_no_letters)
{
    assert_int_equal(plain("\033[99~\033[[Z\033OZ\033[>1;2q\033[I\033]4;1;q\ax").key, 'x');
    assert_int_equal(plain("\033[1111111111111111111111111111111111111111111111111111111111111111"
                           "1111111111111111111qx")
                         .key,
                     'x');
}

TEST(test_key_up_is_trusted_only_once_the_terminal_confirms_it)
{
    Decoder decoder = {0};
    feed(&decoder, "\033[?1u");
    assert_int_equal(only_event(decoder, "\033[C").phase, KEY_PHASE_TYPED);
    feed(&decoder, "\033[?15u");
    assert_int_equal(only_event(decoder, "\033[C").phase, KEY_PHASE_DOWN);
    assert_int_equal(only_event(decoder, "\033[1;1:2C").phase, KEY_PHASE_REPEAT);
    assert_int_equal(only_event(decoder, "\033[1;129:3C").phase, KEY_PHASE_UP);
    /* A key that comes as plain text will have no release. */
    assert_int_equal(only_event(decoder, " ").phase, KEY_PHASE_TYPED);
}

TEST(test_a_key_has_its_letter_and_a_position_where_that_matters)
{
    assert_int_equal(kitty("\033[1092::97u").position, 'a');
    assert_int_equal(plain("Ф").position, 'a');
    assert_int_equal(kitty("\033[113::97u").key, 'q');
    assert_int_equal(kitty("\033[113::97u").position, 'a');
    assert_int_equal(kitty("\033[97::113u").position, KEYCODE_NONE);
    assert_int_equal(kitty("\033[223:63:45;2u").key, '?');
}

TEST(test_function_keys_in_every_form)
{
    assert_int_equal(plain("\033OP").key, KEYCODE_F1);
    assert_int_equal(plain("\033[[A").key, KEYCODE_F1);
    assert_int_equal(kitty("\033[1;1:3P").key, KEYCODE_F1);
    assert_int_equal(plain("\033[24~").key, KEYCODE_F12);
}

TEST(test_modifiers_are_keys_and_do_not_hide_a_release)
{
    assert_int_equal(kitty("\033[57441;2u").key, KEYCODE_SHIFT);
    assert_int_equal(kitty("\033[47:63;2u").key, '?');
    assert_int_equal(kitty("\033[47:63;2u").code, kitty("\033[47;1:3u").code);
    assert_int_equal(kitty("\033[57417u").key, KEYCODE_LEFT);
    assert_false(kitty("\033[100;65u").shift);
}

TEST(test_control_c_in_every_form)
{
    const Event events[] = {plain("\003"), kitty("\033[99;5u"), kitty("\033[1089::99;69u")};
    for (size_t i = 0; i < COUNT_OF(events); i++)
        assert_true(events[i].control && event_named_key(&events[i]) == 'c');
}

TEST(test_mouse_reports)
{
    const Event moved = plain("\033[<35;10;5M");
    assert_true(moved.kind == EVENT_POINT && moved.x == 9 && moved.y == 4);
    assert_int_equal(plain("\033[<0;1;1M").kind, EVENT_CLICK);
    assert_int_equal(plain("\033[<0;1;1m").kind, EVENT_UNCLICK);
    assert_int_equal(plain("\033[<65;1;1M").value, 1);

    const Event old = plain("\033[M q%");
    assert_true(old.kind == EVENT_CLICK && old.x == 80 && old.y == 4);
}

TEST(test_the_background_is_light_or_dark)
{
    assert_true(plain("\033]11;rgb:ffff/ffff/dddd\033\\").value);
    assert_false(plain("\033]11;rgb:00/2b/36\a").value);
}

TEST(test_a_paste_hides_keys_until_it_ends_or_falls_silent)
{
    Decoder decoder = {0};
    assert_int_equal(plain("\033[200~q\003\033[C\033[201~x").key, 'x');
    assert_int_equal(feed(&decoder, "\033[200~q").count, 0);
    decoder_flush(&decoder);
    assert_int_equal(only_event(decoder, "q").key, 'q');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_arrows_come_in_both_forms),
        cmocka_unit_test(test_a_capital_is_its_key_but_stays_a_capital_in_text),
        cmocka_unit_test(test_a_lone_escape_is_the_key_after_a_short_silence),
        cmocka_unit_test(test_escape_just_before_a_reply_gives_both_events),
        cmocka_unit_test(test_unknown_sequences_leak_no_letters),
        cmocka_unit_test(test_key_up_is_trusted_only_once_the_terminal_confirms_it),
        cmocka_unit_test(test_a_key_has_its_letter_and_a_position_where_that_matters),
        cmocka_unit_test(test_function_keys_in_every_form),
        cmocka_unit_test(test_modifiers_are_keys_and_do_not_hide_a_release),
        cmocka_unit_test(test_control_c_in_every_form),
        cmocka_unit_test(test_mouse_reports),
        cmocka_unit_test(test_the_background_is_light_or_dark),
        cmocka_unit_test(test_a_paste_hides_keys_until_it_ends_or_falls_silent),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
