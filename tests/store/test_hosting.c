/* What an arcade does with its host's files, its log and its disk. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/thread.h"
#include "store/arcade_log.h"
#include "store/catalog.h"
#include "store/club_sets.h"
#include "store/disk_use.h"
#include "store/index_cache.h"
#include "store/known_sets.h"
#include "store/process.h"
#include "store/visitors.h"
#include "store/welcome.h"

#define SHORT "game = platformer\nmap:\n.....\n.....\n.....\n.@E..\n#####\n"

static const char *log_of(const Path *arcade)
{
    return scratch_read(arcade->text, "log.txt");
}

static void grow_to(const Path *file, off_t bytes)
{
    assert_int_equal(truncate(file->text, bytes), 0);
}

HOME_TEST(test_any_text_is_one_line_of_the_log)
{
    arcade_log(&home->state, "arrive %s", "eve\n\033[2J\r");
    assert_string_equal(strchr(log_of(&home->state), 'Z'), "Z arrive eve??[2J?\n");
}

HOME_TEST(test_a_full_log_replaces_the_old_one)
{
    const Path log = scratch_write(home->state.text, "log.txt", "newer\n");

    scratch_write(home->state.text, "log.old.txt", "older\n");
    grow_to(&log, ARCADE_LOG_MAX_BYTES);
    arcade_log(&home->state, "last");
    arcade_log(&home->state, "first");
    assert_string_equal(strchr(log_of(&home->state), 'Z'), "Z first\n");
    assert_string_equal(scratch_read(home->state.text, "log.old.txt"), "newer\n");
}

HOME_TEST(test_each_bad_limit_is_logged_and_costs_only_itself)
{
    Path arcade = home->state;
    const Problems log = arcade_log_problems(&arcade);

    scratch_write(arcade.text, "limits.txt", "seats = 0\noops\nagain\nFPS=12\r\nidle = 3\n");
    const ArcadeLimits limits = arcade_limits_load(&arcade, &log);
    assert_true(limits.seats == 128 && limits.fps == 12 && limits.idle_seconds == 300);
    assert_contains(log_of(&arcade), "limits.txt:1:9: seats must be");
    assert_contains(log_of(&arcade), "limits.txt:2:1: ");
    assert_contains(log_of(&arcade), "limits.txt:3:1: ");
    assert_contains(log_of(&arcade), "limits.txt:5:1: unknown key");
}

HOME_TEST(test_a_welcome_is_only_text_however_it_was_saved)
{
    scratch_write(home->state.text, "welcome.txt",
                  "\xef\xbb\xbf\r\n  \033[1;32mHi\033[m \r\n\r\n\033[2Jall\r\n\r\n");
    char *text = welcome_load(&home->state, NULL);
    assert_string_equal(text, "  Hi\n\n?[2Jall\n");
    free(text);
}

HOME_TEST(test_a_welcome_is_new_until_it_is_seen_and_again_once_it_changes)
{
    assert_true(welcome_is_new(home, "Hi\n"));
    welcome_note_seen(home, "Hi\n");
    assert_false(welcome_is_new(home, "Hi\n"));
    assert_true(welcome_is_new(home, "Ho\n"));
}

HOME_TEST(test_a_small_file_of_a_newer_format_is_not_replaced)
{
    static const char NEWER[] = "format = 99\nseen = all\n";

    scratch_write(home->state.text, "welcomed.txt", NEWER);
    welcome_note_seen(home, "Hi\n");
    assert_string_equal(scratch_read(home->state.text, "welcomed.txt"), NEWER);
}

HOME_TEST(test_a_link_is_no_welcome)
{
    const Path secret = scratch_write(home->state.text, "secret", "hush\n");

    assert_int_equal(symlink(secret.text, path_join(&home->state, "welcome.txt").text), 0);
    assert_null(welcome_load(&home->state, NULL));
}

HOME_TEST(test_only_whole_sets_are_offered_and_only_faults_are_logged)
{
    static Catalog catalog;
    const Path *arcade = &home->state;
    const Home guest = visitors_guest_home(arcade);
    const Path secret = scratch_write(arcade->text, "secret.txt", SHORT);
    char offered[256] = "";

    scratch_write(arcade->text, "levels/folder/1.txt", SHORT);
    scratch_write(arcade->text, "levels/one.txt", SHORT);
    scratch_write(arcade->text, "levels/one.txt~", SHORT);
    scratch_write(arcade->text, "levels/one.txt.bak", SHORT);
    scratch_write(arcade->text, "levels/README.txt", "Hello\n");
    scratch_write(arcade->text, "levels/notes", "Hello\n");
    scratch_write(arcade->text, "levels/broken.txt", "game = platformer\nmop = 1\n");
    scratch_write(arcade->text, "levels/junk", "junk\n");
    scratch_write(arcade->text, "levels/folder/2.txt", "junk\n");
    scratch_write(arcade->text, "levels/leaky/1.txt", SHORT);
    assert_int_equal(symlink(secret.text, path_join(arcade, "levels/leaky/2.txt").text), 0);
    assert_int_equal(symlink(secret.text, path_join(arcade, "levels/link.txt").text), 0);
    assert_int_equal(mkfifo(path_join(arcade, "levels/pipe.txt").text, S_IRWXU), 0);

    catalog_fill(&catalog, game_find(GAMES, span_of("platformer")), GAMES, &guest);
    for (int i = 0; i < catalog.count; i++)
        if (catalog.entries[i].origin == ORIGIN_CLUB)
            text_append(offered, sizeof offered, " %s", catalog.entries[i].name);
    assert_string_equal(offered, " folder one.txt");
    assert_contains(log_of(arcade), "broken.txt:2:1: ");
    assert_contains(log_of(arcade), "junk:1:1: not a level");
    assert_contains(log_of(arcade), "folder/2.txt:1:1: not a level");
    assert_contains(log_of(arcade), "link.txt: a symbolic link");
    assert_false(strstr(log_of(arcade), "README") || strstr(log_of(arcade), "notes"));
}

HOME_TEST(test_a_club_set_has_no_path_and_keeps_its_key_when_the_arcade_moves)
{
    const Path before = path_join(&home->state, "before");
    const Path after = path_join(&home->state, "after");
    const Home guest = visitors_guest_home(&after);
    LevelSet old;
    LevelSet moved;

    scratch_write(before.text, "levels/one.txt", SHORT);
    assert_true(club_set_open(&old, GAMES, &before, "one.txt", NULL));
    assert_int_equal(rename(before.text, after.text), 0);
    assert_true(known_sets_open(&moved, &guest, old.game, old.key));
    assert_null(set_path(&moved));
    set_close(&old);
    set_close(&moved);
}

static void arrive(Process *process, const Path *arcade, const char *key)
{
    const ArcadeLimits limits = arcade_limits_load(arcade, NULL);
    const Home home = visitors_home(arcade, &limits, span_of(key));

    *process = (Process){0};
    player_load(&process->player, &home);
    scratch_write(arcade->text, "levels/one.txt", SHORT);
    assert_true(club_set_open(&process->set, GAMES, arcade, "one.txt", NULL));
}

static Path play(Process *process, bool ranked, bool finish, time_t when)
{
    const struct timespec times[] = {{when, 0}, {when, 0}};

    process_begin(process, ranked);
    if (finish)
        process_finish_level(process);
    assert_int_equal(utimensat(AT_FDCWD, process->saved.file.path.text, times, 0), 0);
    return process->saved.file.path;
}

/* `pruner` may be the one who played, or another visitor. */
static void check_limit(const Path *arcade, const char *limit, const char *pruner)
{
    Process process;
    Process other;

    arrive(&process, arcade, "publickey ssh-ed25519 AAAA");
    const Path record = play(&process, true, true, 1000);
    const Path unfinished = play(&process, false, false, 2000);
    const Path spare = play(&process, false, true, 3000);
    const Path latest = play(&process, false, true, 4000);
    const Path ballast = scratch_write(process.player.home.state.text, "ballast", "");

    scratch_write(arcade->text, "limits.txt", limit);
    arrive(&other, arcade, pruner);
    runs_prune(&other.player.home, GAMES);
    assert_true(path_exists(spare.text));

    grow_to(&ballast, MEGABYTE);
    runs_prune(&other.player.home, GAMES);
    assert_false(path_exists(spare.text));
    assert_true(path_exists(record.text) && path_exists(unfinished.text) &&
                path_exists(latest.text));

    process_begin(&other, true);
    assert_contains(other.player.notice, "not recorded");
    assert_false(path_exists(other.saved.file.path.text));

    saved_run_free(&process.saved);
    assert_true(
        saved_run_resume(&process.saved, &process.player, &process.set, &unfinished, &(Error){0}));
    assert_int_equal(process.saved.save_result, SAVE_DONE);

    grow_to(&ballast, 0);
    process_begin(&other, true);
    assert_true(path_exists(other.saved.file.path.text));
    process_kill(&process);
    process_kill(&other);
}

