/* A document's history, and merging it with a change from elsewhere. */
#include <stdio.h>

#include "base/random.h"
#include "edit/document.h"
#include "edit/entries.h"
#include "edit/rewrite.h"
#include "support/check.h"

static void assert_text(const Buffer *text, const char *expected)
{
    require(spans_match(buffer_text(text), span_of(expected)), "expected\n%s\nbut got\n%.*s",
            expected, (int)text->length, buffer_text(text).start);
}

TEST(test_undo_and_redo_walk_through_every_text)
{
    enum { STEPS = 200, LONGEST = 12 };
    static char texts[STEPS + 1][LONGEST + 1];
    Random random = random_seeded(1, 0);
    Document document = {0};
    int count = 0;

    while (count < STEPS) {
        char *text = texts[count + 1];
        const int length = random_int(&random, 0, LONGEST);
        for (int i = 0; i < length; i++)
            text[i] = "ab\r\n"[random_int(&random, 0, 3)];
        text[length] = '\0';
        count += document_set(&document, span_of(text), 0);
    }
    for (; document_undo(&document); count--)
        assert_text(&document.text, texts[count - 1]);
    assert_int_equal(count, 0);
    while (document_redo(&document))
        assert_text(&document.text, texts[++count]);
    assert_int_equal(count, STEPS);
    document_free(&document);
}

TEST(test_a_stroke_is_one_step_and_a_change_ends_redo)
{
    Document document = {0};

    document_set(&document, span_of("a"), 0);
    document_set(&document, span_of("ab"), 7);
    document_set(&document, span_of("abc"), 7);
    assert_true(document_undo(&document));
    assert_text(&document.text, "a");
    document_set(&document, span_of("x"), 7);
    assert_false(document_redo(&document));
    assert_true(document_undo(&document));
    assert_text(&document.text, "a");
    document_free(&document);
}

TEST(test_a_long_history_forgets_its_oldest_steps)
{
    Document document = {0};
    char text[16];

    for (int i = 1; i <= DOCUMENT_MAX_STEPS + 5; i++) {
        snprintf(text, sizeof text, "%d", i);
        document_set(&document, span_of(text), 0);
    }
    while (document_undo(&document))
        continue;
    assert_text(&document.text, "5");
    document_free(&document);
}

TEST(test_changes_merge_only_if_they_share_no_line)
{
    const Span base = span_of("one\r\ntwo\r\nthree\r\n");
    Buffer merged = {0};

    assert_true(document_merge(base, span_of("one\r\ntwo\r\n3\r\n"),
                               span_of("1\r\ntwo\r\nthree\r\n"), &merged));
    assert_text(&merged, "1\r\ntwo\r\n3\r\n");
    assert_false(document_merge(base, span_of("one\r\nTwo\r\nthree\r\n"),
                                span_of("one\r\ntwO\r\nthree\r\n"), &merged));
    buffer_free(&merged);
}

TEST(test_a_key_changes_only_its_value_and_a_new_one_joins_the_first_keys)
{
    Buffer text = {0};

    buffer_add(&text,
               span_of("# Mine\r\n  Title=Old  \r\nmap:\r\n#\r\nend\r\n[move]\r\nspeed = 1"));
    entries_set(&text, "title", 0, span_of("New"));
    entries_set(&text, "speed", 0, span_of("9"));
    assert_text(
        &text, "# Mine\r\n  Title=New  \r\n  speed = 9\r\nmap:\r\n#\r\nend\r\n[move]\r\nspeed = 1");
    entries_remove(&text, "title", 0);
    assert_text(&text, "# Mine\r\n  speed = 9\r\nmap:\r\n#\r\nend\r\n[move]\r\nspeed = 1");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_undo_and_redo_walk_through_every_text),
        cmocka_unit_test(test_a_stroke_is_one_step_and_a_change_ends_redo),
        cmocka_unit_test(test_a_long_history_forgets_its_oldest_steps),
        cmocka_unit_test(test_changes_merge_only_if_they_share_no_line),
        cmocka_unit_test(test_a_key_changes_only_its_value_and_a_new_one_joins_the_first_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
