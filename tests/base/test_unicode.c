/* Names and titles as text: what is kept, and how wide it is. */
#include "base/unicode.h"
#include "os/locale.h"
#include "render/canvas.h"
#include "support/check.h"

#define DIAERESIS "\xcc\x88"

static void expect_kept(const char *given, size_t size, const char *kept)
{
    char text[TEXT_SIZE(20)];

    span_to_text(span_of(given), text, size);
    assert_string_equal(text, kept);
}

TEST(test_letters_of_any_script_are_kept)
{
    expect_kept("Zoë Женя 東京", TEXT_SIZE(20), "Zoë Женя 東京");
}

TEST(test_bytes_that_are_not_utf_8_are_latin_1)
{
    expect_kept("J\xfcrgen Ren\xe9", TEXT_SIZE(20), "Jürgen René");
}

TEST(test_control_and_direction_characters_stay_out)
{
    char text[16];
    const uint32_t codes[] = {0x1b, 0x7f, 0x9b, 0x200f, 0x202e, 0x2066};

    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        text[0] = '\0';
        text_append(text, sizeof text, "a%sb", unicode_encode(codes[i]).text);
        expect_kept(text, TEXT_SIZE(20), codes[i] < 0xa0 ? "a?b" : "ab");
    }
}

TEST(test_text_is_cut_by_columns_and_never_inside_a_letter)
{
    expect_kept("Женя", TEXT_SIZE(3), "Жен");
    expect_kept("東京", TEXT_SIZE(3), "東");
    expect_kept("Zoe" DIAERESIS "y", TEXT_SIZE(3), "Zoe" DIAERESIS);
}

TEST(test_padding_counts_columns)
{
    assert_string_equal(text_padded("東京", 5).text, "東京 ");
    assert_string_equal(text_padded("東京都", 5).text, "東京 ");
    assert_string_equal(text_padded("e" DIAERESIS, 2).text, "e" DIAERESIS " ");
}

TEST(test_a_wide_letter_takes_two_cells_and_a_mark_none)
{
    Cell cells[6];
    Canvas canvas = {.cells = cells, .width = 6, .height = 1, .stride = 6};

    assert_int_equal(canvas_text(&canvas, 0, 0, "東e" DIAERESIS "😀", INK_PLAIN), 5);
    assert_int_equal(glyph_letter(cells[2].glyph).codes[1], 0x308);
    assert_int_equal(glyph_letter(cells[3].glyph).codes[0], 0x1f600);
}

TEST(test_half_a_wide_letter_is_never_shown)
{
    Cell cells[5];
    Canvas canvas = {.cells = cells, .width = 5, .height = 1, .stride = 5};

    canvas_text(&canvas, 0, 0, "東京都", INK_PLAIN);
    canvas_text(&canvas, 1, 0, "ab", INK_PLAIN);
    canvas_mend(&canvas);
    for (int x = 0; x < 5; x++)
        assert_int_equal(cells[x].glyph, " ab  "[x]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_letters_of_any_script_are_kept),
        cmocka_unit_test(test_bytes_that_are_not_utf_8_are_latin_1),
        cmocka_unit_test(test_control_and_direction_characters_stay_out),
        cmocka_unit_test(test_text_is_cut_by_columns_and_never_inside_a_letter),
        cmocka_unit_test(test_padding_counts_columns),
        cmocka_unit_test(test_a_wide_letter_takes_two_cells_and_a_mark_none),
        cmocka_unit_test(test_half_a_wide_letter_is_never_shown),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
