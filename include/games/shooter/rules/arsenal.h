/* The part of the state that belongs to the gauntlet's upgrades. */
#ifndef GAMES_SHOOTER_RULES_ARSENAL_H
#define GAMES_SHOOTER_RULES_ARSENAL_H

#include "engine/rules.h"
#include "world/geometry.h"

/* Indices in SHOOTER_UPGRADES and in a Build. */
typedef enum {
    SHOOTER_UP_WINGMEN,
    SHOOTER_UP_ECHO,
    SHOOTER_UP_MIRROR,
    SHOOTER_UP_FLANK_GUNS,
    SHOOTER_UP_HORNETS,
    SHOOTER_UP_RAILGUN,
    SHOOTER_UP_TESLA,
    SHOOTER_UP_MINES,
    SHOOTER_UP_GLAIVE,
    SHOOTER_UP_DAREDEVIL,
    SHOOTER_UP_MAGNET,
    SHOOTER_UP_DRILL,
    SHOOTER_UP_FORK,
    SHOOTER_UP_SEEKER,
    SHOOTER_UP_WARHEADS,
    SHOOTER_UP_NAPALM,
    SHOOTER_UP_HEAVY_SHELLS,
    SHOOTER_UP_GLASS_CANNON,
    SHOOTER_UP_POINT_BLANK,
    SHOOTER_UP_FRENZY,
    SHOOTER_UP_STRAFE,
    SHOOTER_UP_SHRAPNEL,
    SHOOTER_UP_SHOCKWAVE,
    SHOOTER_UP_MIDAS,
    SHOOTER_UP_SALVAGE,
    SHOOTER_UP_ORBIT,
    SHOOTER_UP_TIME_BUBBLE,
    SHOOTER_UP_PULSE,
    SHOOTER_UP_DEFLECTOR,
    SHOOTER_UP_RECHARGE,
    SHOOTER_UP_PANIC_BUTTON,
    SHOOTER_UP_BLOOD_PACT,
    SHOOTER_UP_COUNT,
} ShooterUpgrade;

enum { ECHOES_MAX = 2, SHIP_MINES_MAX = 6, LIGHTNING_POINTS_MAX = 7, SHOCK_RINGS_MAX = 4 };

typedef struct {
    Build build;
    bool is_in_use; /* the build is not empty */
    bool panics;    /* the panic button sets off a bomb in the next tick */
    bool pact_is_paid;
    int16_t timers[SHOOTER_UP_COUNT]; /* ticks until each upgrade can act again */
    int rate_percent, damage_percent;
    int still_ticks, frenzy_ticks, shot_hits;
    int grazes_seen, gold_seen, hits_seen;
    Vec2 ship_before;
    Vec2 echoes[ECHOES_MAX];
    Vec2 glaive_start;
    int mine_count;
    Vec2 mines[SHIP_MINES_MAX];
} Arsenal;

typedef struct {
    Vec2 center;
    float radius;
    int until; /* a tick */
} ShockRing;

/* Decoration. Each thing shows until the tick that it names. */
typedef struct {
    Vec2 rail_start;
    int rail_until, lightning_until, lightning_count;
    Vec2 lightning[LIGHTNING_POINTS_MAX];
    ShockRing rings[SHOCK_RINGS_MAX];
} ArsenalEffects;

#endif
