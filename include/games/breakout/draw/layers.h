/* The parts of the field's picture. draw.c puts them in order. */
#ifndef GAMES_BREAKOUT_DRAW_LAYERS_H
#define GAMES_BREAKOUT_DRAW_LAYERS_H

#include "games/breakout/rules/state.h"
#include "render/canvas.h"

/* With this many balls, most decoration is left out, to keep the balls in view. With upgrades,
 * their activity and each drop count as balls too. */
enum { BALLS_IN_A_CROWD = 5, ACTIVITY_PER_BALL = 16 };

static inline bool breakout_is_crowded(const BreakoutState *state)
{
    const int others =
        state->powers.has_any ? state->powers.activity / ACTIVITY_PER_BALL + state->drop_count : 0;
    return state->ball_count + others >= BALLS_IN_A_CROWD;
}

/* draw.c: the canvas row of a drop. One that would lie under another is shown above it. */
int breakout_drop_row(const BreakoutState *state, const BonusDrop *drop, const Canvas *canvas);

/* draw_wall.c */
void breakout_draw_wall(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas);

/* draw_balls.c */
void breakout_draw_ball_lights(const BreakoutState *state, Canvas *canvas);
void breakout_draw_ball_paths(const BreakoutState *state, const BreakoutLevel *level,
                              Canvas *canvas);
void breakout_draw_balls(const BreakoutState *state, Canvas *canvas);

/* draw_effects.c */
void breakout_draw_effects(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas);
void breakout_draw_lightning(Canvas *canvas, Vec2 from, Vec2 to);

/* draw_upgrades.c */
void breakout_draw_upgrades(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas);

/* draw_messages.c */
void breakout_draw_messages(const BreakoutState *state, const BreakoutLevel *level, Canvas *canvas);

#endif
