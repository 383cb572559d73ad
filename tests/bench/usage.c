#include "bench/usage.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double status_figure(pid_t pid, const char *label)
{
    char text[256];
    double figure = NAN;

    snprintf(text, sizeof text, "/proc/%d/status", (int)pid);
    FILE *status = fopen(text, "r");
    if (!status)
        return figure;
    while (fgets(text, sizeof text, status))
        if (strncmp(text, label, strlen(label)) == 0)
            figure = strtod(text + strlen(label), NULL);
    fclose(status);
    return figure;
}

static double cpu_ms(pid_t pid)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return NAN;
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

Usage usage_now(const Terminal *terminal)
{
    const pid_t pid = terminal_pid(terminal);
    return (Usage){.at_ms = terminal_now_ms(),
                   .cpu_ms = cpu_ms(pid),
                   .output_bytes = (double)terminal_output_size(terminal),
                   .wakeups = status_figure(pid, "voluntary_ctxt_switches:"),
                   .peak_megabytes = status_figure(pid, "VmHWM:") / 1024};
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
