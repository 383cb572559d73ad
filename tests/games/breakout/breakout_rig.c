#include "breakout_rig.h"

#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"
#include "world/collision.h"

BreakoutRig breakout_rig_start(Level *base, Start start)
{
    Play *play = only_play(&BREAKOUT, base, start);
    return (BreakoutRig){play, (BreakoutState *)play->state, (const BreakoutLevel *)base};
}

BreakoutRig breakout_rig_open(const char *text)
{
    return breakout_rig_start(level_from_text(&BREAKOUT, text), usual_start(1));
}

BreakoutRig breakout_rig_open_file(const char *path)
{
    return breakout_rig_start(level_from_file(&BREAKOUT, path), usual_start(1));
}

Ball *breakout_rig_place_ball(BreakoutRig rig, float x, float y, float degrees)
{
    rig.state->phase = BREAKOUT_PHASE_RALLY;
    rig.state->ball_count = 1;
    rig.state->balls[0] = (Ball){.position = {x, y}, .heading = vec_heading(degrees, 1)};
    return &rig.state->balls[0];
}

void breakout_rig_run(BreakoutRig rig, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play_tick(rig.play);
        breakout_rig_check(rig.play);
    }
}

void breakout_rig_rally(BreakoutRig rig, int ticks)
{
    for (int i = 0; i < ticks; i++)
        breakout_rig_point(rig, cell_of(rig.state->balls[0].position.x));
}

void breakout_rig_run_to_bounce(BreakoutRig rig)
{
    const Vec2 before = rig.state->balls[0].heading;
    for (int i = 0; vec_length(vec_sub(rig.state->balls[0].heading, before)) < 0.001f; i++) {
        require(i < 10 * TICKS_PER_SECOND, "no bounce in:\n%s", breakout_rig_picture(rig));
        breakout_rig_run(rig, 1);
    }
}

void breakout_rig_press(BreakoutRig rig, Button button)
{
    keyboard_stroke(&rig.play->keyboard, button, STROKE_TYPED);
    breakout_rig_run(rig, 1);
}

void breakout_rig_point(BreakoutRig rig, int x)
{
    keyboard_point(&rig.play->keyboard, x, PADDLE_ROW);
    breakout_rig_run(rig, 1);
}

void breakout_rig_catch(BreakoutRig rig, Bonus bonus)
{
    const Vec2 on_the_paddle = {breakout_paddle_x(&rig.state->paddle), PADDLE_ROW};
    breakout_drops_spawn(rig.state, bonus, on_the_paddle);
    breakout_rig_run(rig, 1);
}

Brick *breakout_rig_brick(BreakoutRig rig, int column, int row)
{
    return &rig.state->wall.bricks[row * WALL_COLUMNS + column];
}

float breakout_rig_speed(BreakoutRig rig)
{
    return breakout_speed_of(rig.state, rig.level, &rig.state->balls[0]);
}

const char *breakout_rig_picture(BreakoutRig rig)
{
    return picture_of(rig.play, FIELD_COLUMNS, FIELD_ROWS);
}

/* Checks the ball against each brick's box, independently of the tile map that the rules use. */
static void check_ball(const BreakoutState *state, const BreakoutLevel *level, const Ball *ball)
{
    const Circle circle = {ball->position, BALL_RADIUS};
    const Box bounds = circle_bounds(circle);
    const int row = cell_of(ball->position.y);

    require(bounds.min.x >= 0 && bounds.max.x <= FIELD_COLUMNS && bounds.min.y >= 0 &&
                bounds.max.y <= FIELD_ROWS,
            "a ball is out at %g, %g", (double)ball->position.x, (double)ball->position.y);
    if (!ball->on_paddle) {
        assert_near(vec_length(ball->heading), 1, 1e-3);
        assert_true(fabsf(ball->heading.y) * CELL_ASPECT > sine_degrees(BALL_FLATTEST_DEGREES - 1));
    }
    for (int slot = max_int(0, row - 1) * WALL_COLUMNS;
         slot < min_int(WALL_ROWS, row + 2) * WALL_COLUMNS; slot++) {
        if (state->wall.bricks[slot].kind == BRICK_NONE)
            continue;
        const BrickRect rect = breakout_wall_rect(&state->wall, level, slot);
        const Box box = box_at((Vec2){(float)rect.x, (float)rect.y}, (Vec2){(float)rect.width, 1});
        require(!circle_overlaps(circle, box) &&
                    !circle_overlaps(circle, box_moved(box, (Vec2){-FIELD_COLUMNS, 0})),
                "a ball is in the brick of slot %d", slot);
    }
}

void breakout_rig_check(const Play *play)
{
    const BreakoutState *state = (const BreakoutState *)play->state;
    const Paddle *paddle = &state->paddle;

    assert_in_range(state->ball_count, 0, BALLS_MAX);
    assert_in_range(paddle->length, PADDLE_MIN_LENGTH, PADDLE_MAX_LENGTH);
    assert_in_range(paddle->column, paddle->length / 2, FIELD_COLUMNS - 1 - paddle->length / 2);
    assert_in_range(state->carry.score, 0, SCORE_MAX);
    assert_in_range(state->carry.lives, state->phase == BREAKOUT_PHASE_LIFE_LOST ? 0 : 1,
                    LIVES_MAX);
    for (int i = 0; i < state->ball_count; i++)
        check_ball(state, (const BreakoutLevel *)play->level, &state->balls[i]);
}
