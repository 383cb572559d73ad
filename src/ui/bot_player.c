#include "ui/bot_player.h"

#include <stdlib.h>

#include "store/solutions.h"

enum { LINGER_TICKS = TICKS_PER_SECOND };

bool demo_open(Demo *demo, const LevelSet *set, const Start *start, Error *error)
{
    const bool again = demo->play && demo->start.number == start->number;

    demo_free(demo);
    demo->start = *start;
    demo->level = set_load(set, start->number, error);
    if (!demo->level)
        return false;
    demo->play = play_new(set->game, demo->level, start);
    if (!again)
        demo->proof.solved = solutions_find(set, start, &demo->proof.plan);
    return demo->play || error_in(error, set->name, "out of memory");
}

bool demo_tick(Demo *demo)
{
    return play_follow(demo->play, &demo->proof.plan) || ++demo->ticks_after_end < LINGER_TICKS;
}

void demo_free(Demo *demo)
{
    free(demo->play);
    free(demo->level);
    demo->play = NULL;
    demo->level = NULL;
    demo->ticks_after_end = 0;
}
