#include "games/shooter/rules/ship_types.h"

const ShipType SHOOTER_SHIP_TYPES[SHIP_TYPE_COUNT] = {
    [SHIP_FALCON] = {.speed = SHIP_SPEED,
                     .reload_percent = 100,
                     .bomb = {BOMB_WAVE, SHIP_BOMB_TICKS, BOMB_DAMAGE, SHIP_BOMB_TICKS}},
    [SHIP_KESTREL] = {.speed = 31,
                      .reload_percent = 62,
                      .range = 11,
                      .bomb = {BOMB_HALO, .ticks = 180, .damage = 6, .pulse_ticks = 12}},
    [SHIP_CONDOR] = {.speed = 20,
                     .reload_percent = 115,
                     .has_pods = true,
                     .bomb = {BOMB_LANCE, .ticks = 96, .damage = 10, .pulse_ticks = 12}},
};
