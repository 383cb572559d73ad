/* A bot's plan being played back, for --demo and behind the menu. */
#ifndef UI_BOT_PLAYER_H
#define UI_BOT_PLAYER_H

#include "engine/play.h"
#include "store/sets.h"

/* All zeros is no demo. */
typedef struct {
    Start start;
    Level *level;
    Play *play;
    Proof proof;
    int ticks_after_end;
} Demo;

/* With the plan that it had for this level, or the stored one, or else an empty one. */
bool demo_open(Demo *demo, const LevelSet *set, const Start *start, Error *error);

/* False once it has ended and lingered a moment. */
bool demo_tick(Demo *demo);

void demo_free(Demo *demo);

#endif
