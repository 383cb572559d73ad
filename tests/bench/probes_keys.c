/* How soon, and how evenly, the player follows the keys. */
#include <math.h>

#include "base/random.h"
#include "bench/probes.h"
#include "bench/samples.h"
#include "support/terminal_link.h"

enum {
    LATENCY_RUN_MS = 20000,
    ROUND_TRIP_MS = 100,
    PATIENCE_MS = 4000,
    REST_MS = 850, /* longer than any glide or jump, so that each press is one from rest */
    HOLDS = 5,
    HOLD_MS = 850,
    REPEAT_DELAY_MS = 500,
    REPEAT_INTERVAL_MS = 33,
};

static bool is_playing(Terminal *terminal, const Subject *subject)
{
    return terminal_shows(terminal, subject->player) && !terminal_shows(terminal, "GAME OVER");
}

static bool has_moved(const Subject *subject, TerminalPlace from, TerminalPlace to, int direction)
{
    const int progress =
        subject->jumps_on_the_run ? from.row - to.row : (to.column - from.column) * direction;
    return from.found && to.found && progress > 0;
}

double time_key(Terminal *terminal, const Subject *subject, int direction)
{
    TerminalPlace last = terminal_find_last(terminal, subject->player);
    const double pressed = terminal_now_ms();
    double last_seen = 0;

    if (subject->jumps_on_the_run)
        terminal_send(terminal, " ");
    else
        press_arrow(terminal, direction);
    for (double waited = 0; waited < PATIENCE_MS;) {
        terminal_step(&terminal, 1, PATIENCE_MS - waited);
        waited = terminal_now_ms() - pressed;
        const TerminalPlace place = terminal_find_last(terminal, subject->player);
        if (has_moved(subject, last, place, direction))
            return waited;
        if (place.found) {
            last = place;
            last_seen = waited;
        } else if (waited - last_seen > REST_MS) {
            return NAN;
        }
    }
    return is_playing(terminal, subject) ? HUGE_VAL : NAN;
}

static bool shows_play(Terminal *terminal, const void *subject)
{
    return is_playing(terminal, subject);
}

bool wait_for_player(Terminal *terminal, const Subject *subject)
{
    return terminal_wait_within(terminal, shows_play, subject, REST_MS);
}

/* Presses Left and Right in turn, out of step with any frame rate. A lost game starts again. */
static double median_latency(const Subject *subject, TerminalSetup link)
{
    Samples samples = {.count = 0};
    Random random = random_seeded(1, 0);
    const double end = terminal_now_ms() + LATENCY_RUN_MS;

    while (terminal_now_ms() < end) {
        Terminal *terminal = subject_play(subject, link);
        for (int direction = RIGHT; terminal_now_ms() < end; direction = -direction) {
            terminal_pump(terminal, REST_MS + link.round_trip_ms + random_int(&random, 0, 50));
            if (!wait_for_player(terminal, subject))
                break;
            const double latency = time_key(terminal, subject, direction);
            if (!isnan(latency))
                samples_add(&samples, latency);
        }
        terminal_close(terminal);
    }
    return samples_median(&samples);
}

/* Keeps `link` fed with what the program writes, until the time `end`. */
static void feed_link_until(Terminal *terminal, TerminalLink *link, double end)
{
    do {
        terminal_step(&terminal, 1, end - terminal_now_ms());
        terminal_link_put(link, terminal_output(terminal) + link->size,
                          terminal_output_size(terminal) - link->size);
    } while (terminal_now_ms() < end);
}

/* The references never look at the link, and fall minutes behind. So they run without one, and
 * the same model says when each answer would have arrived. */
static double median_modelled_latency(const Subject *subject, int bits_per_second)
{
    Samples samples = {.count = 0};
    Random random = random_seeded(1, 0);
    TerminalLink link = terminal_link_new(bits_per_second, ROUND_TRIP_MS);
    Terminal *terminal = subject_play(subject, (TerminalSetup){0});
    const double end = terminal_now_ms() + LATENCY_RUN_MS;

    for (int direction = RIGHT; terminal_now_ms() < end; direction = -direction) {
        feed_link_until(terminal, &link, terminal_now_ms() + REST_MS + random_int(&random, 0, 50));
        const double pressed = terminal_now_ms();
        const bool moved = isfinite(time_key(terminal, subject, direction));
        feed_link_until(terminal, &link, 0);
        if (moved)
            samples_add(&samples, link.arrival_ms[link.size - 1] - pressed);
    }
    terminal_close(terminal);
    terminal_link_free(&link);
    return samples_median(&samples);
}

static double slow_link_latency(const Subject *subject, int bits_per_second)
{
    if (subject->role != ROLE_OURS)
        return median_modelled_latency(subject, bits_per_second);
    return median_latency(subject, (TerminalSetup){.bits_per_second = bits_per_second,
                                                   .round_trip_ms = ROUND_TRIP_MS});
}

void probe_fast_link(const Subject *subject, Figures *figures)
{
    figures->key_ms = median_latency(subject, (TerminalSetup){0});
}

void probe_56k_link(const Subject *subject, Figures *figures)
{
    figures->key_56k_ms = slow_link_latency(subject, 56000);
}

void probe_19k_link(const Subject *subject, Figures *figures)
{
    figures->key_19k_ms = slow_link_latency(subject, 19200);
}

/* The longest time between two moves while Right is held. What follows the last move does not
 * count, because by then a wall or the camera may be what holds the player still. */
static double longest_stall(Terminal *terminal, const Subject *subject)
{
    const double pressed = terminal_now_ms();
    const int first_column = terminal_find_last(terminal, subject->player).column;
    double moved = 0, longest = 0, repeat = REPEAT_DELAY_MS;
    int column = first_column;

    press_arrow(terminal, RIGHT);
    for (double held = 0; held < HOLD_MS;) {
        terminal_step(&terminal, 1, repeat - held);
        held = terminal_now_ms() - pressed;
        const int now_at = terminal_find_last(terminal, subject->player).column;
        if (now_at > column) {
            longest = fmax(longest, held - moved);
            moved = held;
            column = now_at;
        }
        if (held >= repeat) {
            press_arrow(terminal, RIGHT);
            repeat += REPEAT_INTERVAL_MS;
        }
    }
    return column - first_column > 4 ? longest : HUGE_VAL;
}

static double median_stall(const Subject *subject, bool has_key_up)
{
    Samples samples = {.count = 0};
    for (int i = 0; i < HOLDS; i++) {
        Terminal *terminal =
            subject_play(subject, (TerminalSetup){.traits.has_key_up = has_key_up});
        terminal_pump(terminal, 300);
        samples_add(&samples, longest_stall(terminal, subject));
        terminal_close(terminal);
    }
    return samples_median(&samples);
}

void probe_held_key(const Subject *subject, Figures *figures)
{
    figures->stall_ms = subject->jumps_on_the_run ? NAN : median_stall(subject, false);
    figures->stall_key_up_ms = subject->jumps_on_the_run ? NAN : median_stall(subject, true);
}
