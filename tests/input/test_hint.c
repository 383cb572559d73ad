/* The markup that names the player's keys. */
#include "input/hint.h"
#include "os/locale.h"
#include "support/check.h"

static void expect(const KeySetup *keys, const char *text, const char *expanded)
{
    assert_string_equal(hint_expand(keys, text).text, expanded);
}

TEST(test_a_command_becomes_its_first_key)
{
    KeySetup keys = {.bindings = bindings_default()};

    expect(&keys, "{action} jumps.", "Space jumps.");
    bindings_add(&keys.bindings, COMMAND_ACTION, 'z');
    expect(&keys, "{Action} jumps.", "z jumps.");
    bindings_clear(&keys.bindings, COMMAND_ACTION);
    expect(&keys, "{action} jumps.", "(no key) jumps.");
}

TEST(test_a_plain_terminal_is_not_told_of_shift)
{
    KeySetup keys = {.bindings = bindings_default()};

    bindings_add(&keys.bindings, COMMAND_ACTION, KEYCODE_SHIFT);
    expect(&keys, "{action}", "Space");
    keys.has_key_up = true;
    expect(&keys, "{action}", "Shift");
}

TEST(test_a_condition_suits_the_text_to_the_terminal)
{
    const char *text = "{plain:{down} stops you{steer: at last}.} {key-up:Let go.}";
    KeySetup keys = {.bindings = bindings_default()};

    expect(&keys, text, "Down stops you.");
    keys.scheme = SCHEME_STEER;
    expect(&keys, text, "Down stops you at last.");
    keys.has_key_up = true;
    expect(&keys, text, "Let go.");
}

TEST(test_braces_without_markup_stay_as_they_are)
{
    const char *const texts[] = {"{o} is a bat", "}{", "{plain", "{plain: x", "{}", "{note: x}"};

    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect(NULL, texts[i], texts[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_command_becomes_its_first_key),
        cmocka_unit_test(test_a_plain_terminal_is_not_told_of_shift),
        cmocka_unit_test(test_a_condition_suits_the_text_to_the_terminal),
        cmocka_unit_test(test_braces_without_markup_stay_as_they_are),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
