/* The foes that watch the hero: plants that give chase, and crushers that drop. */
#ifndef GAMES_PLATFORMER_RULES_ENEMY_CHASE_H
#define GAMES_PLATFORMER_RULES_ENEMY_CHASE_H

#include "games/platformer/rules/state.h"

typedef struct {
    Vec2 size;
    void (*act)(Scene *scene, const Course *course, Prowler *prowler);
    const char *frames[PROWL_COUNT][2]; /* it shows the two in turn */
    const char *glyphs, *meaning;       /* for the legend */
} ProwlerKind;

const ProwlerKind *platformer_prowler_kind(const Course *course, int index);

/* Sends them all home. */
void platformer_prowlers_reset(Scene *scene, const Course *course);

void platformer_prowlers_tick(Scene *scene, const Course *course);

#endif
