/* An arcade's seats, and what each seated visitor is doing.
 *
 * A seat is a lock on one byte of a shared file, so it is free again however its process ends.
 * Other files have a record for each seat, which only its holder writes. */
#ifndef STORE_SEATS_H
#define STORE_SEATS_H

#include <sys/types.h>

#include "store/match.h"

typedef enum {
    ACTIVITY_MENU,
    ACTIVITY_PLAYING,
    ACTIVITY_PAUSED, /* or on a card after a level */
    ACTIVITY_WATCHING,
    ACTIVITY_LOBBY,
    ACTIVITY_COUNT,
} Activity;

/* One stay in a seat. All zeros is nobody's. */
typedef struct {
    int seat;
    pid_t pid;
} Occupant;

typedef struct {
    Occupant occupant;
    uint64_t visitor;
    char name[NAME_SIZE];
    int activity;   /* an Activity */
    bool is_ready;  /* in a lobby */
    Time since;     /* when they came to a lobby */
    Time starts_by; /* once ready: when they start without the others, or NEVER */

    /* Of their run. In a lobby, `run` is the id that it will have. */
    uint64_t run;
    char caption[TEXT_SIZE(40)]; /* "shooter, stage 3" */
    int score, watchers;
    bool is_watchable, has_ended;

    Occupant watched;
    Match match;
} Presence;

/* This process's own seat. All zeros is none, and then the functions below do nothing. */
typedef struct {
    bool is_taken;
    Path arcade;
    int locks, records; /* descriptors */
    Presence presence;  /* as last published */
    bool may_be_watched;
} Seat;

typedef enum { SEAT_TAKEN, SEAT_NONE_FREE, SEAT_FAILED } SeatResult;

SeatResult seat_take(Seat *seat, const Path *arcade, int seat_count, Error *error);

/* Clears the seat's record, which a later process with the same pid would bring back to life. */
void seat_leave(Seat *seat);

/* Fills in the occupant. It writes only after a change. */
void seat_publish(Seat *seat, const Presence *presence);

typedef struct {
    Presence *all; /* for free(); in the order of the seats */
    int count;
} Company;

/* Everyone else. */
Company seat_company(const Seat *seat);

/* It reads the seats only after a knock, and for as long as it finds a watcher. */
int seat_count_watchers(Seat *seat);

/* Everyone, for a process that has no seat. */
Company seats_company(const Path *arcade);

/* Reads one visitor's presence again. False, with `presence` as it was, once they have left. */
bool seat_look_again(const Seat *seat, Presence *presence);

/* Asks a player to count their watchers. Publish first. */
void seat_knock(const Seat *seat, Occupant player);

/* Whether somebody has knocked since the last call. */
bool seat_take_knock(Seat *seat);

/* Leaves one seat of each visitor, and puts the busiest first. */
void company_sort(Company *company);

/* NULL if the visitor is not here. Of their seats it takes the busiest. */
const Presence *company_find(const Company *company, uint64_t visitor);

/* Whoever has this run open, or NULL. */
const Presence *company_find_run(const Company *company, uint64_t run);

static inline bool occupants_match(Occupant a, Occupant b)
{
    return a.seat == b.seat && a.pid == b.pid;
}

static inline bool presence_has_game(const Presence *presence)
{
    return presence->activity == ACTIVITY_PLAYING || presence->activity == ACTIVITY_PAUSED;
}

#endif
