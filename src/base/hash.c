#include "base/hash.h"

/* The constants are SplitMix64's. */
uint64_t hash_bits(uint64_t hash, uint64_t value)
{
    uint64_t mixed = (hash + 0x9e3779b97f4a7c15u) ^ value;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebu;
    return mixed ^ (mixed >> 31);
}

uint64_t hash_int(uint64_t hash, int64_t value)
{
    return hash_bits(hash, (uint64_t)value);
}

uint64_t hash_ints(uint64_t hash, const int *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_int(hash, values[i]);
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = hash_bits(hash, (unsigned char)text[i]);
    return hash;
}
