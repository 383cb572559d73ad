#include "ui/bot_player.h"

#include "store/solutions.h"

enum { LINGER_TICKS = TICKS_PER_SECOND };

bool bot_player_open(BotPlayer *bot, const LevelSet *set, const Start *start, Error *error)
{
    Level *level = set_load(set, start->number, error);

    if (!level)
        return false;
    if (!bot->playback.play || bot->start.number != start->number)
        solutions_find(set, start, &bot->inputs);
    bot->start = *start;
    bot->ticks_after_end = 0;
    return playback_open(&bot->playback, set->game, level, start, &bot->inputs) ||
           error_in(error, set->name, "out of memory");
}

bool bot_player_tick(BotPlayer *bot)
{
    return playback_step(&bot->playback) || ++bot->ticks_after_end < LINGER_TICKS;
}

void bot_player_free(BotPlayer *bot)
{
    playback_close(&bot->playback);
    input_log_free(&bot->inputs);
}
