/* A boss goes through a script of acts, over and over. It can be stomped only while it rests. */
#ifndef GAMES_PLATFORMER_RULES_BOSS_H
#define GAMES_PLATFORMER_RULES_BOSS_H

#include "games/platformer/rules/state.h"

#define BOSS_SIZE ((Vec2){7, 2.6f})

enum { BOSS_ACTS_MAX = 10, LAIR_ROWS = 13, LAIR_REACH_TILES = 9, LAIR_LEAST_TILES = 8 };

typedef enum { ACT_END, ACT_GLARE, ACT_LEAP, ACT_CHARGE, ACT_FLY, ACT_FIRE, ACT_REST } Act;

typedef struct {
    const char *name, *title;
    Act script[BOSS_ACTS_MAX];
    const char *armed, *resting;
} BossKind;

enum { BOSS_KIND_COUNT = 4 };
extern const BossKind PLATFORMER_BOSSES[BOSS_KIND_COUNT];

/* An act's progress counts in these, so that the tempo can be any percentage. */
enum { PROGRESS_PER_TICK = 100 };

Act platformer_boss_act(const Scene *scene, const Course *course);

/* Whether a rest is about to end. */
bool platformer_boss_stirs(const Scene *scene, const Course *course);

/* Puts it home and asleep. */
void platformer_boss_reset(Scene *scene, const Course *course);

void platformer_boss_tick(Scene *scene, const Course *course);

#endif
