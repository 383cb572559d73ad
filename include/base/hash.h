/* A 64-bit hash of values, not of their bytes in memory: the same on every platform. It is stored
 * in players' files, so it must never change. It is not cryptographic. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Each returns `hash` with one more value folded in. Start from 0. */
uint64_t hash_bits(uint64_t hash, uint64_t value);
uint64_t hash_int(uint64_t hash, int64_t value);
uint64_t hash_ints(uint64_t hash, const int *values, size_t count);
uint64_t hash_text(uint64_t hash, const char *text, size_t length);

#endif
