#include "term/tty.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "os/files.h"
#include "term/background.h"
#include "term/modes.h"
#include "term/signals.h"

/* rxvt-unicode garbles its reply if these end in ST and not in BEL. */
#define ASK_BACKGROUND "\033]11;?\a"
#define ASK_LAST_COLOR "\033]4;255;?\a"
#define ASK_IDENTITY "\033[>c"
#define ASK_MOUSE "\033[?1006$p"
#define ASK_STATUS "\033[5n"
#define ASK_CURSOR "\033[6n"
/* Serves as a sync marker: once its reply is here, all earlier replies have come or are lost. */
#define ASK_ATTRIBUTES "\033[c"

/* Nobody types this much at once: it is a paste from a terminal that does not bracket them. */
enum { FLOOD_BYTES = 1000 };

static const Time LAST_REPLY_TIMEOUT = 1000 * MILLISECOND;
static const Time SILENT_TERMINAL_TIMEOUT = 300 * MILLISECOND;

/* Each descriptor that is watched costs time in every frame. So a wait this short does not watch
 * for signals: one either interrupts it, or came just before it and is seen after it. */
static const Time SHORT_WAIT = 100 * MILLISECOND;

/* If keys still arrive this long into a stall, the terminal is alive but no longer answers
 * queries. That happens when a session is attached to a different terminal. */
static const Time STALL_TIMEOUT = 6 * SECOND;

static struct {
    struct termios original_modes;
    char exit_sequence[160];
    volatile bool entered;
    int signals;
    Decoder decoder;
    Modes modes;
    TtyFacts facts;
    size_t input_length, input_used;
    Time input_time;
    EventKind pending; /* from a signal or a hangup */
    int markers_awaited;
    bool resynchronising, hung_up, quit_meanwhile;
    Link link;
    unsigned char input[4096];
} tty;

static void send_text(const char *text)
{
    file_write(STDOUT_FILENO, span_of(text));
}

static void send_marker(void)
{
    tty.markers_awaited++;
    send_text(ASK_ATTRIBUTES);
}

static void send_query(void)
{
    send_text(tty.decoder.expects_cursor ? ASK_CURSOR : ASK_STATUS);
}

static void restore_from_handler(void)
{
    if (!tty.entered)
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original_modes);
    send_text(CANCEL_SEQUENCE MODES_ALL_OFF);
    send_text(tty.exit_sequence);
}

static void switch_modes_on(void)
{
    tty.entered = true;
    tty.link = (Link){0};
    tty.modes = (Modes){0};
    tty_probe(clock_now());
    if (screen_may_have_full_colors())
        send_text(ASK_LAST_COLOR);
    send_text(screen_colors() > 0 ? MODES_AT_START ASK_IDENTITY ASK_BACKGROUND ASK_ATTRIBUTES
                                  : MODES_AT_START ASK_IDENTITY ASK_ATTRIBUTES);
    tty.markers_awaited++;
}

/* Replies and releases that are still on their way would land in the shell. */
static void discard_input_in_flight(void)
{
    const Time deadline =
        clock_now() + (tty.facts.answered ? LAST_REPLY_TIMEOUT + 2 * tty.link.round_trip
                                          : SILENT_TERMINAL_TIMEOUT);
    Event event;

    send_marker();
    while (tty.markers_awaited > 0 && !tty.hung_up && clock_now() < deadline) {
        tty_wait(deadline);
        while (tty_next(&event))
            if (event.kind == EVENT_QUIT)
                tty.quit_meanwhile = true;
    }
    tty.markers_awaited = 0;
    tcflush(STDIN_FILENO, TCIFLUSH);
}

static void leave(void)
{
    send_text(MODES_ALL_OFF);
    discard_input_in_flight();
    screen_leave();
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original_modes);
    tty.entered = false;
}

bool tty_open(Error *error)
{
    if (tcgetattr(STDIN_FILENO, &tty.original_modes) != 0)
        return error_in(error, "standard input", "not a terminal, which playing needs (ssh -t)");
    if (!isatty(STDOUT_FILENO))
        return error_in(error, "standard output", "not a terminal, which playing needs");

    /* This comes first, because curses installs its own handler for a signal that has none. */
    tty.signals = signals_catch(restore_from_handler);
    if (tty.signals < 0)
        return error_in(error, "pipe", "%s", strerror(errno));
    if (!screen_open(error))
        return false;
    screen_exit_sequence(tty.exit_sequence, sizeof tty.exit_sequence);
    tty.facts.light_background = background_seems_light() ? ANSWER_YES : ANSWER_NONE;
    switch_modes_on();
    return true;
}

void tty_close(void)
{
    if (tty.entered)
        leave();
    screen_close();
}

static void come_back(bool may_go_on)
{
    if (!may_go_on) {
        tty.pending = EVENT_QUIT;
        return;
    }
    screen_enter();
    switch_modes_on();
}

void tty_suspend(void)
{
    leave();
    come_back(!tty.quit_meanwhile && signals_suspend());
}

bool tty_lend(const char *command)
{
    leave();

    const bool succeeded = tty.quit_meanwhile || signals_run_command(command);
    come_back(!tty.quit_meanwhile);
    return succeeded;
}

void tty_reclaim(void)
{
    send_text(MODES_ALL_OFF);
    screen_leave();
    screen_enter();
    switch_modes_on();
}

static void read_input(void)
{
    const ssize_t length = read(STDIN_FILENO, tty.input, sizeof tty.input);

    tty.input_used = 0;
    tty.input_length = length > 0 ? (size_t)length : 0;
    tty.input_time = clock_now();
    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN)) {
        tty.hung_up = true;
        tty.pending = EVENT_QUIT;
    }
}

