#include "engine/gauntlet.h"

#include "base/hash.h"

enum { USUAL_OFFER = 3, OFFER_STREAM = 0x6f666672, DAILY_SALT = 0x6461696c };

/* How often the first upgrade offered is one that the player has already, so that they stack. */
enum { STACK_PERCENT = 50 };

/* Day 0 was a Thursday. */
enum { FIRST_WEEKDAY = 3 };

int gauntlet_upgrade_count(const Gauntlet *gauntlet)
{
    return (int)NAMES_UNTIL_NULL(gauntlet->upgrades).count;
}

int gauntlet_find_upgrade(const Gauntlet *gauntlet, Span name)
{
    return names_find(NAMES_UNTIL_NULL(gauntlet->upgrades), name);
}

static bool offer_has(const Offer *offer, int upgrade)
{
    for (int i = 0; i < offer->count; i++)
        if (offer->upgrades[i] == upgrade)
            return true;
    return false;
}

/* Adds upgrades in `order` that were taken at least `least` times, until there are `wanted`. */
static void fill(Offer *offer, const Gauntlet *gauntlet, const Build *build, const int *order,
                 int least, int wanted)
{
    const int count = gauntlet_upgrade_count(gauntlet);

    for (int i = 0; i < count && offer->count < wanted; i++) {
        const int taken = build->counts[order[i]];
        if (taken >= least && taken < gauntlet->upgrades[order[i]].max_count &&
            !offer_has(offer, order[i]))
            offer->upgrades[offer->count++] = order[i];
    }
}

Offer gauntlet_offer(const Gauntlet *gauntlet, const Start *start, const Status *status)
{
    Random random = random_seeded(start->seed, OFFER_STREAM + (uint32_t)start->number);
    const int count = gauntlet_upgrade_count(gauntlet);
    const bool is_unharmed = status->hits_taken == 0 && status->deaths == 0;
    int order[UPGRADE_MAX] = {0};
    Offer offer = {.count = 0};

    random_order(&random, order, count);
    if (random_percent(&random, STACK_PERCENT))
        fill(&offer, gauntlet, &start->build, order, 1, 1);
    fill(&offer, gauntlet, &start->build, order, 0, is_unharmed ? OFFER_MAX : USUAL_OFFER);
    offer.picks = min_int(offer.count, status->excelled ? 2 : 1);
    return offer;
}

bool offer_allows(const Offer *offer, const Build *before, const Build *after)
{
    int taken = 0;

    for (int i = 0; i < UPGRADE_MAX; i++) {
        const int added = after->counts[i] - before->counts[i];
        if (added < 0 || added > offer_has(offer, i))
            return false;
        taken += added;
    }
    return taken <= offer->picks;
}

Build gauntlet_first_build(const Gauntlet *gauntlet, int twist)
{
    return twist > 0 ? gauntlet->twists[twist - 1].build : (Build){{0}};
}

uint32_t daily_seed(int day)
{
    return (uint32_t)(hash_int(DAILY_SALT, day) >> 32);
}

int daily_twist(int day)
{
    return day == 0 ? 0 : 1 + (day + FIRST_WEEKDAY) % TWIST_COUNT;
}
