#include "games/breakout/rules/ball.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"

#define RADIUS_ROWS (BALL_RADIUS / CELL_ASPECT)
#define RIDING_Y (PADDLE_ROW - RADIUS_ROWS - SKIN)

enum { TRAIL_SPACING_TICKS = 3 };

static void forget_trail(Ball *ball)
{
    for (int i = 0; i < TRAIL_LENGTH; i++)
        ball->trail[i] = ball->position;
}

static void lengthen_trail(Ball *ball)
{
    for (int i = TRAIL_LENGTH - 1; i > 0; i--)
        ball->trail[i] = ball->trail[i - 1];
    ball->trail[0] = ball->position;
}

static void ride(Ball *ball, const Paddle *paddle)
{
    const float reach = (float)(paddle->length - 1) / 2;
    ball->ride_offset = clamp_float(ball->ride_offset, -reach, reach);
    ball->position = (Vec2){breakout_paddle_x(paddle) + ball->ride_offset, RIDING_Y};
    forget_trail(ball);
}

static Ball ball_on(const Paddle *paddle, float offset)
{
    Ball ball = {.riding = true, .ride_offset = offset};
    ride(&ball, paddle);
    return ball;
}

/* Never straight up, which would come straight back. */
static Vec2 heading_off(const Paddle *paddle, float offset)
{
    const float share = min_float(fabsf(offset) / ((float)paddle->length / 2), 1);
    const float degrees = max_float(share * WIDEST_AIM_DEGREES, STEEPEST_AIM_DEGREES);
    return vec_heading(offset < 0 ? -degrees : degrees, 1);
}

Vec2 breakout_ball_aim(const Breakout *game, const Layout *layout, const Ball *ball)
{
    if (layout->aim && ball->ride_offset != 0)
        return heading_off(&game->paddle, ball->ride_offset);

    const float degrees = layout->aim ? AIMED_SERVE_DEGREES : PLAIN_SERVE_DEGREES;
    return vec_heading(degrees * (float)game->paddle.lean, 1);
}

static void release(const Breakout *game, const Layout *layout, Ball *ball)
{
    ball->heading = breakout_ball_aim(game, layout, ball);
    ball->riding = false;
}

void breakout_ball_serve(Breakout *game)
{
    game->balls[0] = ball_on(&game->paddle, 0);
    game->ball_count = 1;
}

void breakout_ball_add(Breakout *game, const Layout *layout)
{
    if (game->ball_count == BALLS_MAX)
        return;

    const float reach = (float)game->paddle.length / 3;
    Ball *ball = &game->balls[game->ball_count++];
    *ball = ball_on(&game->paddle, random_float(&game->random, -reach, reach));
    release(game, layout, ball);
}

void breakout_ball_split(Breakout *game, const Layout *layout)
{
    const int parents = game->ball_count;

    for (int i = 0; i < 2 * parents && game->ball_count < BALLS_MAX; i++) {
        Ball *child = &game->balls[game->ball_count++];
        *child = game->balls[i / 2];
        if (child->riding)
            release(game, layout, child);

        /* Upward, or the gift would be gone before the paddle could get to it. */
        const Vec2 rising = {child->heading.x, -fabsf(child->heading.y)};
        const Vec2 turned = vec_turned(rising, i % 2 == 0 ? -SPLIT_DEGREES : SPLIT_DEGREES);
        child->heading = bounce_steepened(turned, FLATTEST_DEGREES);
    }
}

Landing breakout_ball_landing(const Ball *ball)
{
    const float width = FIELD_COLUMNS - 2 * BALL_RADIUS;
    const float columns = (RIDING_Y - ball->position.y) / ball->heading.y;
    const float unfolded = ball->position.x - BALL_RADIUS + ball->heading.x * columns;
    const float folded = unfolded - 2 * width * floorf(unfolded / (2 * width) + 0.5f);
    return (Landing){BALL_RADIUS + fabsf(folded), columns};
}

const Ball *breakout_ball_next_down(const Breakout *game)
{
    const Ball *next = NULL;
    float nearest = HUGE_VALF;

    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (!breakout_ball_is_coming(game, ball))
            continue;
        const float columns = breakout_ball_landing(ball).columns;
        if (columns >= 0 && columns < nearest) {
            next = ball;
            nearest = columns;
        }
    }
    return next;
}

static void count_catch(Breakout *game, Ball *ball)
{
    game->catches++;
    if (!ball->scored && game->ball_count == 1)
        game->streak = 0;
    ball->scored = false;
    ball->idle_columns = 0;
}

/* An aiming paddle is generous: even its ends lift the ball and send it back. */
static void meet_paddle(Breakout *game, const Layout *layout, Ball *ball, BallStep *flight)
{
    const float offset = flight->ball.center.x - breakout_paddle_x(&game->paddle);

    if (layout->aim) {
        flight->ball.center.y = RIDING_Y;
        flight->velocity =
            vec_scale(heading_off(&game->paddle, offset), vec_length(flight->velocity));
        flight->shove = (Vec2){0, 0};
    }
    if (flight->velocity.y >= 0)
        return;
    if (ball->heading.y > 0)
        count_catch(game, ball);
    if (breakout_has(game, BONUS_STICKY))
        *ball = ball_on(&game->paddle, offset);
}

