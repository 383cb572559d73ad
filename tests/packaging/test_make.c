#include "support/check.h"
#include "support/terminal.h"

#define INSTALL_AND_RUN "make -s install PREFIX=$HOME/usr; $HOME/usr/bin/cellcade"

static void expect(const char *commands, const char *said, const char *not_said)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){
        .program = "tests/packaging/mock-project.sh", .arguments = {commands}, .columns = 400});
    const int status = terminal_wait_for_exit(terminal);

    require(status == 0 && !terminal_shows(terminal, not_said), "status %d after:\n%s", status,
            terminal_output(terminal));
    assert_contains(terminal_output(terminal), said);
    terminal_close(terminal);
}

TEST(test_install_copies_the_program_that_was_built_and_writes_nothing_beside_it)
{
    expect("make -s CPPFLAGS=\"-DMARK='7'\" LDFLAGS='-Wl,-rpath,\\$$ORIGIN/#' HARDENING=-fPIE;"
           "touch ../built; export CFLAGS=-O0;" INSTALL_AND_RUN "; find . -newer ../built",
           "mark 7", "./build");
}

TEST(test_install_builds_a_changed_source_with_the_flags_of_the_last_build)
{
    expect("CFLAGS=-DMARK=7 make -s; sed s/mark/new/ src/app/main.c >new; mv new src/app/main.c;"
           "touch -t 200001010000 build/src/app/main.o;" INSTALL_AND_RUN,
           "new 7", "mark");
}

TEST(test_a_check_keeps_the_flags_of_the_last_build_and_a_plain_make_forgets_them)
{
    expect("make -s CFLAGS=-DMARK=7; echo true >tests/run.sh; chmod +x tests/run.sh;"
           "make -s check INSTALL_DEPS=no; build/cellcade; make -s;" INSTALL_AND_RUN,
           "mark 7\r\nmark 0", "rror");
}

TEST(test_a_tilde_is_the_home_folder_even_where_the_shell_left_it)
{
    expect("make -s install 'PREFIX=~/my games' 'MANDIR=~'; ~/'my games/bin/cellcade'; ls . ~/man6;"
           "make -s uninstall 'PREFIX=~/my games' 'MANDIR=~'; ! find ~/my* ~/man? -type f | grep .",
           "cellcade.6", "~");
    expect("make install 'PREFIX=~bob/games' || ls", "home folder in full", "Installed");
}

TEST(test_a_build_counts_its_files_and_shows_commands_only_with_v_1)
{
    expect("make play", "[2/2] src/", "-Iinclude");
    expect("make V=1", "-Iinclude", "[1/2]");
}

TEST(test_a_quiet_build_in_a_pipe_is_one_line_and_still_shows_warnings)
{
    expect("make | wc -l | sed 's/ *\\(.*\\)/\\1 line/'", "1 line", "warning");
    expect("echo 'static int idle;' >>src/base/nothing.c; make", "-Wunused-variable", "-Iinclude");
}

TEST(test_the_bsds_are_not_asked_for_posix_alone)
{
    expect("for system in FreeBSD OpenBSD NetBSD; do make -n CFLAGS=-D__${system}__; done",
           "-Iinclude", "_SOURCE=700");
}

TEST(test_the_tarball_has_only_tracked_files_and_the_same_bytes_from_any_clone)
{
    expect("git init -q; git add .; git commit -qm first; touch src/secret; make -s dist;"
           "umask 077; git clone -q . ../other; cd ../other; touch -t 200001010000 Makefile;"
           "git config tar.umask user; TZ=EST5 make -s dist; cmp build/*.gz ../project/build/*.gz;"
           "tar -tzf build/*.gz | grep src/",
           "src/app/main.c", "secret");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_install_copies_the_program_that_was_built_and_writes_nothing_beside_it),
        cmocka_unit_test(test_install_builds_a_changed_source_with_the_flags_of_the_last_build),
        cmocka_unit_test(
            test_a_check_keeps_the_flags_of_the_last_build_and_a_plain_make_forgets_them),
        cmocka_unit_test(test_a_tilde_is_the_home_folder_even_where_the_shell_left_it),
        cmocka_unit_test(test_a_build_counts_its_files_and_shows_commands_only_with_v_1),
        cmocka_unit_test(test_a_quiet_build_in_a_pipe_is_one_line_and_still_shows_warnings),
        cmocka_unit_test(test_the_bsds_are_not_asked_for_posix_alone),
        cmocka_unit_test(test_the_tarball_has_only_tracked_files_and_the_same_bytes_from_any_clone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
