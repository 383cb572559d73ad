/* A set's levels with what the player has done in each: what the map shows. */
#ifndef STORE_CAMPAIGN_MAP_H
#define STORE_CAMPAIGN_MAP_H

#include "store/player.h"
#include "store/progress.h"

typedef struct {
    char title[sizeof((Level *)0)->title], chapter[sizeof((Level *)0)->chapter];
    int needs_gems;
    bool timed, survival, endless, has_boss, has_gem;
    bool is_open;
    Medals medals;
    Medal medal; /* the best that was won */
    LevelProgress progress;
} MapLevel;

/* All zeros is an empty one. */
typedef struct {
    MapLevel *levels; /* from level 1; an endless set has one for each wave reached */
    int count, capacity;
    int gems, gem_count;
    int boss_count, first_boss;
    int percent; /* of the clears, gems, clears without a death, and medals up to gold */
    SetIndex index;
} CampaignMap;

/* Replaces what `map` held. It tells the player of any trouble, and shows what can be read. */
void campaign_map_load(CampaignMap *map, Player *player, const LevelSet *set,
                       Difficulty difficulty);

void campaign_map_free(CampaignMap *map);

#endif
