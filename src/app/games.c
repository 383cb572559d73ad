#include "app/games.h"

#include <stdio.h>

#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"
#include "games/shooter/shooter.h"

const Game *const GAMES[] = {&SHOOTER, &BREAKOUT, &PLATFORMER, NULL};

const Game *game_named(const char *name)
{
    for (GameList game = GAMES; *game; game++)
        if (span_is(span_of(name), (*game)->name))
            return *game;
    return NULL;
}

const char *game_choices(void)
{
    static char text[128];
    size_t used = 0;

    for (GameList game = GAMES; *game && used < sizeof text; game++) {
        const char *lead = game == GAMES ? "" : game[1] ? ", " : " or ";
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", lead, (*game)->name);
    }
    return text;
}
