#include "engine/silence.h"

#include <stdlib.h>

/* Plays the copy one tick further. True if that is a death to prevent. */
static bool look_ahead(Silence *silence, const Play *play)
{
    Play *ahead = silence->ahead;
    const int lives = ahead->status.carry.lives;

    play_tick(ahead);
    if (ahead->status.carry.lives >= lives)
        return false;

    const int silent_ticks = silence->ticks + ahead->ticks - play->ticks;
    const int limit = lives == 1 ? SILENCE_LAST_LIFE_TICKS : SILENCE_OTHER_LIFE_TICKS;
    const bool prevent = silence->has_cost_a_life || silent_ticks >= limit;
    silence->has_cost_a_life = true;
    return prevent;
}

bool silence_tick(Silence *silence, const Play *play)
{
    silence->has_cost_a_life |= play->status.carry.lives < silence->lives;
    silence->lives = play->status.carry.lives;
    if (++silence->ticks < SILENCE_LAST_LIFE_TICKS - SILENCE_LOOKAHEAD_TICKS)
        return false;
    if (!silence->ahead)
        silence->ahead = play_clone(play);

    Play *ahead = silence->ahead;
    while (ahead && ahead->status.outcome == OUTCOME_PLAYING &&
           ahead->ticks < play->ticks + SILENCE_LOOKAHEAD_TICKS)
        if (look_ahead(silence, play))
            return true;
    return silence->ticks >= SILENCE_MAX_TICKS;
}

void silence_forget_level(Silence *silence)
{
    free(silence->ahead);
    silence->ahead = NULL;
}

void silence_end(Silence *silence)
{
    silence_forget_level(silence);
    *silence = (Silence){0};
}
