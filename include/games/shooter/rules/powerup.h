/* Supply packs. */
#ifndef GAMES_SHOOTER_RULES_POWERUP_H
#define GAMES_SHOOTER_RULES_POWERUP_H

#include "games/shooter/rules/state.h"

typedef struct {
    const char *name; /* in level files */
    const char *glyphs, *meaning;
} SupplyKind;

extern const SupplyKind SHOOTER_SUPPLIES[SUPPLY_COUNT];

Box shooter_pack_cells(const Pack *pack);
void shooter_pack_drop(Battle *battle, Vec2 position, Supply supply);

/* Packs fall, or with `homing` come to the ship. */
void shooter_packs_tick(Battle *battle, const Stage *stage, bool homing);

#endif
