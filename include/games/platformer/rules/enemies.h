/* Enemies are of two sorts. A patroller follows a fixed route, so its position is a function of
 * time. A chaser reacts to the hero, so it has state. */
#ifndef GAMES_PLATFORMER_RULES_ENEMIES_H
#define GAMES_PLATFORMER_RULES_ENEMIES_H

#include "games/platformer/rules/state.h"

typedef enum { CHASER_PLANT, CHASER_CRUSHER, CHASER_TYPE_COUNT } ChaserType;

/* Lets the patrollers near the hero be stomped or do damage. */
void platformer_foes_tick(Scene *scene, const Course *course);

ChaserType platformer_chaser_type(const Course *course, int index);
Box platformer_chaser_box(const Scene *scene, const Course *course, int index);

/* Puts every chaser back where the map places it. */
void platformer_prowlers_reset(Scene *scene, const Course *course);

void platformer_prowlers_tick(Scene *scene, const Course *course);

#endif
