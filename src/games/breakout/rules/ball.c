#include "games/breakout/rules/ball.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"

#define BALL_RADIUS_ROWS (BALL_RADIUS / CELL_ASPECT)
#define BALL_REST_Y (PADDLE_ROW - BALL_RADIUS_ROWS - SKIN)

enum { TRAIL_SPACING_TICKS = 3 };

static void reset_trail(Ball *ball)
{
    for (int i = 0; i < BALL_TRAIL_LENGTH; i++)
        ball->trail[i] = ball->position;
}

static void extend_trail(Ball *ball)
{
    for (int i = BALL_TRAIL_LENGTH - 1; i > 0; i--)
        ball->trail[i] = ball->trail[i - 1];
    ball->trail[0] = ball->position;
}

static void follow_paddle(Ball *ball, const Paddle *paddle)
{
    const float reach = (float)(paddle->length - 1) / 2;
    ball->paddle_offset = clamp_float(ball->paddle_offset, -reach, reach);
    ball->position = (Vec2){breakout_paddle_x(paddle) + ball->paddle_offset, BALL_REST_Y};
    reset_trail(ball);
}

static Ball ball_on_paddle(const Paddle *paddle, float offset)
{
    Ball ball = {.on_paddle = true, .paddle_offset = offset};
    follow_paddle(&ball, paddle);
    return ball;
}

/* Never straight up, which would come straight back. */
static Vec2 heading_from_paddle(const Paddle *paddle, float offset)
{
    const float share = min_float(fabsf(offset) / ((float)paddle->length / 2), 1);
    const float degrees = max_float(share * PADDLE_WIDEST_AIM_DEGREES, PADDLE_STEEPEST_AIM_DEGREES);
    return vec_heading(offset < 0 ? -degrees : degrees, 1);
}

Vec2 breakout_ball_aim(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball)
{
    if (level->aim && ball->paddle_offset != 0)
        return heading_from_paddle(&state->paddle, ball->paddle_offset);

    const float degrees = level->aim ? AIMED_SERVE_DEGREES : PLAIN_SERVE_DEGREES;
    return vec_heading(degrees * (float)state->paddle.serve_direction, 1);
}

static void launch_ball(const BreakoutState *state, const BreakoutLevel *level, Ball *ball)
{
    ball->heading = breakout_ball_aim(state, level, ball);
    ball->on_paddle = false;
}

void breakout_ball_serve(BreakoutState *state)
{
    state->balls[0] = ball_on_paddle(&state->paddle, 0);
    state->ball_count = 1;
}

void breakout_ball_add(BreakoutState *state, const BreakoutLevel *level)
{
    if (state->ball_count == BALLS_MAX)
        return;

    const float reach = (float)state->paddle.length / 3;
    Ball *ball = &state->balls[state->ball_count++];
    *ball = ball_on_paddle(&state->paddle, random_float(&state->random, -reach, reach));
    launch_ball(state, level, ball);
}

void breakout_ball_split(BreakoutState *state, const BreakoutLevel *level)
{
    const int parents = state->ball_count;

    for (int i = 0; i < 2 * parents && state->ball_count < BALLS_MAX; i++) {
        Ball *child = &state->balls[state->ball_count++];
        *child = state->balls[i / 2];
        if (child->on_paddle)
            launch_ball(state, level, child);

        /* Upward, or the gift would be gone before the paddle could get to it. */
        const Vec2 rising = {child->heading.x, -fabsf(child->heading.y)};
        const Vec2 turned =
            vec_turned(rising, i % 2 == 0 ? -BALL_SPLIT_DEGREES : BALL_SPLIT_DEGREES);
        child->heading = bounce_steepened(turned, BALL_FLATTEST_DEGREES);
    }
}

BallLanding breakout_ball_landing(const Ball *ball)
{
    const float width = FIELD_COLUMNS - 2 * BALL_RADIUS;
    const float columns = (BALL_REST_Y - ball->position.y) / ball->heading.y;
    const float unfolded = ball->position.x - BALL_RADIUS + ball->heading.x * columns;
    const float folded = unfolded - 2 * width * floorf(unfolded / (2 * width) + 0.5f);
    return (BallLanding){BALL_RADIUS + fabsf(folded), columns};
}

const Ball *breakout_ball_next_to_land(const BreakoutState *state)
{
    const Ball *next = NULL;
    float nearest = HUGE_VALF;

    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        if (!breakout_ball_is_incoming(state, ball))
            continue;
        const float columns = breakout_ball_landing(ball).columns;
        if (columns >= 0 && columns < nearest) {
            next = ball;
            nearest = columns;
        }
    }
    return next;
}

static void count_catch(BreakoutState *state, Ball *ball)
{
    state->catches++;
    if (!ball->scored && state->ball_count == 1)
        state->streak = 0;
    ball->scored = false;
    ball->idle_columns = 0;
}

