/* Decides whether the link can carry the full look.
 *
 * It goes by the link's rate, which does not depend on the look, so stepping down gives no reason
 * to step up again. */
#ifndef TERM_QUALITY_H
#define TERM_QUALITY_H

#include "term/link.h"

/* All zeros is the full look. */
typedef struct {
    bool is_reduced;
    int reductions;
    Time fast_since; /* while reduced: since when the link has been fast, or NEVER */
} Quality;

/* `scale` is the one that games draw at. */
void quality_update(Quality *quality, const Link *link, int scale, Time now);

#endif
