#include "games/platformer/rules/upgrades.h"

#include "base/hash.h"

const Upgrade PLATFORMER_UPGRADES[PERK_COUNT + 1] = {
    [PERK_WINGS] = {"Wings", "Jump once more in mid-air", NULL, 2},
    [PERK_PARASOL] = {"Parasol", "Jump in mid-air to float, safe from what falls", NULL, 1},
    [PERK_CLAWS] = {"Claws", "Jump again from any wall that you touch", NULL, 1},
    [PERK_POGO] = {"Pogo", "Bounce off spikes or lava, once more a level", NULL, 2},
    [PERK_BUBBLE] = {"Bubble", "Each new flag gives you a shield", NULL, 1},
    [PERK_IRON_BOOTS] = {"Iron boots", "Stomp anything: urchins, rockets, even saws", NULL, 1},
    [PERK_QUAKE] = {"Quake", "A stomp or a hard landing fells foes around you", NULL, 3},
    [PERK_BOOMERANG] = {"Boomerang", "Each jump throws it at foes, coins and gems", NULL, 3},
    [PERK_FIREFLY] = {"Firefly", "It follows you, and stings a foe that comes near", NULL, 3},
    [PERK_MAGNET] = {"Magnet", "Coins fly to you, even through walls", NULL, 3},
    [PERK_BOUNTY] = {"Bounty", "Each foe that you fell pays five coins", NULL, 3},
    [PERK_GOLD_RUSH] = {"Gold rush", "Every 12 coins, your touch fells foes for a while", NULL, 3},
    [PERK_CHARGE] = {"Charge", "Keep running to ram through foes",
                     "You run faster while you charge", 2},
    [PERK_HOURGLASS] = {"Hourglass", "Foes and bosses slow down",
                        "The exit pays nothing for your time", 2},
    [PERK_GREED] = {"Greed", "Each coin counts once more toward a life", "Foes and bosses speed up",
                    2},
    [PERK_PHOENIX] = {"Phoenix", "The first death in each level costs no life",
                      "That death sends you back to the start", 1},
    [PERK_SURE_FOOT] = {"Sure foot", "No belt drags you; planks hold while you move", NULL, 1},
    [PERK_STATUE] = {"Statue", "Stand still, and no foe but a boss can hurt you", NULL, 1},
    [PERK_TOLL] = {"Toll", "A foe lets you pass, if you have the coins",
                   "Each touch takes 40 from your next life", 1},
    [PERK_HEIRLOOM] = {"Heirloom", "Each gem is also a life", NULL, 1},
};

Perks platformer_perks_new(const Build *build)
{
    Perks perks = {.any = false};

    for (int i = 0; i < PERK_COUNT; i++) {
        perks.counts[i] = build->counts[i];
        perks.any |= build->counts[i] > 0;
    }
    return perks;
}

uint64_t platformer_perks_hash(uint64_t hash, const Perks *perks)
{
    const int counts[] = {perks->parasol_open,    perks->phoenix_spent, perks->air_jumps_used,
                          perks->pogos_used,      perks->flags_passed,  perks->run_ticks,
                          perks->firefly_ticks,   perks->rush_coins,    perks->rush_ticks,
                          perks->boomerang_ticks, perks->still_ticks};

    return perks->any ? hash_ints(hash, counts, COUNT_OF(counts)) : hash;
}