/* An aiming paddle is generous: even its ends lift the ball and send it back. */
static void collide_with_paddle(BreakoutState *state, const BreakoutLevel *level, Ball *ball,
                                BallStep *step)
{
    const float offset = step->ball.center.x - breakout_paddle_x(&state->paddle);

    if (level->aim) {
        step->ball.center.y = BALL_REST_Y;
        step->velocity =
            vec_scale(heading_from_paddle(&state->paddle, offset), vec_length(step->velocity));
        step->shove = (Vec2){0, 0};
    }
    if (step->velocity.y >= 0)
        return;
    if (ball->heading.y > 0)
        count_catch(state, ball);
    if (breakout_bonus_is_active(state, BONUS_STICKY))
        *ball = ball_on_paddle(&state->paddle, offset);
}

static BrickHit hit_type_of(const BreakoutState *state)
{
    if (breakout_bonus_is_active(state, BONUS_ENERGY))
        return BRICK_HIT_ENERGY;
    return breakout_bonus_is_active(state, BONUS_EXPLOSIVE) ? BRICK_HIT_EXPLOSIVE
                                                            : BRICK_HIT_NORMAL;
}

static void hit_brick(BreakoutState *state, const BreakoutLevel *level, Ball *ball, int slot)
{
    const bool heals = breakout_brick_flags(&state->wall.bricks[slot]) & BRICK_FLAG_HEALS;

    if (breakout_bonus_is_active(state, BONUS_WEAK) &&
        random_percent(&state->random, WEAK_BALL_MISS_PERCENT))
        return;
    if (!breakout_bricks_hit(state, level, slot, hit_type_of(state)))
        return;
    ball->scored = true;
    if (!heals || state->wall.bricks[slot].kind == BRICK_NONE)
        ball->idle_columns = 0;
}

/* Several tiles may be cells of one brick. Returns the number of bricks. */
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

/* The ball still leaves to the same side and the same way up, so it never turns back into what it
 * hit. */
static Vec2 deflected(Vec2 velocity, float most_degrees, Random *random)
{
    const Vec2 turned = bounce_nudged(velocity, most_degrees, random);
    const Vec2 onward = {copysignf(turned.x, velocity.x), copysignf(turned.y, velocity.y)};
    return bounce_steepened(onward, BALL_FLATTEST_DEGREES);
}

static void collide_with_tiles(BreakoutState *state, const BreakoutLevel *level, Ball *ball,
                               BallStep *step, const Contact *contact)
{
    int slots[BOUNCE_MAX_TILES];
    const int count = find_bricks(&state->wall, level, contact, slots);
    bool scatters = count > 0 && breakout_bonus_is_active(state, BONUS_CHAOS);
    bool pierces = count > 0 && breakout_bonus_is_active(state, BONUS_ENERGY);

    for (int i = 0; i < count; i++) {
        const Brick *brick = &state->wall.bricks[slots[i]];
        scatters |= (breakout_brick_flags(brick) & BRICK_FLAG_SCATTERS) != 0;
        hit_brick(state, level, ball, slots[i]);
        pierces &= brick->kind == BRICK_NONE;
    }

    /* Below the bricks nothing turns a ball, so that its fall can be foreseen. */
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
        /* A brick that grows now must see where the ball is. */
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

    /* Squeezed against a side, it pops out on top. */
    if (step.crushed) {
        ball->position.y = BALL_REST_Y;
        ball->heading.y = -fabsf(ball->heading.y);
    }
}

static void update_ball(BreakoutState *state, const BreakoutLevel *level, Ball *ball, bool launch)
{
    if (ball->on_paddle) {
        follow_paddle(ball, &state->paddle);
        if (launch || (state->phase == BREAKOUT_PHASE_RALLY &&
                       !breakout_bonus_is_active(state, BONUS_STICKY)))
            launch_ball(state, level, ball);
        return;
    }
    if (state->ticks % TRAIL_SPACING_TICKS == 0)
        extend_trail(ball);
    fly(state, level, ball);
    breakout_speed_limit_fall(state, level, ball);
    if (ball->idle_columns > BALL_RECALL_AFTER_COLUMNS) {
        *ball = ball_on_paddle(&state->paddle, 0);
        breakout_notify(state, BREAKOUT_NOTICE_BALL_RECALLED, 0);
    }
}

void breakout_ball_tick(BreakoutState *state, const BreakoutLevel *level, bool launch)
{
    for (int i = 0; i < state->ball_count; i++)
        update_ball(state, level, &state->balls[i], launch);
    for (int i = state->ball_count - 1; i >= 0; i--)
        if (state->balls[i].position.y + BALL_RADIUS_ROWS > FIELD_ROWS - SKIN / 4)
            state->balls[i] = state->balls[--state->ball_count];
}
