/* Decoration. The rules record what happened, and draw/ decides how it looks. Nothing here affects
 * play. */
#ifndef GAMES_PLATFORMER_RULES_EFFECTS_H
#define GAMES_PLATFORMER_RULES_EFFECTS_H

#include "games/platformer/rules/state.h"

/* What a burst of particles shows. It is stored in Particle.kind. */
typedef enum {
    BURST_HERO_DEATH,
    BURST_STOMP,
    BURST_BOSS_STOMP,
    BURST_CRUSHER_LANDING,
    BURST_BRICK_BROKEN,
    BURST_DOOR_OPENED,
    BURST_KEY_TAKEN,
    BURST_GEM_TAKEN,
    BURST_CRYSTAL_TAKEN,
    BURST_LIFE_GAINED,
    BURST_SHIELD_GAINED,
    BURST_SHIELD_BROKEN,
    BURST_SPRING_FREED,
    BURST_SECRET_FOUND,
    BURST_FLAG_RAISED,
    BURST_EXIT_REACHED,
    BURST_WING_BEAT,
    BURST_WALL_KICK,
    BURST_POGO,
    BURST_BOUNTY,
    BURST_GOLD_RUSH,
    BURST_TOLL,
    BURST_REBORN,
    BURST_FIREWORK_1,
    BURST_FIREWORK_2,
    BURST_FIREWORK_3,
    PLATFORMER_BURST_COUNT,
} PlatformerBurst;

void platformer_burst(PlatformerState *state, Vec2 center, PlatformerBurst burst);

/* Call this on every tick of a celebration. `ticks` may count up or down. */
void platformer_fireworks(PlatformerState *state, Vec2 around, int ticks);

/* Starts the animation of a block that was hit or a spring that was used. */
void platformer_show_bump(PlatformerState *state, TilePos pos);

void platformer_effects_tick(PlatformerState *state);

#endif
