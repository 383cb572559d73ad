/* Two visitors race through a real sshd while a third watches. */
#include <stdio.h>

#include "ssh/server.h"
#include "support/check.h"

enum { ADA, TOM, CAL, VISITORS, FIELD_WIDTH = 59, FIELD_HEIGHT = 22, RACE_DEADLINE_MS = 300000 };

static Server server;
static Terminal *terminals[VISITORS];

/* All three are read meanwhile, since a terminal that stops answering pauses its game. */
static void await_on(int who, const char *text)
{
    for (const double end = terminal_now_ms() + TERMINAL_DEADLINE_MS;
         !terminal_shows(terminals[who], text) && terminal_now_ms() < end;)
        terminal_step(terminals, terminals[CAL] ? VISITORS : terminals[TOM] ? 2 : 1, 20);
    await_text(terminals[who], text);
}

/* Puts the mouse under the ball, and launches if it waits. */
static void follow_the_ball(Terminal *terminal)
{
    char report[32];

    if (terminal_shows(terminal, "launches"))
        terminal_send(terminal, "\033[<0;30;12M\033[<0;30;12m");
    for (int y = FIELD_HEIGHT - 1; y > 1; y--) {
        for (int x = 1; x < FIELD_WIDTH; x++) {
            if (terminal_cell(terminal, x, y).glyph != 'O')
                continue;
            snprintf(report, sizeof report, "\033[<35;%d;12M", x + y % 3);
            terminal_send(terminal, report);
            return;
        }
    }
}

static bool has_finished(int who)
{
    return terminal_shows(terminals[who], "medal's pace");
}

static void play_to_the_end(void)
{
    for (const double end = terminal_now_ms() + RACE_DEADLINE_MS;
         !(has_finished(ADA) && has_finished(TOM)) && terminal_now_ms() < end;) {
        for (int who = ADA; who <= TOM; who++)
            if (!has_finished(who))
                follow_the_ball(terminals[who]);
        for (const double next = terminal_now_ms() + 30; terminal_now_ms() < next;)
            terminal_step(terminals, VISITORS, 30);
    }
}

TEST(test_two_race_while_a_third_watches_and_one_is_cut_off_and_returns)
{
    terminals[ADA] = server_run(&server, "exec ssh -t relayed race");
    await_on(ADA, "> Start");
    terminals[TOM] = server_run(&server, "exec ssh -t second race ada");
    await_on(ADA, "Tom ");
    terminals[CAL] = server_run(&server, "exec ssh -t third watch Ada");
    await_on(CAL, "Your name");
    terminal_send(terminals[CAL], "Cal\r");
    await_on(CAL, "Ada is here");

    terminal_send(terminals[TOM], "jh");
    await_on(ADA, "Breakout");
    terminal_send(terminals[ADA], " ");
    await_on(TOM, "is ready");
    terminal_send(terminals[TOM], "k ");
    await_on(TOM, "READY");
    await_on(CAL, "LIVE  Ada");
    await_on(ADA, "1 watching");

    relay_tell(&server.relay, RELAY_CUT);
    await_on(TOM, "paused");
    await_on(CAL, "PAUSED  Ada");
    terminal_close(terminals[ADA]);
    terminals[ADA] = server_run(&server, "exec ssh -t relayed");
    await_on(ADA, "Leave the race");
    terminal_send(terminals[ADA], " ");
    await_on(CAL, "LIVE  Ada");

    play_to_the_end();
    await_on(CAL, "ENDED  Ada");
    await_on(ADA, "> Rematch");
    terminal_send(terminals[ADA], " ");
    await_on(TOM, "wants a rematch");

    Terminal *who = server_run(&server, "exec ssh third who");
    await_text(who, "Ada          wants to race: breakout, wall 1");
    await_text(who, "Tom          finished: breakout race, wall 1");
    terminal_close(who);
    for (int i = 0; i < VISITORS; i++)
        terminal_close(terminals[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_two_race_while_a_third_watches_and_one_is_cut_off_and_returns),
    };
    server = server_start("arcade", (Network){0});
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    server_stop(&server, failures > 0);
    return failures;
}
