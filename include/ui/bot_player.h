/* A bot's plan being played, for --demo and beside the title menu. */
#ifndef UI_BOT_PLAYER_H
#define UI_BOT_PLAYER_H

#include "engine/play.h"
#include "store/sets.h"

/* All zeros is an empty one. */
typedef struct {
    Start start;
    Level *level;
    Play *play;
    Proof proof;
    int ticks_after_end;
} BotPlayer;

/* Keeps the plan if the level is the same as before. Otherwise it takes the stored solution, or an
 * empty plan if there is none. */
bool bot_player_open(BotPlayer *bot, const LevelSet *set, const Start *start, Error *error);

/* False a moment after the plan has ended. */
bool bot_player_tick(BotPlayer *bot);

void bot_player_free(BotPlayer *bot);

#endif
