#include "games/platformer/level/boss_types.h"

const PlatformerBossDef PLATFORMER_BOSSES[PLATFORMER_BOSS_COUNT] = {
    [BOSS_TOAD] = {"toad",
                   {BOSS_ACTION_WARN, BOSS_ACTION_LEAP, BOSS_ACTION_WARN, BOSS_ACTION_LEAP,
                    BOSS_ACTION_REST}},
    [BOSS_MOLE] = {"mole",
                   {BOSS_ACTION_WARN, BOSS_ACTION_CHARGE, BOSS_ACTION_WARN, BOSS_ACTION_CHARGE,
                    BOSS_ACTION_REST}},
    [BOSS_CROW] = {"crow",
                   {BOSS_ACTION_WARN, BOSS_ACTION_FLY, BOSS_ACTION_WARN, BOSS_ACTION_CHARGE,
                    BOSS_ACTION_FLY, BOSS_ACTION_REST}},
    [BOSS_GOLEM] = {"golem",
                    {BOSS_ACTION_WARN, BOSS_ACTION_FIRE, BOSS_ACTION_WARN, BOSS_ACTION_LEAP,
                     BOSS_ACTION_WARN, BOSS_ACTION_CHARGE, BOSS_ACTION_REST}},
};
