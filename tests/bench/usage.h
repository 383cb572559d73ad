/* What a running program has used so far, as Linux counts it. */
#ifndef BENCH_USAGE_H
#define BENCH_USAGE_H

#include "support/terminal.h"

typedef struct {
    double at_ms, cpu_ms, output_bytes, wakeups, peak_megabytes;
} Usage;

Usage usage_now(const Terminal *terminal);

/* Rates per second since `before`. The peak memory is not a rate. */
Usage usage_rates(const Terminal *terminal, Usage before);

#endif
