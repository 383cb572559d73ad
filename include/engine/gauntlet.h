/* The gauntlet: a run of generated levels, with a choice of upgrades between them. */
#ifndef ENGINE_GAUNTLET_H
#define ENGINE_GAUNTLET_H

#include "base/buffer.h"
#include "engine/pieces.h"
#include "engine/rules.h"

enum { TWIST_COUNT = 7, OFFER_MAX = 4, DAY_MAX = 999999 };

/* What makes one weekday's daily different. */
typedef struct {
    const char *name;  /* up to 14 columns */
    const char *blurb; /* up to 54 columns */
    Build build;       /* that the run begins with */
} Twist;

/* Which level is wanted. */
typedef struct {
    uint32_t seed; /* of the whole run */
    int number;    /* from 1; past the gauntlet's length the run goes on without end */
    int twist;     /* from 1 for Monday's, or 0 for none */
} LevelOrder;

typedef struct {
    int length;              /* in levels; the last has the boss */
    const Upgrade *upgrades; /* ended by a NULL name */
    const Twist *twists;     /* TWIST_COUNT of them, from Monday's on */

    /* Writes the text of an ordinary level. It depends on nothing but the order. */
    void (*generate)(const Pieces *pieces, LevelOrder order, Buffer *text);
} Gauntlet;

typedef struct {
    int upgrades[OFFER_MAX];
    int count;
    int picks; /* how many of them may be taken */
} Offer;

/* After a level was won. It draws from a stream of its own, so a choice never changes a level. */
Offer gauntlet_offer(const Gauntlet *gauntlet, const Start *start, const Status *status);

/* Whether `after` is `before` with upgrades that the offer allows. */
bool offer_allows(const Offer *offer, const Build *before, const Build *after);

int gauntlet_upgrade_count(const Gauntlet *gauntlet);

/* The index of the upgrade with this name, or -1. */
int gauntlet_find_upgrade(const Gauntlet *gauntlet, Span name);

/* What a run with this twist begins with. */
Build gauntlet_first_build(const Gauntlet *gauntlet, int twist);

#define DAILY_DIFFICULTY DIFFICULTY_NORMAL

/* Days count from 1970-01-01, in UTC. */
uint32_t daily_seed(int day);

/* From 1 for Monday. Day 0 stands for no daily, and has no twist. */
int daily_twist(int day);

#endif