HOME_TEST(test_a_visitors_limit_costs_only_spare_runs_and_the_recording_of_new_ones)
{
    check_limit(&home->state, "visitor_megabytes = 1\n", "publickey ssh-ed25519 AAAA");
}

HOME_TEST(test_the_total_limit_does_the_same_across_visitors)
{
    check_limit(&home->state, "total_megabytes = 1\n", "publickey ssh-ed25519 BBBB");
}

HOME_TEST(test_a_large_arcade_is_counted_in_the_background_once_its_count_is_old)
{
    const Home guest = visitors_guest_home(&home->state);
    const Path ballast = scratch_write(home->state.text, "ballast", "");
    const struct timespec long_ago[2] = {{1000, 0}, {1000, 0}};

    for (int i = 0; i < 600; i++)
        assert_int_equal(link(ballast.text, path_join(&home->state, "%d", i).text), 0);
    disk_use_recount(&home->state);
    grow_to(&ballast, MEGABYTE);
    assert_true(disk_use_of(&guest).total.used < MEGABYTE);

    utimensat(AT_FDCWD, path_join(&home->state, ".disk.txt").text, long_ago, 0);
    disk_use_of(&guest);
    thread_finish_background();
    assert_int_equal(disk_use_of(&guest).total.used / MEGABYTE, 601);
}

