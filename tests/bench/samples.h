#ifndef BENCH_SAMPLES_H
#define BENCH_SAMPLES_H

enum { SAMPLES_MAX = 8192 };

typedef struct {
    double values[SAMPLES_MAX];
    int count;
} Samples;

/* The value is dropped if there is no room. */
void samples_add(Samples *samples, double value);

/* NaN if there are none. */
double samples_percentile(Samples *samples, int percent);
double samples_median(Samples *samples);

#endif
