/* The limits that an arcade's host sets. */
#ifndef STORE_ARCADE_LIMITS_H
#define STORE_ARCADE_LIMITS_H

#include "os/files.h"

typedef struct {
    int seats;      /* visitors at once */
    int remembered; /* visitors with a home */
    int idle_seconds;
    int fps; /* the most frames a second for each visitor */
} ArcadeLimits;

/* The defaults, or what the host has put in limits.txt. */
bool arcade_limits_load(ArcadeLimits *limits, const Path *arcade, Error *error);

#endif
