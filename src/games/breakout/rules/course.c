#include "games/breakout/rules/course.h"

#include "games/breakout/rules/landing.h"
#include "games/breakout/rules/missiles.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"

/* Turns the ball toward one side. It keeps rising or falling, and never gets too flat. */
static void bend(Ball *ball, bool rightward, float degrees)
{
    const bool clockwise = rightward == (ball->heading.y < 0);
    const Vec2 turned = vec_turned(ball->heading, clockwise ? degrees : -degrees);

    ball->heading = vec_resized(bounce_steepened(turned, BALL_FLATTEST_DEGREES), 1);
}

bool breakout_ball_is_seeking(const BreakoutState *state, const Ball *ball)
{
    return breakout_taken(state, BREAKOUT_UP_SEEKER) > 0 && ball->heading.y < 0 &&
           ball->target != WALL_NO_SLOT &&
           ball->target / WALL_COLUMNS < cell_of(ball->position.y) &&
           breakout_brick_must_break(state->wall.bricks[ball->target].kind);
}

static void seek(BreakoutState *state, const BreakoutLevel *level, Ball *ball)
{
    const int strength = breakout_taken(state, BREAKOUT_UP_SEEKER);

    if (strength == 0 || ball->heading.y > 0) {
        ball->target = WALL_NO_SLOT;
    } else if (breakout_ball_is_seeking(state, ball)) {
        const Vec2 way =
            vec_sub(breakout_wall_center(&state->wall, level, ball->target), ball->position);
        bend(ball, way.x * ball->heading.y < ball->heading.x * way.y,
             SEEKER_DEGREES_PER_TICK * (float)strength);
    } else if ((state->ticks + (ball - state->balls)) % SEEKER_SEARCH_TICKS == 0) {
        ball->target = breakout_nearest_brick(state, level, ball->position,
                                              cell_of(ball->position.y), WALL_NO_SLOT);
    }
}

bool breakout_tractor_pulls(const BreakoutState *state, const Ball *ball)
{
    return breakout_taken(state, BREAKOUT_UP_TRACTOR) > 0 &&
           breakout_ball_is_incoming(state, ball) && ball->position.y < BALL_REST_Y &&
           fabsf(breakout_ball_landing(ball).x - breakout_paddle_x(&state->paddle)) >
               breakout_paddle_end_offset(&state->paddle);
}

/* A bounce off a side swaps left and right, so this bends a copy and sees where it lands. */
static void pull(const BreakoutState *state, Ball *ball)
{
    const float degrees =
        TRACTOR_DEGREES_PER_TICK * (float)breakout_taken(state, BREAKOUT_UP_TRACTOR);
    const float x = breakout_paddle_x(&state->paddle);
    Ball trial = *ball;

    bend(&trial, true, degrees);
    bend(ball,
         fabsf(breakout_ball_landing(&trial).x - x) < fabsf(breakout_ball_landing(ball).x - x),
         degrees);
}

void breakout_floor_guards(const BreakoutState *state, FloorGuard guards[FLOOR_GUARD_COUNT])
{
    const int bumper = BUMPER_LENGTH * breakout_taken(state, BREAKOUT_UP_BUMPERS);
    const int mirror = MIRROR_LENGTH * breakout_taken(state, BREAKOUT_UP_MIRROR);

    guards[0] = (FloorGuard){0, bumper};
    guards[1] = (FloorGuard){FIELD_COLUMNS - bumper, bumper};
    guards[2] = (FloorGuard){FIELD_COLUMNS - 1 - state->paddle.column - mirror / 2, mirror};
}

static bool is_guarded(const BreakoutState *state, float x)
{
    FloorGuard guards[FLOOR_GUARD_COUNT];

    breakout_floor_guards(state, guards);
    for (const FloorGuard *guard = guards; guard < guards + FLOOR_GUARD_COUNT; guard++)
        if (guard->length > 0 && x + BALL_RADIUS > (float)guard->left &&
            x - BALL_RADIUS < (float)(guard->left + guard->length))
            return true;
    return false;
}

/* The net waits until the paddle has had its last chance. */
static void rescue(BreakoutState *state, Ball *ball)
{
    if (!is_guarded(state, ball->position.x)) {
        if (state->powers.nets == 0 || !breakout_ball_is_lost(ball))
            return;
        state->powers.nets--;
        breakout_notify(state, BREAKOUT_NOTICE_NET, 0);
    }
    ball->position.y = BALL_REST_Y;
    ball->heading.y = -ball->heading.y;
    ball->idle_columns = 0;
}

void breakout_course_tick(BreakoutState *state, const BreakoutLevel *level, Ball *ball,
                          float from_y)
{
    const float trampoline_y = (float)state->wall.remaining.bottom + 0.5f;

    if (!state->powers.has_any || ball->on_paddle)
        return;
    seek(state, level, ball);
    if (ball->heading.y < 0)
        return;
    if (ball->bounces > 0 && from_y < trampoline_y && ball->position.y >= trampoline_y) {
        ball->bounces--;
        ball->heading.y = -ball->heading.y;
    } else if (ball->position.y >= PADDLE_ROW) {
        rescue(state, ball);
    } else if (breakout_tractor_pulls(state, ball)) {
        pull(state, ball);
    }
}
