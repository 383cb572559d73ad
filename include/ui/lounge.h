/* The title menu's view of an arcade: who is here, and what has happened lately. */
#ifndef UI_LOUNGE_H
#define UI_LOUNGE_H

#include "store/feed.h"
#include "ui/company.h"

enum { LOUNGE_PEOPLE = 8, LOUNGE_NEWS = 6 };

typedef struct {
    char name[NAME_SIZE];
    Caption doing;
    bool is_inviting;
} LoungePerson;

typedef struct {
    LoungePerson people[LOUNGE_PEOPLE]; /* those who want to race or play come first */
    int people_count;                   /* of all, which may be more */
    int games;                          /* that can be watched */
    int racers;                         /* who wait in a lobby with room */
    FeedLine news[LOUNGE_NEWS];         /* the latest first */
    int news_count;
} Lounge;

void lounge_load(Lounge *lounge, const Player *player);

/* On a band at the foot of `area`, of up to a third of its height. */
void lounge_draw(const Lounge *lounge, const Canvas *area);

#endif
