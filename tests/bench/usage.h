/* What a running program has used so far, as Linux counts it. */
#ifndef BENCH_USAGE_H
#define BENCH_USAGE_H

#include "support/terminal.h"

typedef struct {
    double at_ms, cpu_ms, output_bytes, wakeups, peak_megabytes;
} Usage;

/* Of all its threads. */
double usage_cpu_ms(pid_t pid);

/* Its private memory, and its share of what it has in common with other processes (PSS). */
double usage_share_megabytes(pid_t pid);

/* The sum of one of those over the process's children, their children and so on. */
double usage_of_descendants(pid_t pid, double (*measure)(pid_t pid));

Usage usage_now(const Terminal *terminal);

/* Rates per second since `before`. The peak memory is not a rate. */
Usage usage_rates(const Terminal *terminal, Usage before);

#endif
