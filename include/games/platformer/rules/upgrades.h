/* The gauntlet's upgrades: their table, and the part of the state that they need. */
#ifndef GAMES_PLATFORMER_RULES_UPGRADES_H
#define GAMES_PLATFORMER_RULES_UPGRADES_H

#include "engine/rules.h"
#include "world/geometry.h"

typedef enum {
    PERK_WINGS,
    PERK_PARASOL,
    PERK_CLAWS,
    PERK_POGO,
    PERK_BUBBLE,
    PERK_IRON_BOOTS,
    PERK_QUAKE,
    PERK_BOOMERANG,
    PERK_FIREFLY,
    PERK_MAGNET,
    PERK_BOUNTY,
    PERK_GOLD_RUSH,
    PERK_CHARGE,
    PERK_HOURGLASS,
    PERK_GREED,
    PERK_PHOENIX,
    PERK_SURE_FOOT,
    PERK_STATUE,
    PERK_TOLL,
    PERK_HEIRLOOM,
    PERK_COUNT
} Perk;

extern const Upgrade PLATFORMER_UPGRADES[PERK_COUNT + 1];

enum { STREAKS_MAX = 4, STREAK_TICKS = 12, QUAKE_SHOW_TICKS = 12 };

/* Decoration: a coin on its way to the magnet, or a firefly's spark on its way to a foe. */
typedef struct {
    int16_t column, row; /* of its far end, in cells */
    uint8_t ticks_left;
    bool is_spark;
} PerkStreak;

typedef struct {
    uint8_t counts[PERK_COUNT];
    bool any;
    bool parasol_open;
    bool phoenix_spent, phoenix_rising; /* the second until the respawn */
    int air_jumps_used, pogos_used;
    int flags_passed;
    int still_ticks;
    int run_ticks;     /* without a stop or a turn, signed by its direction */
    int firefly_ticks; /* until one may sting again */
    int rush_coins, rush_ticks;
    int boomerang_ticks, boomerang_direction; /* left of its flight */
    Vec2 boomerang_from;
    /* Decoration. */
    Vec2 quake_center;
    int quake_ticks;
    PerkStreak streaks[STREAKS_MAX];
} Perks;

Perks platformer_perks_new(const Build *build);

/* Adds nothing to the hash without an upgrade. */
uint64_t platformer_perks_hash(uint64_t hash, const Perks *perks);

#endif