static Blow blow_of(const Breakout *game)
{
    if (breakout_has(game, BONUS_ENERGY))
        return BLOW_ENERGY;
    return breakout_has(game, BONUS_EXPLOSIVE) ? BLOW_EXPLOSIVE : BLOW_TAP;
}

static void strike(Breakout *game, const Layout *layout, Ball *ball, int slot)
{
    const bool heals = breakout_traits_of(&game->wall.bricks[slot]) & TRAIT_HEALS;

    if (breakout_has(game, BONUS_WEAK) && random_percent(&game->random, WEAK_MISS_PERCENT))
        return;
    if (!breakout_bricks_strike(game, layout, slot, blow_of(game)))
        return;
    ball->scored = true;
    if (!heals || game->wall.bricks[slot].kind == BRICK_NONE)
        ball->idle_columns = 0;
}

/* Several tiles may be cells of one brick. Returns the number of bricks. */
static int find_bricks(const Wall *wall, const Layout *layout, const Contact *contact, int *slots)
{
    int count = 0;
    for (int i = 0; i < contact->tile_count; i++) {
        const int slot =
            breakout_wall_brick_at(wall, layout, contact->tiles[i].column, contact->tiles[i].row);
        if (slot != NO_SLOT && (count == 0 || slots[count - 1] != slot))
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
    return bounce_steepened(onward, FLATTEST_DEGREES);
}

static void meet_tiles(Breakout *game, const Layout *layout, Ball *ball, BallStep *flight,
                       const Contact *contact)
{
    int slots[BOUNCE_MAX_TILES];
    const int count = find_bricks(&game->wall, layout, contact, slots);
    bool scatters = count > 0 && breakout_has(game, BONUS_CHAOS);
    bool pierces = count > 0 && breakout_has(game, BONUS_ENERGY);

    for (int i = 0; i < count; i++) {
        const Brick *brick = &game->wall.bricks[slots[i]];
        scatters |= (breakout_traits_of(brick) & TRAIT_SCATTERS) != 0;
        strike(game, layout, ball, slots[i]);
        pierces &= brick->kind == BRICK_NONE;
    }

    /* Below the bricks nothing turns a ball, so that its fall can be foreseen. */
    const bool loops =
        ball->idle_columns > NUDGE_AFTER_COLUMNS && (count > 0 || flight->ball.center.y < 1);
    if (pierces)
        flight->velocity = contact->incoming;
    else if (scatters || loops)
        flight->velocity =
            deflected(flight->velocity, scatters ? SCATTER_DEGREES : NUDGE_DEGREES, &game->random);
}

static void fly(Breakout *game, const Layout *layout, Ball *ball)
{
    const WallView view = {game, layout};
    const TileMap tiles = breakout_wall_tiles(&view);
    const MovingBox paddle = breakout_paddle_sweep(&game->paddle);
    const Obstacles course = {&tiles, &paddle, breakout_paddle_is_there(game) ? 1 : 0};
    const float columns = breakout_speed_of(game, layout, ball) * TICK_SECONDS;
    BallStep flight = {.ball = {ball->position, BALL_RADIUS},
                       .velocity = vec_scale(ball->heading, columns)};
    Contact contact;

    ball->idle_columns += columns;
    while (bounce_next(&flight, &course, &contact)) {
        /* A brick that grows now must see where the ball is. */
        ball->position = flight.ball.center;
        if (contact.box >= 0)
            meet_paddle(game, layout, ball, &flight);
        else
            meet_tiles(game, layout, ball, &flight, &contact);
        if (ball->riding)
            return;
        ball->heading = vec_resized(flight.velocity, 1);
    }
    ball->position = flight.ball.center;

    /* Squeezed against a side, it pops out on top. */
    if (flight.crushed) {
        ball->position.y = RIDING_Y;
        ball->heading.y = -fabsf(ball->heading.y);
    }
}

static void move(Breakout *game, const Layout *layout, Ball *ball, bool launch)
{
    if (ball->riding) {
        ride(ball, &game->paddle);
        if (launch || (game->phase == PHASE_RALLY && !breakout_has(game, BONUS_STICKY)))
            release(game, layout, ball);
        return;
    }
    if (game->ticks % TRAIL_SPACING_TICKS == 0)
        lengthen_trail(ball);
    fly(game, layout, ball);
    breakout_speed_judge_fall(game, layout, ball);
    if (ball->idle_columns > RECALL_AFTER_COLUMNS) {
        *ball = ball_on(&game->paddle, 0);
        breakout_announce(game, "a trapped ball returns", INK_CYAN);
    }
}

void breakout_ball_tick(Breakout *game, const Layout *layout, bool launch)
{
    for (int i = 0; i < game->ball_count; i++)
        move(game, layout, &game->balls[i], launch);
    for (int i = game->ball_count - 1; i >= 0; i--)
        if (game->balls[i].position.y + RADIUS_ROWS > FIELD_ROWS - SKIN / 4)
            game->balls[i] = game->balls[--game->ball_count];
}
