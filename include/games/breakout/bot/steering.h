/* The bot's finger: the key that brings the paddle to where it is wanted. */
#ifndef GAMES_BREAKOUT_BOT_STEERING_H
#define GAMES_BREAKOUT_BOT_STEERING_H

#include "engine/play.h"

/* What the bot does until the ball is due. */
typedef enum {
    PADDLE_TACTIC_COLLECT,
    PADDLE_TACTIC_HURRY,
    PADDLE_TACTIC_WAIT,
    PADDLE_TACTIC_COUNT
} PaddleTactic;

/* When and where a ball will next need the paddle. */
typedef struct {
    int tick; /* of the play */
    float x;
} BallArrival;

typedef struct {
    BallArrival arrival;
    float aim; /* the place on the paddle for the ball, or in the field for a serve: -1 to 1 */
    PaddleTactic tactic;
} PaddleIntent;

Move breakout_steering_move(const Play *play, const PaddleIntent *intent);

/* A safe guess at how long the paddle takes over a distance. */
int breakout_steering_ticks(float columns);

#endif
