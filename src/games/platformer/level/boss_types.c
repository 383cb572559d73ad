#include "games/platformer/level/boss_types.h"

#define WARNED(action) BOSS_ACTION_WARN, BOSS_ACTION_##action
#define THEN(action) BOSS_ACTION_##action

/* The long warning gives the hero time to get to the mark. */
#define LURED_LEAP BOSS_ACTION_WARN, WARNED(LEAP)

/* clang-format off */
const PlatformerBossDef PLATFORMER_BOSSES[PLATFORMER_BOSS_COUNT] = {
    [BOSS_TOAD] = {"toad",
        {WEAKNESS_STOMP, 300, {WARNED(LEAP), WARNED(LEAP), THEN(REST)}}, {
        {WEAKNESS_STOMP, 360, {WARNED(LEAP), WARNED(PERCH), THEN(REST)}},
        {WEAKNESS_STOMP, 360, {WARNED(PIPE), WARNED(DROP), WARNED(PERCH), THEN(REST)}},
        {WEAKNESS_STOMP, 360, {WARNED(LEAP), WARNED(PIPE), WARNED(DROP), WARNED(PERCH),
                               THEN(REST)}}}},
    [BOSS_MOLE] = {"mole",
        {WEAKNESS_STOMP, 300, {WARNED(CHARGE), WARNED(CHARGE), THEN(REST)}}, {
        {WEAKNESS_KEY, 240, {WARNED(CHARGE), WARNED(CHARGE), THEN(REST)}},
        {WEAKNESS_KEY, 240, {WARNED(BURROW), THEN(ERUPT), WARNED(CHARGE), THEN(REST)}},
        {WEAKNESS_KEY, 240, {WARNED(BURROW), THEN(ERUPT), THEN(BURROW), THEN(ERUPT),
                             THEN(REST)}}}},
    [BOSS_CROW] = {"crow",
        {WEAKNESS_STOMP, 300, {WARNED(FLY), WARNED(CHARGE), THEN(FLY), THEN(REST)}}, {
        {WEAKNESS_BOMB, 270, {WARNED(SOAR), WARNED(SOAR), THEN(RISE), THEN(REST)}},
        {WEAKNESS_BOMB, 300, {WARNED(DIVE), THEN(SOAR), WARNED(DIVE), THEN(SOAR), THEN(RISE),
                              THEN(REST)}},
        {WEAKNESS_BOMB, 360, {WARNED(STORM), WARNED(DIVE), THEN(SOAR), WARNED(DIVE), THEN(RISE),
                              THEN(REST)}}}},
    [BOSS_GOLEM] = {"golem",
        {WEAKNESS_STOMP, 300, {WARNED(FIRE), WARNED(LEAP), WARNED(CHARGE), THEN(REST)}}, {
        {WEAKNESS_LAVA, 200, {WARNED(FIRE), LURED_LEAP, THEN(REST)}},
        {WEAKNESS_PRESS, 300, {WARNED(CHARGE), LURED_LEAP, THEN(REST)}},
        {WEAKNESS_SAW, 200, {WARNED(FIRE), WARNED(LEAP), LURED_LEAP, THEN(REST)}}}},
};
/* clang-format on */
