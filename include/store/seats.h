/* The seats of an arcade. */
#ifndef STORE_SEATS_H
#define STORE_SEATS_H

#include "store/arcade_limits.h"

typedef enum { SEAT_TAKEN, SEAT_NONE_FREE, SEAT_FAILED } Seat;

/* The seat is free again when this process ends, however it does. */
Seat seats_take(const Path *arcade, const ArcadeLimits *limits, Error *error);

#endif
