#include "base/random.h"
#include "engine/input_log.h"
#include "support/check.h"

TEST(test_any_inputs_come_back_from_their_text)
{
    Random random = random_seeded(1, 0);
    InputLog log = {0};
    InputLog again = {0};
    Buffer text = {0};

    for (int i = 0; i < 2000; i++) {
        const uint32_t input = random_next(&random) >> random_int(&random, 0, 31);
        assert_true(input_log_add(&log, input, random_percent(&random, 50) ? 1 : 1 + i));
    }
    input_log_write(log.runs, log.count, &text);
    assert_int_equal(input_log_read(&again, buffer_text(&text)), log.ticks);
    assert_int_equal(again.count, log.count);
    assert_memory_equal(again.runs, log.runs, (size_t)log.count * sizeof *log.runs);
    buffer_free(&text);
    input_log_free(&again);
    input_log_free(&log);
}

TEST(test_the_coding_never_changes)
{
    static const RepeatedInput RUNS[] = {{1, 1}, {5, 7}, {0x302, 1}, {0x390, 12}};
    Buffer text = {0};

    input_log_write(RUNS, COUNT_OF(RUNS), &text);
    buffer_add(&text, (Span){"", 1});
    assert_string_equal(text.bytes, "bf7(3)cJa12");
    buffer_free(&text);
}

TEST(test_damaged_or_endless_text_is_refused)
{
    static const char *const TEXTS[] = {
        "7", "q", "a0", "(", "()a", "(1000000)a", "a b", "a99999999999999999999999", "a10368000a"};

    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        require(input_log_read(NULL, span_of(TEXTS[i])) < 0, "'%s' was read", TEXTS[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_inputs_come_back_from_their_text),
        cmocka_unit_test(test_the_coding_never_changes),
        cmocka_unit_test(test_damaged_or_endless_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
