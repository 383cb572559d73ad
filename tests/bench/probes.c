/* What a subject costs, and running probes side by side. */
#include "bench/probes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/samples.h"
#include "bench/usage.h"

enum {
    AT_ONCE = 12,
    WARM_UP_MS = 2000,
    PLAY_MS = 20000,
    PAUSE_MS = 3000,
    FRAME_GAP_MS = 5,
    STARTS = 41,
};

void observe(Terminal *terminal, double ms, Figures *figures)
{
    const Usage before = usage_now(terminal);
    double last_output = 0;
    int frames = 0;

    for (double now = before.at_ms; now < before.at_ms + ms;) {
        const size_t size = terminal_output_size(terminal);
        terminal_step(&terminal, 1, before.at_ms + ms - now);
        now = terminal_now_ms();
        if (terminal_output_size(terminal) > size) {
            frames += now - last_output > FRAME_GAP_MS;
            last_output = now;
        }
    }
    expect_that(terminal, terminal_is_running(terminal), "the program has ended");
    const Usage rates = usage_rates(terminal, before);
    figures->kilobytes = rates.output_bytes / 1000;
    figures->frames = frames * 1000 / ms;
    figures->cpu_ms = rates.cpu_ms;
    figures->wakeups = rates.wakeups;
    figures->peak_megabytes = rates.peak_megabytes;
}

static Terminal *watch_play(const Subject *subject)
{
    if (subject->role != ROLE_OURS)
        return subject_play(subject, (TerminalSetup){0});
    const TerminalSetup demo = subject_command(subject, (TerminalSetup){0}, "--demo");
    Terminal *terminal = terminal_open(&demo);
    expect_text(terminal, subject->player);
    return terminal;
}

void probe_play(const Subject *subject, Figures *figures)
{
    Terminal *terminal = watch_play(subject);
    terminal_pump(terminal, WARM_UP_MS);
    observe(terminal, PLAY_MS, figures);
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

void probe_start(const Subject *subject, Figures *figures)
{
    Samples samples = {.count = 0};
    const TerminalSetup setup = subject_command(subject, (TerminalSetup){0}, NULL);
    for (int i = 0; i < STARTS; i++) {
        Terminal *terminal = terminal_open(&setup);
        expect_text(terminal, subject->card ? subject->card : subject->player);
        samples_add(&samples, terminal_now_ms() - terminal_started_ms(terminal));
        terminal_close(terminal);
    }
    figures->start_ms = samples_median(&samples);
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
    for (int i = 0; i < subjects->count + AT_ONCE; i++) {
        if (i >= AT_ONCE)
            failures += !probe_ends_well();
        if (i < subjects->count && fork() == 0) {
            /* Out of step with each other, or all would press their keys in the same instant. */
            usleep((useconds_t)(i % AT_ONCE) * 67000);
            probe(&subjects->all[i], &shared[i]);
            _exit(EXIT_SUCCESS);
        }
    }
    if (failures > 0)
        exit(EXIT_FAILURE);
    memcpy(figures, shared, size);
    munmap(shared, size);
}
