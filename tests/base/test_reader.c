#include <stdio.h>

#include "base/reader.h"
#include "input/keys.h"
#include "os/locale.h"
#include "support/check.h"

typedef struct {
    char title[TEXT_SIZE(11)];
    int count, colour;
    float speed;
    bool wraps;
    char rows[64];
    char error[sizeof(Error)];
} Sample;

static const char *const COLOURS[] = {"red", "green", NULL};
static const Field FIELDS[] = {
    {"title", FIELD_TEXT, offsetof(Sample, title), .max = TEXT_SIZE(11)},
    {"count", FIELD_INT, offsetof(Sample, count), 1, 9, NULL},
    {"speed", FIELD_FLOAT, offsetof(Sample, speed), 0.1, 5, NULL},
    {"wraps", FIELD_FLAG, .offset = offsetof(Sample, wraps)},
    {"colour", FIELD_CHOICE, offsetof(Sample, colour), .choices = COLOURS},
};

static Sample read_span(Span text)
{
    const Source source = source_of("f", text);
    Error error;
    Reader reader = reader_open(&source, &error);
    Sample sample = {0};
    Line line;

    while (reader_next(&reader, &line)) {
        const size_t used = strlen(sample.rows);
        if (line.kind == LINE_ROW)
            snprintf(sample.rows + used, sizeof sample.rows - used, "%.*s|", SPAN_ARGS(line.value));
        else if (line.kind == LINE_ENTRY)
            reader_field(&reader, &line, FIELDS, COUNT_OF(FIELDS), &sample);
    }
    if (reader.failed)
        error_describe(&error, sample.error, sizeof sample.error);
    return sample;
}

#define assert_error(text, message)                                                                \
    do {                                                                                           \
        const Sample sample = read_span(span_of(text));                                            \
        assert_contains(sample.error, message);                                                    \
    } while (0)

TEST(test_an_untidy_file_reads_like_a_clean_one)
{
    static const char *const TEXTS[] = {
        "title = A b\ncount = 3\nspeed = 0.1\nwraps = yes\nmap:\n#=.\n[x]\nend\ncolour = green\n",
        ("\xef\xbb\xbfTITLE=A b\r\n\r\nCount\t= 3 \r\n # note\r\nspeed = .10\r\nwraps = TRUE\r\n"
         "MAP :\r\n\r\n  #=.  \r\n\r\n[x]\t\r\nEND\r\ncolour = Green"),
        "title = A b\rcount = +3\rspeed = 0.1\rwraps = on\rcolour = green\rmap:\r#=.\r[x]",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        const Sample sample = read_span(span_of(TEXTS[i]));
        assert_string_equal(sample.error, "");
        assert_string_equal(sample.title, "A b");
        assert_string_equal(sample.rows, "#=.|[x]|");
        assert_true(sample.count == 3 && sample.wraps && sample.colour == 1);
        assert_near(sample.speed, 0.1f, 0);
    }
}

TEST(test_an_error_has_its_place_and_cause)
{
    assert_error("\r\n\r\n  cuont = 1", "f:3:3: unknown key 'cuont'; did you mean 'count'?");
    assert_error("colour = purple", "f:1:10: unknown colour 'purple'; choose red or green");
    assert_error("count = 1\ncount = 2", "f:2:1: 'count' is given twice");
    assert_error("map:\n..\t..", "f:2:3: a tab");
    assert_error("map:\n.\xc3\xa9", "f:2:2: a picture holds printable ASCII");
    assert_error("count 3", "f:1:1: expected 'key = value'");
    assert_error("[enemy", "closing ']'");
}

TEST(test_numbers_are_plain_and_within_limits)
{
    assert_error("count = 10", "from 1 to 9");
    assert_error("count = 2.5", "whole number");
    assert_error("count = 99999999999999999999", "from 1 to 9");
    assert_error("speed = nan", "must be a number");
    assert_error("speed = inf", "must be a number");
    assert_error("speed =", "must be a number");
    assert_error("speed = 1,5", "the decimal mark is a point");
}

TEST(test_the_error_for_utf16_names_the_encoding)
{
    const Sample sample = read_span((Span){"\xff\xfet\0i\0", 6});
    assert_contains(sample.error, "UTF-16");
}

TEST(test_text_keeps_its_letters_but_no_control_characters_and_is_cut_to_fit)
{
    static const char *const CASES[][2] = {
        {"title = Ren\xc3\xa9 \xc5\x81", "René Ł"}, {"title = Ren\xe9!", "René!"},
        {"title = Rene\xcc\x81", "Rene\xcc\x81"},   {"title = \033[1m\xc2\x9b", "?[1m?"},
        {"title = \xe6\x97\xa5x", "日x"},           {"title = 0123456789abcdef", "0123456789a"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Sample sample = read_span(span_of(CASES[i][0]));
        assert_string_equal(sample.title, CASES[i][1]);
    }
}

TEST(test_every_key_is_known_by_its_name)
{
    for (int key = ' '; key <= KEYCODE_CONTROL;
         key += key < 0x500 || key >= KEYCODE_LEFT ? 1 : 0x100) {
        const KeyName name = key_name(key);
        assert_int_equal(key_named(span_of(name.text)), key_lowered(key));
    }
    assert_int_equal(key_named(span_of("Banana")), KEYCODE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_untidy_file_reads_like_a_clean_one),
        cmocka_unit_test(test_an_error_has_its_place_and_cause),
        cmocka_unit_test(test_numbers_are_plain_and_within_limits),
        cmocka_unit_test(test_the_error_for_utf16_names_the_encoding),
        cmocka_unit_test(test_text_keeps_its_letters_but_no_control_characters_and_is_cut_to_fit),
        cmocka_unit_test(test_every_key_is_known_by_its_name),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
