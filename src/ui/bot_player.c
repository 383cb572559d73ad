#include "ui/bot_player.h"

#include <stdlib.h>

#include "store/solutions.h"

enum { LINGER_TICKS = TICKS_PER_SECOND };

bool bot_player_open(BotPlayer *bot, const LevelSet *set, const Start *start, Error *error)
{
    const bool again = bot->play && bot->start.number == start->number;

    bot_player_free(bot);
    bot->start = *start;
    bot->level = set_load(set, start->number, error);
    if (!bot->level)
        return false;
    bot->play = play_new(set->game, bot->level, start);
    if (!again)
        bot->proof.solved = solutions_find(set, start, &bot->proof.plan);
    return bot->play || error_in(error, set->name, "out of memory");
}

bool bot_player_tick(BotPlayer *bot)
{
    return play_follow(bot->play, &bot->proof.plan) || ++bot->ticks_after_end < LINGER_TICKS;
}

void bot_player_free(BotPlayer *bot)
{
    free(bot->play);
    free(bot->level);
    bot->play = NULL;
    bot->level = NULL;
    bot->ticks_after_end = 0;
}
