/* One level being played: a game's state with the keyboard in front of it. People and bots both
 * play through this. */
#ifndef ENGINE_PLAY_H
#define ENGINE_PLAY_H

#include <stdalign.h>

#include "engine/game.h"
#include "engine/input_log.h"

typedef struct {
    const Game *game;
    const Level *level;
    Keyboard keyboard;
    Reading reading;
    bool unaided; /* a bot must prove a level without Game.read_guess */
    bool trial, free_lives;
    Build build;
    int goal_count; /* at the start */
    Status status;  /* after the last tick */
    int ticks;
    Input last_input;
    Button bot_holds; /* BUTTON_COUNT if nothing */
    int bot_held_ticks;
    alignas(max_align_t) unsigned char state[];
} Play;

/* Both are for free(), or NULL without memory. The keyboard starts as a bot's: the hold scheme
 * and no key-up. */
Play *play_new(const Game *game, const Level *level, const Start *start);
Play *play_clone(const Play *play);

/* The ticks on the level's timer. */
static inline int play_timer(const Play *play)
{
    return play->ticks - play->status.untimed_ticks;
}

size_t play_size(const Game *game);
void play_copy(Play *to, const Play *from);

/* One tick, on the keyboard's input as the game reads it, which it returns. Nothing happens after
 * an outcome. */
Input play_tick(Play *play);

/* One tick on an input that was recorded. */
void play_apply_input(Play *play, Input input);

/* A bot's move, as a terminal without key-up sends it: a held key repeats at 30 Hz after 500 ms,
 * until it is released or another is pressed. */
void play_move(Play *play, Move move);

/* A move, then the ticks of its beat. */
void play_beat(Play *play, Move move);

/* One tick of a plan that began at tick 0. False past its end or after an outcome. */
bool play_follow(Play *play, const Plan *plan);

/* Whether the level is won, outside a trial with all its goals, or, where nothing wins, has lasted
 * a minute. */
bool play_is_proof(const Play *play);

/* Whether a plan, played from the start, proves the level. */
bool plan_proves(const Plan *plan, const Game *game, const Level *level, const Start *start);

/* The same, and it adds the inputs that the plan gives to `inputs`, unless that is NULL. */
bool plan_record(const Plan *plan, const Game *game, const Level *level, const Start *start,
                 InputLog *inputs);

enum { SURVIVAL_PROOF_TICKS = 60 * TICKS_PER_SECOND };

#endif
