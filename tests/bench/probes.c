/* What a subject costs, and running probes side by side. */
#include "bench/probes.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/samples.h"
#include "bench/usage.h"

enum {
    WARM_UP_MS = 2000,
    PLAY_MS = 20000,
    WINDOW_MS = 5000,
    PAUSE_MS = 3000,
    FRAME_GAP_MS = 5,
    STARTS = 61,
};

void observe(Terminal *terminal, double ms, Figures *figures)
{
    const Usage before = usage_now(terminal);
    Usage window = before;
    double last_output = 0, busiest = 0;
    int frames = 0;

    for (double now = before.at_ms; now < before.at_ms + ms;) {
        const size_t size = terminal_output_size(terminal);
        terminal_step(&terminal, 1, before.at_ms + ms - now);
        now = terminal_now_ms();
        if (terminal_output_size(terminal) > size) {
            frames += now - last_output > FRAME_GAP_MS;
            last_output = now;
        }
        if (now - window.at_ms >= WINDOW_MS) {
            busiest = fmax(busiest, usage_rates(terminal, window).output_bytes);
            window = usage_now(terminal);
        }
    }
    expect_that(terminal, terminal_is_running(terminal), "the program has ended");
    const Usage rates = usage_rates(terminal, before);
    figures->kilobytes = rates.output_bytes / 1000;
    figures->busiest_kilobytes = fmax(busiest, rates.output_bytes) / 1000;
    figures->frames = frames * 1000 / ms;
    figures->cpu_ms = rates.cpu_ms;
    figures->wakeups = rates.wakeups;
    figures->peak_megabytes = rates.peak_megabytes;
}

static Terminal *watch_play(const Subject *subject)
{
    if (subject->role != ROLE_OURS)
        return subject_play(subject, (TerminalSetup){0});
    const Display *display = &subject->display;
    const TerminalSetup window = {
        .columns = display->columns, .rows = display->rows, .home = display->home};
    const TerminalSetup demo = subject_command(subject, window, "--demo");
    Terminal *terminal = terminal_open(&demo);
    expect_text(terminal, "DEMO");
    expect_that(terminal, terminal_wait_until_gone(terminal, "thinking"), "no demo");
    return terminal;
}

void probe_play(const Subject *subject, Figures *figures)
{
    Terminal *terminal = watch_play(subject);
    terminal_pump(terminal, WARM_UP_MS);
    observe(terminal, subject->play_ms ? subject->play_ms - WARM_UP_MS : PLAY_MS, figures);
    terminal_close(terminal);
}

void probe_pause(const Subject *subject, Figures *figures)
{
    Figures paused;
    Terminal *terminal = subject_play(subject, (TerminalSetup){0});
    terminal_pump(terminal, 300);
    terminal_send(terminal, "p");
    if (subject->role == ROLE_OURS)
        expect_text(terminal, "PAUSED");
    terminal_pump(terminal, WARM_UP_MS);
    observe(terminal, PAUSE_MS, &paused);
    figures->wakeups = subject->role == ROLE_TEXTBOOK ? NAN : paused.wakeups;
    terminal_close(terminal);
}

static double time_start(const Subject *subject)
{
    const TerminalSetup setup = subject_command(subject, (TerminalSetup){0}, NULL);
    Terminal *terminal = terminal_open(&setup);
    expect_text(terminal, subject->card ? subject->card : subject->player);
    const double elapsed = terminal_now_ms() - terminal_started_ms(terminal);
    terminal_close(terminal);
    return elapsed;
}

void probe_starts(const Subjects *subjects, Figures *figures)
{
    Samples *samples = calloc((size_t)subjects->count, sizeof *samples);
    terminal_insist(samples, "calloc");
    for (int round = 0; round < STARTS; round++)
        for (int i = 0; i < subjects->count; i++)
            samples_add(&samples[i], time_start(&subjects->all[i]));
    for (int i = 0; i < subjects->count; i++)
        figures[i].start_ms = samples_median(&samples[i]);
    free(samples);
}

static bool probe_ends_well(void)
{
    int status;
    return wait(&status) > 0 && status == 0;
}

void probe_side_by_side(Probe *probe, const Subjects *subjects, Figures *figures)
{
    const size_t size = (size_t)subjects->count * sizeof *figures;
    Figures *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int failures = 0;

    terminal_insist(shared != MAP_FAILED, "mmap");
    memcpy(shared, figures, size);
    fflush(stdout);
    for (int i = 0; i < subjects->count; i++) {
        if (fork() == 0) {
            /* Stagger the starts, or all would press their keys in the same instant. */
            poll(NULL, 0, i * 67);
            probe(&subjects->all[i], &shared[i]);
            _exit(EXIT_SUCCESS);
        }
    }
    for (int i = 0; i < subjects->count; i++)
        failures += !probe_ends_well();
    if (failures > 0)
        exit(EXIT_FAILURE);
    memcpy(figures, shared, size);
    munmap(shared, size);
}
