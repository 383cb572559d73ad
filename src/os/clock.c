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

Time clock_wall_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

Date clock_date(Time wall_time)
{
    const time_t seconds = (time_t)(wall_time / SECOND);
    struct tm parts;
    Date date = {""};

    if (localtime_r(&seconds, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

uint64_t clock_unique_number(void)
{
    static int calls;
    return hash_int(hash_int(hash_int(0, clock_wall_time()), getpid()), calls++) | 1;
}