static void make_large(const Path *arcade)
{
    const Path empty = scratch_write(arcade->text, "empty", "");

    for (int i = 0; i < 600; i++)
        assert_int_equal(link(empty.text, path_join(arcade, "%d", i).text), 0);
}

HOME_TEST(test_between_two_counts_the_total_follows_each_run_and_holds_its_limit)
{
    const Path *arcade = &home->state;
    Process process;
    int recorded = 0;

    make_large(arcade);
    scratch_write(arcade->text, "limits.txt", "total_megabytes = 1\n");
    arrive(&process, arcade, "publickey ssh-ed25519 AAAA");
    /* Its runs begin with the library's text, and so are large. */
    set_close(&process.set);
    set_open_built_in(&process.set, game_find(GAMES, span_of("shooter")), SET_DEFAULT);
    disk_use_recount(arcade);
    for (int i = 0; i < RUNS_KEPT; i++) {
        process_begin(&process, false);
        recorded += process.saved.is_recorded;
        thread_finish_background();
    }
    assert_in_range(recorded, 10, RUNS_KEPT - 10);
    assert_in_range(disk_use_recount(arcade), MEGABYTE, MEGABYTE + MEGABYTE / 10);
    process_kill(&process);
}

HOME_TEST(test_a_pruned_run_leaves_the_total_at_once)
{
    const Path *arcade = &home->state;
    Process process;

    make_large(arcade);
    scratch_write(arcade->text, "limits.txt", "total_megabytes = 1\n");
    arrive(&process, arcade, "publickey ssh-ed25519 AAAA");
    const Path spare = play(&process, false, true, 1000);
    play(&process, false, true, 2000);
    grow_to(&spare, MEGABYTE);
    utimensat(AT_FDCWD, spare.text, (struct timespec[2]){{1000, 0}, {1000, 0}}, 0);
    assert_true(disk_use_recount(arcade) > MEGABYTE);
    runs_prune(&process.player.home, GAMES);
    assert_false(quota_is_reached(disk_use_of(&process.player.home).total));
    process_kill(&process);
}

