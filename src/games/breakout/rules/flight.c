#include "games/breakout/rules/flight.h"

#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/course.h"
#include "games/breakout/rules/landing.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/powers.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"

enum { TRAIL_SPACING_TICKS = 3 };

static void extend_trail(Ball *ball)
{
    for (int i = BALL_TRAIL_LENGTH - 1; i > 0; i--)
        ball->trail[i] = ball->trail[i - 1];
    ball->trail[0] = ball->position;
}

static void count_catch(BreakoutState *state, const BreakoutLevel *level, Ball *ball, float offset)
{
    state->catches++;
    if (!ball->scored && state->ball_count == 1)
        state->streak = 0;
    ball->scored = false;
    ball->idle_columns = 0;
    breakout_ball_load(state, ball);
    ball->is_bomb |= fabsf(offset) < breakout_sweet_spot(state);
    breakout_powers_trigger(state, level,
                            (PowerEvent){.trigger = POWER_ON_CATCH, .position = ball->position});
}

/* With aiming on, even a ball that touches the paddle's end is lifted on top and sent back. */
static void collide_with_paddle(BreakoutState *state, const BreakoutLevel *level, Ball *ball,
                                BallStep *step)
{
    const float offset = step->ball.center.x - breakout_paddle_x(&state->paddle);

    if (level->aim) {
        step->ball.center.y = BALL_REST_Y;
        step->velocity =
            vec_scale(breakout_paddle_aim(&state->paddle, offset), vec_length(step->velocity));
        step->shove = (Vec2){0, 0};
    }
    if (step->velocity.y >= 0)
        return;
    if (ball->heading.y > 0)
        count_catch(state, level, ball, offset);
    if (breakout_bonus_is_active(state, BONUS_STICKY))
        *ball = breakout_ball_on_paddle(&state->paddle, offset);
}

static BrickHit hit_type_of(const BreakoutState *state, const Ball *ball, int slot)
{
    const bool smashes = ball->drills > 0 || breakout_taken(state, BREAKOUT_UP_WRECKER) > 0 ||
                         (breakout_taken(state, BREAKOUT_UP_SEEKER) > 0 && slot == ball->target);

    if (breakout_bonus_is_active(state, BONUS_ENERGY))
        return BRICK_HIT_ENERGY;
    if (ball->is_bomb || breakout_bonus_is_active(state, BONUS_EXPLOSIVE))
        return BRICK_HIT_EXPLOSIVE;
    return smashes ? BRICK_HIT_ENERGY : BRICK_HIT_NORMAL;
}

static void hit_brick(BreakoutState *state, const BreakoutLevel *level, Ball *ball, int slot)
{
    const bool heals = breakout_brick_flags(&state->wall.bricks[slot]) & BRICK_FLAG_HEALS;

    if (breakout_bonus_is_active(state, BONUS_WEAK) &&
        random_percent(&state->random, WEAK_BALL_MISS_PERCENT))
        return;

    const BrickHit hit = hit_type_of(state, ball, slot);
    if (!breakout_bricks_hit(state, level, slot, hit))
        return;
    ball->is_bomb &= hit != BRICK_HIT_EXPLOSIVE;
    ball->scored = true;
    if (!heals || state->wall.bricks[slot].kind == BRICK_NONE)
        ball->idle_columns = 0;
    breakout_powers_trigger(state, level, (PowerEvent){POWER_ON_HIT, ball->position, slot});
}

/* Fills `slots` with the bricks of a contact, and returns their number. Several tiles may belong to
 * one brick. */
static int find_bricks(const Wall *wall, const BreakoutLevel *level, const Contact *contact,
                       int *slots)
{
    int count = 0;
    for (int i = 0; i < contact->tile_count; i++) {
        const int slot =
            breakout_wall_brick_at(wall, level, contact->tiles[i].column, contact->tiles[i].row);
        if (slot != WALL_NO_SLOT && (count == 0 || slots[count - 1] != slot))
            slots[count++] = slot;
    }
    return count;
}

/* Turns the velocity at random but keeps the sign of each axis, so that the ball never turns back
 * into what it hit. */
static Vec2 deflected(Vec2 velocity, float most_degrees, Random *random)
{
    const Vec2 turned = bounce_nudged(velocity, most_degrees, random);
    const Vec2 onward = {copysignf(turned.x, velocity.x), copysignf(turned.y, velocity.y)};
    return bounce_steepened(onward, BALL_FLATTEST_DEGREES);
}

