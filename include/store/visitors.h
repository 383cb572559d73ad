/* The arcade's folder: its limits, its seats, and a home for each visitor's key. */
#ifndef STORE_VISITORS_H
#define STORE_VISITORS_H

#include "store/home.h"

typedef struct {
    int seats;      /* visitors at once */
    int remembered; /* visitors with a home */
    int idle_seconds;
    int fps; /* the most frames a second for each visitor */
} ArcadeLimits;

/* The defaults, or what the host has put in limits.txt. */
bool visitors_load_limits(ArcadeLimits *limits, const Path *arcade, Error *error);

typedef enum { SEAT_TAKEN, SEAT_NONE_FREE, SEAT_FAILED } Seat;

/* The seat is free again when this process ends, however it does. */
Seat visitors_take_seat(const Path *arcade, const ArcadeLimits *limits, Error *error);

/* Has only the shared scores. */
Home visitors_guest_home(const Path *arcade);

/* `auth_info` is what sshd's ExposeAuthInfo wrote. Without a public key in it, or without room for
 * one more, this is a guest's home. */
Home visitors_home(const Path *arcade, const ArcadeLimits *limits, Span auth_info);

#endif
