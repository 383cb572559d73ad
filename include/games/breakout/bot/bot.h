/* The bot. bot.c chooses how to return each ball, and steering.c presses the keys for it. */
#ifndef GAMES_BREAKOUT_BOT_BOT_H
#define GAMES_BREAKOUT_BOT_BOT_H

#include "engine/play.h"
#include "games/breakout/rules/state.h"

/* What the paddle does until the ball arrives. */
typedef enum {
    PADDLE_TACTIC_COLLECT, /* fetches good drops while there is time */
    PADDLE_TACTIC_HURRY,   /* goes to the landing at once */
    PADDLE_TACTIC_WAIT,    /* stays where it is for as long as it can */
    PADDLE_TACTIC_COUNT,
} PaddleTactic;

/* When and where a ball will next reach the paddle's row. */
typedef struct {
    int tick; /* comparable with Play.ticks */
    float x;
} BallArrival;

typedef struct {
    BallArrival arrival;
    float aim; /* from -1 to 1: where on the paddle to take the ball, or where in the field to serve
                */
    PaddleTactic tactic;
} PaddleIntent;

/* Implements Game.prove. `game` is the breakout's own table. */
void breakout_bot_prove(const Game *game, const Level *level, const Start *start,
                        ProgressHook progress, Proof *proof);

/* The move for the next beat that works toward `intent`. */
Move breakout_steering_move(const Play *play, const PaddleIntent *intent);

/* A cautious estimate of the ticks that the paddle needs for a distance. */
int breakout_steering_ticks(float columns);

static inline const BreakoutState *breakout_state_of(const Play *play)
{
    return (const BreakoutState *)play->state;
}

#endif
