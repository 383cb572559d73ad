/* The upgrades that move or save the hero. */
#ifndef GAMES_PLATFORMER_RULES_PERK_MOVES_H
#define GAMES_PLATFORMER_RULES_PERK_MOVES_H

#include <stdlib.h>

#include "games/platformer/rules/terrain.h"

static inline int perks_air_jumps_left(const Perks *perks)
{
    return perks->counts[PERK_WINGS] - perks->air_jumps_used;
}

static inline int perks_pogos_left(const Perks *perks)
{
    return perks->counts[PERK_POGO] - perks->pogos_used;
}

static inline bool perks_are_charging(const Perks *perks)
{
    return perks->counts[PERK_CHARGE] > 0 &&
           abs(perks->run_ticks) * perks->counts[PERK_CHARGE] >= CHARGE_TICKS;
}

static inline bool hero_is_statue(const PlatformerState *state)
{
    return state->perks.counts[PERK_STATUE] > 0 && state->perks.still_ticks == STILL_TICKS &&
           !boss_is_fighting(&state->boss);
}

/* Call before the hero's jump. A press in mid-air kicks off a wall, beats the wings or opens the
 * parasol, whichever is the first that can be done. */
void platformer_perks_steer(PlatformerState *state, const LocalTerrain *nearby, Input input);

/* For a hero who touches spikes or lava. Returns false if the pogo cannot help. */
bool platformer_pogo_saves(PlatformerState *state);

/* For a hero whom a foe touches. Returns false if the toll cannot be paid. */
bool platformer_toll_saves(PlatformerState *state);

/* For a hero who dies. Returns true if that costs no life. */
bool platformer_phoenix_saves(PlatformerState *state);

void platformer_perks_pass_flag(PlatformerState *state);

#endif
