/* How soon a trial starts again, and how soon the map opens. */
#include "bench/probes.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"

enum { PRESSES = 15, RETRY_TARGET_MS = 100, PLAY_MS = 200 };

/* The last level that every campaign has. */
#define TRIAL_LEVEL "8"

/* Presses one key to reach `before`, and times another until that text is gone. */
static double median_ms(Terminal *terminal, const char *first, const char *before,
                        const char *timed)
{
    Samples samples = {.count = 0};

    for (int i = 0; i < PRESSES; i++) {
        terminal_send(terminal, first);
        expect_text(terminal, before);
        terminal_pump(terminal, PLAY_MS);

        const double pressed = terminal_now_ms();
        terminal_send(terminal, timed);
        expect_that(terminal, terminal_wait_until_gone(terminal, before), "the next screen");
        samples_add(&samples, terminal_now_ms() - pressed);
        terminal_pump(terminal, PLAY_MS);
    }
    return samples_median(&samples);
}

void bench_trials(const Bench *bench)
{
    table_begin("Trials", "measure | ms | target");
    for (GameList game = bench->games; *game; game++) {
        Terminal *terminal = terminal_open(&(TerminalSetup){
            .arguments = {(*game)->name, "--trial", TRIAL_LEVEL, "--ghost", "bot"}});
        char label[64] = "";

        expect_text(terminal, "Difficulty");
        terminal_send(terminal, "t");
        expect_text(terminal, "% complete");
        text_append(label, sizeof label, "%s, opening the map", (*game)->name);
        table_row(label, median_ms(terminal, "\177", "Difficulty", "t"), NO_TARGET);
        terminal_send(terminal, "\177");
        expect_text(terminal, "Difficulty");
        terminal_send(terminal, " ");
        expect_text(terminal, "BOT");
        label[0] = '\0';
        text_append(label, sizeof label, "%s, a retry against the bot", (*game)->name);
        table_row(label, median_ms(terminal, "p", "PAUSED", "r"), RETRY_TARGET_MS);
        terminal_close(terminal);
    }
}
