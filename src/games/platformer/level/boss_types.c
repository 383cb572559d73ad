#include "games/platformer/level/boss_types.h"

const BossKind PLATFORMER_BOSSES[BOSS_KIND_COUNT] = {
    [BOSS_TOAD] = {"toad", {ACT_GLARE, ACT_LEAP, ACT_GLARE, ACT_LEAP, ACT_REST}},
    [BOSS_MOLE] = {"mole", {ACT_GLARE, ACT_CHARGE, ACT_GLARE, ACT_CHARGE, ACT_REST}},
    [BOSS_CROW] = {"crow", {ACT_GLARE, ACT_FLY, ACT_GLARE, ACT_CHARGE, ACT_FLY, ACT_REST}},
    [BOSS_GOLEM] = {"golem",
                    {ACT_GLARE, ACT_FIRE, ACT_GLARE, ACT_LEAP, ACT_GLARE, ACT_CHARGE, ACT_REST}},
};
