#include "base/basics.h"
#include "support/check.h"
#include "support/terminal.h"

typedef struct {
    const char *commands, *missing, *uid, *group;
    const char *typed; /* NULL for no terminal */
    const char *variable;
} System;

static void expect(System system, int status, const char *said, const char *not_said)
{
    Terminal *terminal = terminal_open(&(TerminalSetup){
        .program = "tests/packaging/mock-system.sh",
        .arguments = {system.commands, system.missing, system.uid, system.group,
                      system.typed ? "tty" : NULL},
        .environment = {"INSTALL_DEPS", "FAKEROOTKEY", "V", system.variable},
        .columns = 200,
    });
    if (system.typed)
        terminal_send(terminal, system.typed);
    const int actual = terminal_wait_for_exit(terminal);
    require(actual == status && !terminal_shows(terminal, not_said), "status %d after:\n%s", actual,
            terminal_output(terminal));
    assert_contains(terminal_text(terminal), said);
    terminal_close(terminal);
}

static const System CONTAINER = {
    .commands = "apt-get", .missing = "curses.h vterm.h", .uid = "0", .group = "build"};
static const System LAPTOP = {
    .commands = "apt-get sudo git", .missing = "curses.h vterm.h", .uid = "1000", .group = "test"};

TEST(test_nothing_happens_when_nothing_is_missing)
{
    System system = CONTAINER;
    system.missing = "cmocka.h";
    expect(system, 0, "", "apt-get");
}

TEST(test_root_without_a_terminal_gets_just_what_is_missing_despite_empty_lists)
{
    expect(CONTAINER, 0, "Installing libncurses-dev with apt-get", "libvterm");
    expect(CONTAINER, 0, "-y --no-install-recommends libncurses-dev.", "sudo");
}

TEST(test_apt_is_quiet_unless_v_is_1)
{
    System system = CONTAINER;
    expect(system, 0, "Installing", "Reading package lists");
    system.variable = "V=1";
    expect(system, 0, "Reading package lists", "Still");
}

TEST(test_a_missing_compiler_is_installed)
{
    System system = CONTAINER;
    system.missing = "stdio.h";
    expect(system, 0, "--no-install-recommends gcc libc6-dev", "libvterm");
}

TEST(test_on_a_terminal_only_a_yes_installs)
{
    System system = LAPTOP;
    system.typed = "y\n";
    expect(system, 0, "sudo, ran apt-get install", "cmocka");
    system.typed = "\n";
    expect(system, 1, "sudo apt-get install libncurses-dev libvterm-dev", "ran");
    system.uid = "0";
    expect(system, 1, "Install libncurses-dev libvterm-dev with apt-get?", "ran");
}

TEST(test_without_a_terminal_a_user_is_given_the_command)
{
    expect(LAPTOP, 1, "sudo apt-get update && sudo apt-get install libncurses-dev", "ran");
}

TEST(test_fakeroot_and_a_no_in_the_environment_install_nothing)
{
    System system = CONTAINER;
    system.variable = "FAKEROOTKEY=1";
    expect(system, 1, "apt-get install libncurses-dev", "ran");
    system.variable = "INSTALL_DEPS=no";
    expect(system, 1, "apt-get install libncurses-dev", "ran");
}

TEST(test_other_package_managers_are_named_and_never_run)
{
    const char *const advice[][2] = {{"dnf", "dnf install ncurses-devel"},
                                     {"pacman", "pacman -S ncurses"},
                                     {"apk", "apk add ncurses-dev"},
                                     {"brew", "brew install ncurses"},
                                     {"", "Missing: curses.h"}};
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        System system = CONTAINER;
        system.commands = advice[i][0];
        expect(system, 1, advice[i][1], "ran");
    }
}

TEST(test_a_failed_installation_fails)
{
    System system = CONTAINER;
    system.variable = "BROKEN_MIRROR=1";
    expect(system, 1, "could not install libncurses-dev", "Still");
}

TEST(test_a_cross_compiler_comes_with_its_c_library_and_an_emulator)
{
    System system = LAPTOP;
    system.group = "i686";
    expect(system, 1, "install gcc-i686-linux-gnu libc6-dev-i386-cross qemu-user", "ran");
}

TEST(test_a_manager_without_a_cross_compiler_gets_no_command)
{
    System system = LAPTOP;
    system.commands = "brew";
    system.group = "aarch64";
    expect(system, 1, "brew does not offer all of that", "brew install");
}

TEST(test_an_unknown_group_names_the_choices)
{
    System system = CONTAINER;
    system.group = "everything";
    expect(system, 1, "build, test, lint", "ran");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_happens_when_nothing_is_missing),
        cmocka_unit_test(
            test_root_without_a_terminal_gets_just_what_is_missing_despite_empty_lists),
        cmocka_unit_test(test_apt_is_quiet_unless_v_is_1),
        cmocka_unit_test(test_a_missing_compiler_is_installed),
        cmocka_unit_test(test_on_a_terminal_only_a_yes_installs),
        cmocka_unit_test(test_without_a_terminal_a_user_is_given_the_command),
        cmocka_unit_test(test_fakeroot_and_a_no_in_the_environment_install_nothing),
        cmocka_unit_test(test_other_package_managers_are_named_and_never_run),
        cmocka_unit_test(test_a_failed_installation_fails),
        cmocka_unit_test(test_a_cross_compiler_comes_with_its_c_library_and_an_emulator),
        cmocka_unit_test(test_a_manager_without_a_cross_compiler_gets_no_command),
        cmocka_unit_test(test_an_unknown_group_names_the_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
