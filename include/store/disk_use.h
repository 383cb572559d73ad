/* How much disk an arcade and its visitors take, against the host's limits. */
#ifndef STORE_DISK_USE_H
#define STORE_DISK_USE_H

#include "store/arcade_limits.h"
#include "store/home.h"

#define MEGABYTE (INT64_C(1) << 20)

/* In bytes. */
typedef struct {
    int64_t used, limit;
} Quota;

typedef struct {
    Quota visitor, total;
    int visitor_files;
} DiskUse;

/* Quick at any size, because a large arcade's total is the last count and the changes noted since.
 * The count is renewed in the background once it is five minutes old. */
DiskUse disk_use_of(const Home *home);

/* A run's file has grown or gone. Outside an arcade this does nothing. */
void disk_use_note_change(const Home *home, int64_t old_bytes, int64_t new_bytes);

/* Counts the whole arcade now, however long that takes. */
int64_t disk_use_recount(const Path *arcade);

static inline bool quota_is_reached(Quota quota)
{
    return quota.used >= quota.limit;
}

#endif
