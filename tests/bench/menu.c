#include "bench/probes.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"

enum { PRESSES = 30, DEMO_MS = 5000, QUIET_MS = 2000, LONGEST_DEMO_MS = 60000 };

static const Subject MENU = {.role = ROLE_OURS, .card = "Arrows, then Space"};

/* Presses Down and Up in turn. Each also changes the game that plays beside the menu. */
static double median_key_ms(Terminal *terminal)
{
    Samples samples = {.count = 0};
    for (int i = 0; i < PRESSES; i++) {
        terminal_pump(terminal, 100 + i);
        const double pressed = terminal_now_ms();
        terminal_send(terminal, i % 2 ? "\033[A" : "\033[B");
        expect_text(terminal, i % 2 ? "> Shooter" : "> Breakout");
        samples_add(&samples, terminal_now_ms() - pressed);
    }
    return samples_median(&samples);
}

void bench_menu(const Bench *bench)
{
    const Subjects pair = {{subjects_new().all[ROLE_FLOOR], MENU}, 2};
    Figures starts[2], moving, still;

    (void)bench;
    probe_starts(&pair, starts);
    Terminal *terminal = terminal_open(&(TerminalSetup){0});
    expect_text(terminal, MENU.card);
    expect_text(terminal, "> Shooter");
    const double key_ms = median_key_ms(terminal);
    const double end = terminal_now_ms() + LONGEST_DEMO_MS;
    observe(terminal, DEMO_MS, &moving);
    do
        observe(terminal, QUIET_MS, &still);
    while (still.kilobytes > 0 && terminal_now_ms() < end);
    terminal_close(terminal);

    table_begin("The menu", "measure | figure | target");
    table_row("first frame, ms", starts[1].start_ms, starts[0].start_ms * 1.5);
    table_row("key to screen, ms", key_ms, NO_TARGET);
    table_row("output with a game playing, KB/s", moving.kilobytes, NO_TARGET);
    table_row("CPU with a game playing, ms/s", moving.cpu_ms, NO_TARGET);
    table_row("wake-ups/s once still", still.wakeups, 0);
    table_row("peak memory, MB", still.peak_megabytes, MEMORY_TARGET_MB);
}
