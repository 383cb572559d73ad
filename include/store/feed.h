/* An arcade's news: records, wins and overtakings. Its file stays small, whatever the arcade's age.
 */
#ifndef STORE_FEED_H
#define STORE_FEED_H

#include "base/unicode.h"
#include "os/files.h"

typedef enum {
    FEED_RECORD,   /* "Ada leads with RESULT in WHERE" */
    FEED_PASSED,   /* "Ada passed Tom in WHERE" */
    FEED_WON,      /* "Ada won with RESULT in WHERE" */
    FEED_RACE_WON, /* "Ada won a race of WHERE" */
} FeedKind;

typedef struct {
    FeedKind kind;
    uint64_t visitor;
    uint64_t other; /* who was passed */
    uint64_t run;   /* or 0; the event is hidden once the host has removed this run */
    char where[TEXT_SIZE(56)];
    char result[16]; /* one word, or empty */
} FeedEvent;

/* Does nothing if `arcade` is empty. It never waits, and a failure is ignored. */
void feed_note(const Path *arcade, const FeedEvent *event);

enum { FEED_LINES_PER_VISITOR = 3 };

typedef struct {
    Time time; /* a wall time */
    uint64_t visitor;
    char text[TEXT_SIZE(100)];
} FeedLine;

/* Fills up to `max` lines, the latest first, with today's names. Of a visitor's events in one place
 * only the latest is given, and only FEED_LINES_PER_VISITOR of theirs in all. */
int feed_latest(const Path *arcade, FeedLine *lines, int max);

#endif
