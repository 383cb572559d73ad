#include "os/clock.h"

#include <time.h>
#include <unistd.h>

#include "base/hash.h"

Time clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

uint64_t clock_unique_number(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_int(hash_int(hash_int(0, now.tv_sec), now.tv_nsec), getpid()) | 1;
}
