/* How the ordinary platformer player expects a move to turn out. It knows how the hero moves with
 * key-up, and sees the smallest screen. It knows the round of each patroller in sight, but
 * misjudges its timing. Other enemies and platforms are expected to go straight on. It counts how
 * long a blinking tile has been there, but never relies on one that is gone. */
#ifndef PLAYTEST_IMAGINATION_H
#define PLAYTEST_IMAGINATION_H

#include "games/platformer/rules/boss_weakness.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/threats.h"
#include "playtest/mind.h"

typedef struct {
    PlatformerLevel level; /* with the platforms and blinking tiles as they are expected to be */
    PlatformerState state; /* as it should be by now */
    Box view;
    IndexRange patrollers;        /* those that may be in sight */
    int rhythm_error;             /* the ticks by which their rounds are misjudged */
    Threats threats;              /* all other enemies */
    Vec2 velocities[THREATS_MAX]; /* cells a tick */
    BossCue cue;
    int seen_clock, now;
    bool wary; /* set by the caller: a life was lost near here */
    Keys keys; /* those that are down */
} Imagination;

typedef struct {
    PlatformerState state; /* once the hero has come to rest, died or left the view */
    bool dies;
    bool follows_cue; /* stomps the boss, or gets to its key or bomb */
    int ticks;        /* until then */
    int drop_ticks;   /* until the hero first walks off a ledge, or 0 */
    int refill_ticks; /* until the dash is back in mid-air after the last tap, or 0 */
} Forecast;

/* `imagination->level` must have begun as a copy of the level. */
void imagination_look(Imagination *imagination, const Sight *sight);

void imagination_try(const Imagination *imagination, const Intent *intent, Forecast *forecast);

#endif