static Time decoder_deadline(void)
{
    const Time timeout = decoder_timeout(&tty.decoder);
    return timeout == NEVER ? NEVER : tty.input_time + timeout;
}

void tty_wait(Time deadline)
{
    if (tty.input_used < tty.input_length || tty.pending != EVENT_NONE)
        return;

    const Time wake = earlier(deadline, decoder_deadline());
    const Time left = later(0, wake - clock_now());
    const struct timespec timeout = {left / SECOND, left % SECOND * 1000};
    /* FD_SET takes an int on the BSDs, but warns of one in musl. This type suits both. */
    const unsigned short signals = (unsigned short)tty.signals;
    fd_set ready;

    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    if (left > SHORT_WAIT || signals_are_pending())
        FD_SET(signals, &ready);
    if (pselect(signals + 1, &ready, NULL, NULL, wake == NEVER ? NULL : &timeout, NULL) <= 0)
        return;
    if (FD_ISSET(signals, &ready))
        tty.pending = signals_take();
    if (FD_ISSET(STDIN_FILENO, &ready))
        read_input();
}

/* st ignores the status query, but does report where its cursor is. */
static void use_cursor_queries(void)
{
    tty.decoder.expects_cursor = true;
    tty.link = (Link){0};
}

static void handle_reply(const Event *event)
{
    const Answer answer = event->value ? ANSWER_YES : ANSWER_NO;

    if (event->kind == EVENT_STATUS) {
        link_answered(&tty.link, tty.input_time);
    } else if (event->kind == EVENT_ATTRIBUTES) {
        if (!tty.facts.answered && !tty.link.answers)
            use_cursor_queries();
        tty.facts.answered = true;
        tty.markers_awaited = max_int(0, tty.markers_awaited - 1);
        if (tty.resynchronising)
            link_resynchronise(&tty.link);
        tty.resynchronising = false;
    } else if (event->kind == EVENT_IDENTITY) {
        tty.facts.identity = event->value;
    } else if (event->kind == EVENT_KEY_UP_SUPPORT && tty.facts.key_up != ANSWER_YES) {
        tty.facts.key_up = answer;
    } else if (event->kind == EVENT_MOUSE_SUPPORT) {
        tty.facts.mouse = answer;
    } else if (event->kind == EVENT_LIGHT_BACKGROUND) {
        tty.facts.light_background = answer;
    } else if (event->kind == EVENT_FULL_COLORS) {
        screen_confirm_full_colors();
    }
}

/* Ctrl-C, Ctrl-Z and Ctrl-L arrive as keys, because the terminal is raw. */
static EventKind control_key_event(const Event *event)
{
    const int key = event->phase == KEY_PHASE_UP ? KEYCODE_NONE : event_named_key(event);

    return key == 'c'   ? EVENT_QUIT
           : key == 'z' ? EVENT_SUSPEND
           : key == 'l' ? EVENT_RESIZE
                        : EVENT_KEY;
}

static void handle_key(Event *event)
{
    if (tty.input_time - STALL_TIMEOUT > link_stalls_at(&tty.link)) {
        tty.link = (Link){0};
        tty.resynchronising = false;
    }
    if (event->control)
        event->kind = control_key_event(event);
    else if (tty.input_length >= FLOOD_BYTES && event->phase == KEY_PHASE_TYPED &&
             event->key < KEYCODE_LEFT)
        event->kind = EVENT_NONE;
}

bool tty_next(Event *event)
{
    *event = (Event){.kind = EVENT_NONE};
    while (event->kind == EVENT_NONE && tty.input_used < tty.input_length) {
        *event = decoder_feed(&tty.decoder, tty.input[tty.input_used++]);
        modes_see(&tty.modes, event, tty.input_time);
        if (event->kind == EVENT_KEY)
            handle_key(event);
        else
            handle_reply(event);
    }
    if (event->kind == EVENT_NONE) {
        event->kind = tty.pending;
        tty.pending = EVENT_NONE;
    }
    if (event->kind == EVENT_NONE && decoder_deadline() != NEVER &&
        clock_now() >= decoder_deadline())
        *event = decoder_flush(&tty.decoder);
    return event->kind != EVENT_NONE;
}

void tty_present(Time frame_period)
{
    const Time now = clock_now();

    if (link_take_frame(&tty.link, now, screen_present(), frame_period))
        send_query();
}

void tty_present_player(void)
{
    link_take_update(&tty.link, clock_now(), screen_present_player());
}

void tty_probe(Time now)
{
    if (link_take_probe(&tty.link, now))
        send_query();
}

Time tty_request(InputNeeds needs, Time now)
{
    const ModeChange change = modes_change(&tty.modes, needs, tty.facts.key_up == ANSWER_YES, now);

    if (tty.entered)
        send_text(change.sequence);
    return change.retry_at;
}

void tty_ring(void)
{
    send_text("\a");
}

void tty_ask_about_mouse(void)
{
    send_text(ASK_MOUSE);
    send_marker();
}

bool tty_is_stalled(Time now)
{
    if (now < link_stalls_at(&tty.link))
        return false;
    /* If a reply was merely lost, the reply to this marker ends the stall. */
    if (!tty.resynchronising)
        send_marker();
    tty.resynchronising = true;
    return true;
}

void tty_set_host_delay(Time delay)
{
    tty.link.host_delay = delay;
}

const Link *tty_link(void)
{
    return &tty.link;
}

TtyFacts tty_facts(void)
{
    TtyFacts facts = tty.facts;
    facts.awaited = tty.markers_awaited > 0;
    return facts;
}
