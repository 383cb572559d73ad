/* What a blow does to a brick, and what bricks do by themselves. */
#ifndef GAMES_BREAKOUT_RULES_BRICKS_H
#define GAMES_BREAKOUT_RULES_BRICKS_H

#include "games/breakout/rules/state.h"

typedef enum {
    BLOW_TAP,       /* takes off one hit */
    BLOW_BLAST,     /* takes all, but not of a wall */
    BLOW_EXPLOSIVE, /* and the neighbours after it */
    BLOW_ENERGY,    /* takes all, of walls too */
    BLOW_LIGHTNING, /* a blast that is not the player's doing, and earns nothing */
} Blow;

/* Returns whether the brick was harmed. */
bool breakout_bricks_strike(Breakout *game, const Layout *layout, int slot, Blow blow);

/* Fuses, healing, and the rebuilding that a core does. */
void breakout_bricks_tick(Breakout *game, const Layout *layout);

static inline unsigned breakout_traits_of(const Brick *brick)
{
    return BREAKOUT_BRICKS[brick->kind].traits;
}

#endif
