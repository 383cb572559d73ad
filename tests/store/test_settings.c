#include <sys/stat.h>
#include <unistd.h>

#include "os/locale.h"
#include "store/settings.h"
#include "support/scratch.h"

static Settings load(const Home *home)
{
    Settings settings;
    Error error = {0};
    require(settings_load(&settings, home, &error), "%d: %s", error.line, error.cause);
    return settings;
}

static void turn_the_bell_on(const Home *home)
{
    Settings before;
    settings_load(&before, home, &(Error){0});
    Settings after = before;
    after.bell = true;
    assert_true(settings_save(&before, &after, home, &(Error){0}));
}

HOME_TEST(test_a_new_file_is_commented_and_reads_back)
{
    const Settings before = load(home);
    Settings after = before;

    after.fps = 15;
    bindings_add(&after.bindings, COMMAND_ACTION, '#');
    bindings_add(&after.bindings, COMMAND_UP, 0xe9);
    bindings_add(&after.bindings, COMMAND_UP, '=');
    assert_true(settings_save(&before, &after, home, &(Error){0}));
    assert_contains(scratch_read(home->config.text, "settings.txt"), "# easy, normal or hard.\n");

    const Settings stored = load(home);
    assert_int_equal(stored.fps, 15);
    assert_memory_equal(&stored.bindings, &after.bindings, sizeof(Bindings));
}

HOME_TEST(test_a_change_leaves_comments_and_damaged_lines)
{
    scratch_write(home->config.text, "settings.txt", "# mine\nBELL=no\nfsp = 10\nFPS=5\n");
    turn_the_bell_on(home);
    assert_contains(scratch_read(home->config.text, "settings.txt"),
                    "# mine\nbell = yes\nfsp = 10\nFPS=5\n");
}

HOME_TEST(test_a_file_from_before_the_bomb_and_diagonal_keys_keeps_its_meaning)
{
    scratch_write(home->config.text, "settings.txt",
                  "action = x Space\nup = u 7\nleft = Left a h\n");
    for (int rewritten = 0; rewritten <= 1; rewritten++) {
        const Bindings bindings = load(home).bindings;
        assert_int_equal(bindings_play_command(&bindings, 'x'), COMMAND_ACTION);
        assert_int_equal(bindings_play_command(&bindings, 'u'), COMMAND_UP);
        assert_int_equal(bindings_play_command(&bindings, '7'), COMMAND_UP);
        assert_int_equal(bindings_play_command(&bindings, '4'), COMMAND_LEFT);
        assert_int_equal(bindings_first_key(&bindings, COMMAND_SECOND, NULL), 'c');
        turn_the_bell_on(home);
    }
}

HOME_TEST(test_a_key_that_the_player_bound_beats_its_default_meaning)
{
    scratch_write(home->config.text, "settings.txt", "right = A\nleft = Q\n");
    const Settings settings = load(home);

    assert_int_equal(bindings_command(&settings.bindings, 'q'), COMMAND_LEFT);
    assert_int_equal(bindings_command(&settings.bindings, 'a'), COMMAND_RIGHT);
    assert_int_equal(bindings_command(&settings.bindings, 'd'), COMMAND_NONE);
}

HOME_TEST(test_a_bad_key_is_named_and_changes_nothing)
{
    Settings settings;
    Error error;

    scratch_write(home->config.text, "settings.txt", "\nleft = z Banana\nbell = yes\n");
    assert_false(settings_load(&settings, home, &error));
    assert_true(error.line == 2 && error.column == 10 && settings.bell);
    assert_int_equal(bindings_command(&settings.bindings, 'z'), COMMAND_NONE);
}

HOME_TEST(test_a_no_break_space_counts_as_a_space)
{
    scratch_write(home->config.text, "settings.txt",
                  "\u00a0bell\u00a0=\u00a0yes\u00a0\nleft = z\u00a0F5\n");
    const Settings settings = load(home);

    assert_true(settings.bell);
    assert_int_equal(bindings_command(&settings.bindings, KEYCODE_F1 + 4), COMMAND_LEFT);
}

HOME_TEST(test_a_linked_file_stays_a_link)
{
    const Path real = scratch_write(home->config.text, "dotfiles/cellcade", "bell = no\n");
    const Path link = path_join(&home->config, "settings.txt");
    struct stat status;

    assert_int_equal(symlink(real.text, link.text), 0);
    turn_the_bell_on(home);
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(load(home).bell);
}

HOME_TEST(test_a_change_goes_through_a_dangling_link_and_keeps_the_files_mode)
{
    const Path link = path_join(&home->config, "settings.txt");
    const Settings before = settings_default();
    Settings after = before;
    struct stat status;

    assert_int_equal(symlink("dotfiles/cellcade.txt", link.text), 0);
    after.bell = true;
    assert_true(settings_save(&before, &after, home, &(Error){0}));
    assert_contains(scratch_read(home->config.text, "dotfiles/cellcade.txt"), "bell = yes");

    assert_int_equal(chmod(link.text, 0604), 0);
    assert_true(settings_save(&after, &before, home, &(Error){0}));
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(link.text, &status) == 0 && (status.st_mode & 0777) == 0604);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_new_file_is_commented_and_reads_back),
        IN_A_HOME(test_a_change_leaves_comments_and_damaged_lines),
        IN_A_HOME(test_a_key_that_the_player_bound_beats_its_default_meaning),
        IN_A_HOME(test_a_file_from_before_the_bomb_and_diagonal_keys_keeps_its_meaning),
        IN_A_HOME(test_a_bad_key_is_named_and_changes_nothing),
        IN_A_HOME(test_a_no_break_space_counts_as_a_space),
        IN_A_HOME(test_a_linked_file_stays_a_link),
        IN_A_HOME(test_a_change_goes_through_a_dangling_link_and_keeps_the_files_mode),
    };
    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
