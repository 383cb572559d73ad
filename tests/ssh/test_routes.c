/* Each game, played through real ssh, tmux, screen and mosh. `script` logs what the game writes at
 * the far end, and the screen that arrives must be the one that a plain terminal makes of that. */
#include <signal.h>
#include <stdio.h>

#include "base/basics.h"
#include "ssh/server.h"
#include "support/check.h"

enum { COLUMNS = 80, ROWS = 23, PLAY_MS = 600 };

static Server server;

static const struct {
    const char *name, *player;
} GAMES[] = {{"shooter", "=H="}, {"breakout", "[="}, {"platformer", "@"}};

static bool look_alike(TerminalCell a, TerminalCell b)
{
    if (a.glyph != b.glyph || a.reverse != b.reverse)
        return false;
    return (a.glyph == ' ' && !a.reverse) || (a.colour == b.colour && a.bold == b.bold);
}

/* The caller closes it. */
static Terminal *replay_log(int rows)
{
    char path[256];
    snprintf(path, sizeof path, "%s/log", server.folder);
    Terminal *direct =
        terminal_open(&(TerminalSetup){.program = "sh",
                                       .arguments = {"-c", "stty raw -echo; cat $0", path},
                                       .rows = rows,
                                       .traits.mute = true});
    assert_int_equal(terminal_wait_for_exit(direct), 0);
    return direct;
}

static bool matches_log(Terminal *terminal, const void *rows)
{
    Terminal *direct = replay_log(*(const int *)rows);
    bool same = true;
    for (int i = 0; i < COLUMNS * *(const int *)rows; i++)
        same = same && look_alike(terminal_cell(terminal, i % COLUMNS, i / COLUMNS),
                                  terminal_cell(direct, i % COLUMNS, i / COLUMNS));
    terminal_close(direct);
    return same;
}

static void expect_true_screen(Terminal *terminal, int rows)
{
    const bool matches = terminal_wait(terminal, matches_log, &rows);
    if (!matches)
        fprintf(stderr, "%s\n%s", terminal_text(terminal), terminal_text(replay_log(rows)));
    require(matches, "the first of these screens arrived, but the second was sent");
}

typedef struct {
    const char *player;
    int column;
} Sighting;

static bool has_moved_right(Terminal *terminal, const void *context)
{
    const Sighting *before = context;
    return terminal_find_last(terminal, before->player).column > before->column;
}

static void play(Terminal *terminal, const char *player, int rows)
{
    await_text(terminal, "Esc menu");
    expect_true_screen(terminal, rows);
    terminal_send(terminal, " ");
    assert_true(terminal_wait_until_gone(terminal, "Esc menu"));
    await_text(terminal, player);

    const Sighting before = {player, terminal_find_last(terminal, player).column};
    terminal_send(terminal, "\033[C");
    require(terminal_wait(terminal, has_moved_right, &before), "%s", terminal_text(terminal));
    terminal_send(terminal, " ");
    terminal_pump(terminal, PLAY_MS);
    terminal_send(terminal, "q");
    await_text(terminal, "PAUSED");
    expect_true_screen(terminal, rows);
    terminal_send(terminal, "q");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
}

/* `route` runs $HOME/game somewhere, which then has this many rows. */
static void play_through(const char *route, int rows)
{
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        char line[512];
        snprintf(
            line, sizeof line,
            "cd; rm -rf state .local; echo 'exec script -eqfc \"$CELLCADE %s\" $HOME/log' >game;"
            "exec %s",
            GAMES[i].name, route);
        Terminal *terminal = server_run(&server, line);
        play(terminal, GAMES[i].player, rows);
        require(!terminal_unrestored(terminal), "%s", terminal_unrestored(terminal));
        assert_string_equal(terminal_unread_input(terminal), "");
        terminal_close(terminal);
    }
}

TEST(test_play_over_ssh)
{
    play_through("ssh -t first sh $HOME/game", 24);
}

TEST(test_play_in_tmux_above_its_status_line)
{
    play_through("tmux -S $HOME/tmux -f /dev/null new sh game \\; set destroy-unattached on", 23);
}

TEST(test_play_in_screen)
{
    play_through("env SCREENDIR=$HOME/screens screen -c screenrc sh game", 24);
}

TEST(test_play_over_mosh)
{
    play_through("mosh --bind-server=127.0.0.1 --predict=never "
                 "first sh $HOME/game",
                 24);
}

/* The client is killed, and the game stays behind with no sign of that. A hero who stands still in
 * this arena loses the only life. */
static void drop_the_line(const char *route)
{
    char line[768];

    snprintf(line, sizeof line,
             "level=$PWD/tests/terminal/levels/brief/platformer.txt; cd; rm -rf state .local; "
             "echo \"exec env -u TMUX -u STY TERM=xterm-256color XDG_STATE_HOME=$HOME/state "
             "timeout --foreground 15 $CELLCADE --levels $level\" >game; exec %s",
             route);
    Terminal *terminal = server_run(&server, line);
    await_text(terminal, "Esc menu");
    terminal_send(terminal, " ");
    await_text(terminal, "SCORE");
    terminal_signal(terminal, SIGKILL);
    terminal_close(terminal);

    terminal = server_run(
        &server, "cd; until grep -q 'pause silence' state/cellcade/runs/*; do sleep 0.1; done; "
                 "\"$CELLCADE\" --verify state/cellcade/runs/*");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    assert_contains(terminal_output(terminal), "unfinished");
    terminal_close(terminal);
}

TEST(test_a_line_that_drops_in_tmux_ends_in_a_pause)
{
    drop_the_line("tmux -S $HOME/dropped -f /dev/null new sh game");
}

TEST(test_a_line_that_drops_in_screen_ends_in_a_pause)
{
    drop_the_line("env SCREENDIR=$HOME/screens screen -c /dev/null sh game");
}

TEST(test_a_line_that_drops_in_mosh_ends_in_a_pause)
{
    drop_the_line("mosh --ssh=\"ssh -F $HOME/ssh_config\" --bind-server=127.0.0.1 "
                  "--server='env MOSH_SERVER_NETWORK_TMOUT=20 mosh-server' first sh $HOME/game");
}

TEST(test_the_doctor_does_not_take_mosh_s_answer_for_the_link_s)
{
    Terminal *terminal = server_run(
        &server, "exec mosh --bind-server=127.0.0.1 first -- sh -c 'cellcade --doctor; read line'");
    await_text(terminal, "round trip    unknown: mosh");
    terminal_send(terminal, "\r");
    assert_int_equal(terminal_wait_for_exit(terminal), 0);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_play_over_ssh),
        cmocka_unit_test(test_play_in_tmux_above_its_status_line),
        cmocka_unit_test(test_play_in_screen),
        cmocka_unit_test(test_play_over_mosh),
        cmocka_unit_test(test_the_doctor_does_not_take_mosh_s_answer_for_the_link_s),
        cmocka_unit_test(test_a_line_that_drops_in_tmux_ends_in_a_pause),
        cmocka_unit_test(test_a_line_that_drops_in_screen_ends_in_a_pause),
        cmocka_unit_test(test_a_line_that_drops_in_mosh_ends_in_a_pause),
    };
    server = server_start("plain", (Network){0});
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    server_stop(&server, true);
    return failures;
}
