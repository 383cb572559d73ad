#include "bench/usage.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double proc_figure(pid_t pid, const char *file, const char *label)
{
    char text[256];
    double figure = NAN;

    snprintf(text, sizeof text, "/proc/%d/%s", (int)pid, file);
    FILE *status = fopen(text, "r");
    if (!status)
        return figure;
    while (fgets(text, sizeof text, status))
        if (strncmp(text, label, strlen(label)) == 0)
            figure = strtod(text + strlen(label), NULL);
    fclose(status);
    return figure;
}

double usage_cpu_ms(pid_t pid)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return NAN;
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

double usage_share_megabytes(pid_t pid)
{
    return proc_figure(pid, "smaps_rollup", "Pss:") / 1024;
}

/* NOLINTNEXTLINE(misc-no-recursion): processes form a tree, a few levels deep. */
double usage_of_descendants(pid_t pid, double (*measure)(pid_t pid))
{
    char *word = NULL;
    size_t size = 0;
    char path[64];
    double sum = 0;

    snprintf(path, sizeof path, "/proc/%d/task/%d/children", (int)pid, (int)pid);
    FILE *children = fopen(path, "r");
    if (!children)
        return NAN;
    while (getdelim(&word, &size, ' ', children) > 0) {
        const pid_t child = (pid_t)strtol(word, NULL, 10);
        sum += measure(child) + usage_of_descendants(child, measure);
    }
    free(word);
    fclose(children);
    return sum;
}

Usage usage_now(const Terminal *terminal)
{
    const pid_t pid = terminal_pid(terminal);
    return (Usage){.at_ms = terminal_now_ms(),
                   .cpu_ms = usage_cpu_ms(pid),
                   .output_bytes = (double)terminal_output_size(terminal),
                   .wakeups = proc_figure(pid, "status", "voluntary_ctxt_switches:"),
                   .peak_megabytes = proc_figure(pid, "status", "VmHWM:") / 1024};
}

Usage usage_rates(const Terminal *terminal, Usage before)
{
    Usage usage = usage_now(terminal);
    const double seconds = (usage.at_ms - before.at_ms) / 1000;
    usage.cpu_ms = (usage.cpu_ms - before.cpu_ms) / seconds;
    usage.output_bytes = (usage.output_bytes - before.output_bytes) / seconds;
    usage.wakeups = (usage.wakeups - before.wakeups) / seconds;
    return usage;
}
