/* The limits that an arcade's host sets. */
#ifndef STORE_ARCADE_LIMITS_H
#define STORE_ARCADE_LIMITS_H

#include "store/problems.h"

#define ARCADE_LIMITS_FILE "limits.txt"

enum { ARCADE_MAX_SEATS = 10000, ARCADE_ADDRESS_SIZE = 128 };

typedef struct {
    int seats;      /* visitors at once */
    int remembered; /* visitors with a home */
    int idle_seconds;
    int fps; /* the most frames a second for each visitor */
    int visitor_megabytes, total_megabytes;
    char address[ARCADE_ADDRESS_SIZE]; /* what visitors type after "ssh"; empty if unknown */
} ArcadeLimits;

/* The defaults, changed by each good line of the host's file. */
ArcadeLimits arcade_limits_load(const Path *arcade, const Problems *problems);

#endif
