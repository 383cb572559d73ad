/* Random numbers that are the same on every platform. A copy gives the same sequence.
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Different streams of one seed are independent. */
Random random_seeded(uint32_t seed, uint32_t stream);

uint32_t random_next(Random *random);

/* From `low` to `high`, both included. */
int random_int(Random *random, int low, int high);

float random_float(Random *random, float low, float high);

bool random_percent(Random *random, int percent);

/* Fills `order` with the numbers from 0 to `count` - 1, shuffled. */
void random_order(Random *random, int *order, int count);

#endif
