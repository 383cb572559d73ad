/* Whom an arcade's host has banned, and which runs they have taken off the boards. Both only hide
 * rows, so lifting a ban loses nothing. */
#ifndef STORE_MODERATION_H
#define STORE_MODERATION_H

#include "store/home.h"
#include "store/marks.h"

bool moderation_set_banned(const Path *arcade, uint64_t visitor, bool banned, Error *error);
bool moderation_remove_run(const Path *arcade, uint64_t run, Error *error);

/* A ban covers the visitor's own key and those joined to it. False outside an arcade. */
bool moderation_is_banned(const Home *home);

typedef struct {
    Marks banned, removed;
} Moderation;

Moderation moderation_load(const Path *arcade);
void moderation_free(Moderation *moderation);

/* Whether this visitor's run is kept from other visitors. */
bool moderation_hides(const Moderation *moderation, uint64_t visitor, uint64_t run);

#endif
