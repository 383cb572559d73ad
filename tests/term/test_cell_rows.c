#include "support/check.h"
#include "term/cell_rows.h"

enum { WIDTH = 20 };

typedef struct {
    Cell cells[WIDTH];
} Row;

/* '@' is the player, and the rest is ground. */
static Row row_of(const char *text)
{
    Row row;

    for (int x = 0; x < WIDTH; x++)
        row.cells[x] = (Cell){(Glyph)text[x], {.role = text[x] == '@' ? ROLE_PLAYER : ROLE_SOLID}};
    return row;
}

static bool has_scrolled(const char *before, const char *after)
{
    const Row shown = row_of(before);
    const Row drawn = row_of(after);

    return row_has_scrolled(drawn.cells, shown.cells, WIDTH);
}

TEST(test_a_change_is_found_in_any_column_of_any_stretch)
{
    const Row shown = row_of("....................");

    for (int changed = 0; changed < WIDTH; changed++) {
        Row drawn = shown;
        drawn.cells[changed].paint.foreground++;
        for (int from = 0; from <= WIDTH; from++)
            for (int end = from; end <= WIDTH; end++)
                assert_int_equal(row_next_change(drawn.cells, shown.cells, from, end),
                                 changed >= from && changed < end ? changed : end);
    }
}

TEST(test_a_blank_changes_with_its_background_and_not_with_its_ink)
{
    const Row shown = row_of("                    ");
    Row drawn = shown;

    drawn.cells[3].paint.foreground++;
    drawn.cells[9].paint.background++;
    assert_int_equal(row_next_change(drawn.cells, shown.cells, 0, WIDTH), 9);
}

TEST(test_a_row_is_shifted_only_if_that_saves_two_patches)
{
    assert_true(has_scrolled("   ####             ", "  ####              "));
    assert_false(has_scrolled("########            ", "#######             "));
    assert_false(has_scrolled("   ####             ", "    ####            "));
}

TEST(test_a_row_is_not_shifted_under_a_player_who_stays)
{
    assert_true(has_scrolled("  ##   ##   +  ##   ", " ##   ##    + ##    "));
    assert_false(has_scrolled("  ##   ##   @  ##   ", " ##   ##    @ ##    "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_change_is_found_in_any_column_of_any_stretch),
        cmocka_unit_test(test_a_blank_changes_with_its_background_and_not_with_its_ink),
        cmocka_unit_test(test_a_row_is_shifted_only_if_that_saves_two_patches),
        cmocka_unit_test(test_a_row_is_not_shifted_under_a_player_who_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
