#include "base/random.h"

#include "base/hash.h"

Random random_seeded(uint32_t seed, uint32_t stream)
{
    return (Random){hash_bits(0, (uint64_t)stream << 32 | seed)};
}

uint32_t random_next(Random *random)
{
    return (uint32_t)(hash_bits(0, ++random->state * 0x9e3779b97f4a7c15u) >> 32);
}

int random_int(Random *random, int low, int high)
{
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(random_next(random) * choices >> 32));
}

float random_float(Random *random, float low, float high)
{
    const float fraction = (float)(random_next(random) >> 8) / (1 << 24);
    return low + (high - low) * fraction;
}

bool random_percent(Random *random, int percent)
{
    return random_int(random, 0, 99) < percent;
}

void random_order(Random *random, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int place = random_int(random, 0, i);
        order[i] = place < i ? order[place] : i;
        order[place] = i;
    }
}
