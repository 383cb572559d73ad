/* A bot's solution being played, for --demo and beside the title menu. */
#ifndef UI_BOT_PLAYER_H
#define UI_BOT_PLAYER_H

#include "engine/playback.h"
#include "store/sets.h"

/* All zeros is an empty one. It must stay where it is while it is open. */
typedef struct {
    Start start;
    InputLog inputs;
    Playback playback;
    int ticks_after_end;
} BotPlayer;

/* Keeps the inputs if the level is the same as before. Otherwise it takes the stored solution, and
 * has no inputs if there is none. */
bool bot_player_open(BotPlayer *bot, const LevelSet *set, const Start *start, Error *error);

/* False a moment after the inputs have ended. */
bool bot_player_tick(BotPlayer *bot);

void bot_player_free(BotPlayer *bot);

#endif