static void expect_true_index(const LevelSet *set, const Home *home)
{
    SetIndex built;
    SetIndex loaded;

    assert_true(set_index_build(&built, set, &(Error){0}));
    assert_true(set_index_load(&loaded, set, home, &(Error){0}));
    assert_int_equal(loaded.count, built.count);
    assert_true(loaded.edition.levels == built.edition.levels);
    assert_int_equal(loaded.edition.rules_version, built.edition.rules_version);
    assert_memory_equal(loaded.keys, built.keys, (size_t)built.count * sizeof *built.keys);
    set_index_free(&built);
    set_index_free(&loaded);
}

static ino_t inode_of(const Path *file)
{
    struct stat status;

    assert_int_equal(stat(file->text, &status), 0);
    return status.st_ino;
}

HOME_TEST(test_a_kept_index_is_used_until_it_is_damaged_or_its_set_is_edited)
{
    const Path *arcade = &home->state;
    const Home guest = visitors_guest_home(arcade);
    char edited[sizeof SHORT + 16];
    LevelSet set;

    scratch_write(arcade->text, "levels/one.txt", SHORT);
    assert_true(club_set_open(&set, GAMES, arcade, "one.txt", NULL));
    expect_true_index(&set, &guest);

    const Path kept = path_join(arcade, ".indexes/%s", set.key);
    const ino_t first = inode_of(&kept);
    expect_true_index(&set, &guest);
    assert_true(inode_of(&kept) == first);

    FILE *file = fopen(kept.text, "r+");
    assert_true(file && fputs("damage", file) >= 0 && fclose(file) == 0);
    expect_true_index(&set, &guest);
    grow_to(&kept, 3);
    expect_true_index(&set, &guest);

    set_close(&set);
    snprintf(edited, sizeof edited, "title = Other\n%s", SHORT);
    scratch_write(arcade->text, "levels/one.txt", edited);
    assert_true(club_set_open(&set, GAMES, arcade, "one.txt", NULL));
    expect_true_index(&set, &guest);
    set_close(&set);
}

/* Returns NULL unless a replacement has failed. */
static void *replace_often(void *file)
{
    for (int i = 0; i < 100; i++)
        if (!file_replace(((const Path *)file)->text, span_of("whole\n"), &(Error){0}))
            return file;
    return NULL;
}

/* A new run and the pruning behind it may both store the arcade's total. */
HOME_TEST(test_two_threads_can_replace_one_file)
{
    Path file = path_join(&home->state, "total.txt");
    pthread_t other;
    void *failed_there;

    assert_true(thread_start(&other, replace_often, &file));

    const void *failed_here = replace_often(&file);
    pthread_join(other, &failed_there);
    assert_true(!failed_here && !failed_there);
    assert_string_equal(scratch_read(home->state.text, "total.txt"), "whole\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_any_text_is_one_line_of_the_log),
        IN_A_HOME(test_a_full_log_replaces_the_old_one),
        IN_A_HOME(test_each_bad_limit_is_logged_and_costs_only_itself),
        IN_A_HOME(test_a_welcome_is_only_text_however_it_was_saved),
        IN_A_HOME(test_a_welcome_is_new_until_it_is_seen_and_again_once_it_changes),
        IN_A_HOME(test_a_small_file_of_a_newer_format_is_not_replaced),
        IN_A_HOME(test_a_link_is_no_welcome),
        IN_A_HOME(test_only_whole_sets_are_offered_and_only_faults_are_logged),
        IN_A_HOME(test_a_club_set_has_no_path_and_keeps_its_key_when_the_arcade_moves),
        IN_A_HOME(test_a_visitors_limit_costs_only_spare_runs_and_the_recording_of_new_ones),
        IN_A_HOME(test_the_total_limit_does_the_same_across_visitors),
        IN_A_HOME(test_a_large_arcade_is_counted_in_the_background_once_its_count_is_old),
        IN_A_HOME(test_between_two_counts_the_total_follows_each_run_and_holds_its_limit),
        IN_A_HOME(test_a_pruned_run_leaves_the_total_at_once),
        IN_A_HOME(test_a_kept_index_is_used_until_it_is_damaged_or_its_set_is_edited),
        IN_A_HOME(test_two_threads_can_replace_one_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
