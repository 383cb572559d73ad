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

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

static Date date_of(const struct tm *parts)
{
    Date date = {""};

    if (parts)
        strftime(date.text, sizeof date.text, "%Y-%m-%d", parts);
    return date;
}

Date clock_date(Time wall_time)
{
    const time_t seconds = (time_t)(wall_time / SECOND);
    return date_of(localtime_r(&seconds, &(struct tm){0}));
}

int clock_utc_day(void)
{
    const Time day = clock_wall_time() / SECOND / SECONDS_PER_DAY;
    return day < 1 ? 1 : (int)day;
}

Date clock_date_of_day(int day)
{
    const time_t seconds = (time_t)day * SECONDS_PER_DAY;
    return date_of(gmtime_r(&seconds, &(struct tm){0}));
}

uint64_t clock_unique_number(void)
{
    static int calls;
    return hash_int(hash_int(hash_int(0, clock_wall_time()), getpid()), calls++) | 1;
}
