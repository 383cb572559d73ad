/* Names, and the codes that join keys to them. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/locale.h"
#include "os/thread.h"
#include "store/join_codes.h"
#include "store/moderation.h"
#include "store/visitors.h"
#include "terminal/visit.h"

static bool rename_to(const Home *visitor, const char *name)
{
    return visitors_rename(&visitor->arcade, visitor->visitor, span_of(name), &(Error){0});
}

HOME_TEST(test_a_name_is_taken_in_any_case_and_spacing_until_it_is_given_up)
{
    static const char *const REFUSED[] = {"ÉMILE", " émile ", "é mile", "Guest", "player", " "};
    const Home ada = visit_register(home, "Ada");
    const Home tom = visit_register(home, "Tom");

    assert_true(rename_to(&ada, "Émile"));
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        require(!rename_to(&tom, REFUSED[i]), "'%s' was given", REFUSED[i]);
    assert_string_equal(visitors_name(&home->state, tom.visitor).text, "Tom");
    assert_true(rename_to(&ada, "émile") && rename_to(&tom, "ADA"));
    assert_int_equal(visitors_find(&home->state, span_of("ada")), tom.visitor);
    assert_int_equal(visitors_find(&home->state, span_of("ÉMILE")), ada.visitor);
    assert_int_equal(visitors_find(&home->state, span_of("Tom")), 0);
}

HOME_TEST(test_of_newcomers_who_want_one_name_at_once_one_gets_it)
{
    enum { NEWCOMERS = 8 };
    Home homes[NEWCOMERS];
    int winners = 0;

    for (int i = 0; i < NEWCOMERS; i++)
        homes[i] = visit_register(home, (char[]){(char)('a' + i), '\0'});
    thread_finish_background();
    for (int i = 0; i < NEWCOMERS; i++)
        if (fork() == 0)
            _exit(rename_to(&homes[i], "Ada") ? 0 : 1);
    for (int status; wait(&status) > 0;)
        winners += status == 0;
    assert_int_equal(winners, 1);
}

HOME_TEST(test_the_name_of_a_deleted_visitor_is_free)
{
    const Home ada = visit_register(home, "Ada");
    const Home tom = visit_register(home, "Tom");

    assert_int_equal(rename(ada.state.text, path_join(&home->state, "gone").text), 0);
    assert_true(rename_to(&tom, "Ada"));
}

HOME_TEST(test_deleting_a_visitor_makes_room_for_another)
{
    const struct timespec long_ago[2] = {{1, 0}, {1, 0}};

    scratch_write(home->state.text, "limits.txt", "remembered = 2\n");
    visit_register(home, "Ada");

    const Home tom = visit_register(home, "Tom");
    assert_int_equal(visit_register(home, "Eve").visitor, 0);
    /* The file system's clock may not have ticked since. */
    assert_int_equal(utimensat(AT_FDCWD, path_join(&home->state, ".visitors").text, long_ago, 0),
                     0);
    assert_int_equal(rename(tom.state.text, path_join(&home->state, "gone").text), 0);
    assert_int_not_equal(visit_register(home, "Eve").visitor, 0);
}

HOME_TEST(test_a_name_that_format_1_shared_goes_to_one_and_the_other_is_offered_its_like)
{
    scratch_write(home->state.text, "visitors/0000000000000001/settings.txt", "name = Tom\n");
    scratch_write(home->state.text, "visitors/0000000000000002/settings.txt", "name = tom\n");
    scratch_write(home->state.text, "visitors/0000000000000003/key", "");
    scratch_write(home->state.text, "visitors/4/settings.txt", "name = Stray\n");
    visitors_index_names(&home->state);

    assert_int_equal(visitors_find(&home->state, span_of("Tom")), 1);
    assert_false(visitors_has_name(&home->state, 2) || visitors_has_name(&home->state, 3));
    assert_int_equal(visitors_find(&home->state, span_of("Stray")), 0);
    assert_string_equal(visitors_suggest_name(&home->state, span_of("tom")).text, "tom2");
}

static JoinCode code_of(const Home *visitor)
{
    JoinCode code;

    assert_true(join_code_make(visitor, &code, &(Error){0}));
    return code;
}

static bool join(Home visitor, JoinCode code)
{
    return join_with_code(&visitor, span_of(code.text), &(Error){0});
}

HOME_TEST(test_a_code_joins_one_key_once_and_frees_its_unused_name)
{
    const Home ada = visit_register(home, "Ada");
    const JoinCode replaced = code_of(&ada);
    const JoinCode code = code_of(&ada);

    assert_false(join(visit_register(home, "Laptop"), replaced) || join(ada, code));
    assert_true(join(visit_register(home, "Laptop"), code));
    assert_false(join(visit_register(home, "Eve"), code));
    assert_int_equal(visit_register(home, "Laptop").visitor, ada.visitor);
    assert_int_equal(visitors_find(&home->state, span_of("Laptop")), 0);
}

HOME_TEST(test_a_code_runs_out)
{
    scratch_write(home->state.text, "codes/0000000000000001",
                  "code = AAAAA-AAAAA 0000000000000001");
    scratch_write(home->state.text, "codes/0000000000000002",
                  "code = BBBBB-BBBBB 7000000000000000");
    assert_int_equal(join_code_find(&home->state, span_of("AAAAA-AAAAA")), 0);
    assert_int_equal(join_code_find(&home->state, span_of("bbbbb bbbbb")), 2);
    assert_int_equal(join_code_find(&home->state, span_of("")), 0);
}

HOME_TEST(test_a_ban_covers_joined_keys)
{
    const Home ada = visit_register(home, "Ada");

    assert_true(join(visit_register(home, "Laptop"), code_of(&ada)));
    assert_true(moderation_set_banned(&home->state, ada.visitor, true, &(Error){0}));
    assert_true(moderation_is_banned((Home[]){visit_register(home, "Laptop")}));
    assert_false(moderation_is_banned((Home[]){visit_register(home, "Tom")}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_name_is_taken_in_any_case_and_spacing_until_it_is_given_up),
        IN_A_HOME(test_of_newcomers_who_want_one_name_at_once_one_gets_it),
        IN_A_HOME(test_the_name_of_a_deleted_visitor_is_free),
        IN_A_HOME(test_deleting_a_visitor_makes_room_for_another),
        IN_A_HOME(test_a_name_that_format_1_shared_goes_to_one_and_the_other_is_offered_its_like),
        IN_A_HOME(test_a_code_joins_one_key_once_and_frees_its_unused_name),
        IN_A_HOME(test_a_code_runs_out),
        IN_A_HOME(test_a_ban_covers_joined_keys),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
