/* --doctor: what this terminal offers, and what would improve it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "engine/themes.h"
#include "store/key_repeat.h"
#include "term/multiplexer.h"
#include "term/tty.h"
#include "ui/paint.h"

static const Time PATIENCE = 2 * SECOND;
static const Time NOTICEABLE_ROUND_TRIP = 150 * MILLISECOND;

typedef struct {
    int width, height, colors;
    bool terminfo_has_mouse;
    TtyFacts facts;
    Link link;
} Findings;

static bool is_measuring(void)
{
    const Link *link = tty_link();
    return tty_facts().awaited || link->unanswered > 0 || link_probe_at(link, clock_now()) != NEVER;
}

static Findings examine(void)
{
    const Time deadline = clock_now() + PATIENCE;
    Event event;

    tty_ask_about_mouse();
    while (is_measuring() && clock_now() < deadline) {
        tty_wait(earlier(deadline, link_probe_at(tty_link(), clock_now())));
        while (tty_next(&event)) {
        }
        tty_probe(clock_now());
    }
    const Canvas screen = screen_canvas(theme_for(LOOK_MONO, NULL, NULL));
    return (Findings){screen.width,         screen.height, screen_colors(),
                      screen_knows_mouse(), tty_facts(),   *tty_link()};
}

static void advise(bool applies, const char *advice)
{
    if (applies)
        cli_print("  %s", advice);
}

static void report_picture(const Findings *found)
{
    cli_print("size          %dx%d", found->width, found->height);
    advise(found->width < MIN_WIDTH || found->height < MIN_HEIGHT,
           "Enlarge the window: the games need 60x23, and the side panel 80 columns.");
    cli_print("colours       %d%s", found->colors,
              found->facts.light_background == ANSWER_YES ? ", on a light background" : "");
    advise(found->colors < FULL_COLORS,
           "The full look needs 256. Most terminals have them: try TERM=xterm-256color.");
}

static void report_input(const Findings *found, KeyRepeat repeat)
{
    const bool key_up = found->facts.key_up == ANSWER_YES;
    const bool mouse = found->facts.mouse == ANSWER_YES ||
                       (found->facts.mouse == ANSWER_NONE && found->terminfo_has_mouse);

    cli_print("key-up        %s", key_up ? "yes" : "no");
    advise(!key_up, "Keys combine in kitty, foot, Ghostty, iTerm2, and recent Alacritty, Konsole,");
    advise(!key_up, "VS Code and Windows Terminal; in WezTerm, set enable_kitty_keyboard.");
    advise(!key_up, "They do not through tmux, screen, zellij or mosh.");
    cli_print("mouse         %s", !mouse                              ? "no"
                                  : found->facts.mouse == ANSWER_NONE ? "yes, says terminfo"
                                                                      : "yes");
    if (repeat.delay > 0)
        cli_print("repeat delay  %d ms, then about %d a second",
                  repeat.delay * 1000 / TICKS_PER_SECOND,
                  TICKS_PER_SECOND / max_int(repeat.interval, 1));
    else
        cli_print("repeat delay  %s",
                  key_up ? "does not matter with key-up"
                         : "not known yet: hold an arrow for a second in any game");
    advise(!key_up && repeat.delay > TICKS_PER_SECOND / 3,
           "A delay of 250 ms in your system's settings gets you to full speed sooner.");
}

static void report_multiplexer(const char *multiplexer)
{
    cli_print("multiplexer   %s", multiplexer ? multiplexer : "none");
}

static void report_link(const Findings *found)
{
    const char *multiplexer = multiplexer_name(found->facts.identity);
    const bool is_measured = found->link.answers && !multiplexer;
    const bool is_mosh = multiplexer && strcmp(multiplexer, "mosh") == 0;

    if (is_measured)
        cli_print("round trip    %.1f ms", (double)found->link.round_trip / MILLISECOND);
    else if (multiplexer)
        cli_print("round trip    unknown: %s hides the link", multiplexer);
    else
        cli_print("round trip    unknown: the terminal does not answer");
    advise(is_measured && found->link.round_trip > NOTICEABLE_ROUND_TRIP,
           "Every key will be this late. The easy difficulty leaves more time.");
    advise(!is_measured && !is_mosh, "If the picture lags, try --fps 10.");
    report_multiplexer(multiplexer);
}

static void report_ssh(const Findings *found)
{
    if (!getenv("SSH_CONNECTION") || multiplexer_name(found->facts.identity))
        return;
    cli_print("ssh           yes");
    advise(true, "From your own machine, cellcade --connect HOST sends keys sooner, and");
    advise(true, "reconnects. With plain ssh, a line that drops in play can leave the terminal");
    advise(true, "unable to type: use its Reset command (in kitty, Ctrl-Shift-Delete).");
}

int command_doctor(const Home *home)
{
    const char *type = getenv("TERM");
    Error error;

    if (!tty_open(&error)) {
        cli_print("terminal      %s: %s", error.file, error.cause);
        report_multiplexer(multiplexer_name(0));
        advise(true, "Run this in the terminal that you play in, to learn its size, colours,");
        advise(true, "key-up, mouse, repeat delay and round trip.");
        return EXIT_SUCCESS;
    }
    const Findings found = examine();
    tty_close();

    cli_print("terminal      %s", type ? type : "");
    report_picture(&found);
    report_input(&found, key_repeat_load(home));
    report_link(&found);
    report_ssh(&found);
    return EXIT_SUCCESS;
}