static void touch_border(BreakoutState *state, const BreakoutLevel *level, const Ball *ball,
                         const Contact *contact)
{
    if (contact->tiles[0].row < FIELD_ROWS)
        breakout_powers_trigger(
            state, level,
            (PowerEvent){.trigger = contact->tiles[0].row < 0 ? POWER_ON_TOP : POWER_ON_SIDE,
                         .position = ball->position});
}

static void collide_with_tiles(BreakoutState *state, const BreakoutLevel *level, Ball *ball,
                               BallStep *step, const Contact *contact)
{
    int slots[BOUNCE_MAX_TILES];
    const int count = find_bricks(&state->wall, level, contact, slots);
    const bool has_energy = breakout_bonus_is_active(state, BONUS_ENERGY);
    bool scatters = count > 0 && breakout_bonus_is_active(state, BONUS_CHAOS);
    bool pierces = count > 0 && (has_energy || ball->drills > 0);

    if (count == 0)
        touch_border(state, level, ball, contact);
    for (int i = 0; i < count; i++) {
        const Brick *brick = &state->wall.bricks[slots[i]];
        scatters |= (breakout_brick_flags(brick) & BRICK_FLAG_SCATTERS) != 0;
        hit_brick(state, level, ball, slots[i]);
        pierces &= brick->kind == BRICK_NONE;
    }
    ball->drills -= pierces && !has_energy;

    /* A looping ball is nudged only at a brick or at the top, so that its fall stays
     * predictable. */
    const bool is_looping =
        ball->idle_columns > BALL_NUDGE_AFTER_COLUMNS && (count > 0 || step->ball.center.y < 1);
    if (pierces)
        step->velocity = contact->incoming;
    else if (scatters || is_looping)
        step->velocity = deflected(
            step->velocity, scatters ? BALL_SCATTER_DEGREES : BALL_NUDGE_DEGREES, &state->random);
}

static void fly(BreakoutState *state, const BreakoutLevel *level, Ball *ball)
{
    const WallView view = {state, level};
    const TileMap tiles = breakout_wall_tiles(&view);
    const MovingBox paddle = breakout_paddle_sweep(&state->paddle);
    const Obstacles obstacles = {&tiles, &paddle, breakout_paddle_is_solid(state) ? 1 : 0};
    const float columns = breakout_speed_of(state, level, ball) * TICK_SECONDS;
    BallStep step = {.ball = {ball->position, BALL_RADIUS},
                     .velocity = vec_scale(ball->heading, columns)};
    Contact contact;

    ball->idle_columns += columns;
    while (bounce_next(&step, &obstacles, &contact)) {
        /* Store the position first, so that a brick which grows now avoids the ball. */
        ball->position = step.ball.center;
        if (contact.box >= 0)
            collide_with_paddle(state, level, ball, &step);
        else
            collide_with_tiles(state, level, ball, &step, &contact);
        if (ball->on_paddle)
            return;
        ball->heading = vec_resized(step.velocity, 1);
    }
    ball->position = step.ball.center;

    /* A ball that the paddle squeezes against a side pops out on top of it. */
    if (step.crushed) {
        ball->position.y = BALL_REST_Y;
        ball->heading.y = -fabsf(ball->heading.y);
    }
}

static void recall_if_trapped(BreakoutState *state, Ball *ball)
{
    if (ball->idle_columns <= BALL_RECALL_AFTER_COLUMNS)
        return;
    *ball = breakout_ball_on_paddle(&state->paddle, 0);
    breakout_notify(state, BREAKOUT_NOTICE_BALL_RECALLED, 0);
}

void breakout_flight_tick(BreakoutState *state, const BreakoutLevel *level, bool launch)
{
    for (int i = 0; i < state->ball_count; i++) {
        Ball *ball = &state->balls[i];
        if (ball->on_paddle) {
            breakout_ball_hold_or_launch(state, level, ball, launch);
            continue;
        }
        if (state->ticks % TRAIL_SPACING_TICKS == 0)
            extend_trail(ball);

        const float from_y = ball->position.y;
        fly(state, level, ball);
        breakout_course_tick(state, level, ball, from_y);
        breakout_speed_limit_fall(state, level, ball);
        recall_if_trapped(state, ball);
    }
}

void breakout_flight_remove_lost_balls(BreakoutState *state, const BreakoutLevel *level)
{
    for (int i = state->ball_count - 1; i >= 0; i--) {
        if (!breakout_ball_is_lost(&state->balls[i]))
            continue;
        const PowerEvent loss = {.trigger = POWER_ON_LOSS, .position = state->balls[i].position};
        state->balls[i] = state->balls[--state->ball_count];
        breakout_powers_trigger(state, level, loss);
    }
}
