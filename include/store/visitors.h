/* A home in the arcade's folder for each visitor's key. */
#ifndef STORE_VISITORS_H
#define STORE_VISITORS_H

#include "store/arcade_limits.h"
#include "store/home.h"

/* Has only the shared scores. */
Home visitors_guest_home(const Path *arcade);

/* `auth_info` is what sshd's ExposeAuthInfo wrote. Without a public key in it, or without room for
 * one more, this is a guest's home. */
Home visitors_home(const Path *arcade, const ArcadeLimits *limits, Span auth_info);

#endif
