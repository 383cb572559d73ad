/* Replays the files under tests/fuzz/cases: the fuzzers' seeds, and all that they ever found. */
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

#include "fuzz/targets.h"
#include "os/locale.h"
#include "support/check.h"

/* In a block of just its size, so that a sanitizer sees a read past the end. */
static void replay(const FuzzTarget *target, const char *path)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    require(file && fstat(fileno(file), &status) == 0 && status.st_size > 0, "cannot use %s", path);
    const size_t size = (size_t)status.st_size;
    char *bytes = malloc(size);
    assert_int_equal(fread(bytes, 1, size, file), size);
    fclose(file);

    print_message("%s\n", path);
    target->run((Span){bytes, size});
    free(bytes);
}

TEST(test_every_kept_case_keeps_its_target_s_promises)
{
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        char pattern[64];
        glob_t cases;
        snprintf(pattern, sizeof pattern, "tests/fuzz/cases/%s/*", target->name);
        require(glob(pattern, 0, NULL, &cases) == 0, "there is no %s", pattern);
        for (size_t i = 0; i < cases.gl_pathc; i++)
            replay(target, cases.gl_pathv[i]);
        globfree(&cases);
    }
}

TEST(test_every_target_takes_an_empty_file)
{
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++)
        target->run(span_of(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_kept_case_keeps_its_target_s_promises),
        cmocka_unit_test(test_every_target_takes_an_empty_file),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
