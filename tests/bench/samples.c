#include "bench/samples.h"

#include <math.h>
#include <stdlib.h>

#include "base/basics.h"

void samples_add(Samples *samples, double value)
{
    if (samples->count < SAMPLES_MAX)
        samples->values[samples->count++] = value;
}

static int ascending(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double samples_percentile(Samples *samples, int percent)
{
    if (samples->count == 0)
        return NAN;
    qsort(samples->values, (size_t)samples->count, sizeof samples->values[0], ascending);
    return samples->values[min_int(samples->count * percent / 100, samples->count - 1)];
}

double samples_median(Samples *samples)
{
    return samples_percentile(samples, 50);
}
